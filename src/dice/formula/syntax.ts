// A formula as it was written. `at` is where each part starts in the text.

/** Faces from `from` to `to` pass. */
export interface FaceTest {
  readonly from: number;
  readonly to: number;
}

export type Suffix = { readonly at: number; readonly text: string } & (
  | { readonly type: "slice"; readonly keeps: boolean; readonly fromTop: boolean; readonly count: number }
  | { readonly type: "ro" | "rr" | "cs"; readonly test: FaceTest }
  | { readonly type: "!" | "!!"; readonly test: FaceTest | undefined }
);

export type Faces =
  | { readonly type: "sides"; readonly sides: number }
  | { readonly type: "fudge" }
  | { readonly type: "size"; readonly size: Expression }
  | { readonly type: "own"; readonly items: readonly Expression[] };

export interface Name {
  readonly type: "name";
  readonly at: number;
  readonly end: number;
  /** In lower case. */
  readonly name: string;
}

export interface Naming {
  readonly name: Name;
  readonly value: Expression;
}

export type Operator = "+" | "-" | "*" | "/" | "%" | "and" | "or";
export type Comparison = "==" | "!=" | "<" | "<=" | ">" | ">=";

export interface Operation {
  readonly at: number;
  readonly operator: Operator;
  readonly operand: Expression;
}

/** A row with no key is the `else`. */
export interface Row {
  readonly key: Expression | undefined;
  readonly value: Expression;
}

type Parts =
  | { readonly type: "number"; readonly value: number }
  | { readonly type: "word"; readonly word: string }
  | { readonly type: "group"; readonly locals: readonly Naming[]; readonly body: Expression }
  | { readonly type: "dice"; readonly count?: Expression; readonly faces: Faces; readonly suffixes: readonly Suffix[] }
  | { readonly type: "call"; readonly name: string; readonly args: readonly Expression[] }
  | { readonly type: "list"; readonly items: readonly Expression[] }
  /** As in `(a - 1, b)`. */
  | { readonly type: "several"; readonly items: readonly Expression[] }
  /** `a, b = e` is read as three namings: "a and b" is `e`, and then each name is the nth of that. */
  | { readonly type: "nth"; readonly of: Name; readonly place: number; readonly count: number }
  | { readonly type: "span"; readonly from: Expression; readonly to: Expression }
  | { readonly type: "table"; readonly subject: Expression; readonly rows: readonly Row[] }
  | { readonly type: "negate" | "not"; readonly operand: Expression }
  /** Operators of one strength, from left to right. A long sum is flat, and so is no deep nesting. */
  | { readonly type: "run"; readonly first: Expression; readonly rest: readonly Operation[] }
  | { readonly type: "compare"; readonly comparison: Comparison; readonly left: Expression; readonly right: Expression }
  | { readonly type: "if"; readonly condition: Expression; readonly yes: Expression; readonly no: Expression }
  /** With two names and two pools, it is over their pairs. */
  | {
      readonly type: "for";
      readonly names: readonly Name[];
      readonly pools: readonly Expression[];
      readonly body: Expression;
    }
  | {
      readonly type: "repeat";
      readonly times: Expression;
      readonly from: readonly Naming[];
      readonly body: Expression;
    };

export type Expression = Name | ({ readonly at: number; readonly end: number } & Parts);

export type Of<Type extends Expression["type"]> = Expression & { readonly type: Type };

export interface Statement extends Naming {
  readonly type: "param" | "out" | "let";
}

/** Whether it is a last value with no name of its own. */
export const isBare = ({ name }: Statement): boolean => name.at === name.end;

/** Whether it gives a new value to something of a game's, as `out my.ammo = …` does. The name keeps its old one. */
export const isChange = ({ type, name }: Statement): boolean => type === "out" && name.name.includes(".");

export const KEYWORDS = "param out if then else table for in repeat from not and or".split(" ");

/** Each function, as its use is written. */
export const FUNCTIONS: ReadonlyMap<string, { readonly usage: string; readonly least: number; readonly most: number }> =
  new Map(
    (
      [
        ["sum(3d6)", 1, Number.POSITIVE_INFINITY],
        ["max(3d6)", 1, Number.POSITIVE_INFINITY],
        ["min(3d6)", 1, Number.POSITIVE_INFINITY],
        ["count(3d6 >= 5)", 1, 1],
        ["keep(3d6 >= 5)", 1, 1],
        ["highest(4d6, 3)", 1, 2],
        ["lowest(4d6, 3)", 1, 2],
        ["cancel(4d6 == 3d6)", 1, 1],
        ["sets(5d6)", 1, 1],
        ["draw([1, 1, 2], 2)", 2, 2],
        ["shift(d8, 1)", 2, 2],
        ["sides(d8)", 1, 1],
        ["floor(d8 / 3)", 1, 1],
        ["ceil(d8 / 3)", 1, 1],
        ["round(d8 / 3)", 1, 1],
        ["abs(d6 - d6)", 1, 1],
      ] as const
    ).map(([usage, least, most]) => [usage.split("(")[0], { usage, least, most }]),
  );

/** The parts of an expression that see just the names that it does. */
export function partsOf(it: Expression): readonly Expression[] {
  switch (it.type) {
    case "dice":
      return [
        ...(it.count ? [it.count] : []),
        ...(it.faces.type === "size" ? [it.faces.size] : it.faces.type === "own" ? it.faces.items : []),
      ];
    case "call":
      return it.args;
    case "nth":
      return [it.of];
    case "several":
    case "list":
      return it.items;
    case "span":
      return [it.from, it.to];
    case "table":
      return [it.subject, ...it.rows.flatMap(({ key, value }) => (key ? [key, value] : [value]))];
    case "negate":
    case "not":
      return [it.operand];
    case "run":
      return [it.first, ...it.rest.map(({ operand }) => operand)];
    case "compare":
      return [it.left, it.right];
    case "if":
      return [it.condition, it.yes, it.no];
    case "for":
      return it.pools;
    case "repeat":
      return [it.times, ...it.from.map(({ value }) => value)];
    default:
      return [];
  }
}

/** Whether dice are one value, and not a pool. */
export function isOneDie({ count, suffixes }: Of<"dice">): boolean {
  const last = suffixes.at(-1);
  if (last?.type === "cs" || (last?.type === "slice" && last.keeps && last.count === 1)) return true;
  return (!count || (count.type === "number" && count.value === 1)) && suffixes.every(({ type }) => type !== "!");
}

/** An expression without the brackets that only group it. */
export const bare = (expression: Expression): Expression =>
  expression.type === "group" && expression.locals.length === 0 ? bare(expression.body) : expression;
