import { InputError } from "../../core/errors.js";
import { distinct } from "../../core/lists.js";
import { exactOdds } from "../exact/exact.js";
import { type Budget, TooManyStates } from "../odds/budget.js";
import { type Die, LADDER, showDie } from "../roll/die.js";
import type { Roll } from "../roll/nodes.js";
import { effortOf } from "../roll/pool.js";
import { asRoll } from "../roll/roll.js";
import { atLeast, compared, mapped, TESTS } from "./arithmetic.js";
import { Builder, type Doubt } from "./builder.js";
import { Fault, faultingAt, located } from "./fault.js";
import { type Formula, formulaOf, type Setting } from "./formula.js";
import { merged, type Site } from "./merge.js";
import { FormulaReader } from "./reader.js";
import type { Scope } from "./scope.js";
import { isChange, type Statement } from "./syntax.js";
import { asNumber, asOne, asSize } from "./types.js";
import { codesOf, faceOf, fixed, hasNumbers, sizeOf, type Thrown, thrown, type Value, wordsOf } from "./values.js";

/** What a game gives a formula under some name. */
export type Given =
  | Setting
  | { readonly word: string; readonly choices: readonly string[] }
  /** `label` is what its faces are called in a replay. */
  | { readonly die: Die; readonly label: string }
  /** A formula for some damage, which each use throws afresh. Below 0 it counts as 0. */
  | { readonly damage: string };

export interface Output {
  readonly roll: Roll;
  /** Set when it can be a word: what each value of the roll stands for, from 0. */
  readonly words?: readonly string[];
}

export interface Thrower {
  /** The sizes that `shift` moves along. */
  readonly ladder?: readonly number[];
  /** The givens that stand for a group of dice. A throw that depends on none is made once for all the readings. */
  readonly ofGroup?: readonly string[];
  /** Outputs that must be numbers, and never negative. */
  readonly amounts?: readonly string[];
  /** Outputs that are die sizes, and so are not thrown. Each comes out as words, such as "d8". */
  readonly sizes?: readonly string[];
}

export interface Compiled {
  /** For each reading, by name. */
  readonly outputs: readonly ReadonlyMap<string, Output>[];
  /** No chance is further than this from what it would be if explosions never stopped. */
  readonly cut: number;
}

/** Past this, a million trials would take over ten seconds. */
const MOST_EFFORT = 300_000;

/** The lowest value above 0 that a roll can come to, or 0 when it has none. */
function leastShown(roll: Roll, budget: Budget): number {
  const { low, weights } = exactOdds(roll, new Map(), budget);
  const at = weights.findIndex((weight, place) => weight > 0 && low + place > 0);
  return at < 0 ? 0 : low + at;
}

function settle({ observer, fault }: Doubt, budget: Budget): void {
  try {
    const shown = observer.high > 0 ? leastShown(observer, budget) : 0;
    if (shown > 0) throw fault(shown);
  } catch (error) {
    if (!(error instanceof TooManyStates)) throw error;
    const { message, at } = fault(observer.high);
    throw new Fault(`there are too many throws to rule this out: ${message}`, at);
  }
}

/** Whether a word can really come of a value that has both sorts within its bounds. */
function canBeWord(value: Thrown, budget: Budget): boolean {
  if (!value.coding || wordsOf(value).length === 0) return false;
  try {
    return !hasNumbers(value) || leastShown(compared(TESTS[">="], value.roll, asRoll(value.coding.from)), budget) > 0;
  } catch (error) {
    if (error instanceof TooManyStates) return true;
    throw error;
  }
}

function outputOf(value: Thrown, budget: Budget): Output {
  const { roll, coding } = value;
  if (!canBeWord(value, budget))
    return { roll: coding ? mapped(roll, (code) => Math.min(code, coding.from - 1)) : roll };
  return {
    roll: mapped(roll, (code) => code - roll.low),
    words: codesOf(roll).map((code) => `${faceOf(code, coding)}`),
  };
}

class Compiler {
  readonly builder = new Builder();
  readonly sites = new Map<Roll, Site>();

  constructor(private readonly thrower: Thrower) {}

  /** With `isShared`, its throws may be made once for several readings. */
  read(formula: Formula, givens: ReadonlyMap<string, Given>, isShared: boolean): Map<string, Thrown> {
    const { ladder = LADDER, ofGroup = [] } = this.thrower;
    const reader = new FormulaReader(formula.text, this.builder, ladder, isShared ? this.sites : undefined);
    let scope: Scope | undefined;
    for (const [name, given] of [...formula.params, ...givens]) {
      const value = this.valueOf(given);
      scope = { name, value, ofGroup: ofGroup.includes(name), outer: scope };
    }
    const outputs = new Map<string, Thrown>();
    for (const statement of formula.statements.filter(({ type }) => type !== "param")) {
      const inner = reader.define(statement, scope, isShared ? statement.name.name : "damage", this.isSize(statement));
      if (!isChange(statement)) scope = inner;
      if (statement.type !== "out") continue;
      const value = inner.value as Value;
      outputs.set(
        statement.name.name,
        faultingAt(statement.value.at, () => this.output(statement, value, isShared)),
      );
    }
    return outputs;
  }

  private isSize({ type, name }: Statement): boolean {
    return type === "out" && this.thrower.sizes?.includes(name.name) === true;
  }

  private output(statement: Statement, value: Value, isShared: boolean): Thrown {
    const [{ builder }, { name }, { at }] = [this, statement.name, statement.value];
    if (this.isSize(statement)) {
      const { index, dice } = asSize(value, at);
      const words = distinct(dice.map(showDie));
      return thrown(
        mapped(index, (place) => words.indexOf(showDie(dice[place]))),
        { from: 0, words },
      );
    }
    if (!isShared || !this.thrower.amounts?.includes(name)) return asOne(builder, value, at);
    const roll = asNumber(builder, value, at);
    builder.doubt(
      roll,
      (it) => it < 0,
      (it) => new Fault(`${name} can be ${it}, and must never be negative. Put max(0, …) round it.`, at),
    );
    return thrown(atLeast(roll, 0));
  }

  private valueOf(given: Given): Scope["value"] {
    if (typeof given !== "object") return fixed(given);
    if ("sides" in given) return sizeOf(given);
    if ("die" in given) return sizeOf(given.die, given.label);
    if ("word" in given) return { ...fixed(given.word), choices: given.choices };
    return () => {
      // Its doubts were settled when it was defined, and their places are in another text.
      const { made, throws } = this.builder.apart(() => this.read(formulaOf(given.damage), new Map(), false));
      this.builder.count(throws.dice, throws.cut);
      const [value] = made.values();
      return thrown(atLeast(asNumber(this.builder, value, 0), 0));
    };
  }
}

function refuseSlip({ text, slip }: Formula, subject = ""): void {
  located(text, () => {
    if (slip) throw new Fault(subject + slip.message, slip.at);
  });
}

/**
 * A formula's outputs as rolls, once for each set of parameters and givens. Whatever can go wrong is refused here.
 * Without a `thrower` it is only being tried, as a definition is when it loads, and a slip in it is let pass.
 */
export function compiled(
  formula: Formula,
  readings: readonly ReadonlyMap<string, Given>[],
  thrower?: Thrower,
): Compiled {
  if (thrower) refuseSlip(formula);
  for (const given of readings.flatMap((givens) => [...givens.values()])) {
    if (typeof given === "object" && "damage" in given) refuseSlip(formulaOf(given.damage), "in a weapon's damage, ");
  }
  const compiler = new Compiler(thrower ?? {});
  const { builder, sites } = compiler;
  const work = (): Compiled => {
    const values = readings.map((givens) => [...compiler.read(formula, givens, true)]);
    if (effortOf(values.flat().map(([, { roll }]) => roll)) > MOST_EFFORT)
      throw new InputError("this formula takes too many steps for each throw. Use smaller pools or fewer loops.");
    for (const doubt of builder.throws.doubts) settle(doubt, builder.budget);
    const outputs = values.map((own) => own.map(([name, value]) => ({ name, ...outputOf(value, builder.budget) })));
    const rolls = outputs.flat().map(({ roll }) => roll);
    const shared = merged(rolls, (node) => builder.isThrown(node), sites);
    return {
      outputs: outputs.map(
        (own) => new Map(own.map(({ name, words }) => [name, { roll: shared.shift() as Roll, words }])),
      ),
      cut: builder.throws.cut,
    };
  };
  // What is wrong with the whole formula is shown at its start.
  return located(formula.text, () => faultingAt(formula.statements[0].name.at, work));
}
