import { InputError } from "../../core/errors.js";
import { distinct } from "../../core/lists.js";
import type { Value } from "../../core/rows.js";
import { Names, quoted, tidy, wordKey } from "../../core/words.js";
import type { Formula, Setting as Param } from "../../dice/formula/formula.js";
import { showDie } from "../../dice/roll/die.js";
import { digitDie } from "../../dice/roll/digits.js";
import type { Catalog } from "../../study/definitions/catalog.js";
import { formulaIn, parseSetting } from "../../study/definitions/formulas.js";
import { OPTIONS } from "../../study/definitions/options.js";
import { asIs, type Setting } from "../../study/settings/settings.js";

/** A formula, and the name under which it is defined, if any. */
export interface Chosen {
  readonly formula: Formula;
  readonly name?: string;
}

export const writeChosen = ({ name, formula }: Chosen): string => name ?? formula.text;

export const FORMULA: Setting<Chosen> = {
  name: "formula",
  phrase: "%",
  help: "A formula, such as 4d6kh3, or the name of one of yours",
  required: true,
  isVerbatim: true,
  isCompared: true,
  control: () => ({ type: "formula" }),
  read: (text: string, catalog: Catalog) => formulaIn({ text }, catalog, ""),
  write: writeChosen,
};

export const OUTPUT: Setting<string> = {
  name: "output",
  help: "Which of the formula's outputs to show",
  defaultHelp: "all of them",
  control: () => ({ type: "text" }),
  read: tidy,
  write: asIs,
};

const LONGEST_LABEL = 40;

/** The same settings, once it is known which formulas a scenario has. */
export function settingsFor(chosen: readonly Chosen[]): { formula: Setting<Chosen>; output: Setting<string> } {
  const texts = distinct(chosen.map(writeChosen));
  const outputs = Names.words("output", distinct(chosen.flatMap(({ formula }) => formula.outputs)));
  const brief = (text: string): string => {
    if (text.length <= LONGEST_LABEL && !text.includes("\n")) return text;
    return texts.length > 1 ? `formula ${texts.indexOf(text) + 1}` : "the formula";
  };
  return {
    formula: { ...FORMULA, brief },
    output: {
      ...OUTPUT,
      control: () => ({ type: "choice", choices: outputs.names() }),
      read: (text) => outputs.get(text),
    },
  };
}

export function writeParam(param: Param): Value {
  if (typeof param !== "object") return param;
  return digitDie(param.sides) && !param.plus ? param.sides : param.sides ? showDie(param) : "none";
}

function readParam(text: string, usual: Param): Param {
  const param = parseSetting(text, usual);
  const digits = typeof param === "object" && /d/i.test(text) && digitDie(param.sides);
  if (!digits) return param;
  throw new InputError(
    `${digits.meanings} For the digits, write (${digits.sum}) in the formula. For the one die, give ${param.sides} alone.`,
  );
}

/** Dice come after numbers, since 0 often stands for no die. */
function rankOf(value: Value): number {
  const [, sides, plus = 0] = /^d(\d+)([+-]\d+)?$/.exec(`${value}`) ?? [];
  return sides ? 1e6 + (Number(sides) + 1) / 2 + Number(plus) : value === "none" ? 0 : Number(value);
}

const FLAGS = ["file", "set", "workers", "format", "out", "sheet", "help"];
const COLUMNS = "formula output reading rank distance tied measure value probability at_least".split(" ");

/** A parameter is a column and a setting, so it cannot share a name with another. */
function checkName(name: string, metrics: readonly string[], earlier: readonly string[]): void {
  // A row of results cannot hold this one key.
  if (name === "__proto__") throw new InputError('a param cannot be named "__proto__". Choose another, such as proto.');
  const stem = name.replace(/(_delta|_ratio)?(_low|_high)?$/, "");
  const isColumn =
    [...COLUMNS, ...earlier].map(wordKey).includes(wordKey(name)) ||
    [...metrics, "probability", "at_least"].includes(stem);
  const isOption = [...Object.keys(OPTIONS), ...FLAGS].map(wordKey).includes(wordKey(name));
  if (isColumn || isOption) {
    throw new InputError(
      `a param cannot be named ${quoted(name)}, which is ${isColumn ? "a column" : "an option"}. Choose another name, such as my_${name}.`,
    );
  }
}

/** A setting for each parameter of any of the formulas. */
export function paramSettings(formulas: readonly Formula[], metrics: readonly string[]): Setting<Param>[] {
  const names = distinct(formulas.flatMap(({ params }) => [...params.keys()]));
  return names.map((name, at) => {
    checkName(name, metrics, names.slice(0, at));
    const defaults = formulas.flatMap(({ params }) => params.get(name) ?? []);
    const [usual] = defaults;
    if (defaults.some((it) => (typeof it === "string") !== (typeof usual === "string"))) {
      throw new InputError(`the param ${name} is a word in one formula and not in another. Rename one of them.`);
    }
    return {
      name,
      help: "A param of the formula",
      defaultHelp: `${writeParam(usual)}`,
      control: () =>
        typeof usual === "number"
          ? { type: "number", least: -100, most: 100, whole: true }
          : { type: typeof usual === "string" ? "text" : "die" },
      read: (text) => readParam(text, usual),
      write: writeParam,
      rank: typeof usual === "string" ? undefined : rankOf,
    };
  });
}
