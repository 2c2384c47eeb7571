import { InputError, type Place } from "../../core/errors.js";
import type { Names } from "../../core/words.js";
import type { Entry } from "../../input/entry.js";
import type { Placed } from "../../input/shape.js";
import type { Method } from "../definitions/options.js";
import type { WrittenClaim } from "../load/scenario.js";
import type { Cell, Cells, Skipped, Twins } from "../sweep/cells.js";
import { type Figure, figureNamed, isInPercent } from "../sweep/figures.js";

export interface Claim {
  readonly says: string;
  readonly place: Place | undefined;
  readonly figure: Figure;
  readonly relation: "above" | "below" | "equals";
  /** The least gap, or for `equals` the greatest. */
  readonly margin: number;
  /** A number, or the settings that make each cell's twin. */
  readonly reference: number | Omit<Twins, "of">;
  readonly robust: boolean;
  /** Whether it leads. When no claim is marked, the first does. */
  readonly headline: boolean;
  readonly whose: string | undefined;
  readonly caveat: string | undefined;
  /**
   * Its cells, found afresh each time so that many claims on a large sweep keep nothing for each cell. Each group is
   * judged by one cell: its only one, or the one with the lowest or highest figure.
   */
  gather(): { groups: readonly (readonly Cell[])[]; twins: Twins | undefined };
  /** Values that `of` names, but no judged cell has. */
  readonly unswept: readonly string[];
  readonly skipped: readonly Skipped[];
  readonly extreme: { readonly over: string; readonly end: "lowest" | "highest" } | undefined;
}

/** The ends of the band that `equals` allows round a number. A chance's band stops where chances do. */
export function bandAround(reference: number, { figure, margin }: Claim): [low: number, high: number] {
  const [low, high] = [reference - margin, reference + margin];
  return isInPercent(figure) ? [Math.max(figure.form === "plain" ? 0 : -1, low), Math.min(1, high)] : [low, high];
}

const gathering =
  (cells: Cells, of: Entry | undefined, twin: Entry | undefined, over: string | undefined): Claim["gather"] =>
  () => {
    const matching = cells.matching(of);
    const rest = cells.swept.filter((name) => name !== over);
    const groups = over ? cells.groups(rest, matching) : matching.map((cell) => [cell]);
    return { groups, twins: twin && cells.twins(twin, "the twin") };
  };

/** Checks all that can be checked before anything is run. */
export function prepareClaim(
  { value: written, place }: Placed<WrittenClaim>,
  cells: Cells,
  figures: Names<Figure>,
  method: Method,
): Claim {
  const refuse = (message: string): InputError => new InputError(message, place);
  const relations = (["above", "below", "equals"] as const).filter((relation) => written[relation]);
  if (relations.length !== 1) throw refuse("a claim needs exactly one of above, below and equals.");
  const [relation] = relations;
  if ((relation === "equals") !== (written.within !== undefined)) throw refuse("equals and within go together.");
  if (relation === "equals" && written.by !== undefined) throw refuse("by goes with above or below, not with equals.");
  const gap = written.within ?? written.by;
  const margin = gap?.number ?? 0;
  if (margin < 0) throw refuse("by and within are gaps, and cannot be negative.");
  if (written.lowest_over && written.highest_over) throw refuse("give lowest_over or highest_over, not both.");

  const figure = figureNamed(figures, written.metric);
  if (method === "simulate" && !figure.hasInterval && figure.metric.type !== "fact") {
    const cure = "Judge a mean or a probability, or use exact odds";
    throw new InputError(
      `a simulated ${figure.name} has no interval, so it cannot be judged. ${cure}.`,
      written.metric.place,
    );
  }
  const matching = cells.matching(written.of);
  const { value: target, place: targetPlace } = written[relation] as NonNullable<WrittenClaim["above"]>;
  const reference = "number" in target ? target.number : cells.twins(target, relation);
  const inPercent = gap?.percent || ("number" in target && target.percent);
  if (inPercent && figure.metric.type !== "probability" && figure.form !== "ratio") {
    throw refuse(
      `${figure.name} is not a chance, so give a plain number. For a proportion, add against and judge ${figure.metric.name}_ratio.`,
    );
  }
  const alone = typeof reference === "number" ? undefined : matching.find((cell) => !reference.of(cell));
  if (alone) {
    throw new InputError(
      `the cell with ${cells.asTyped(alone)} has no twin with ${(reference as Twins).label}.`,
      targetPlace,
    );
  }

  const overWord = written.lowest_over ?? written.highest_over;
  const end = written.lowest_over ? "lowest" : "highest";
  const over = overWord && cells.dimension(overWord, `${end}_over`);
  if (over && !cells.swept.includes(over)) throw new InputError(`${end}_over: ${over} is not swept.`, overWord?.place);
  return {
    says: written.says,
    place,
    figure,
    relation,
    margin,
    reference:
      typeof reference === "number"
        ? reference
        : { names: reference.names, label: reference.label, phrase: reference.phrase },
    headline: written.headline ?? false,
    whose: written.whose,
    caveat: written.caveat,
    robust: written.robust ?? false,
    gather: gathering(cells, written.of, "number" in target ? undefined : target, over),
    unswept: cells.missing(written.of, matching),
    skipped: cells.skippedIn(written.of),
    extreme: over ? { over, end } : undefined,
  };
}
