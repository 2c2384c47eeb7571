import { isPool, type Roll } from "../roll/nodes.js";
import { dicePool, eachOf } from "../roll/pool.js";
import { asRoll, several, within } from "../roll/roll.js";
import { added, atLeast, extreme, truthOf } from "./arithmetic.js";
import { pieces, Slots } from "./ranges.js";
import { reachOf, type Step } from "./reach.js";
import type { Reader } from "./scope.js";
import { endOf } from "./types.js";
import type { Thrown } from "./values.js";

/** What some values or pools come to, once `step` has changed them so many times. */
export function carried(reader: Reader, times: Roll, start: Thrown[], at: number, step: Step): Thrown[] {
  if (times.high === 0) return start;
  const { builder } = reader;
  const arePools = start.map(({ roll }) => isPool(roll));
  // A pool that the first step turns into one value need not be carried die by die.
  const shrinks = (): boolean =>
    builder.inLoop([], () => step(start)).made.some(({ roll }, place) => arePools[place] && !isPool(roll));
  if (times.low === 0 || !arePools.includes(true) || !shrinks()) return chained(reader, times, start, at, step);
  const rest = added([times, asRoll(-1)]);
  return rest.high === 0 ? step(start) : chained(reader, rest, step(start), at, step);
}

function chained(reader: Reader, times: Roll, start: readonly Thrown[], at: number, step: Step): Thrown[] {
  const { builder } = reader;
  const { fed, all } = reachOf(builder, start, times.high, step);
  const rows = all.map((range) => new Slots(range));
  const lengths = all.map(({ most }) => most);
  const before = rows.flatMap((row, place) => row.bounds(fed[place]));
  const after = rows.flatMap((row) => row.bounds());
  const isLone = after.length === 1;
  const packed = (values: readonly Thrown[]): Roll => {
    const rolls = rows.flatMap((row, place) => row.filled(values[place]));
    return isLone ? rolls[0] : several(rolls);
  };
  const unpacked = (chain: Roll): Roll[] =>
    isLone ? [chain] : after.map((bounds, place): Roll => ({ op: "nth", inputs: [chain], place, ...bounds }));

  const { made, throws, slots } = builder.inLoop(before, (own) =>
    packed(step(pieces(own, lengths).map((piece, place) => rows[place].read(piece, fed[place])))),
  );
  const { body, outer } = builder.closed(made, slots);
  const first = packed(start);
  const { low, high } = isLone ? after[0] : first;
  const chain = (steps: Roll): Roll => ({ op: "chain", inputs: [steps, first, ...outer], body, low, high });
  builder.count(throws.dice * times.high, throws.cut * times.high);

  for (const { observer, fault } of throws.doubts) {
    // A doubt is tried on the values after any number of steps that leaves one more to take.
    const any: Roll = builder.fresh({ op: "die", inputs: [], low: 1, high: times.high, label: reader.label });
    const earlier = atLeast(added([extreme("min", [times, any]), asRoll(-1)]), 0);
    const values = unpacked(builder.fresh(chain(earlier))).map((value, place) =>
      within(value, before[place].low, before[place].high),
    );
    const test = builder.closed(observer, [{ op: "slot", inputs: [], low: 0, high: 0 }, ...slots]);
    const once = eachOf([dicePool(truthOf(times), asRoll(0))], test.body, [...values, ...test.outer]);
    builder.throws.doubts.push({ observer: endOf(builder.fresh(once), true), fault });
  }
  const last = unpacked(throws.dice > 0 ? reader.throwing(chain(times), at) : chain(times));
  return pieces(last, lengths).map((piece, place) => rows[place].read(piece));
}
