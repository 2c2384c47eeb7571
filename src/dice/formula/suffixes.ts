import { quoted } from "../../core/words.js";
import { Fault } from "./fault.js";
import type { FaceTest, Suffix } from "./syntax.js";

const TEST = "([<>]=-?\\d+|\\d+)";
const SUFFIX = new RegExp(`([kd])([hl])(\\d*)|(ro|rr|cs)${TEST}|(!!?)${TEST}?`, "iy");

/** Notation that dice rollers read in different ways, or that looks like ours and is not, each with what to say. */
const REFUSED: readonly (readonly [RegExp, (found: string[]) => string])[] = [
  [
    /(!!?|ro|rr|cs)([<>])(-?\d+)/iy,
    ([all, name, sign, number]) => {
      const [included, next] = [`${name}${sign}=${number}`, Number(number) + (sign === ">" ? 1 : -1)];
      return `${quoted(all)} includes ${number} on Roll20 and leaves it out elsewhere. Write ${included} to include it, or ${name}${sign}=${next} to leave it out.`;
    },
  ],
  [
    /(!!?)==?(-?\d*)/y,
    ([all, name, number]) =>
      `${quoted(all)} explodes on ${number || "a face"} on Roll20, and means "is not" elsewhere. Write ${name}${number || 6} to explode, or put a space before != to compare.`,
  ],
  [/(ro|rr|cs)==?(\d+)/iy, ([all, name, number]) => `${quoted(all)} needs no "=". Write ${name}${number}.`],
  [
    /r([<>]?=?\d+)/iy,
    ([all, test]) =>
      `${quoted(all)} rerolls until it fails on Roll20, and only once on Foundry. Write rr${test} for until, or ro${test} for once.`,
  ],
  [
    /d(\d+)/iy,
    ([all, count]) =>
      `${quoted(all)} drops the lowest on Roll20, and is a second die on AnyDice. Write dl${count} to drop, or brackets as in (2d6)d${count} for so many dice.`,
  ],
  [/k(\d+)/iy, ([all, count]) => `${quoted(all)} does not say which to keep. Write kh${count} or kl${count}.`],
  [/[kd][hl]\(/iy, () => "a suffix takes only a plain number. Write highest(4d6, n) or lowest(4d6, n)."],
  [
    /(ro|rr|cs|!!?)[<>]=?\s*[a-z(]/iy,
    () =>
      "a suffix takes only a plain number. For a named one, write count(4d6 >= n), or for x in 4d6: if x <= n then d6 else x.",
  ],
  [/(ro|rr|cs)(?![<>\d])/iy, ([, name]) => `${name} needs a test, as in ${name}1, ${name}<=2 or ${name}>=5.`],
];

function testOf(text: string): FaceTest {
  const number = Number(text.replace(/[<>]=/, ""));
  return {
    from: text[0] === "<" ? Number.NEGATIVE_INFINITY : number,
    to: text[0] === ">" ? Number.POSITIVE_INFINITY : number,
  };
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** The suffixes that touch a die, which ends at `start`. */
export function suffixesAt(source: string, start: number): Suffix[] {
  const suffixes: Suffix[] = [];
  for (let at = start; ; at += suffixes[suffixes.length - 1].text.length) {
    for (const [pattern, say] of REFUSED) {
      const refused = matchAt(pattern, source, at);
      if (refused) throw new Fault(say(refused), at);
    }
    const found = matchAt(SUFFIX, source, at);
    if (!found) {
      const [stray] = matchAt(/[\p{L}_]\w*/uy, source, at) ?? [];
      if (!stray) return suffixes;
      throw new Fault(
        `${quoted(stray)} is not a suffix. Use kh, kl, dh, dl, ro, rr, !, !! or cs, or put a space before it.`,
        at,
      );
    }
    const [text, action, end, count, tested, test, explodes, explodesOn] = found.map((part) => part?.toLowerCase());
    if (action)
      suffixes.push({
        at,
        text,
        type: "slice",
        keeps: action === "k",
        fromTop: end === "h",
        count: Number(count || 1),
      });
    else if (tested) suffixes.push({ at, text, type: tested as "ro" | "rr" | "cs", test: testOf(test) });
    else suffixes.push({ at, text, type: explodes as "!" | "!!", test: explodesOn ? testOf(explodesOn) : undefined });
  }
}
