import { Forbidden, InputError, whileReading } from "../../core/errors.js";
import { distinct } from "../../core/lists.js";
import type { Row, Values } from "../../core/rows.js";
import { grouped, quoted, suggest, withSpaces, wordKey } from "../../core/words.js";
import { compiled, type Output } from "../../dice/formula/compile.js";
import { type Formula, formulaOf, type Setting as Param } from "../../dice/formula/formula.js";
import { readingOf } from "../../dice/formula/reading.js";
import type { Entry } from "../../input/entry.js";
import { listOf, pairsOf } from "../../input/shape.js";
import type { Kind, Resolved } from "../../study/contract/kind.js";
import type { Catalog } from "../../study/definitions/catalog.js";
import { formulaIn, OWN_FORMULAS, parseSetting, SOURCE } from "../../study/definitions/formulas.js";
import { RESULT } from "../../study/definitions/own-rule.js";
import type { CellSettings } from "../../study/settings/cell-settings.js";
import type { KindDescription } from "../../study/settings/description.js";
import type { Cell } from "../../study/sweep/cells.js";
import {
  type Chosen,
  FORMULA,
  OUTPUT,
  paramSettings,
  settingsFor,
  writeChosen,
  writeParam,
} from "./formula-settings.js";
import { rollMetrics } from "./roll-metrics.js";

const PLAIN_METRICS = rollMetrics({ noun: RESULT, isChance: () => false, areAllChances: false, isCut: false });

const RULING =
  "A d throws dice, and a name keeps what was thrown. Division rounds down unless it is inside ceil or round, and true is 1 and false 0.";

function cutRuling(cells: readonly Cell[]): string[] {
  const cut = cells.reduce((most, { facts }) => Math.max(most, facts.p_cut ?? 0), 0);
  if (cut === 0) return [];
  return [
    `An explosion stops at the first throw where the chance of needing another is at most one in a billion. That last face counts, but does not explode. No chance here is off by more than 1 in ${grouped(Math.floor(Number((1 / cut).toPrecision(15))))}.`,
  ];
}

interface Throw {
  readonly text: string;
  readonly params: readonly (readonly [string, Param])[];
  readonly output: string;
}

function outputOf({ text, params, output }: Throw): Output & { readonly cut: number } {
  const { outputs, cut } = compiled(formulaOf(text), [new Map(params)], {});
  return { ...(outputs[0].get(output) as Output), cut };
}

/** A word that no formula mentions could only fall through to an `else`, and so a misspelt one would pass unseen. */
function checkWords(formulas: readonly Formula[], params: Throw["params"]): void {
  for (const [name, value] of params) {
    if (typeof value !== "string") continue;
    const own = formulas.filter((formula) => formula.params.has(name));
    const tested = own.flatMap(({ words }) => [...words]);
    const known = distinct([...tested, ...own.map((formula) => `${formula.params.get(name)}`.toLowerCase())]);
    if (tested.length === 0 || known.includes(value.toLowerCase())) continue;
    throw new InputError(
      `${name} is ${quoted(value)}, a word that the formula never mentions. ${suggest(value, known)} To use a new word, give it a row in a table, or make it the param's default.`,
    );
  }
}

/** A name that nothing uses was surely meant to count. A param may count in another formula of the sweep. */
function checkNamesCount({ formula, name: own }: Chosen, all: readonly Chosen[]): void {
  const countsElsewhere = (name: string): boolean =>
    formula.params.has(name) && all.some((it) => it.formula.params.has(name) && !it.formula.unread.includes(name));
  const idle = formula.unread.find((name) => !countsElsewhere(name));
  if (idle === undefined) return;
  throw new InputError(
    `nothing in the formula${own ? ` ${own}` : ""} uses ${idle}, so it would not count. Use it, or put # before its line to leave it out.`,
  );
}

/** A param that is set may be idle in some cells of a sweep, but not in all. */
function checkParamsCount(set: ReadonlySet<string>, read: ReadonlySet<string>): void {
  const idle = [...set].find((name) => !read.has(name));
  if (idle === undefined) return;
  throw new InputError(
    `${idle} is set, but no output that is asked for uses it, so it would change nothing. Use ${idle} in the formula, or leave the setting out.`,
  );
}

/** What is known only once every cell is: which outputs are chances, and which figures are worth showing. */
function fittedTo(cells: readonly Cell[]): Partial<KindDescription> {
  const counted = new Set(cells.flatMap(({ facts }) => (facts.is_chance ? [] : facts.output_number)));
  const areAllChances = counted.size === 0;
  const names = distinct(cells.map(({ settings }) => withSpaces(`${settings.output}`)));
  const noun = names.length === 1 ? names[0] : RESULT;
  const isCut = cells.some(({ facts }) => facts.p_cut);
  const mayCount = cells.some(({ facts }) => facts.may_count);
  return {
    metrics: rollMetrics({
      noun,
      isChance: (facts) => !counted.has(facts.output_number),
      areAllChances,
      mayCount,
      isCut,
    }),
    headline: areAllChances ? ["mean"] : ["mean", "sd", "median", "min", "max", "p_zero"],
    unsaid: [...(areAllChances ? ["sd", "median", "min", "max", "p_zero"] : []), ...(isCut ? [] : ["p_cut"])],
    measures: [{ name: RESULT, label: noun, startsAtLowest: true, hasLongTail: isCut }],
  };
}

function isYesOrNo({ statements }: Formula, output: string): boolean {
  const value = statements.findLast(({ name }) => name.name === output)?.value;
  if (value?.type === "run") return ["and", "or"].includes(value.rest[0].operator);
  return value?.type === "compare" || value?.type === "not";
}

/** The kind for a scenario with these formulas, whose parameters are its settings. */
function rollFor(chosen: readonly Chosen[]): Kind {
  const settings = settingsFor(chosen);
  const params = paramSettings(
    chosen.map(({ formula }) => formula),
    PLAIN_METRICS.map(({ name }) => name),
  );
  const outputs = chosen.flatMap((it) => it.formula.outputs.map((output) => `${writeChosen(it)} ${output}`));
  // Over all the cells that have been resolved, since `fittedTo` is also asked about some of them alone.
  const [paramsSet, namesRead] = [new Set<string>(), new Set<string>()];

  function resolve(given: CellSettings): Resolved {
    const which = given.get(settings.formula);
    const { formula } = which;
    const output = given.maybe(settings.output) ?? formula.outputs[0];
    if (!formula.outputs.includes(output))
      throw new Forbidden(`${settings.formula.brief?.(writeChosen(which))} has no output ${output}`);
    const values = [...formula.params].map(([name, usual]) => {
      const typed = given.values[name];
      return [name, typed === undefined ? usual : parseSetting(`${typed}`, usual)] as const;
    });
    checkWords(
      chosen.map((it) => it.formula),
      values,
    );
    for (const [name, value] of values) {
      if (writeParam(value) !== writeParam(formula.params.get(name) as Param)) paramsSet.add(name);
      if (formula.restsOn.get(output)?.has(name)) namesRead.add(name);
    }
    const thrown: Throw = { text: formula.text, params: values, output };
    const { roll, words, cut } = outputOf(thrown);
    checkNamesCount(which, chosen);
    const shown: Row = { ...given.values, output };
    for (const { name } of params) shown[name] ??= null;
    for (const [name, value] of values) shown[name] = writeParam(value);
    return {
      settings: shown,
      dice: readingOf(formula, output, new Map(values)),
      words,
      facts: {
        p_cut: cut,
        has_words: Number(words !== undefined),
        is_chance: Number(!words && roll.low >= 0 && roll.high <= 1 && roll.op !== "constant"),
        may_count: Number(formula.params.size > 0 && !isYesOrNo(formula, output)),
        output_number: outputs.indexOf(`${writeChosen(which)} ${output}`),
      },
      trial: { data: thrown, subject: () => ({ measures: { [RESULT]: roll } }) },
    };
  }

  return {
    name: "roll",
    summary: "The odds of your own dice formula",
    examples: [
      "'4d6kh3' '3d6+2'",
      "'param dice = 5; count((dice)d6! >= 5)' --set dice=1..8",
      "--file fma.dice --set dice=1..12 --set beam=d6,d10",
    ],
    form: {
      title: "Your own dice",
      main: ["formula"],
      opening: { formula: "param dice = 5\nparam target = 5\nout hits = count((dice)d6! >= target)" },
    },
    credits: "The dice notation borrows from Roll20, AnyDice and icepool.",
    settings: [settings.formula, settings.output, ...params],
    traits: [],
    metrics: PLAIN_METRICS,
    headline: ["mean"],
    measures: [{ name: RESULT, label: RESULT }],
    reading: { column: "reading", per: ["formula", "output"] },
    apart: OUTPUT.name,
    source: { setting: FORMULA.name, definable: OWN_FORMULAS },
    methods: ["exact", "simulate"],
    trials: 1_000_000,
    builtFor: (written, catalog) => rollFor(formulasIn(written, catalog)),
    cellsOf(given): Values[] {
      const { outputs: own } = given.get(settings.formula).formula;
      return given.values[OUTPUT.name] !== undefined || own.length === 1
        ? [given.values]
        : own.map((output) => ({ ...given.values, output }));
    },
    fittedTo(cells) {
      checkParamsCount(paramsSet, namesRead);
      return fittedTo(cells);
    },
    resolve,
    rulings: (cells) => [RULING, ...cutRuling(cells.all)],
  };
}

function formulasIn(written: readonly Entry[], catalog: Catalog): Chosen[] {
  const entries = written
    .flatMap((entry) => pairsOf(entry, "setup"))
    .filter(({ key }) => /^formulas?$/.test(wordKey(key)));
  return entries.flatMap(({ value }) =>
    listOf(SOURCE)
      .read(value, FORMULA.name)
      .map((source) => whileReading("", source.place, () => formulaIn(source, catalog, FORMULA.name))),
  );
}

export const ROLL: Kind = rollFor([]);
