// The three formulas of a game: what each is given, and what it may give.
import { listed, nearestTo, quoted } from "../../core/words.js";
import { Fault, located } from "../../dice/formula/fault.js";
import { type Formula, formulaOf } from "../../dice/formula/formula.js";
import type { Stat } from "../../skirmish/engine/rules.js";
import { readingSource, type Source } from "../../study/definitions/formulas.js";
import { RESULT } from "../../study/definitions/own-rule.js";

export type FormulaKey = "attack" | "upkeep" | "cost";

export interface GameFormula {
  readonly text: string;
  readonly source: Omit<Source, "text">;
}

/** A designer's game, as plain data. */
export interface OwnRules {
  readonly maker: "own";
  readonly name: string;
  /** Each with its default, which shows whether it is a number, a word or a die size. */
  readonly stats: readonly (readonly [name: string, usual: Stat])[];
  readonly params: readonly (readonly [name: string, value: Stat])[];
  readonly attack: GameFormula;
  readonly upkeep?: GameFormula;
}

export const SITUATION = ["moved", "turn", "friends", "enemies", "losses"];

/** `main` is the output that a last value with no name stands for. */
const ROLES = {
  attack: {
    reads: ["my", "target"],
    changes: ["my", "target"],
    circumstances: ["range", ...SITUATION],
    main: "damage",
  },
  upkeep: { reads: ["my"], changes: ["my"], circumstances: SITUATION, main: "flees" },
  cost: { reads: ["my"], changes: [], circumstances: [], main: "cost" },
};

export const mainOutput = (key: FormulaKey, { outputs }: Formula): string =>
  outputs.includes(RESULT) && !outputs.includes(ROLES[key].main) ? RESULT : ROLES[key].main;

type Names = Pick<OwnRules, "name" | "stats" | "params">;

const statsOf = (whose: readonly string[], { stats }: Names): string[] =>
  whose.flatMap((unit) => stats.map(([stat]) => `${unit}.${stat}`));

/** Runs `work`, and points a fault at its place in the game's file. */
export const inFormula = <T>(subject: string, { text, source }: GameFormula, work: () => T): T =>
  readingSource({ text, ...source }, subject, () => located(text, work));

/** A param of the game that a formula does not declare is given to it all the same. */
export function formulaFor(key: FormulaKey, written: GameFormula, game: Names): Formula {
  const { reads, circumstances } = ROLES[key];
  const code = written.text.replace(/#.*/g, "");
  const declared = [...code.matchAll(/\bparam\s+([\p{L}\p{M}\p{N}_]+)/giu)].map((it) => it[1].toLowerCase());
  const params = game.params.flatMap(([name]) => (declared.includes(name) ? [] : name));
  return inFormula(`the ${key} of ${game.name}`, written, () =>
    formulaOf(written.text, [...statsOf(reads, game), ...circumstances, ...params]),
  );
}

/** Refuses a formula that gives what nothing would read, or names what it never uses. */
export function checked(key: FormulaKey, written: GameFormula, game: Names): Formula {
  const formula = formulaFor(key, written, game);
  const { changes, main } = ROLES[key];
  const allowed = [mainOutput(key, formula), ...statsOf(changes, game)];
  inFormula(`the ${key} of ${game.name}`, written, () => {
    for (const {
      type,
      name: { name, at },
    } of formula.statements) {
      if (type === "out" && !allowed.includes(name)) {
        const nearest = allowed.includes(`my.${name}`) ? `my.${name}` : nearestTo(name, allowed);
        const may = listed([main, ...changes.map((unit) => `${unit}.STAT`)], "or");
        const fix = nearest
          ? `Did you mean ${quoted(nearest)}?`
          : name === "damage"
            ? "To hurt the unit itself, write out my.hp = my.hp - 1."
            : name === "flees"
              ? "That belongs in the upkeep."
              : name.startsWith("my.")
                ? "Add it to the game's stats."
                : "Leave out the word out, if it is only a step.";
        throw new Fault(`it can give ${may}, and not ${name}. ${fix}`, at);
      }
      if (formula.unread.includes(name))
        throw new Fault(
          `nothing uses ${name}. ${name === main ? `Write out ${main} = …` : "Use it, or remove it."}`,
          at,
        );
    }
    if (formula.slip) throw new Fault(formula.slip.message, formula.slip.at);
  });
  return formula;
}
