// The dice language read straight from its manual, by following every throw. It reads trees, never text.
import {
  add,
  after,
  allowSteps,
  copies,
  evenly,
  Fault,
  fault,
  mapped,
  pooled,
  range,
  sorted,
  surely,
  TooLong,
  together,
  withNumbers,
} from "./chances.js";
import { oneOf, thrown } from "./dice.js";

const LADDER = [4, 6, 8, 10, 12];

const ON_NUMBERS = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => Math.floor(a / b),
  "%": (a, b) => a - b * Math.floor(a / b),
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

function worked(sign, a, b) {
  if (sign === "==" || sign === "!=") return surely(Number((a === b) === (sign === "==")));
  const byZero = "/%".includes(sign) && b === 0;
  return withNumbers([a, b], () => (byZero ? fault("zero") : surely(ON_NUMBERS[sign](a, b) + 0)));
}

const totalOf = (it) => (Array.isArray(it) ? withNumbers(it, () => surely(add(it))) : surely(it));
const value = (tree, names) => after(read(tree, names), totalOf);
const number = (tree, names) => after(value(tree, names), (it) => withNumbers([it], surely));
const pool = (tree, names) => mapped(read(tree, names), (it) => [it].flat());
const ranked = (tree, names) => after(pool(tree, names), (it) => withNumbers(it, () => surely(it)));
const both = (first, second, next) => after(together([first, second]), (pair) => next(...pair));
const truth = (tree, names) => mapped(number(tree, names), (it) => Number(it !== 0));

/** Where one branch is a pool, a single value from another is a pool of one. */
const branch = (tree, chosen, names) => (tree.isPool ? pool : read)(chosen, names);

const passing = ({ of, sign, against }, names) =>
  both(pool(of, names), value(against, names), (members, bar) =>
    // A word is no number to test against, even for a pool with no members.
    after(worked(sign, 0, bar), () =>
      pooled(members.map((it) => mapped(worked(sign, it, bar), (passed) => (passed ? [it] : [])))),
    ),
  );

function cancelled(sign, left, others) {
  if (others.length === 0) return left;
  const at = left.findIndex((it) => worked(sign, it, others[0])[0][0] === 1);
  return cancelled(sign, at < 0 ? left : left.toSpliced(at, 1), others.slice(1));
}

function drawn(pot, count) {
  if (count === 0) return surely([]);
  return after(evenly([...pot.keys()]), (at) => pooled([surely(pot[at]), drawn(pot.toSpliced(at, 1), count - 1)]));
}

function rowFor(tree, subject, names) {
  const matches = ({ key }) => (key ? mapped(pool(key, names), (keys) => keys.includes(subject)) : surely(true));
  const first = mapped(together(tree.rows.map(matches)), (all) => all.indexOf(true));
  return after(first, (row) => (row < 0 ? fault("uncovered") : branch(tree, tree.rows[row].result, names)));
}

function facesOf({ sides, faces }, names) {
  if (faces) return pool(faces, names);
  if (sides === "F") return surely([-1, 0, 1]);
  if (sides === "%") return surely([...range(1, 50), ...range(51, 100)]);
  return after(typeof sides === "number" ? surely(sides) : value(sides, names), (size) =>
    withNumbers([size], () => (size < 0 ? fault("negative") : surely(range(1, size)))),
  );
}

const naming = (names, own, values) => ({ ...names, ...Object.fromEntries(own.map((it, at) => [it, values[at]])) });

/** A list of all that a loop carries, as it ends. */
const carried = ({ count, names: own, starts, body }, names) =>
  both(number(count, names), together(starts.map((it) => read(it, names))), (times, first) => {
    const next = (state) => mapped(read(body, naming(names, own, state)), (it) => (own.length > 1 ? it : [it]));
    return times < 0 ? fault("negative") : range(1, times).reduce((ways) => after(ways, next), surely(first));
  });

const ON_FRACTIONS = {
  "+": ([a, b], [c, d]) => [a * d + c * b, b * d],
  "-": ([a, b], [c, d]) => [a * d - c * b, b * d],
  "*": ([a, b], [c, d]) => [a * c, b * d],
  "/": ([a, b], [c, d]) => [a * d * Math.sign(c), b * Math.abs(c)],
  "%": ([a, b], [c, d]) => [a * d - c * b * Math.floor((a * d) / (c * b)), b * d],
};

/** Arithmetic with no rounding, as [top, bottom], where the bottom is above 0. */
function fraction(tree, names) {
  if (tree.form === "negate") return mapped(fraction(tree.of, names), ([top, bottom]) => [0 - top, bottom]);
  if (tree.form !== "sign" || !ON_FRACTIONS[tree.sign]) return mapped(number(tree, names), (it) => [it, 1]);
  return both(fraction(tree.left, names), fraction(tree.right, names), (a, b) =>
    "/%".includes(tree.sign) && b[0] === 0 ? fault("zero") : surely(ON_FRACTIONS[tree.sign](a, b)),
  );
}

/** The whole number nearby that `fits` the fraction. */
const rounded =
  (fits) =>
  ({ of }, names) =>
    mapped(fraction(of, names), ([top, bottom]) =>
      [0, 1, -1].map((gap) => Math.trunc(top / bottom) + gap).find((whole) => fits(top, bottom, whole)),
    );

const READINGS = {
  plain: (tree) => surely(tree.value),
  size: (tree) => surely(tree.sides),
  name: (tree, names) => surely(names[tree.name]),
  local: ({ name, is, body }, names) => after(read(is, names), (it) => read(body, { ...names, [name]: it })),
  negate: ({ of }, names) => mapped(number(of, names), (it) => 0 - it),
  not: ({ of }, names) => mapped(truth(of, names), (it) => 1 - it),
  and: ({ left, right }, names) => after(truth(left, names), (it) => (it ? truth(right, names) : surely(0))),
  or: ({ left, right }, names) => after(truth(left, names), (it) => (it ? surely(1) : truth(right, names))),
  sign: ({ sign, left, right }, names) => both(value(left, names), value(right, names), (a, b) => worked(sign, a, b)),
  if: (tree, names) => after(truth(tree.test, names), (it) => branch(tree, it ? tree.yes : tree.no, names)),
  table: (tree, names) => after(value(tree.of, names), (subject) => rowFor(tree, subject, names)),
  list: ({ items }, names) => pooled(items.map((it) => read(it, names))),
  span: ({ from, to }, names) => both(number(from, names), number(to, names), (a, b) => surely(range(a, b))),
  dice: (tree, names) => {
    const count = typeof tree.count === "object" ? number(tree.count, names) : surely(tree.count ?? 1);
    const ways = both(count, facesOf(tree, names), (dice, faces) => thrown(dice, faces, tree.suffixes));
    return tree.isPool ? ways : oneOf(ways);
  },
  for: ({ name, of, body }, names) =>
    after(pool(of, names), (members) => pooled(members.map((it) => value(body, { ...names, [name]: it })))),
  pairs: ({ name, other, left, right, body }, names) =>
    both(ranked(left, names), ranked(right, names), (mine, theirs) =>
      pooled(mine.slice(0, theirs.length).map((it, at) => value(body, { ...names, [name]: it, [other]: theirs[at] }))),
    ),
  repeat: ({ count, body }, names) => after(number(count, names), (times) => copies(times, () => value(body, names))),
  carry: (tree, names) => mapped(carried(tree, names), ([only]) => only),
  carryMany: (tree, names) =>
    after(carried(tree, names), (last) => read(tree.after, naming(names, tree.results, last))),
  several: ({ items }, names) => together(items.map((it) => read(it, names))),
  abs: ({ of }, names) => mapped(number(of, names), Math.abs),
  floor: rounded((top, bottom, whole) => whole * bottom <= top && top < (whole + 1) * bottom),
  ceil: rounded((top, bottom, whole) => (whole - 1) * bottom < top && top <= whole * bottom),
  round: rounded((top, bottom, whole) => {
    const gap = 2 * Math.abs(top - whole * bottom);
    return gap < bottom || (gap === bottom && Math.abs(whole * bottom) > Math.abs(top));
  }),
  sum: ({ of }, names) => mapped(ranked(of, names), add),
  max: ({ of }, names) => mapped(pooled(of.map((it) => ranked(it, names))), (it) => it[0] ?? 0),
  min: ({ of }, names) => mapped(pooled(of.map((it) => ranked(it, names))), (it) => it.at(-1) ?? 0),
  count: (tree, names) => mapped(passing(tree, names), (it) => it.length),
  keep: passing,
  highest: ({ of, count }, names) =>
    both(ranked(of, names), number(count, names), (members, k) => surely(members.filter((_, at) => at < k))),
  lowest: ({ of, count }, names) =>
    both(ranked(of, names), number(count, names), (members, k) =>
      surely(members.filter((_, at) => at >= members.length - k)),
    ),
  cancel: ({ of, sign, against }, names) => {
    const members = sign === "==" ? pool : ranked;
    return both(members(of, names), members(against, names), (mine, theirs) => surely(cancelled(sign, mine, theirs)));
  },
  sets: ({ of }, names) =>
    mapped(pool(of, names), (all) => sorted([...new Set(all)].map((face) => all.filter((it) => it === face).length))),
  draw: ({ of, count }, names) =>
    both(pool(of, names), number(count, names), (pot, n) =>
      n < 0 ? fault("negative") : n > pot.length ? fault("overdrawn") : drawn(pot, n),
    ),
  shift: ({ of, by }, names) =>
    both(read(of, names), number(by, names), (sides, steps) =>
      surely(LADDER[Math.max(0, Math.min(4, LADDER.indexOf(sides) + steps))]),
    ),
  sides: ({ of }, names) => read(of, names),
};

export const FORMS = Object.keys(READINGS);

function read(tree, names) {
  const ways = READINGS[tree.form](tree, names);
  if (ways.some(([it]) => Math.abs(it) > 3000)) throw new TooLong();
  return ways;
}

/** Each output's chances by value, and the kinds of fault that some throw causes. Nothing, if there are too many throws. */
export function bruteForce(statements, steps) {
  allowSteps(steps);
  try {
    const next = (ways, { name, is }) =>
      after(ways, (names) => mapped(read(is, names), (it) => ({ ...names, [name]: it })));
    const throws = statements.reduce(next, surely({}));
    const outputs = statements
      .filter((it) => it.out)
      .map(({ name }) => [name, after(throws, (names) => totalOf(names[name]))]);
    const faults = outputs.flatMap(([, ways]) => ways.filter(([it]) => it instanceof Fault).map(([it]) => it.fault));
    return { outputs: new Map(outputs.map(([name, ways]) => [name, new Map(ways)])), faults: [...new Set(faults)] };
  } catch (error) {
    if (error instanceof TooLong) return undefined;
    throw error;
  }
}
