// Most attacks only compare the range with something, or divide it into bands, and so have the same odds at many ranges.
import { attempt } from "../../core/errors.js";
import { compiled, type Given } from "../../dice/formula/compile.js";
import type { Formula } from "../../dice/formula/formula.js";
import { bare, type Expression, partsOf, type Statement } from "../../dice/formula/syntax.js";

const MOST_EDGES = 200;

const isRange = (expression: Expression): boolean => {
  const it = bare(expression);
  return it.type === "name" && it.name === "range";
};

const everyPart = (it: Expression): readonly Expression[] => [
  ...partsOf(it),
  ...(it.type === "group" ? it.locals.map(({ value }) => value) : []),
  ...("body" in it ? [it.body] : []),
];

/** What the range is compared with, or divided by. */
interface Mark {
  readonly value: Expression;
  readonly divides?: boolean;
}

/** Undefined if the range is also used in another way. */
function marksIn(it: Expression): Mark[] | undefined {
  if (isRange(it)) return undefined;
  let [own, others]: [Mark[], readonly Expression[]] = [[], everyPart(it)];
  if (it.type === "compare" && isRange(it.left) !== isRange(it.right))
    [own, others] = [[{ value: isRange(it.left) ? it.right : it.left }], []];
  if (it.type === "table" && isRange(it.subject)) {
    own = it.rows
      .flatMap(({ key }) => (key?.type === "span" ? [key.from, key.to] : (key ?? [])))
      .map((value) => ({ value }));
    others = it.rows.map(({ value }) => value);
  }
  if (it.type === "run" && isRange(it.first) && it.rest.length === 1 && it.rest[0].operator === "/")
    [own, others] = [[{ value: it.rest[0].operand, divides: true }], []];
  const inner = others.map(marksIn);
  return inner.includes(undefined) ? undefined : [...own, ...(inner.flat() as Mark[])];
}

const calls = (it: Expression, name: string): boolean =>
  (it.type === "call" && it.name === name) || everyPart(it).some((part) => calls(part, name));

/** How to find the ranges at which a formula's odds may change, from what else it is given. Undefined if any may. */
export function edgesOf(
  formula: Formula,
): ((givens: ReadonlyMap<string, Given>, farthest: number) => number[] | undefined) | undefined {
  const found = formula.statements.map(({ value }) => marksIn(value));
  if (found.includes(undefined)) return undefined;
  const marks = found.flat() as Mark[];
  const [ceils, rounds] = ["ceil", "round"].map((name) => formula.statements.some(({ value }) => calls(value, name)));
  if (rounds && marks.some(({ divides }) => divides)) return undefined;
  // A loop's own name may hide a given one.
  const loopNames = (it: Expression): string[] => [
    ...(it.type === "for" ? it.names : it.type === "repeat" ? it.from.map(({ name }) => name) : []).map(
      ({ name }) => name,
    ),
    ...everyPart(it).flatMap(loopNames),
  ];
  const known = new Set([...formula.reads, ...formula.params.keys()]);
  for (const name of ["range", "moved", ...formula.statements.flatMap(({ value }) => loopNames(value))])
    known.delete(name);
  const isKnown = (it: Expression): boolean => (it.type === "name" ? known.has(it.name) : everyPart(it).every(isKnown));
  const steps = formula.statements.filter(
    ({ type, name, value }) => type === "let" && isKnown(value) && known.add(name.name),
  );
  if (marks.length === 0 || !marks.every(({ value }) => isKnown(value))) return undefined;
  const outs = marks.map(
    ({ value }, at): Statement => ({ type: "out", name: { ...formula.statements[0].name, name: `edge ${at}` }, value }),
  );
  const ofEdges = { ...formula, statements: [...steps, ...outs] };
  return (givens, farthest) => {
    // A mark in a branch that is never chosen need not make sense.
    const outputs = attempt(() => [...compiled(ofEdges, [givens]).outputs[0].values()]);
    if (!outputs || outputs.some(({ roll, words }) => words || roll.high - roll.low > MOST_EDGES)) return undefined;
    if (outputs.some(({ roll }, at) => marks[at].divides && (roll.low < 1 || roll.high > roll.low))) return undefined;
    return outputs.flatMap(({ roll: { low, high } }, at) => {
      if (!marks[at].divides) return Array.from({ length: high - low + 2 }, (_, step) => low + step);
      const multiples = Array.from({ length: Math.floor(farthest / low) }, (_, step) => low * (step + 1));
      return ceils ? multiples.flatMap((edge) => [edge, edge + 1]) : multiples;
    });
  };
}
