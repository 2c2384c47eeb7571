import { InputError, whileReading } from "../core/errors.js";
import { listed, Names } from "../core/words.js";
import { type Compiled, compiled, type Given, type Thrower } from "../formula/compile.js";
import { FormulaError } from "../formula/fault.js";
import { type Formula, formulaOf, type Setting } from "../formula/formula.js";
import { described, mapOf, placed, type Shape, scalar } from "../input/shape.js";
import type { Catalog } from "./catalog.js";
import type { Warn } from "./definitions.js";
import { formulaIn, parseSetting, SOURCE, type Source, unreadNotes } from "./formulas.js";

/** A designer's own rule, as plain data: a formula, and the values that a ruleset gives its parameters. */
export interface OwnRule {
  /** Its ruleset's, for messages. */
  readonly name: string;
  readonly text: string;
  readonly params: readonly (readonly [string, Setting])[];
}

export const PARAMS = described("Values for the formula's params, by name", mapOf(placed(scalar((text) => text))));

/** What a game asks of a formula under one key of its rulesets, and what it gives it. */
export class RuleKey {
  readonly shape: Shape<Source>;

  constructor(
    readonly key: string,
    help: string,
    private readonly givens: readonly string[],
    /** The first is required. */
    private readonly outputs: readonly string[],
  ) {
    this.shape = described(help, SOURCE);
  }

  formulaOf({ text }: OwnRule): Formula {
    return formulaOf(text, this.givens);
  }

  /** A ruleset's rule: its own, or else its parent's. A new formula starts from its own defaults. */
  extended(
    parent: OwnRule | undefined,
    { name, source, params }: { name: string; source?: Source; params?: ReturnType<typeof PARAMS.read> },
    catalog: Catalog,
    warn: Warn,
  ): OwnRule | undefined {
    const rule = source ? { name, text: this.checked(source, name, catalog, warn).text, params: [] } : parent;
    if (!rule || !params) return rule && { ...rule, name };
    const { params: defaults } = this.formulaOf(rule);
    const names = Names.words("param", [...defaults.keys()]);
    const values = new Map(rule.params);
    for (const { key, value } of params) {
      whileReading(`params ${key}`, value.place, () => {
        if (defaults.size === 0)
          throw new InputError(`the ${this.key} formula has no param. Add a line such as param ${key} = 1.`);
        values.set(names.get(key), parseSetting(value.value, defaults.get(names.get(key)) as Setting));
      });
    }
    return { ...rule, name, params: [...defaults].map(([param, usual]) => [param, values.get(param) ?? usual]) };
  }

  /** Only what the formula reads, so that cells which differ in nothing else are seen to be the same. */
  read(rule: OwnRule, givens: Readonly<Record<string, Given>>): [string, Given][] {
    const { reads } = this.formulaOf(rule);
    return Object.entries(givens).filter(([name]) => reads.has(name));
  }

  compiled(rule: OwnRule, readings: readonly (readonly (readonly [string, Given])[])[], thrower: Thrower): Compiled {
    try {
      return compiled(
        this.formulaOf(rule),
        readings.map((givens) => new Map([...rule.params, ...givens])),
        thrower,
      );
    } catch (error) {
      if (!(error instanceof FormulaError)) throw error;
      throw new FormulaError(`the ${this.key} formula of ${rule.name}: ${error.message}`, error.line, error.column);
    }
  }

  private checked(source: Source, name: string, catalog: Catalog, warn: Warn): Formula {
    const { formula } = formulaIn(source, catalog, this.key, this.givens);
    const [needed] = this.outputs;
    if (!formula.outputs.includes(needed))
      throw new InputError(`${this.key} needs a line that starts out ${needed} = …`, source.place);
    const whose = `the ${this.key} formula of ${name}`;
    const idle = formula.outputs.filter((output) => !this.outputs.includes(output));
    if (idle.length)
      warn(`Of the outputs of ${whose}, only ${listed(this.outputs)} can be used, and not ${listed(idle, "or")}.`);
    for (const note of unreadNotes(formula, whose)) warn(note);
    return formula;
  }
}
