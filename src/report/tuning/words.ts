// A tuning's answer, in sentences.
import { groupBy, shortened } from "../../core/lists.js";
import type { Value } from "../../core/rows.js";
import { capitalised, counted, grouped, listed } from "../../core/words.js";
import { boundsAt, Z_95 } from "../../statistics/statistics.js";
import { type Result, trialsText } from "../../study/run/run.js";
import { isInPercent } from "../../study/sweep/figures.js";
import { type Conflict, conflictsIn } from "../../study/tune/conflicts.js";
import type { Space } from "../../study/tune/space.js";
import { holdsAll, mayHold, type Standing } from "../../study/tune/standing.js";
import type { Tuning } from "../../study/tune/tune.js";
import { verdictBlock } from "../pages/verdicts.js";
import { type Room, showAmount } from "../words/numbers.js";
import { cellNounOf } from "../words/standing.js";

const NUMBERS = "no one two three four five six seven eight nine ten".split(" ");
const MOST_CONFLICTS = 4;
const MOST_REFUSALS = 3;

const inWords = (count: number): string => NUMBERS[count] ?? grouped(count);

function allClaims({ after: { claims } }: Tuning): string {
  if (claims.length === 1) return `the claim "${claims[0].says}"`;
  return claims.length === 2 ? "both claims" : `all ${inWords(claims.length)} claims`;
}

const hold = (count: number): string => (count === 1 ? "holds" : "hold");

/** As a table has it. Nothing may say what a value is today. */
export const showValue = (value: Value): string =>
  typeof value === "boolean" ? (value ? "yes" : "no") : `${value ?? "unset"}`;

const sayValue = (value: Value): string => (/^d\d/.test(`${value}`) ? `a ${value}` : showValue(value));

/** What a claim asks, such as "To be true, it must be above 5." */
export const testText = (result: Result, at: number): string => verdictBlock(result, result.verdicts[at]).details[0];

/** Such as "the escort's die a d8". */
export const changeText = (space: Space, { choice }: Standing, at: number): string =>
  `${space.tunables[at].label} ${sayValue(space.valueOf(choice, at))}`;

const changesText = (space: Space, standing: Standing): string =>
  listed(space.changesIn(standing.choice).map((at) => changeText(space, standing, at)));

const withValues = (space: Space, standing: Standing): string =>
  standing.changes ? `with ${changesText(space, standing)}` : "with today's values";

export function showMiss({ after }: Tuning, { miss }: Standing, room: Room = "table"): string {
  if (miss.value === 0 && (room === "brief" || boundsAt(miss, Z_95)[1] === 0)) return "0";
  return after.claims.every(({ figure }) => isInPercent(figure))
    ? showAmount(miss, room, 100, "%")
    : showAmount(miss, room);
}

const wasSearched = ({ space, tried }: Tuning): boolean => tried < space.size;

export const tooCloseIn = ({ claims }: Standing): number =>
  claims.filter(({ verdict }) => verdict === "undecided").length;

/** How far the nearest values fall short of a lone claim. */
function shortfallText(tuning: Tuning): string {
  const { after, today, ranked } = tuning;
  const [winner] = ranked;
  if (winner.miss.value === 0) return "It fails only by a tie.";
  const [now, then] = [today, winner].map((it) => showMiss(tuning, it, "brief"));
  const subject = after.claims[0].gather().groups.length > 1 ? `A typical ${cellNounOf(after)}` : "It";
  return `${subject} falls short by ${then}${winner.changes ? `, against ${now} today` : ""}.`;
}

/** Several claims are counted. Their joint miss is not how far any one of them falls short. */
function tallyText({ after, today, ranked: [winner] }: Tuning): string {
  const { holds, changes, claims } = winner;
  const count = (some: number): string => (some ? inWords(some) : "none");
  const open = tooCloseIn(winner);
  const ties = claims.flatMap(({ isMet, miss }, at) => (!isMet && miss === 0 ? `"${after.claims[at].says}"` : []));
  const held = `${count(holds)} of them ${changes ? "then " : ""}${hold(holds || 1)}`;
  const before = holds === today.holds ? ", as today" : `, against ${count(today.holds)} today`;
  return [
    `${capitalised(held)}${changes ? before : ""}.`,
    ...(open ? [`${capitalised(count(open))} ${open === 1 ? "is" : "are"} too close to call.`] : []),
    ...(ties.length ? [`${listed(ties)} ${ties.length === 1 ? "fails" : "fail"} only by a tie.`] : []),
  ].join(" ");
}

/** The nearest values go by their miss, so others may make more of the claims hold. */
function mostText({ space, ranked, confirmed, today }: Tuning): string[] {
  const [most] = ranked.filter((it) => confirmed.has(it)).sort((a, b) => b.holds - a.holds || a.changes - b.changes);
  if (most.holds <= Math.max(ranked[0].holds, today.holds)) return [];
  return [`The most that hold together is ${inWords(most.holds)}, ${withValues(space, most)}.`];
}

/** `close` ends the first sentence, with its caveats. */
export function answerOf(tuning: Tuning, close: (sentence: string) => string): string {
  const { space, ranked, tried } = tuning;
  const [winner] = ranked;
  const count = winner.claims.length;
  const change = winner.changes ? `make ${changesText(space, winner)}` : "change nothing";
  if (holdsAll(winner))
    return close(`${capitalised(change)}: ${allClaims(tuning)} ${winner.changes ? "then" : "already"} ${hold(count)}`);
  if (mayHold(winner)) {
    const open = count - winner.holds;
    const which = count === 1 ? allClaims(tuning) : `${inWords(open)} of the ${inWords(count)} claims`;
    return `${close(`The nearest is to ${change}, which leaves ${which} too close to call`)} More trials may settle it.`;
  }
  const searched =
    tried === 1
      ? "The one set of values that was tried does not make"
      : `None of the ${grouped(tried)} sets of values that were tried makes`;
  return [
    `${wasSearched(tuning) ? searched : "No listed values make"} ${allClaims(tuning)} hold.`,
    close(`The nearest is to ${change}`),
    ...(count === 1 ? [shortfallText(tuning)] : [tallyText(tuning), ...mostText(tuning)]),
  ].join(" ");
}

function conflictText({ space, after }: Tuning, { claims, examples }: Conflict): string {
  const [says, ways] = [claims.map((at) => `"${after.claims[at].says}"`), examples.map((it) => withValues(space, it))];
  if (claims.length === 1) return `${says[0]} is true with none of the values tried. It comes nearest ${ways[0]}.`;
  if (claims.length === 2)
    return `${listed(says)} pull against each other. The first is true ${ways[0]}, and the second ${ways[1]}, but no values tried give both.`;
  return `${listed(says)} pull against one another. Drop any one of them, and the others can be true together.`;
}

/** Where nothing works, why not. A lone claim has nothing to pull against. */
export function conflictTexts(tuning: Tuning): readonly string[] {
  const [winner] = tuning.ranked;
  if (mayHold(winner) || winner.claims.length === 1) return [];
  const texts = conflictsIn(tuning.ranked).map((it) => conflictText(tuning, it));
  return shortened(texts, MOST_CONFLICTS, (more) => `There are ${grouped(more)} more such conflicts.`);
}

/** Where the nearest values lie at an end of their lists, better ones may lie beyond. */
export function edgeTexts({ space, ranked: [winner] }: Tuning): string[] {
  const atEdge = space.changesIn(winner.choice).filter((at) => {
    const { isOrdered, values } = space.tunables[at];
    return isOrdered && values.length > 2 && [0, values.length - 1].includes(winner.choice[at]);
  });
  if (mayHold(winner) || atEdge.length === 0) return [];
  const labels = listed(atEdge.map((at) => space.tunables[at].label));
  return [`The best values lie at the end of the list for ${labels}, so a longer list may do better.`];
}

export function refusalNotes({ refusals }: Tuning): readonly string[] {
  const notes = [...groupBy(refusals, (why) => why)].map(
    ([why, all]) => `Left out ${counted(all.length, "set")} of values: ${why.replace(/\.$/, "")}.`,
  );
  return shortened(
    notes,
    MOST_REFUSALS,
    () => `In all, ${grouped(refusals.length)} sets of values could not be played.`,
  );
}

export function methodOf(tuning: Tuning): string {
  const { space, tried, after, confirmed, wasGuided } = tuning;
  const size = space.size > Number.MAX_SAFE_INTEGER ? space.size.toPrecision(2) : grouped(space.size);
  const extent = wasSearched(tuning)
    ? `A search tried ${grouped(tried)} of the ${size} sets of values, and may have missed a better one`
    : `${tried === 1 ? "The one set of values was" : `All ${size} sets of values were`} tried`;
  if (after.method === "exact") return `${extent}. The odds are exact.`;
  const sifted = tuning.ranked.some((it) => !confirmed.has(it));
  const sifting = `They were sifted on a few trials with the same luck${wasGuided ? " and borrowed tactics" : ""}, and the best`;
  return [
    `${extent}.`,
    `${sifted ? sifting : "They"} had up to ${trialsText(after, "trial")} for each case, seed ${after.seed}.`,
    "The figures for the first place and for today are from fresh trials, which had no part in the choice.",
    "± is a 95% margin, as is a range in brackets.",
  ].join(" ");
}
