import { withinLimit } from "../core/limits.js";
import { cached, repeated } from "../core/lists.js";
import type { Pool, Roll } from "../dice/nodes.js";
import { asPool, dicePool, eachOf, fixedMembers, joined, sliced } from "../dice/pool.js";
import { asRoll, boundsOf, within } from "../dice/roll.js";
import { added, atLeast, compared, extreme, isFixed, mapped, TESTS } from "./arithmetic.js";
import type { Throws } from "./builder.js";
import { named, type Reader, type Scope } from "./scope.js";
import type { Naming, Of } from "./syntax.js";
import { alike, asCount, asNumbers, asOne, asThrown, endOf, recoded } from "./types.js";
import { codeOf, codesOf, codingFor, type Face, faceOf, fixed, placeOf, type Thrown, thrown } from "./values.js";

/** Carries a body's doubts out of it. Whether they can come true is the same with fresh dice as with the body's own. */
function doubtEach({ builder }: Reader, pools: readonly Pool[], slots: readonly Roll[], { doubts }: Throws): void {
  for (const { witness, fault } of doubts) {
    const { body, outer } = builder.closed(witness, slots);
    builder.throws.doubts.push({ witness: endOf(builder.fresh(eachOf(pools, body, outer)), true), fault });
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

/** Every value that a carried one may take, by trying the body on each in turn. Bounds alone would grow without end. */
function reachable(
  reader: Reader,
  start: Thrown,
  times: number,
  step: (value: Thrown) => Thrown,
): { fed: Face[]; all: Face[] } {
  const seen = new Map<Face, Face>();
  const news = ({ roll, coding }: Thrown): Face[] => {
    reader.builder.spend((roll.high - roll.low) / 20);
    const faces = codesOf(roll).map((code) => faceOf(code, coding));
    return faces.filter((face) => {
      const before = seen.size;
      cached(seen, typeof face === "number" ? face : face.toLowerCase(), () => face);
      return seen.size > before;
    });
  };
  const fed: Face[] = [];
  for (let [latest, steps] = [news(start), 0]; latest.length > 0 && steps < times; steps++) {
    for (const face of latest) fed.push(face);
    latest = latest.flatMap((face) => news(reader.builder.inLoop([], () => step(fixed(face))).made));
  }
  return { fed, all: [...seen.values()] };
}

function carried(reader: Reader, times: Roll, start: Thrown, at: number, step: (value: Thrown) => Thrown): Thrown {
  const { builder } = reader;
  if (times.high === 0) return start;
  const { fed, all } = reachable(reader, start, times.high, step);
  const coding = codingFor(all.map(fixed));
  const [before, after] = [fed, all].map((faces) => boundsOf(faces.map((face) => codeOf(face, coding))));
  const { made, throws, slots } = builder.inLoop([before], ([slot]) => {
    const value = step(thrown(slot, coding));
    // Over a whole span the body may seem able to give values that it gave for none of them.
    const known = (face: Face): boolean =>
      typeof face === "number" || (coding !== undefined && placeOf(face, coding) !== undefined);
    const codeFor = (face: Face): number => (known(face) ? codeOf(face, coding) : after.low);
    return within(
      value.coding ? mapped(value.roll, (code) => codeFor(faceOf(code, value.coding))) : value.roll,
      after.low,
      after.high,
    );
  });
  const { body, outer } = builder.closed(made, slots);
  const first = recoded(builder, start, coding);
  const chain = (steps: Roll): Roll => ({ op: "chain", inputs: [steps, first, ...outer], body, ...after });
  builder.count(throws.dice * times.high, throws.cut * times.high);

  if (throws.doubts.length > 0) {
    // A doubt is tried on the value after any number of steps that leaves one more to take.
    const any: Roll = builder.fresh({ op: "die", inputs: [], low: 1, high: times.high, label: reader.label });
    const earlier = atLeast(added([extreme("min", [times, any]), asRoll(-1)]), 0);
    const value = asPool(within(builder.fresh(chain(earlier)), before.low, before.high));
    doubtEach(reader, [sliced(value, compared(TESTS[">"], times, asRoll(0)), true, true)], slots, throws);
  }
  if (throws.dice > 0) return thrown(reader.throwing(chain(times), at), coding);
  return thrown(chain(times), coding);
}

export function repeatLoop(reader: Reader, { times, from, body, at }: Of<"repeat">, scope: Scope | undefined): Thrown {
  const { builder } = reader;
  const once = (inner: Scope | undefined): Thrown => asOne(builder, reader.value(body, inner), body.at);
  const startOf = ({ value }: Naming): Thrown => asOne(builder, reader.value(value, scope), value.at);
  return reader.after(
    () => ({ count: asCount(builder, reader.value(times, scope), times.at), start: from && startOf(from) }),
    ({ count, start }) => {
      withinLimit("members", count.high);
      if (from && start) return carried(reader, count, start, at, (value) => once(named(scope, from.name.name, value)));
      return forEach(reader, [thrown(dicePool(count, asRoll(0)))], at, () => once(scope));
    },
  );
}
