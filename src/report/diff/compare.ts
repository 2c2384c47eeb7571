import { distinct, groupBy, total } from "../../core/lists.js";
import type { Value } from "../../core/rows.js";
import type { Metric } from "../../study/settings/metrics.js";
import { type Edit, editsBetween } from "./edits.js";
import { blindSpot, hasMoved, zAmong } from "./luck.js";
import { type Matching, matchCells, type Pair } from "./match.js";
import type { Saved } from "./saved.js";
import type { Reading, SavedCell } from "./summary-file.js";

/** A side is undefined for a claim that was added or removed. */
export interface ClaimChange {
  readonly says: string;
  readonly before?: string;
  readonly after?: string;
}

export interface SettingChange {
  readonly name: string;
  readonly before: Value;
  readonly after: Value;
  readonly cells: readonly SavedCell[];
}

/** A side is undefined where the figure has no meaning. */
export interface Move {
  readonly cell: SavedCell;
  readonly metric: Metric;
  readonly before?: Reading;
  readonly after?: Reading;
}

interface Matched extends Matching {
  readonly name: string;
  readonly before: Saved;
  readonly after: Saved;
}

/** What changed in one report. */
export interface Changes extends Matched {
  readonly edits: readonly Edit[];
  readonly claims: readonly ClaimChange[];
  readonly settings: readonly SettingChange[];
  /** Largest first. */
  readonly moves: readonly Move[];
  readonly compared: number;
  /** The metrics that could not be judged. */
  readonly unjudged: readonly Metric[];
  /** The largest move in an even chance that luck could hide. 0 when all is exact. */
  readonly blindSpot: number;
}

export interface Comparison {
  readonly reports: readonly Changes[];
  /** The names of reports that only one side has. */
  readonly removed: readonly string[];
  readonly added: readonly string[];
}

/** A claim is known by its words. */
function claimChanges({ before, after }: Matched): ClaimChange[] {
  const [olds, news] = [before, after].map(({ verdicts }) => groupBy(verdicts, ({ says }) => says));
  return distinct([...news.keys(), ...olds.keys()]).flatMap((says) => {
    const [was, is] = [olds, news].map((side) => side.get(says)?.map(({ verdict }) => verdict) ?? []);
    const longer = was.length > is.length ? was : is;
    return longer.flatMap((_, at) => (was[at] === is[at] ? [] : { says, before: was[at], after: is[at] }));
  });
}

function settingChanges({ shared, pairs }: Matched): SettingChange[] {
  return shared.flatMap((name) => {
    const valuesIn = ({ before, after }: Pair): Value[] => [before.settings[name], after.settings[name]];
    const changed = pairs.filter(({ before, after }) => before.settings[name] !== after.settings[name]);
    return [...groupBy(changed, (pair) => JSON.stringify(valuesIn(pair))).values()].map((alike) => {
      const [before, after] = valuesIn(alike[0]);
      return { name, before, after, cells: alike.map((pair) => pair.after) };
    });
  });
}

/** Each figure that either side has. A metric that only one version writes is no change. */
function* figuresOf({ before, after, pairs }: Matched): Generator<Move & { isExact: boolean }> {
  const metrics = after.kind.metrics.filter(
    ({ name }) => before.metrics.includes(name) && after.metrics.includes(name),
  );
  for (const pair of pairs) {
    const isExact = pair.before.isExact && pair.after.isExact;
    for (const metric of metrics) {
      const [was, is] = [pair.before.figures.get(metric.name), pair.after.figures.get(metric.name)];
      if (was || is) yield { cell: pair.after, metric, before: was, after: is, isExact };
    }
  }
}

function simulatedIn(matched: Matched): number {
  let count = 0;
  for (const { before, after } of figuresOf(matched)) if (before?.trials || after?.trials) count++;
  return count;
}

/** A chance's move counts as it is, and any other as a share of the most that its metric reaches in the report. */
function largestFirst(moves: readonly Move[], { before, after }: Matched): Move[] {
  const scales = new Map<string, number>();
  for (const { figures } of [...before.cells, ...after.cells])
    for (const [name, { value }] of figures) scales.set(name, Math.max(scales.get(name) ?? 1, Math.abs(value)));
  const sizeOf = ({ metric, before, after }: Move): number =>
    before && after ? Math.abs(after.value - before.value) / (scales.get(metric.name) as number) : 0;
  return moves.toSorted((a, b) => sizeOf(b) - sizeOf(a));
}

function changesIn(matched: Matched, z: number): Changes {
  const resaved = matched.before.resaved || matched.after.resaved;
  const moves: Move[] = [];
  const unjudged = new Set<Metric>();
  let [compared, blind] = [0, 0];
  for (const figure of figuresOf(matched)) {
    const { metric, before, after, isExact } = figure;
    // A simulated sd or median has no margin, and a summary holds too little to work one out. Luck can even empty it.
    if (metric.type === "figure" && !isExact) {
      unjudged.add(metric);
      continue;
    }
    compared++;
    if (before && after) blind = Math.max(blind, blindSpot(before, after, z));
    if (!before || !after || hasMoved(metric, before, after, z, resaved)) moves.push(figure);
  }
  return {
    ...matched,
    edits: editsBetween(matched.before.inputs, matched.after.inputs),
    claims: claimChanges(matched),
    settings: settingChanges(matched),
    moves: largestFirst(moves, matched),
    compared,
    unjudged: [...unjudged],
    blindSpot: blind,
  };
}

/** Reports are paired by name. Luck is allowed for over all of them at once. */
export function compareReports(olds: ReadonlyMap<string, Saved>, news: ReadonlyMap<string, Saved>): Comparison {
  const matched = [...news].flatMap(([name, after]): Matched[] => {
    const before = olds.get(name);
    return before?.kind === after.kind ? [{ name, before, after, ...matchCells(before, after) }] : [];
  });
  const z = zAmong(total(matched.map(simulatedIn)));
  const alone = (side: typeof olds): string[] =>
    [...side.keys()].filter((it) => !matched.some(({ name }) => name === it));
  return { reports: matched.map((it) => changesIn(it, z)), removed: alone(olds), added: alone(news) };
}

export const hasChanges = ({ claims, settings, moves, added, removed }: Changes): boolean =>
  [claims, settings, moves, added, removed].some((it) => it.length > 0);

export const differs = ({ reports, added, removed }: Comparison): boolean =>
  added.length + removed.length > 0 || reports.some(hasChanges);
