import { InputError } from "../../core/errors.js";
import { withinLimit } from "../../core/limits.js";
import { repeated, total } from "../../core/lists.js";
import { isNone } from "../../core/values.js";
import { quoted, tidy } from "../../core/words.js";
import { type Die, d } from "./die.js";

// A number after + or - is a modifier unless it counts the next die, as the 5 of "d12 + 5d8" does.
const TERM = /(?:(\d+)(?: ?x ?)?)?d(\d+)(?: ?([+-]) ?(\d+)(?![\dd]| ?x))?(?: ?\+ ?(?=.)| |$)/y;

/** Such as `2d6+1`. Whether `plus` goes on each die or on their total is for the caller to say. */
interface Term extends Die {
  readonly count: number;
}

function termsOf(text: string): Term[] {
  const source = tidy(text).toLowerCase();
  const terms: Term[] = [];
  let dice = 0;
  TERM.lastIndex = 0;
  do {
    const term = TERM.exec(source);
    if (!term) throw new InputError(`${quoted(text)} is not dice. Write dice such as d8, 2d10 or d12+2.`);
    const count = Number(term[1] ?? 1);
    const sides = withinLimit("sides", Number(term[2]));
    const plus = term[3] ? withinLimit("value", Number(term[3] + term[4])) : 0;
    if (count < 1 || sides < 1) throw new InputError(`${quoted(text)} needs at least one die, of one side or more.`);
    dice = withinLimit("dice", dice + count);
    terms.push({ count, sides, plus: plus || 0 });
  } while (TERM.lastIndex < source.length);
  return terms;
}

/** Reads dice that are not added up, such as `d8 2d10 d12+2`. Here `2d6+1` is two dice of d6+1. */
export const parseDice = (text: string): Die[] =>
  termsOf(text).flatMap(({ count, sides, plus }) => repeated(count, d(sides, plus)));

/** Reads dice that are added up. Here the 1 of `2d6+1` counts once, so the last die carries every modifier. */
export function parseTotal(text: string): Die[] {
  const terms = termsOf(text);
  const plus = withinLimit("value", total(terms.map((term) => term.plus)));
  const dice = terms.flatMap(({ count, sides }) => repeated(count, d(sides)));
  return dice.with(-1, d(dice[dice.length - 1].sides, plus));
}

export function parseDie(text: string): Die {
  const dice = parseDice(text);
  if (dice.length > 1) throw new InputError(`${quoted(text)} is several dice. Give one die, such as d8 or d12+2.`);
  return dice[0];
}

export const parseDieOrNone = (text: string): Die | null => (isNone(text) ? null : parseDie(text));
