import { InputError, whileReading } from "../../core/errors.js";
import { distinct } from "../../core/lists.js";
import { listed, Names } from "../../core/words.js";
import { type Compiled, compiled, type Given, type Thrower } from "../../dice/formula/compile.js";
import { FormulaError } from "../../dice/formula/fault.js";
import { type Formula, formulaOf, type Setting } from "../../dice/formula/formula.js";
import { showDie } from "../../dice/roll/die.js";
import { described, mapOf, placed, type Shape, scalar } from "../../input/shape.js";
import type { Catalog } from "./catalog.js";
import { FORMULAS, formulaIn, parseSetting, SOURCE, type Source } from "./formulas.js";

/** A designer's own rule, as plain data: a formula, and the values that a ruleset gives its parameters. */
export interface OwnRule {
  /** Its ruleset's, for messages. */
  readonly name: string;
  readonly text: string;
  readonly params: readonly (readonly [string, Setting])[];
}

export const PARAMS = described("Values for the formula's params, by name", mapOf(placed(scalar((text) => text))));

/** The formula language's name for a last value that has none. */
export const RESULT = "result";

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
    name: string,
    source: Source | undefined,
    catalog: Catalog,
  ): OwnRule | undefined {
    return source ? { name, text: this.checked(source, catalog).text, params: [] } : parent && { ...parent, name };
  }

  /** Only what the formula reads, so that cells which differ in nothing else are seen to be the same. */
  read(rule: OwnRule, givens: Readonly<Record<string, Given>>): [string, Given][] {
    const { reads } = this.formulaOf(rule);
    return Object.entries(givens).filter(([name]) => reads.has(name));
  }

  compiled(
    rule: OwnRule,
    readings: readonly (readonly (readonly [string, Given])[])[],
    thrower: Thrower,
    formula = this.formulaOf(rule),
  ): Compiled {
    try {
      this.checkAllCounts(this.formulaOf(rule));
      return compiled(
        formula,
        readings.map((givens) => new Map([...rule.params, ...givens])),
        thrower,
      );
    } catch (error) {
      if (!(error instanceof FormulaError)) throw error;
      const message = `the ${this.key} formula of ${rule.name}: ${this.asTyped(error.message)}`;
      throw new FormulaError(message, error.line, error.column);
    }
  }

  /** A name is never changed, so an output that is also a given is read as the formula's result. */
  private get first(): string {
    return this.givens.includes(this.outputs[0]) ? RESULT : this.outputs[0];
  }

  /** A message quotes the formula with the output's own name. */
  private asTyped(message: string): string {
    if (this.first !== RESULT) return message;
    return message.replace(new RegExp(`\\b(out\\s+)${RESULT}(?=\\s*=)`, "g"), `$1${this.outputs[0]}`);
  }

  private checked(source: Source, catalog: Catalog): Formula {
    const [needed] = this.outputs;
    const renamed = ({ text, ...where }: Source): Source => ({
      ...where,
      text: text.replace(new RegExp(`\\b(out\\s+)${needed}(?=\\s*=)`, "gi"), `$1${RESULT}`),
    });
    const read = this.first === needed ? source : renamed(catalog.from(FORMULAS).exactly(source.text) ?? source);
    let formula: Formula;
    try {
      ({ formula } = formulaIn(read, catalog, this.key, this.givens));
    } catch (error) {
      if (error instanceof InputError) error.message = this.asTyped(error.message);
      throw error;
    }
    if (!formula.outputs.includes(this.first))
      throw new InputError(`${this.key} needs a line that starts out ${needed} = …`, source.place);
    return formula;
  }

  /** This waits for a question that uses the rule, so that the rest of its file still loads. */
  private checkAllCounts({ outputs, unread, slip }: Formula): void {
    const idle = outputs.filter((output) => output !== this.first && !this.outputs.includes(output));
    const [fault] = [
      ...idle.map((name) => `it can give only ${listed(this.outputs)}, and not ${name}. Remove that output.`),
      ...unread.map((name) => `nothing in it uses ${name}. Use it, or remove it.`),
      slip?.message,
    ];
    if (fault) throw new FormulaError(fault, 1, 1);
  }
}

/** A ruleset's rules with its `params`, each of which is set in every formula that has it. */
export function withParams(
  rules: readonly (readonly [RuleKey, OwnRule | undefined])[],
  params: ReturnType<typeof PARAMS.read> | undefined,
): (OwnRule | undefined)[] {
  const all = distinct(rules.flatMap(([key, rule]) => (rule ? [...key.formulaOf(rule).params.keys()] : [])));
  return rules.map(([ruleKey, rule]) => {
    if (!rule || !params) return rule;
    const { params: defaults } = ruleKey.formulaOf(rule);
    const values = new Map(rule.params);
    for (const { key, value } of params) {
      whileReading(`params ${key}`, value.place, () => {
        if (all.length === 0)
          throw new InputError(`the ${ruleKey.key} formula has no param. Add a line such as param ${key} = 1.`);
        const name = Names.words("param", all).get(key);
        const usual = defaults.get(name);
        if (usual !== undefined) values.set(name, parseSetting(value.value, usual));
      });
    }
    return { ...rule, params: [...defaults].map(([param, usual]) => [param, values.get(param) ?? usual]) };
  });
}

/** The params of a ruleset's formulas, as its `params` would give them. */
export function paramsOf(...rules: (OwnRule | undefined)[]): Record<string, string | number> {
  const written = (value: Setting): string | number =>
    typeof value !== "object" ? value : value.sides ? showDie(value) : "none";
  return Object.fromEntries(rules.flatMap((rule) => rule?.params ?? []).map(([name, value]) => [name, written(value)]));
}
