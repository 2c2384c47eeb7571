// A game's formulas as rules for the engine.
import { InputError } from "../../core/errors.js";
import { listed } from "../../core/words.js";
import { outcomesOf } from "../../dice/exact/exact.js";
import { compiled, type Given, type Output } from "../../dice/formula/compile.js";
import { Fault } from "../../dice/formula/fault.js";
import type { Formula } from "../../dice/formula/formula.js";
import { type Budget, TooManyStates } from "../../dice/odds/budget.js";
import { d, showDie } from "../../dice/roll/die.js";
import { several } from "../../dice/roll/roll.js";
import type {
  Circumstances,
  Effect,
  NewStats,
  Rule,
  Rules,
  Situation,
  Stat,
  Stats,
} from "../../skirmish/engine/rules.js";
import { edgesOf } from "./edges.js";
import { formulaFor, type GameFormula, inFormula, mainOutput, type OwnRules } from "./formulas.js";

/** One of a formula's outputs that is a stat. */
interface Changing {
  readonly output: string;
  readonly place: number;
  readonly usual: Stat;
}

const shown = (value: Given): string =>
  typeof value === "object" && "sides" in value ? showDie(value) : JSON.stringify(value);

function statFrom({ usual }: Changing, { words }: Output, value: number): Stat {
  const word = words?.[value];
  if (word === undefined || /^-?\d+$/.test(word)) return Number(word ?? value);
  if (typeof usual !== "object") return word.toLowerCase();
  const [sides, plus = "0"] = word.slice(1).split(/(?=[+-])/);
  return d(Number(sides), Number(plus));
}

class FormulaRule implements Rule {
  readonly my: readonly number[];
  readonly target: readonly number[];
  readonly reads: ReadonlySet<string>;
  private readonly formula: Formula;
  private readonly main: string;
  readonly changes: readonly number[];
  private readonly changing: Readonly<Record<"my" | "target", readonly Changing[]>>;
  private readonly findEdges: ReturnType<typeof edgesOf>;

  constructor(
    private readonly key: "attack" | "upkeep",
    private readonly written: GameFormula,
    private readonly game: OwnRules,
  ) {
    const formula = formulaFor(key, written, game);
    const statsOf = (unit: string): Changing[] =>
      game.stats.map(([name, usual], place) => ({ output: `${unit}.${name}`, place, usual }));
    const read = (unit: string): number[] =>
      statsOf(unit).flatMap(({ output, place }) => (formula.reads.has(output) ? place : []));
    const changed = (unit: string): Changing[] =>
      statsOf(unit).filter(({ output }) => formula.outputs.includes(output));
    this.formula = formula;
    this.reads = formula.reads;
    this.my = read("my");
    this.target = read("target");
    this.main = mainOutput(key, formula);
    this.changing = { my: changed("my"), target: changed("target") };
    this.changes = this.changing.target.map(({ place }) => place);
    this.findEdges = edgesOf(formula);
  }

  edges(my: Stats, target: Stats, at: Situation, farthest: number): number[] | undefined {
    return this.findEdges?.(new Map([...this.game.params, ...this.givens(my, target, at)]), farthest);
  }

  effects(my: Stats, target: Stats, at: Circumstances, budget: Budget): Effect[] {
    const givens = this.givens(my, target, at);
    try {
      return this.workOut(new Map([...this.game.params, ...givens]), budget);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const when = givens.length ? `, when ${listed(givens.map(([name, value]) => `${name} is ${shown(value)}`))}` : "";
      const grows = /past the limit/.test(error.message) ? " If a stat grows without end, put min(…) round it." : "";
      return inFormula(`the ${this.key} of ${this.game.name}${when}`, this.written, () => {
        if (error instanceof TooManyStates)
          throw new Fault(`${error.message} Throw fewer dice at once, and give the unit more attacks.`, 0);
        error.message = error.message.replace(/$/m, grows);
        throw error;
      });
    }
  }

  /** Only what the formula reads. */
  private givens(my: Stats, target: Stats, at: Situation): [string, Given][] {
    const { stats } = this.game;
    return [
      ...this.my.map((place): [string, Given] => [`my.${stats[place][0]}`, my[place]]),
      ...this.target.map((place): [string, Given] => [`target.${stats[place][0]}`, target[place]]),
      ...Object.entries(at).filter(([name]) => this.reads.has(name)),
    ];
  }

  private workOut(givens: ReadonlyMap<string, Given>, budget: Budget): Effect[] {
    const { formula, main, changing, key } = this;
    const all = [...changing.my, ...changing.target];
    const sizes = all.flatMap(({ output, usual }) => (typeof usual === "object" ? output : []));
    const [outputs] = compiled(formula, [givens], { amounts: [main], sizes }).outputs;
    const [names, rolls] = [[...outputs.keys()], [...outputs.values()].map(({ roll }) => roll)];
    const newStats = (some: readonly Changing[], values: readonly number[]): NewStats =>
      some.map((it) => {
        const stat = statFrom(it, outputs.get(it.output) as Output, values[names.indexOf(it.output)]);
        if (typeof stat !== "string" || typeof it.usual === "string") return [it.place, stat];
        const { value } = formula.statements.find(({ name }) => name.name === it.output) ?? formula.statements[0];
        throw new Fault(
          `${it.output} is a number, and cannot become "${stat}". Give the stat a word as its default.`,
          value.at,
        );
      });
    return outcomesOf(
      { roll: several(rolls), slots: [] },
      budget,
    )([]).map(({ values, chance }) => {
      const amount = values[names.indexOf(main)] ?? 0;
      return {
        chance,
        damage: key === "attack" ? amount : 0,
        flees: key === "upkeep" && amount > 0,
        my: newStats(changing.my, values),
        target: newStats(changing.target, values),
      };
    });
  }
}

export const ownRules = (game: OwnRules): Rules => ({
  attack: new FormulaRule("attack", game.attack, game),
  upkeep: game.upkeep && new FormulaRule("upkeep", game.upkeep, game),
  freeMove: () => 0,
});
