import { withinLimit } from "../../core/limits.js";
import { repeated } from "../../core/lists.js";
import { listed } from "../../core/words.js";
import type { Pool, Roll } from "../roll/nodes.js";
import { asPool, dicePool, eachOf, fixedMembers, joined } from "../roll/pool.js";
import { asRoll } from "../roll/roll.js";
import { isFixed } from "./arithmetic.js";
import type { Throws } from "./builder.js";
import { carried } from "./carry.js";
import { named, type Reader, type Scope } from "./scope.js";
import type { Of } from "./syntax.js";
import { alike, asCount, asNumbers, asOne, asSeveral, asThrown, endOf } from "./types.js";
import { faceOf, fixed, type Thrown, thrown, type Value } from "./values.js";

/** Carries a body's doubts out of it. Whether they can come true is the same with fresh dice as with the body's own. */
function doubtEach({ builder }: Reader, pools: readonly Pool[], slots: readonly Roll[], { doubts }: Throws): void {
  for (const { observer, fault } of doubts) {
    const { body, outer } = builder.closed(observer, slots);
    builder.throws.doubts.push({ observer: endOf(builder.fresh(eachOf(pools, body, outer)), true), fault });
  }
}

/** A pool of what `make` gives for each member of a pool, or for each pair of two. Its dice are fresh each time. */
export function forEach(
  reader: Reader,
  over: readonly Thrown[],
  at: number,
  make: (members: Thrown[]) => Thrown,
): Thrown {
  const { builder } = reader;
  const pools = over.map(({ roll }) => asPool(roll));
  const members = pools.length === 1 ? fixedMembers(pools[0]) : undefined;
  if (members) {
    const results = members.map((code) => make([fixed(faceOf(code, over[0].coding))]));
    const { rolls, coding } = alike(builder, results);
    return thrown(joined(rolls), coding);
  }
  const { made, throws, slots } = builder.inLoop(pools, (own) =>
    make(own.map((slot, side) => thrown(slot, over[side].coding))),
  );
  const { body, outer } = builder.closed(made.roll, slots);
  const pool = eachOf(pools, body, outer);
  builder.count(throws.dice * pool.most, throws.cut * pool.most);
  doubtEach(reader, pools, slots, throws);
  if (isFixed(made.roll) && pool.fewest === pool.most)
    return thrown(joined(repeated(pool.most, made.roll)), made.coding);
  return thrown(throws.dice > 0 ? reader.throwing(pool, at) : pool, made.coding);
}

export function forLoop(reader: Reader, { names, pools, body, at }: Of<"for">, scope: Scope | undefined): Thrown {
  const inner = (members: Thrown[]): Scope | undefined =>
    names.reduce((outer, { name }, side) => named(outer, name, members[side]), scope);
  const ranked = (value: Thrown, place: number): Thrown =>
    pools.length > 1 ? thrown(asNumbers(reader.builder, value, place)) : value;
  return reader.after(
    () => pools.map((pool) => ranked(asThrown(reader.value(pool, scope), pool.at), pool.at)),
    (over) =>
      forEach(reader, over, at, (members) => asOne(reader.builder, reader.value(body, inner(members)), body.at)),
  );
}

export function repeatLoop(reader: Reader, { times, from, body, at }: Of<"repeat">, scope: Scope | undefined): Value {
  const { builder } = reader;
  const names = from.map(({ name }) => name.name);
  const needs = `the loop carries ${listed(names)}. End its step with the next value of each, as in (${names.join(", ")})`;
  const step = (values: readonly Thrown[]): Thrown[] => {
    const inner = names.reduce((outer, name, place) => named(outer, name, values[place]), scope);
    return [...asSeveral(reader.value(body, inner), names.length, needs, body.at)];
  };
  return reader.after(
    () => ({
      count: asCount(builder, reader.value(times, scope), times.at),
      start: from.map(({ value }) => asThrown(reader.value(value, scope), value.at)),
    }),
    ({ count, start }): Value => {
      withinLimit("members", count.high);
      const once = (): Thrown => asOne(builder, reader.value(body, scope), body.at);
      if (start.length === 0) return forEach(reader, [thrown(dicePool(count, asRoll(0)))], at, once);
      const values = carried(reader, count, start, at, step);
      return values.length > 1 ? { type: "several", values } : values[0];
    },
  );
}
