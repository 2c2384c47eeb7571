import { counted } from "../../core/words.js";
import { d, showDie } from "../roll/die.js";
import { isPool, type Pool, type Roll } from "../roll/nodes.js";
import { asPool, eachOf, eitherPool, fixedMembers, joined, sliced, totalOf } from "../roll/pool.js";
import { asRoll } from "../roll/roll.js";
import { added, atLeast, isFixed, mapped, picked, truthOf } from "./arithmetic.js";
import type { Builder } from "./builder.js";
import { Fault } from "./fault.js";
import {
  type Coding,
  codeOf,
  codingFor,
  faceOf,
  type Size,
  showFace,
  sizeOf,
  type Thrown,
  thrown,
  type Value,
  wordsOf,
} from "./values.js";

// Takes a value as what some place in a formula needs, or says why it cannot be.

export function asThrown(value: Value, at: number): Thrown {
  if (value.type === "thrown") return value;
  if (value.type === "several") {
    throw new Fault(
      `this is ${value.values.length} values, where one is needed. Name each first, as in a, b = …, or for one pool write [d8, d10].`,
      at,
    );
  }
  const die = showDie(value.dice[0]);
  throw new Fault(
    `this is a die size (${die}), and not a throw. Put d( ) round it to throw it, or sides( ) for its number of sides.`,
    at,
  );
}

/** Just so many values. `needs` says who needs them, and how to write them. */
export function asSeveral(value: Value, count: number, needs: string, at: number): readonly Thrown[] {
  const values = value.type === "several" ? value.values : [asThrown(value, at)];
  if (values.length === count) return values;
  throw new Fault(`this gives ${counted(values.length, "value")}, but ${needs}.`, at);
}

/** A function of one value, or of each member of a pool. It must throw no dice. */
export function eachMember(builder: Builder, roll: Roll, read: (member: Roll) => Roll): Roll {
  if (!isPool(roll)) return read(roll);
  if (fixedMembers(roll)) return joined(roll.inputs.map(read));
  const { made, slots } = builder.inLoop([roll], ([member]) => read(member));
  const { body, outer } = builder.closed(made, slots);
  return eachOf([roll], body, outer);
}

/** The highest or lowest member, or 0. */
export const endOf = (pool: Pool, fromTop: boolean): Roll => totalOf(sliced(pool, asRoll(1), fromTop, true));

function recoded(builder: Builder, value: Thrown, coding: Coding | undefined): Roll {
  if (wordsOf(value).every((word) => codeOf(word, coding) === codeOf(word, value.coding))) return value.roll;
  return eachMember(builder, value.roll, (member) =>
    mapped(member, (code) => codeOf(faceOf(code, value.coding), coding)),
  );
}

/** The same values in one coding, so that they can be compared or mixed. */
export function alike(builder: Builder, values: readonly Thrown[]): { rolls: Roll[]; coding: Coding | undefined } {
  const coding = codingFor(values);
  return { rolls: values.map((value) => recoded(builder, value, coding)), coding };
}

/** One value or a pool, with no word in it. */
export function asNumbers(builder: Builder, given: Value, at: number): Roll {
  const value = asThrown(given, at);
  const { roll, coding } = value;
  if (!coding || wordsOf(value).length === 0) return roll;
  const fault = (code: number): Fault =>
    new Fault(
      `a number is needed here, but this can be the word ${showFace(faceOf(code, coding))}. Compare words with ==, or turn them into numbers with a table.`,
      at,
    );
  const worst = isPool(roll)
    ? endOf(
        asPool(eachMember(builder, roll, (member) => mapped(member, (code) => Math.max(0, code - coding.from + 1)))),
        true,
      )
    : atLeast(added([roll, asRoll(1 - coding.from)]), 0);
  builder.doubt(
    worst,
    (word) => word > 0,
    (word) => fault(coding.from + word - 1),
  );
  return eachMember(builder, roll, (member) => mapped(member, (code) => Math.min(code, coding.from - 1)));
}

/** A pool counts as its total. */
export function asNumber(builder: Builder, value: Value, at: number): Roll {
  const roll = asNumbers(builder, value, at);
  return isPool(roll) ? totalOf(roll) : roll;
}

/** One number or word. A pool counts as its total. */
export function asOne(builder: Builder, given: Value, at: number): Thrown {
  const value = asThrown(given, at);
  return isPool(value.roll) ? thrown(asNumber(builder, value, at)) : value;
}

export function asCondition(builder: Builder, value: Value, at: number): Roll {
  if (isPool(asThrown(value, at).roll)) {
    throw new Fault(
      "this is a pool, which is neither true nor false. Test it, as in sum(2d6) >= 7 or count(2d6 == 6) > 0.",
      at,
    );
  }
  return truthOf(asNumber(builder, value, at));
}

/** How many dice, chits or times round. */
export function asCount(builder: Builder, value: Value, at: number): Roll {
  const roll = asNumber(builder, value, at);
  if (roll.low >= 0) return roll;
  builder.doubt(
    roll,
    (count) => count < 0,
    (count) => new Fault(`this count can be ${count}. To stop it at none, put max(0, …) round it.`, at),
  );
  return atLeast(roll, 0);
}

/** A plain number stands for a die with so many sides. */
export function asSize(given: Value, at: number): Size {
  if (given.type === "size") return given;
  const value = asThrown(given, at);
  if (isFixed(value.roll) && wordsOf(value).length === 0 && value.roll.low >= 0) return sizeOf(d(value.roll.low));
  throw new Fault(
    "a die size is needed here, such as d8. A name keeps what was thrown, so to name a size write param size = d8.",
    at,
  );
}

/** The option that `index` chooses. There is one for each of its values. */
export function chosen(builder: Builder, index: Roll, options: readonly Value[], at: number): Value {
  if (options.length === 1) return options[0];
  const place = added([index, asRoll(-index.low)]);
  const first = options.find((option) => option.type === "several");
  if (first) {
    const { length } = first.values;
    const needs = `another of its branches gives ${length}. Give as many in each, as in if a > 0 then (a - 1, b) else (a, b)`;
    const lists = options.map((option) => asSeveral(option, length, needs, at));
    const nth = (place: number): Thrown[] => lists.map((list) => list[place]);
    return {
      type: "several",
      values: first.values.map((_, place) => asThrown(chosen(builder, index, nth(place), at), at)),
    };
  }
  if (options.some(({ type }) => type === "size")) {
    const sizes = options.map((option) => asSize(option, at));
    const dice = sizes.map((_, option) => sizes.slice(0, option).flatMap((size) => size.dice).length);
    return {
      type: "size",
      index: picked(
        place,
        sizes.map((size, option) => added([size.index, asRoll(dice[option])])),
      ),
      dice: sizes.flatMap((size) => size.dice),
      label: sizes[0].label,
    };
  }
  const { rolls, coding } = alike(builder, options as Thrown[]);
  return thrown(rolls.some(isPool) ? eitherPool(place, rolls.map(asPool)) : picked(place, rolls), coding);
}
