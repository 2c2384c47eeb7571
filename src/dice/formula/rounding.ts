import type { Roll } from "../roll/nodes.js";
import { asRoll } from "../roll/roll.js";
import { added, divided, isFixed, multiplied, negated } from "./arithmetic.js";
import type { Builder } from "./builder.js";
import { Fault, faultingAt } from "./fault.js";
import type { Reader, Scope } from "./scope.js";
import { bare, type Expression, type Naming, type Of, partsOf, type Statement } from "./syntax.js";
import { asNumber } from "./types.js";

// Inside floor, ceil and round the arithmetic is done in exact fractions, and is rounded once at the end.

/** Halves go away from zero, as in a spreadsheet. */
export const ROUNDINGS: ReadonlyMap<string, (quotient: number) => number> = new Map([
  ["floor", Math.floor],
  ["ceil", Math.ceil],
  ["round", (quotient: number): number => Math.sign(quotient) * Math.round(Math.abs(quotient))],
]);

interface Fraction {
  readonly top: Roll;
  readonly bottom: Roll;
}

const isArithmetic = (it: Expression): it is Of<"run"> => it.type === "run" && !/and|or/.test(it.rest[0].operator);

const commonFactor = (a: number, b: number): number => (b === 0 ? Math.abs(a) : commonFactor(b, a % b));

function sumOf(a: Fraction, b: Fraction): Fraction {
  if (a.bottom === b.bottom) return { top: added([a.top, b.top]), bottom: a.bottom };
  const factor = (isFixed(a.bottom) && isFixed(b.bottom) && commonFactor(a.bottom.low, b.bottom.low)) || 1;
  const [forA, forB] = [b, a].map(({ bottom }) => (factor > 1 ? asRoll(bottom.low / factor) : bottom));
  return { top: added([multiplied(a.top, forA), multiplied(b.top, forB)]), bottom: multiplied(a.bottom, forA) };
}

export function doubtDivisor(builder: Builder, divisor: Roll, operator: string, at: number): void {
  const fix = `Test for it first, as in if x == 0 then 0 else y ${operator} x, or divide by max(1, x).`;
  builder.doubt(
    divisor,
    (it) => it === 0,
    () => new Fault(`this can be a division by zero. ${fix}`, at),
  );
}

function fractionOf(reader: Reader, written: Expression, scope: Scope | undefined): Fraction {
  const { builder } = reader;
  const it = bare(written);
  if (it.type === "negate") {
    const { top, bottom } = fractionOf(reader, it.operand, scope);
    return { top: negated(top), bottom };
  }
  if (!isArithmetic(it)) return { top: asNumber(builder, reader.value(it, scope), it.at), bottom: asRoll(1) };
  let left = fractionOf(reader, it.first, scope);
  for (const { operator, operand, at } of it.rest) {
    const { top, bottom } = fractionOf(reader, operand, scope);
    left = faultingAt(at, () => {
      if (operator === "+" || operator === "-")
        return sumOf(left, { top: operator === "-" ? negated(top) : top, bottom });
      if (operator === "*") return { top: multiplied(left.top, top), bottom: multiplied(left.bottom, bottom) };
      doubtDivisor(builder, top, operator, at);
      const [over, under] = [multiplied(left.top, bottom), multiplied(left.bottom, top)];
      if (operator === "/") return { top: over, bottom: under };
      return { top: divided(over, under, "%"), bottom: multiplied(left.bottom, bottom) };
    });
    for (const part of [left.top, left.bottom]) builder.factsOf(part);
  }
  return left;
}

export function rounded(reader: Reader, { name, args }: Of<"call">, scope: Scope | undefined): Roll {
  const { top, bottom } = fractionOf(reader, args[0], scope);
  return divided(top, bottom, "/", ROUNDINGS.get(name));
}

/** The names whose values come from a division that no floor, ceil or round is round. */
type Quotients = ReadonlySet<string>;

/** Refuses a rounding that comes too late, when the division has been rounded down already, or that has no division. */
export function checkRounding(statements: readonly Statement[]): void {
  const knowing = (known: Quotients, name: string, isOne: boolean): Quotients => {
    if (known.has(name) === isOne) return known;
    return new Set(isOne ? [...known, name] : [...known].filter((it) => it !== name));
  };
  const define = (known: Quotients, { name, value }: Naming): Quotients =>
    knowing(known, name.name, isQuotient(value, known));

  /** Whether there is a division to round. */
  function divides(written: Expression, known: Quotients, call: string): boolean {
    const it = bare(written);
    if (it.type === "negate" || isArithmetic(it)) {
      const inner = partsOf(it).map((part) => divides(part, known, call));
      return inner.includes(true) || (it.type === "run" && it.rest.some(({ operator }) => operator === "/"));
    }
    if (!isQuotient(it, known)) return false;
    throw new Fault(
      `${it.type === "name" ? `${it.name} comes from` : "this has"} a division that is rounded down before ${call} sees it. Put ${call}( ) round that division itself, as in ${call}(x / 2), or floor( ) if it should round down.`,
      it.at,
    );
  }

  /** Loops whose step gives a quotient, and so feeds itself one. */
  const feeding = new Set<Expression>();

  function isQuotient(it: Expression, known: Quotients): boolean {
    if (it.type === "name") return known.has(it.name);
    if (it.type === "group") return isQuotient(it.body, it.locals.reduce(define, known));
    if (it.type === "call" && ROUNDINGS.has(it.name)) {
      if (divides(it.args[0], known, it.name)) return false;
      throw new Fault(
        `there is no division here to round. Put it inside the brackets, as in ${it.name}(d8 / 3).`,
        it.at,
      );
    }
    const parts = partsOf(it).map((part) => isQuotient(part, known));
    if (it.type === "for" || it.type === "repeat") {
      const names = it.type === "for" ? it.names : it.from.map(({ name }) => name);
      const given = it.type === "for" ? parts : parts.slice(1).map((isOne) => isOne || feeding.has(it));
      const inner = names.reduce((outer, { name }, at) => knowing(outer, name, given[at]), known);
      const gives = isQuotient(it.body, inner);
      if (gives && it.type === "repeat") feeding.add(it);
      return gives || (it.type === "repeat" && given.includes(true));
    }
    if (it.type === "dice" || it.type === "compare" || it.type === "not") return false;
    if (it.type === "if" || it.type === "table") return parts.slice(1).includes(true);
    if (it.type !== "run") return parts.includes(true);
    return isArithmetic(it) && (parts.includes(true) || it.rest.some(({ operator }) => operator === "/"));
  }

  for (let found = -1; found < feeding.size; ) {
    found = feeding.size;
    statements.reduce(define, new Set());
  }
}
