import { add, after, copies, evenly, fault, mapped, pooled, surely } from "./chances.js";

const passes = ({ sign, value }, face) =>
  sign === "<=" ? face <= value : sign === ">=" ? face >= value : face === value;

const chanceOf = (die, test) => add(die.filter(([face]) => passes(test, face)).map(([, chance]) => chance));

/** The faces that follow from one that is showing, with it, when so many more throws are allowed. */
function chainFrom(die, test, more) {
  const rest = more > 0 ? after(die, chainFrom(die, test, more - 1)) : undefined;
  return (face) => (rest && passes(test, face) ? pooled([surely(face), rest]) : surely([face]));
}

function exploding(die, test) {
  let throws = 1;
  while (chanceOf(die, test) ** throws > 1.000001e-9) if (++throws > 100) return undefined;
  return chainFrom(die, test, throws - 1);
}

function rerolling(die, { name, test }) {
  const others = die.filter(([face]) => !passes(test, face));
  if (name === "rr" && others.length === 0) return undefined;
  const left = add(others.map(([, chance]) => chance));
  const again = name === "ro" ? die : others.map(([face, chance]) => [face, chance / left]);
  return (face) => (passes(test, face) ? again : surely(face));
}

function kept(pool, { name, count = 1 }) {
  const fromEnd = Math.max(0, pool.length - count);
  return pool.slice(...{ kh: [0, count], kl: [fromEnd], dh: [count], dl: [0, fromEnd] }[name]);
}

/** The pool that some like dice leave. Each suffix works on the members so far, and throws the die as it is so far. */
export function thrown(count, faces, suffixes) {
  if (suffixes.length > 0 && faces.some((it) => typeof it === "string")) return fault("word");
  // The die of no sides shows 0, and is never thrown again.
  let die = evenly(faces.length > 0 ? faces : [0]);
  let pool = copies(count, () => die);
  for (const suffix of suffixes) {
    const { name, test = { sign: "", value: Math.max(...die.map(([face]) => face)) } } = suffix;
    if (name === "cs") pool = mapped(pool, (members) => [members.filter((it) => passes(test, it)).length]);
    else if ("kd".includes(name[0])) pool = mapped(pool, (members) => kept(members, suffix));
    else if (faces.length > 0) {
      const change = name[0] === "r" ? rerolling(die, suffix) : exploding(die, test);
      if (!change) return fault("endless");
      const changed = name === "!!" ? (face) => mapped(change(face), add) : change;
      pool = after(pool, (members) => pooled(members.map(changed)));
      if (name !== "!") die = after(die, changed);
    }
  }
  return pool;
}

export const oneOf = (ways) => mapped(ways, (pool) => pool[0] ?? 0);
