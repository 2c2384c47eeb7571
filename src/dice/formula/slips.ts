import { quoted, suggest } from "../../core/words.js";
import { digitDie } from "../roll/digits.js";
import { Fault } from "./fault.js";
import { bare, type Expression, isOneDie, type Naming, type Of, partsOf } from "./syntax.js";

// Things that are sound, but are seldom what a designer meant.

const isDicePool = (it: Expression): boolean => it.type === "dice" && !isOneDie(it);

const sumsAPool = (it: Expression): boolean =>
  it.type === "run" && [it.first, ...it.rest.map(({ operand }) => operand)].some(isDicePool);

/** Printed tables write a span as 1-3, and nobody means -2 by it. */
export function checkRow(key: Expression | undefined): void {
  if (key?.type !== "run" || key.first.type !== "number" || key.rest.length > 1) return;
  const [[{ operator, operand }], from] = [key.rest, key.first.value];
  if (operator === "-" && operand.type === "number" && operand.value > from)
    throw new Fault(`this row is for ${from - operand.value}. For a span, write ${from}..${operand.value}.`, key.at);
}

const LONGEST_QUOTE = 80;

/** Part of a formula on one line, or "…" when that is too long for a message. */
function quote(text: string, { at, end }: Expression): string {
  const line = text
    .slice(at, end)
    .replace(/#.*/g, "")
    .replace(/[\s\p{Cf}]+/gu, " ");
  return line.length > LONGEST_QUOTE ? "…" : line;
}

/** Whether it throws dice that it gives no name. The dice in shift and sides are sizes. */
function throwsUnnamed(it: Expression): boolean {
  if (it.type === "dice" || (it.type === "call" && it.name === "draw")) return true;
  if (it.type === "call" && ["shift", "sides"].includes(it.name)) return false;
  return partsOf(it).some(throwsUnnamed) || ("body" in it && throwsUnnamed(it.body));
}

function slipInDice(dice: Of<"dice">, text: string, givens: readonly string[]): string | undefined {
  const { count, faces, suffixes } = dice;
  const parts = (): string[] => [count ? quote(text, count) : "", suffixes.map((suffix) => suffix.text).join("")];
  if (faces.type === "sides") {
    const digits = digitDie(faces.sides);
    if (!digits) return undefined;
    const [many, after] = parts();
    const read = after
      ? `${many}d{${digits.faces}}${after}`
      : many
        ? `(repeat ${many}: ${digits.sum})`
        : `(${digits.sum})`;
    return `${digits.meanings} Write ${read} for the digits, or ${many}d(${faces.sides})${after} for the one die.`;
  }
  if (faces.type !== "size" || !throwsUnnamed(faces.size)) return undefined;
  const [[many, after], size] = [parts(), quote(text, faces.size)];
  const taken = new Set([...givens, ...(text.toLowerCase().match(/\w+/g) ?? [])]);
  let name = "size";
  for (let number = 2; taken.has(name); number++) name = `size${number}`;
  const afresh = many ? `(repeat ${many}: ${size})` : `(${size})`;
  const rest = after ? ` (with highest, lowest or count in place of ${after})` : "";
  return `a throw as a die's size can be read in two ways. Write ${afresh} for that throw itself${many && ", made afresh for each die"}, as on AnyDice${rest}, or (${name} = ${size}; ${many}d(${name})${after}) for one throw that gives the number of sides.`;
}

function slipInCall(it: Of<"call">, text: string): string | undefined {
  const [first, second] = it.args.map(bare);
  if (["highest", "lowest"].includes(it.name) && first.type === "number" && second && isDicePool(second))
    return `${it.name} takes the pool first and the number second. Write ${it.name}(${quote(text, second)}, ${first.value}).`;
  const testsATotal = first?.type === "compare" && sumsAPool(bare(first.left)) && !isDicePool(bare(first.right));
  return ["count", "keep"].includes(it.name) && testsATotal
    ? `adding to a pool adds to its total, so ${it.name} would test one number. To add to each die, move the bonus to the other side, as in ${it.name}(5d6 >= 5 - 1). For the total, put sum( ) round the dice.`
    : undefined;
}

export function slipIn(it: Expression, text: string, givens: readonly string[]): Fault | undefined {
  const slip =
    it.type === "dice" ? slipInDice(it, text, givens) : it.type === "call" ? slipInCall(it, text) : undefined;
  return slip ? new Fault(slip, it.at) : undefined;
}

/** A param's default can be neither a sum nor d(66), so its fix differs. */
export function slipInParam({ name: { name }, value }: Naming): Fault | undefined {
  const sides = value.type === "dice" && value.faces.type === "sides" ? value.faces.sides : 0;
  const digits = digitDie(sides);
  if (!digits) return undefined;
  const fix = `Write ${name} = ${digits.sum}, without param, for a throw of the digits, or param ${name} = ${sides} for the size of the one die.`;
  return new Fault(`${digits.meanings} ${fix}`, value.at);
}

/** A word that is tested for, though nothing in the formula can come to it. */
export function strayWord(tested: readonly Of<"word">[], all: readonly Of<"word">[]): Fault | undefined {
  const tests = new Set(tested);
  const made = new Set(all.filter((it) => !tests.has(it)).map(({ word }) => word.toLowerCase()));
  const stray = made.size > 0 ? tested.find(({ word }) => !made.has(word.toLowerCase())) : undefined;
  return stray && new Fault(`nothing comes to ${quoted(stray.word)}. ${suggest(stray.word, [...made])}`, stray.at);
}
