import { InputError, type Place } from "../core/errors.js";
import { groupBy, leastBy } from "../core/lists.js";
import type { Names } from "../core/words.js";
import type { Placed } from "../input/shape.js";
import type { Cell, Cells, Twins } from "./cells.js";
import { type Figure, figureNamed, gapBetween, nearlyEqual, type Source } from "./figures.js";
import type { Method } from "./options.js";
import type { WrittenClaim } from "./scenario.js";
import { boundsAt, difference, type Estimate, zFor } from "./statistics.js";

export const STANCES = ["for", "against", "level", "open"] as const;
export type Stance = (typeof STANCES)[number];
export type VerdictWord = "holds" | "fails" | "mixed" | "undecided";

/** Simulated twins whose interval lies within this are level. */
const LEVEL = 0.005;

export interface Claim {
  readonly says: string;
  readonly place: Place | undefined;
  readonly figure: Figure;
  readonly relation: "above" | "below" | "equals";
  /** The least gap, or for `equals` the greatest. */
  readonly margin: number;
  readonly reference: number | Twins;
  /** Each group is judged by one cell: its only one, or the one with the lowest or highest figure. */
  readonly groups: readonly (readonly Cell[])[];
  /** Values that `of` names, but no judged cell has. */
  readonly unswept: readonly string[];
  readonly extreme: { readonly over: string; readonly end: "lowest" | "highest" } | undefined;
}

export interface Judgement {
  readonly cell: Cell;
  readonly stance: Stance;
  readonly own: Estimate | undefined;
  readonly other: Estimate | undefined;
  readonly gap: Estimate | undefined;
}

export interface Verdict {
  readonly claim: Claim;
  readonly verdict: VerdictWord;
  readonly counts: Readonly<Record<Stance, number>>;
  readonly judgements: readonly Judgement[];
}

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
      `the cell with ${cells.describe(alone)} has no twin with ${(reference as Twins).label}.`,
      targetPlace,
    );
  }

  const overWord = written.lowest_over ?? written.highest_over;
  const end = written.lowest_over ? "lowest" : "highest";
  const over = overWord && cells.dimension(overWord, `${end}_over`);
  if (over && !cells.swept.includes(over)) throw new InputError(`${end}_over: ${over} is not swept.`, overWord?.place);
  const groups = over
    ? cells.groups(
        cells.swept.filter((name) => name !== over),
        matching,
      )
    : matching.map((cell) => [cell]);
  return {
    says: written.says,
    place,
    figure,
    relation,
    margin,
    reference,
    groups,
    unswept: cells.missing(written.of, matching),
    extreme: over ? { over, end } : undefined,
  };
}

/** Only a certainty comes out as 1, so that needs no allowance for rounding; other numbers need very little. */
const isMark = ({ metric }: Figure, own: number, mark: number): boolean =>
  metric.type === "probability" && mark === 1 ? own === 1 : Math.abs(own - mark) <= 1e-12 * Math.abs(mark);

function exactStance({ figure, relation, margin, reference }: Claim, own: number, other: number): Stance {
  const gap = relation === "below" ? other - own : own - other;
  const tied = typeof reference === "number" ? isMark(figure, own, other) : nearlyEqual(own, other);
  const onMargin = margin > 0 && nearlyEqual(Math.abs(gap), margin);
  if (relation === "equals") return tied || onMargin || Math.abs(gap) <= margin ? "for" : "against";
  if (tied) return typeof reference === "number" ? "against" : "level";
  return gap > margin || (onMargin && gap > 0) ? "for" : "against";
}

function simulatedStance({ relation, margin, reference }: Claim, gap: Estimate, z: number): Stance {
  const [from, to] = boundsAt(gap, z);
  const [low, high] = relation === "below" ? [-to, -from] : [from, to];
  if (relation === "equals") {
    if (low >= -margin && high <= margin) return "for";
    return low > margin || high < -margin ? "against" : "open";
  }
  const twins = typeof reference !== "number";
  if (twins && low === 0 && high === 0) return "level";
  if (low > margin) return "for";
  if (high < margin) return "against";
  return twins && low >= -LEVEL && high <= LEVEL ? "level" : "open";
}

function judgeGroup(claim: Claim, group: readonly Cell[], source: Source, z: number): Judgement {
  const { figure, reference, extreme } = claim;
  const sign = extreme?.end === "highest" ? -1 : 1;
  const chosen = (among: readonly Cell[]): Cell =>
    among.length === 1 ? among[0] : leastBy(among, (it) => sign * (figure.of(it, source)?.value ?? Number.NaN));
  const cell = chosen(group);
  const twin = typeof reference === "number" ? undefined : chosen(group.map((it) => reference.of(it) as Cell));
  const own = figure.of(cell, source);
  const other = twin ? figure.of(twin, source) : { value: reference as number, trials: 0 };
  if (!own || !other) return { cell, own, other, gap: undefined, stance: twin && !own && !other ? "level" : "open" };
  const gap = (twin ? gapBetween(figure, cell, twin, source) : difference(own, other)) as Estimate;
  const stance = own.trials ? simulatedStance(claim, gap, z) : exactStance(claim, own.value, other.value);
  return { cell, own, other, gap, stance };
}

export function judge(claim: Claim, source: Source): Verdict {
  const z = zFor(claim.groups.flat().length);
  const judgements = claim.groups.map((group) => judgeGroup(claim, group, source, z));
  if (judgements.every(({ gap }) => !gap)) {
    throw new InputError(`${claim.figure.name} has no meaning in any cell of this claim.`, claim.place);
  }
  const byStance = groupBy(judgements, ({ stance }) => stance);
  const counts = Object.fromEntries(
    STANCES.map((stance) => [stance, byStance.get(stance)?.length ?? 0]),
  ) as Verdict["counts"];
  let verdict: VerdictWord = "holds";
  if (counts.for && counts.against) verdict = "mixed";
  else if (counts.against || counts.level === judgements.length) verdict = "fails";
  else if (counts.open) verdict = "undecided";
  return { claim, verdict, counts, judgements };
}
