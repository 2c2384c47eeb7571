import { distinct } from "../../core/lists.js";
import { quoted, suggest } from "../../core/words.js";
import { d } from "../roll/die.js";
import { isPool, type Roll, type Test } from "../roll/nodes.js";
import { asRoll } from "../roll/roll.js";
import { compared, extreme, isFixed, mapped, multiplied, picked, TESTS } from "./arithmetic.js";
import type { Builder } from "./builder.js";
import { Fault } from "./fault.js";
import { endsOf } from "./lists.js";
import type { Reader, Scope } from "./scope.js";
import type { Expression, Of } from "./syntax.js";
import { alike, asCondition, asNumbers, asOne, asThrown, chosen } from "./types.js";
import {
  codesOf,
  faceOf,
  fixed,
  hasNumbers,
  placeOf,
  sameWord,
  showFace,
  sizeOf,
  type Thrown,
  thrown,
  type Value,
  wordsOf,
} from "./values.js";

// Comparisons, and the `if` and `table` that choose by them.

/** A misspelt word would be quietly false for ever. */
function checkWords({ choices }: Thrown, other: Thrown, at: number): void {
  const stranger = choices && wordsOf(other).find((word) => !choices.some((choice) => sameWord(choice, word)));
  if (choices && stranger !== undefined)
    throw new Fault(`this is never ${quoted(stranger)}. ${suggest(stranger, choices)}`, at);
  if (choices && hasNumbers(other))
    throw new Fault(`this is a word, and never a number. ${suggest("", choices.map(quoted))}`, at);
}

/** Two values in one coding, ready for a test. Only == and != take words. */
export function comparable(builder: Builder, test: Test, values: readonly Thrown[], places: readonly number[]): Roll[] {
  if (test[0] !== test[2]) return values.map((value, side) => asNumbers(builder, value, places[side]));
  checkWords(values[0], values[1], places[1]);
  checkWords(values[1], values[0], places[0]);
  return alike(builder, values).rolls;
}

export function comparison(
  reader: Reader,
  { comparison: sign, left, right, at }: Of<"compare">,
  scope: Scope | undefined,
): Thrown {
  const values = [left, right].map((side) => asThrown(reader.value(side, scope), side.at));
  if (values.some(({ roll }) => isPool(roll))) {
    const [a, b] = [left, right].map((side) => reader.textOf(side));
    const [totalA, totalB] = [a, b].map((text, side) => (isPool(values[side].roll) ? `sum(${text})` : text));
    const each = values.every(({ roll }) => isPool(roll))
      ? `count(${a} ${sign} max(${b}))`
      : `count(${a} ${sign} ${b})`;
    if (/^[<>]$/.test(sign) && left.type === "dice" && !isPool(values[1].roll)) {
      throw new Fault(
        `a pool can be compared in more than one way. Write ${totalA} ${sign} ${b} for its total, as on AnyDice, or count(${a} ${sign}= ${b}) for how many of its dice show ${b} or ${sign === ">" ? "more" : "less"}, as on Roll20. To leave out ${b} itself, write ${each}.`,
        at,
      );
    }
    throw new Fault(
      `a pool can be compared in two ways. Write ${totalA} ${sign} ${totalB} for its total, or ${each} for how many of its dice pass.`,
      at,
    );
  }
  const [a, b] = comparable(reader.builder, TESTS[sign], values, [left.at, right.at]);
  return thrown(compared(TESTS[sign], a, b));
}

export function ifThenElse(
  reader: Reader,
  { condition, yes, no, at }: Of<"if">,
  scope: Scope | undefined,
  asSize: boolean,
): Value {
  const { builder } = reader;
  const index = asCondition(builder, reader.value(condition, scope), condition.at);
  return chosen(
    builder,
    index,
    builder.branches(index, (option) => reader.value(option ? yes : no, scope, asSize)),
    at,
  );
}

/** A row's key, as a test of the subject's value when it is fixed, and otherwise as a roll of 1 or 0. */
function matcher(
  reader: Reader,
  subject: Thrown,
  key: Expression,
  scope: Scope | undefined,
): ((code: number) => boolean) | Roll {
  const { builder } = reader;
  const { roll, coding } = subject;
  if (key.type === "span") {
    const [from, to] = endsOf(reader, key, scope);
    const isNumber = (code: number): boolean => typeof faceOf(code, coding) === "number";
    checkWords(subject, thrown(from), key.at);
    if (isFixed(from) && isFixed(to)) return (code) => isNumber(code) && code >= from.low && code <= to.low;
    const inside = multiplied(compared(TESTS[">="], roll, from), compared(TESTS["<="], roll, to));
    return multiplied(
      inside,
      mapped(roll, (code) => Number(isNumber(code))),
    );
  }
  const value = asThrown(reader.value(key, scope), key.at);
  if (isPool(value.roll))
    throw new Fault("a row is for one value or a span. Write 1..3, or give each value a row.", key.at);
  const [a, b] = comparable(builder, TESTS["=="], [subject, value], [key.at, key.at]);
  if (!isFixed(value.roll)) return compared(TESTS["=="], a, b);
  const wanted = faceOf(value.roll.low, value.coding);
  if (typeof wanted === "number") return (code) => faceOf(code, coding) === wanted;
  const place = coding && placeOf(wanted, coding);
  return (code) => coding !== undefined && code - coding.from === place;
}

export function table(
  reader: Reader,
  { subject: written, rows, at }: Of<"table">,
  scope: Scope | undefined,
  asSize: boolean,
): Value {
  const { builder } = reader;
  const subject = asOne(builder, reader.value(written, scope), written.at);
  const matchers = rows.map(({ key }) => (key ? matcher(reader, subject, key, scope) : (): boolean => true));
  const none = rows.length;
  builder.spend(((subject.roll.high - subject.roll.low) * rows.length) / 50);
  const firstFixed = (code: number): number =>
    (matchers.findIndex((it) => typeof it === "function" && it(code)) + none + 1) % (none + 1);
  const rolled = matchers.flatMap((it, row) =>
    typeof it === "function" ? [] : picked(it, [asRoll(none), asRoll(row)]),
  );
  const row = extreme("min", [mapped(subject.roll, firstFixed), ...rolled]);

  if (row.high === none) {
    const { doubts } = builder.apart(() => {
      const fault = (code: number): Fault =>
        new Fault(
          `no row of this table covers ${showFace(faceOf(code, subject.coding))}. Add a row for it, or end with else: 0.`,
          at,
        );
      builder.doubt(subject.roll, (code) => firstFixed(code) === none, fault);
    }).throws;
    const isLost = mapped(row, (found) => Number(found === none));
    builder.throws.doubts.push(...doubts.map((it) => ({ ...it, observer: picked(isLost, [asRoll(0), it.observer]) })));
  }
  // Only rows that can be reached are read, so that the others throw nothing and cannot go wrong.
  const reached = row.op === "table" ? distinct(row.values).sort((a, b) => a - b) : codesOf(row);
  const real = reached.filter((it) => it < none);
  if (real.length === 0) return asSize ? sizeOf(d(0)) : fixed(0);
  const index = mapped(row, (found) => Math.max(0, real.indexOf(found)));
  return chosen(
    builder,
    index,
    builder.branches(index, (option) => reader.value(rows[real[option]].value, scope, asSize)),
    at,
  );
}
