import { InputError } from "../core/errors.js";
import { withinLimit } from "../core/limits.js";
import { repeated } from "../core/lists.js";
import { isNone } from "../core/values.js";
import { quoted, tidy } from "../core/words.js";
import { type Die, d } from "./die.js";

// A number after + or - is a modifier unless it counts the next die, as the 5 of "d12 + 5d8" does.
const TERM = /(?:(\d+)(?: ?x ?)?)?d(\d+)(?: ?([+-]) ?(\d+)(?![\dd]| ?x))?(?: ?\+ ?(?=.)| |$)/y;

/** Reads dice such as `d8 2d10 d12+2` or `d12 + 5d8`. `2d10` is two dice, never a sum. */
export function parseDice(text: string): Die[] {
  const source = tidy(text).toLowerCase();
  const dice: Die[] = [];
  TERM.lastIndex = 0;
  do {
    const term = TERM.exec(source);
    if (!term) throw new InputError(`${quoted(text)} is not dice. Write dice such as d8, 2d10 or d12+2.`);
    const count = Number(term[1] ?? 1);
    const sides = withinLimit("sides", Number(term[2]));
    const plus = term[3] ? withinLimit("value", Number(term[3] + term[4])) : 0;
    if (count < 1 || sides < 1) throw new InputError(`${quoted(text)} needs at least one die, of one side or more.`);
    withinLimit("dice", dice.length + count);
    dice.push(...repeated(count, d(sides, plus || 0)));
  } while (TERM.lastIndex < source.length);
  return dice;
}

export function parseDie(text: string): Die {
  const dice = parseDice(text);
  if (dice.length > 1) throw new InputError(`${quoted(text)} is several dice. Give one die, such as d8 or d12+2.`);
  return dice[0];
}

export const parseDieOrNone = (text: string): Die | null => (isNone(text) ? null : parseDie(text));
