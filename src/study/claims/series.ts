import { distinct, groupBy } from "../../core/lists.js";
import type { Interval } from "../../statistics/statistics.js";
import { type Part, showParts, type Trait } from "../settings/settings.js";
import type { Cell, Cells } from "../sweep/cells.js";

export interface Stop {
  readonly cell: Cell;
  readonly position: number;
}

/** Cells that differ in one number, along which a break-even can be found. */
export interface Series {
  /** What the number is: a dimension, or one part of a setting, such as `red hyperion`. */
  readonly along: string;
  /** The dimensions that were held still. */
  readonly held: readonly string[];
  /** When it is one part of a setting: the other parts. */
  readonly beside: string | null;
  readonly isSize: boolean;
  /** The least and the most that the number can be, where that is known. */
  readonly limits?: Interval;
  /** From the lowest position up. */
  readonly stops: readonly Stop[];
}

const stopsOf = (cells: readonly Cell[], position: (cell: Cell) => number): Stop[] =>
  cells.map((cell) => ({ cell, position: position(cell) })).sort((a, b) => a.position - b.position);

const isLine = ({ stops }: Series): boolean => stops[0].position < stops[stops.length - 1].position;

/** Along the part with the most counts, holding the others. Parts that only grow together go by the whole size. */
function alongSize(cells: Cells, group: readonly Cell[], { name, from: [whole], rest = "" }: Trait): Series[] {
  const setting = cells.dimensions.get(whole);
  const partsOf = (cell: Cell): readonly Part[] => setting.partsOf?.(cells.settingsOf(cell).get(setting)) ?? [];
  const held = cells.swept.map((it) => (it === whole ? rest : it));
  return cells.groups(held, group).flatMap((family) => {
    const parts = partsOf(family[0]);
    const byPart = (parts.length > 1 ? parts : []).map((part, index) => {
      const count = (cell: Cell): number => partsOf(cell)[index].count;
      const lines = [...groupBy(family, (cell) => showParts(partsOf(cell).toSpliced(index, 1)))]
        .map(([beside, line]) => ({
          along: `${whole} ${part.name}`,
          held,
          beside,
          isSize: true,
          stops: stopsOf(line, count),
        }))
        .filter(isLine);
      return { lines, counts: distinct(family.map(count)).length };
    });
    const [most] = byPart.filter(({ lines }) => lines.length > 0).sort((a, b) => b.counts - a.counts);
    const stops = stopsOf(family, (cell) => cells.valueOf(cell, name) as number);
    return most?.lines ?? [{ along: name, held, beside: null, isSize: true, stops }].filter(isLine);
  });
}

function alongNumber(cells: Cells, group: readonly Cell[], along: string): Series[] {
  const held = cells.swept.filter((name) => name !== along);
  const control = cells.dimensions.get(along).control(cells.catalog);
  const limits: Interval | undefined = control.type === "number" ? [control.least, control.most] : undefined;
  const position = (cell: Cell): number => cells.valueOf(cell, along) as number;
  return cells
    .groups(held, group)
    .map((line) => ({ along, held, beside: null, isSize: false, limits, stops: stopsOf(line, position) }));
}

/** Along a size, such as a fleet's, if that is swept, or else along the swept number that has the most values. */
export function seriesOf(cells: Cells, group: readonly Cell[]): Series[] {
  const count = (name: string): number => cells.valuesOf(name, group).length;
  for (const trait of cells.kind.traits) {
    const series = trait.rest && count(trait.from[0]) > 1 ? alongSize(cells, group, trait) : [];
    if (series.length > 0) return series;
  }
  const numeric = (name: string): boolean => group.every((cell) => typeof cells.valueOf(cell, name) === "number");
  const [along] = cells.swept.filter((name) => numeric(name) && count(name) > 1).sort((a, b) => count(b) - count(a));
  return along ? alongNumber(cells, group, along) : [];
}
