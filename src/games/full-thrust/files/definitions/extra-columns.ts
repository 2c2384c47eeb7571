// A sheet's own columns are notes, unless what they hold reads as part of the game.

import { attempt } from "../../../../core/errors.js";
import { distinct } from "../../../../core/lists.js";
import { parseCounted } from "../../../../core/values.js";
import { tidy } from "../../../../core/words.js";
import { columnCalled, ignoredColumns, isNothing } from "../../../../input/columns.js";
import type { ExtraColumn } from "../../../../input/entry.js";
import type { Definition, Warn } from "../../../../study/definitions/definitions.js";
import type { Stores } from "../../rules/editions/build.js";
import { allWeapons } from "../../rules/ships/arsenal.js";
import { type Fault, withFaults } from "../../rules/ships/faults.js";
import { CREW_NAMES } from "../keys/prices.js";
import type { WrittenShip } from "../keys/ships.js";

const SYSTEM =
  "(screen|shield|pdaf|adaf|pds|adfc|ecm|ftl|armou?r|cloak|cloaking (device|field)|torpedo|missile|mine|batter(y|ie)|beam|gun|cannon|hangar|fighter (group|bay|squadron)|fire ?con(trol)?)(e?s)?";
const COUNTED_SYSTEM = new RegExp(
  `^(\\d+ ?x?|one|two|three|four|level.\\d) ?(\\S+ ){0,2}(${SYSTEM}|fighters?)\\b|^${SYSTEM}:? ?[x(]?\\d+\\)?$`,
  "i",
);
const NAMED_SYSTEM = new RegExp(`^(\\S+ ){0,2}${SYSTEM}$`, "i");
const LONGEST_CELL = 200;

interface Reading {
  readonly fix: string;
  /** A lone A may be a grade, and green a colour. They count only among others of their sort. */
  readonly isSure: boolean;
}

function readerOf(stores: Stores): (cell: string) => Reading | undefined {
  const weapons = allWeapons(stores);
  function read(term: string): Reading | undefined {
    if (stores.races.exactly(term)) return { fix: "a race. To play it, head the column race", isSure: true };
    if (CREW_NAMES.exactly(term.replace(/ crews?$/i, "")))
      return { fix: "a crew. To play it, head the column crew", isSure: !/^green$/i.test(term) };
    if (attempt(() => parseCounted(term, weapons)))
      return { fix: "weapons. To play them, head the column Weapons 2", isSure: term.length > 1 };
    if (!COUNTED_SYSTEM.test(term) && !NAMED_SYSTEM.test(term)) return undefined;
    const fix = "a system. To play it, give it a column that Anorak reads, such as fighter_groups or screens";
    return { fix, isSure: COUNTED_SYSTEM.test(term) };
  }
  return (cell) => {
    const text = tidy(cell.slice(0, LONGEST_CELL));
    const readings = distinct([text, ...text.split(/ ?[+,;&] ?| and /)]).flatMap((term) => (term && read(term)) || []);
    return readings.find(({ isSure }) => isSure) ?? readings[0];
  };
}

/** The fix for each of a column's cells that is game data. If half of them read as such, all are. */
function gameDataIn({ cells, isNote }: ExtraColumn, read: (cell: string) => Reading | undefined): Map<string, Reading> {
  const filled = isNote ? [] : distinct(cells).filter((cell) => !isNothing(cell));
  const found = new Map(filled.flatMap((cell) => [read(cell)].flatMap((it) => (it ? [[cell, it] as const] : []))));
  if (2 * found.size < filled.length) return new Map([...found].filter(([, { isSure }]) => isSure));
  const [usual] = found.values();
  return new Map(filled.map((cell) => [cell, found.get(cell) ?? usual]));
}

/** The ships, with a fault for each such cell. The columns that are only notes get a warning. */
export function withExtraColumns<Ship extends Definition<WrittenShip>>(
  ships: readonly Ship[],
  stores: Stores,
  warn: Warn,
): Ship[] {
  const read = readerOf(stores);
  const sheets = distinct(ships.flatMap(({ entry }) => (entry.type === "map" && entry.row ? [entry.row.extras] : [])));
  const data = new Map(sheets.flat().map((column) => [column, gameDataIn(column, read)]));
  for (const columns of sheets)
    for (const warning of ignoredColumns(columns.filter((it) => !data.get(it)?.size))) warn(warning);
  return ships.map((ship) => {
    const { entry } = ship;
    if (entry.type !== "map" || !entry.row) return ship;
    const { extras, cells } = entry.row;
    const faults = extras.flatMap((column): Fault[] => {
      const at = column.place.column - 1;
      const reading = data.get(column)?.get(cells[at]);
      if (!reading) return [];
      const cause = `${columnCalled(column.heading, at)} is not one that Anorak reads, and seems to hold ${reading.fix}. If it is only a note, put "note" in its heading`;
      return [{ about: "design", cause, place: { ...(entry.place ?? column.place), column: at + 1 } }];
    });
    return { ...ship, value: withFaults(ship.value, faults) };
  });
}
