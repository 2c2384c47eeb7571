import { InputError, type Place, whileReading } from "../../core/errors.js";
import { withinLimit } from "../../core/limits.js";
import { distinct } from "../../core/lists.js";
import type { Values } from "../../core/rows.js";
import { parseWhole } from "../../core/values.js";
import { nearestTo, quoted, suggest, tidy, withSpaces } from "../../core/words.js";
import { compiled, type Output } from "../../dice/formula/compile.js";
import { Fault } from "../../dice/formula/fault.js";
import type { Formula } from "../../dice/formula/formula.js";
import type { Placed } from "../../input/shape.js";
import { COMMON_STATS, type Stat, type Stats } from "../../skirmish/engine/rules.js";
import { type Sheet, showStat, type UnitGame } from "../../skirmish/units/game.js";
import { UNIT_KEYS } from "../../skirmish/units/keys.js";
import { GAME_DEFAULTS } from "../../skirmish/units/settings.js";
import { Catalog } from "../../study/definitions/catalog.js";
import type { Definition } from "../../study/definitions/definitions.js";
import { parseSetting, type Source } from "../../study/definitions/formulas.js";
import { checked, formulaFor, type GameFormula, inFormula, mainOutput, type OwnRules, SITUATION } from "./formulas.js";
import type { WrittenGame } from "./keys.js";

type Written = readonly { readonly key: string; readonly value: Placed<string> }[];

const COMMON: Readonly<Record<string, (text: string) => number>> = {
  hp: (text) => parseWhole(text, 1, "value"),
  move: (text) => parseWhole(text, 0, "field"),
  attacks: (text) => parseWhole(text, 0, "attacks"),
  initiative: (text) => parseWhole(text, -1000, 1000),
};

/** Tables write a reach as 12" and a roll to hit as 4+. */
const bareNumber = (text: string): string => text.replace(/^(\d+) ?("|''|in|\+)$/i, "$1");

function readStat(key: string, text: string, usual: Stat): Stat {
  if (Object.hasOwn(COMMON, key)) return COMMON[key](bareNumber(text));
  // Where a low number is good, as for a save, `no` as 0 would be the best of all.
  if (typeof usual === "number" && usual !== 0 && usual !== 1 && /^(true|false|yes|no)$/i.test(tidy(text)))
    throw new InputError(
      `${quoted(text)} is not accepted, since this stat is a number. Give one, or leave it out for ${usual}.`,
    );
  return typeof usual === "string"
    ? `${parseSetting(text, usual)}`.toLowerCase()
    : parseSetting(bareNumber(text), usual);
}

/** A default shows what sort of value a stat is. */
const readDefault = (key: string, text: string): Stat =>
  readStat(key, text, /^([-+−]?[\d.]|d\d|(true|false|yes|no)$)/i.test(text) ? 0 : "");

function nameOf(key: string, what: string, place: Place | undefined): string {
  const name = tidy(key).normalize().toLowerCase().replace(/[ -]+/g, "_");
  if (/^[\p{L}_][\p{L}\p{M}\p{N}_]*$/u.test(name)) return name;
  throw new InputError(
    `${quoted(key)} cannot be the name of a ${what}. Use letters, digits and _, with a letter first.`,
    place,
  );
}

function statsOf(written: Written, place: Place | undefined): Map<string, Stat> {
  const stats = new Map<string, Stat>(Object.entries(COMMON_STATS));
  for (const { key, value } of written) {
    const name = nameOf(key, "stat", value.place);
    if (UNIT_KEYS.includes(name))
      throw new InputError(
        `a stat cannot be called ${name}, which is a unit's own key. Call it ${name}_value, say.`,
        value.place,
      );
    if (value.value === "") throw new InputError(`the stat ${name} needs a default, as in ${name}: 0.`, value.place);
    stats.set(
      name,
      whileReading(`stats ${name}`, value.place, () => readDefault(name, value.value)),
    );
  }
  whileReading("stats", place, () => withinLimit("stats", stats.size - Object.keys(COMMON_STATS).length));
  return stats;
}

function defaultsOf(written: WrittenGame): Values {
  const none = new Catalog(new Map());
  return Object.fromEntries(
    GAME_DEFAULTS.flatMap(({ name, read, write }) => {
      const typed = (written as unknown as Record<string, Placed<string> | undefined>)[name];
      return typed ? [[name, whileReading(name, typed.place, () => write(read(typed.value, none)))]] : [];
    }),
  );
}

/** The game's params, each read as the sort of value that a formula declares it to be. */
function paramsOf(written: Written, formulas: readonly Formula[]): [string, Stat][] {
  const declared = new Map(formulas.flatMap(({ params }) => [...params]));
  return written.map(({ key, value }): [string, Stat] => {
    const name = nameOf(key, "param", value.place);
    const usual = declared.get(name);
    if (usual === undefined && !formulas.some(({ reads }) => reads.has(name))) {
      const fix = declared.size ? suggest(name, [...declared.keys()]) : "Use it, or remove it.";
      throw new InputError(`params: no formula uses ${quoted(key)}. ${fix}`, value.place);
    }
    const read = (): Stat => (usual === undefined ? readDefault("", value.value) : parseSetting(value.value, usual));
    return [name, whileReading(`params ${name}`, value.place, read)];
  });
}

export class OwnGame implements UnitGame {
  readonly name: string;
  readonly description: string;
  readonly noun = "unit";
  readonly source: { readonly file: string | undefined };
  readonly keys: ReadonlyMap<string, Stat>;
  readonly defaults: Values;
  readonly settingNames = [];
  readonly reads: ReadonlySet<string>;
  readonly mayAddMove: boolean;
  private readonly rules: OwnRules;
  private readonly cost: GameFormula | undefined;
  private readonly params: OwnRules["params"];
  /** Every word in its formulas. */
  private readonly words: readonly string[];

  /** `named` gives the formula that some text is the name of. */
  constructor(
    { name, place, entry, value, varied }: Definition<WrittenGame>,
    named: (text: string) => Source | undefined,
  ) {
    this.name = name;
    this.description = value.description ?? "Your own game";
    this.source = { file: (varied?.from?.entry ?? entry).place?.file };
    this.keys = statsOf(value.stats ?? [], place);
    this.defaults = defaultsOf(value);
    const [attack, upkeep, cost] = [value.attack, value.upkeep, value.cost].map((source) => {
      if (!source?.text) return undefined;
      const { text, ...where } = named(source.text) ?? source;
      return { text, source: where };
    });
    if (!attack)
      throw new InputError(`game ${name} needs an attack, such as out damage = d6 >= 4.`, value.attack.place);
    const all = [...this.keys];
    const common = Object.keys(COMMON_STATS).length;
    const stats = [...all.slice(0, common), ...all.slice(common).sort(([a], [b]) => (a < b ? -1 : 1))];
    const unset = (value.params ?? []).map(({ key, value }) => [nameOf(key, "param", value.place), 0] as const);
    const clash = unset.find(([param]) => ["range", ...SITUATION].includes(param));
    if (clash)
      throw new InputError(`params: ${clash[0]} is given to every formula already. Choose another name.`, place);
    const formulas = Object.entries({ attack, upkeep, cost }).flatMap(([key, written]) =>
      written ? checked(key as "attack", written, { name, stats, params: unset }) : [],
    );
    this.params = paramsOf(value.params ?? [], formulas).sort(([a], [b]) => (a < b ? -1 : 1));
    const fighting = formulas.slice(0, upkeep ? 2 : 1);
    this.reads = new Set(fighting.flatMap(({ reads }) => [...reads]));
    this.mayAddMove = fighting.some(({ outputs }) => outputs.includes("my.move") || outputs.includes("target.move"));
    this.words = distinct(formulas.flatMap(({ words }) => [...words]));
    const params = this.params.filter(([param]) => fighting.some((it) => it.reads.has(param) || it.params.has(param)));
    this.rules = { maker: "own", name, stats, params, attack, upkeep };
    this.cost = cost;
  }

  read(key: string, text: string): Stat {
    return readStat(key, text, this.keys.get(key) as Stat);
  }

  doubtOf(key: string, value: Stat): string | undefined {
    if (typeof value !== "string" || value === this.keys.get(key) || this.words.includes(value)) return undefined;
    const nearest = nearestTo(value, this.words);
    return nearest ? `no formula has the word ${quoted(value)}. Did you mean ${quoted(nearest)}?` : undefined;
  }

  costOf(sheet: Sheet): number | null {
    const { cost, params, name } = this;
    if (!cost) return null;
    const formula = formulaFor("cost", cost, { ...this.rules, params });
    const main = mainOutput("cost", formula);
    const givens = new Map([...params, ...[...sheet].map(([key, stat]) => [`my.${key}`, stat] as const)]);
    return inFormula(`the cost of ${name}`, cost, () => {
      const { roll } = compiled(formula, [givens], { amounts: [main] }).outputs[0].get(main) as Output;
      if (roll.low === roll.high) return roll.low;
      throw new Fault("a cost cannot throw dice. For the size of a stat that is a die, write sides(my.STAT).", 0);
    });
  }

  rulesFor(): OwnRules {
    return this.rules;
  }

  fielded(sheet: Sheet): Stats {
    const { stats, attack, upkeep } = this.rules;
    const changed = Object.entries({ attack, upkeep }).flatMap(([key, it]) =>
      it ? formulaFor(key as "attack", it, this.rules).outputs : [],
    );
    return stats.map(([stat, usual]) => {
      const isUsed = ["my", "target"].some(
        (unit) => this.reads.has(`${unit}.${stat}`) || changed.includes(`${unit}.${stat}`),
      );
      return isUsed || Object.hasOwn(COMMON, stat) ? (sheet.get(stat) as Stat) : usual;
    });
  }

  sayChange(before: Stats, after: Stats): string[] {
    return this.rules.stats.flatMap(([stat], at) => {
      const [was, is] = [before[at], after[at]].map(showStat);
      return was === is ? [] : `${withSpaces(stat)} ${was} to ${is}`;
    });
  }

  credits(): string {
    return "";
  }

  rulings(): string[] {
    return [];
  }
}
