import { total } from "../../core/lists.js";
import { counted, grouped } from "../../core/words.js";
import type { Verdict } from "../../study/claims/judging.js";
import type { Result } from "../../study/run/run.js";
import type { Figure } from "../../study/sweep/figures.js";

/** The least share of the cases that differ for which each word is used. */
const SHARES: readonly (readonly [number, string])[] = [
  [0.95, "nearly always true, in"],
  [2 / 3, "mostly true, in"],
  [1 / 3, "sometimes true, in"],
  [0.05, "seldom true, in only"],
  [0, "hardly ever true, in only"],
];

/** How a claim stands, in players' words, such as "mostly true, in 14 of 18 pairings". */
export function standingOf({ verdict, counts }: Verdict, noun: string): string {
  const all = total(Object.values(counts));
  const outOf = (some: number): string => `${grouped(some)} of ${counted(all, noun)}`;
  const every = all === 1 ? "" : all === 2 ? ` in both ${noun}s` : ` in all ${counted(all, noun)}`;
  if (counts.for === all) return `true${every}`;
  if (counts.open === all) return `too close to call${every}`;
  const any = all === 1 ? "" : ` in ${all === 2 ? `either ${noun}` : `any of ${counted(all, noun)}`}`;
  if (counts.level === all) return `not true, as there is no difference${any}`;
  if (verdict === "holds") return `true in ${outOf(counts.for)}, with no difference in the rest`;
  if (verdict === "undecided") {
    const open = `too close to call in ${counts.for ? grouped(counts.open) : outOf(counts.open)}`;
    return counts.for ? `true in ${outOf(counts.for)}, and ${open}` : open;
  }
  if (verdict === "fails") {
    if (counts.open) return `not true in ${outOf(counts.against)}, and shown true in none`;
    return `not true${any}`;
  }
  const [[, word]] = SHARES.filter(([least]) => counts.for / (all - counts.level) >= least);
  return `${word} ${outOf(counts.for)}`;
}

export const cellNounOf = ({ cells }: Pick<Result, "cells">): string => cells.kind.cellNoun ?? "case";

/** A figure's label as the subject of a sentence. */
export function subjectOf({ label }: Figure): string {
  // A subject is singular, and "the mean hits" is not.
  const singular = label.replace(/^mean (?=[\w ]*[^sui]s$)/, "mean number of ");
  return /^(the |\S+'s )/i.test(singular) ? singular : `the ${singular}`;
}
