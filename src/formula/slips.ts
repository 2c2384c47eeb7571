import { quoted, suggest } from "../core/words.js";
import { Fault } from "./fault.js";
import { bare, type Expression, isOneDie } from "./syntax.js";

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

export function slipIn(it: Expression): string | undefined {
  if (it.type !== "call") return undefined;
  const [first, second] = it.args.map(bare);
  if (["highest", "lowest"].includes(it.name) && first.type === "number" && second && isDicePool(second))
    return `${it.name} takes the pool first and the number second, as in ${it.name}(4d6, ${first.value}).`;
  const testsATotal = first?.type === "compare" && sumsAPool(bare(first.left)) && !isDicePool(bare(first.right));
  return ["count", "keep"].includes(it.name) && testsATotal
    ? `${it.name} is testing one total, since adding to a pool adds to its total. To add to each die, move the bonus to the other side, as in ${it.name}(5d6 >= 5 - 1).`
    : undefined;
}

/** Words that are tested for, though nothing in the formula can come to them. */
export function strayWords(tested: readonly string[], all: readonly string[]): string[] {
  const made = [...all];
  for (const word of tested) made.splice(made.indexOf(word), 1);
  return made.length === 0
    ? []
    : tested
        .filter((word) => !made.includes(word))
        .map((word) => `nothing comes to ${quoted(word)}. ${suggest(word, [...new Set(made)])}`);
}
