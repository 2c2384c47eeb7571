import { type Die, d } from "../roll/die.js";
import { translating } from "./anydice.js";
import { Fault, located } from "./fault.js";
import { checkNames, type Usage } from "./names.js";
import { parseStatements } from "./parse.js";
import { checkRounding } from "./rounding.js";
import type { Expression, Statement } from "./syntax.js";

/** What a parameter is set to: a whole number, a word or a die size. */
export type Setting = number | string | Die;

/** A formula whose syntax and names are sound. What it throws depends on its parameters and on what it is given. */
export interface Formula extends Usage {
  readonly text: string;
  readonly statements: readonly Statement[];
  /** Each with its default. */
  readonly params: ReadonlyMap<string, Setting>;
  readonly outputs: readonly string[];
}

function settingOf(it: Expression): Setting | undefined {
  if (it.type === "number") return it.value;
  if (it.type === "word") return it.word;
  if (it.type === "negate" && it.operand.type === "number") return 0 - it.operand.value;
  if (it.type === "dice" && it.faces.type === "sides" && !it.count && it.suffixes.length === 0)
    return d(it.faces.sides);
  if (it.type !== "run" || it.rest.length > 1) return undefined;
  const [{ operator, operand }] = it.rest;
  const die = settingOf(it.first);
  if (typeof die !== "object" || operand.type !== "number" || !"+-".includes(operator)) return undefined;
  return d(die.sides, Number(`${operator}${operand.value}`) + 0);
}

function paramOf({ name: { name }, value }: Statement): [string, Setting] {
  const setting = settingOf(value);
  if (setting !== undefined) return [name, setting];
  throw new Fault(
    `a param's default is a whole number, a "word" or a die size such as d8. For anything else, leave out param.`,
    value.at,
  );
}

function parse(text: string, givens: readonly string[]): Formula {
  const statements = parseStatements(text);
  const usage = translating(text, () => checkNames(text, statements, givens));
  checkRounding(statements);
  const outs = statements.filter(({ type }) => type === "out").map(({ name }) => name);
  const last = statements.at(-1)?.name;
  if (!last) throw new Fault("the formula is empty. Write some dice, such as 3d6.", 0);
  if (outs.length === 0)
    throw new Fault(`nothing is an output. Write out ${last.name} = …, or end with ; and a value.`, last.at);
  const twice = outs.find(({ name }, at) => outs.findIndex((it) => it.name === name) < at);
  if (twice?.name.includes(".")) throw new Fault(`${twice.name} is given twice. Give it one new value.`, twice.at);
  if (twice) throw new Fault("the last value is called result, and so is another output. Rename that one.", twice.at);
  const params = new Map(statements.filter(({ type }) => type === "param").map(paramOf));
  return { ...usage, text, statements, params, outputs: outs.map(({ name }) => name) };
}

const MOST_KEPT = 1000;
const parsed = new Map<string, Formula>();

/** `givens` are the names that it may use without naming them. Rules keep a formula as text, so this is asked often. */
export function formulaOf(text: string, givens: readonly string[] = []): Formula {
  const key = `${givens}\n${text}`;
  const formula = parsed.get(key) ?? located(text, () => parse(text, givens));
  if (parsed.size >= MOST_KEPT) parsed.clear();
  parsed.set(key, formula);
  return formula;
}
