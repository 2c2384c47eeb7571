// The units that a player could write down: every combination of some values of some stats.
import type { DesignSpace } from "../../balance/designs/design-space.js";
import { InputError, whileReading } from "../../core/errors.js";
import { distinct, groupBy, leastBy } from "../../core/lists.js";
import { Names, quoted, tidy, withSpaces } from "../../core/words.js";
import { entryOf } from "../../input/entry.js";
import type { Catalog } from "../../study/definitions/catalog.js";
import type { CellSettings } from "../../study/settings/cell-settings.js";
import { asIs, type Setting } from "../../study/settings/settings.js";
import { choicesOf, settingsShape } from "../../study/sweep/sweep.js";
import type { Stat } from "../engine/rules.js";
import { showStat, type Unit, type UnitGame } from "../units/game.js";
import { costIn } from "../units/parts.js";
import { sheetOf, unitsOf } from "../units/roster.js";

/** Each stat as it was typed, with its values. */
type Typed = readonly (readonly [stat: string, values: string])[];

/** Each stat that a design chooses, with what it may be. */
export type Choices = readonly (readonly [stat: string, values: readonly Stat[]])[];

function parseStats(text: string): Typed {
  const [before, ...parts] = tidy(text.replace(/[{}[\]"]/g, " ").replaceAll("\n", ";")).split(
    /(?:^|[;,]|(?<=[^\s=:,;]) (?=\S+ ?[=:])) ?([\p{L}_][\p{L}\p{N}_-]*) ?[=:]/u,
  );
  if (before.trim() || parts.length === 0)
    throw new InputError(
      `${quoted(text)} is not accepted. Write each stat with its values, as in "hp=1..8; guns=1,2,4".`,
    );
  return parts.flatMap((stat, at) => (at % 2 ? [] : [[stat, parts[at + 1].trim().replace(/[;,]$/, "")] as const]));
}

export const STATS: Setting<Typed> = {
  name: "stats",
  help: 'The values that a design may have, such as "hp=1..8; guns=1,2,4"',
  defaultHelp: "from the least to the most that the game's units have",
  isVerbatim: true,
  isMap: true,
  isList: true,
  control: () => ({ type: "text" }),
  read: parseStats,
  write: (stats) => stats.map(([stat, values]) => `${stat}=${values}`).join("; "),
};

function choicesTyped(typed: Typed, game: UnitGame, catalog: Catalog): Choices {
  const keys = Names.words("stat", [...game.keys.keys()]);
  const choices = typed.map(([word, values]) => {
    const name = keys.get(word);
    const setting: Setting<string | number> = {
      name,
      help: "",
      control: () => ({ type: "text" }),
      read: (text) => showStat(game.read(name, text)),
      write: asIs,
    };
    const all =
      choicesOf(settingsShape([setting]).read(entryOf({ [name]: values }), ""), [setting], catalog).get(name) ?? [];
    return [name, all.map((value) => game.read(name, `${value}`))] as const;
  });
  const twice = choices.find(([name], at) => choices.findIndex(([other]) => other === name) < at);
  if (twice) throw new InputError(`${twice[0]} is given twice.`);
  return choices;
}

/** A number that spans more than this takes only the values that some unit has. */
const LONGEST_SPAN = 12;

/** What some units have between them. */
const choicesAmong = (units: readonly Unit[], game: UnitGame): Choices =>
  [...game.keys].flatMap(([stat, usual]) => {
    const all = [
      ...new Map(units.map(({ sheet }) => [showStat(sheet.get(stat) as Stat), sheet.get(stat) as Stat])).values(),
    ];
    const numbers = all.filter((it) => typeof it === "number").sort((a, b) => a - b);
    const span = (numbers.at(-1) ?? 0) - numbers[0];
    const values =
      numbers.length < all.length
        ? all
        : span > LONGEST_SPAN
          ? numbers
          : Array.from({ length: span + 1 }, (_, at) => numbers[0] + at);
    return values.length === 0 || (values.length === 1 && values[0] === usual) ? [] : [[stat, values] as const];
  });

/** A default that no unit has, such as a move of 0, is no fit value for a design. It takes the commonest instead. */
const usualAmong = (units: readonly Unit[], game: UnitGame): Choices =>
  [...game.keys].flatMap(([stat, usual]) => {
    const alike = groupBy(
      units.map(({ sheet }) => sheet.get(stat) as Stat),
      showStat,
    );
    if (units.length === 0 || (usual !== undefined && alike.has(showStat(usual)))) return [];
    // Ties go by the values, so that the order of the units changes nothing.
    const inOrder = [...alike].sort(([a], [b]) => `${a}`.localeCompare(`${b}`, "en", { numeric: true }));
    return [[stat, leastBy(inOrder, ([, all]) => -all.length)[1].slice(0, 1)] as const];
  });

/** Those under `stats`, or else what the game's own units have. */
export function choicesIn(given: CellSettings, game: UnitGame): Choices {
  const [typed, units] = [given.maybe(STATS), unitsOf(given.catalog, game)];
  if (!typed) return choicesAmong(units, game);
  const chosen = whileReading("stats", undefined, () => choicesTyped(typed, game, given.catalog));
  return [...chosen, ...usualAmong(units, game).filter(([stat]) => chosen.every(([name]) => name !== stat))];
}

/** Which of its values each stat has. */
export type Design = readonly number[];

export interface ChosenStat {
  readonly label: string;
  readonly value: string | number;
  /** All that it might have been. */
  readonly values: readonly Stat[];
}

export const statsChosen = (choices: Choices, design: Design): ChosenStat[] =>
  choices.map(([stat, values], at) => ({ label: withSpaces(stat), value: showStat(values[design[at]]), values }));

export const sayStat = ({ label, value }: ChosenStat): string => `${label} ${value}`;

const SEEDS = 60;

export class UnitDesigns implements DesignSpace<Design, Unit> {
  readonly emptyRemedy = "Change stats or budget.";

  constructor(
    private readonly game: UnitGame,
    readonly choices: Choices,
    /** False where the prices are yet to be found. */
    private readonly needsPoints = true,
  ) {}

  keyOf(design: Design): string {
    return `${design}`;
  }

  unitOf(design: Design): Unit {
    const { game, choices } = this;
    const sheet = sheetOf(game, new Map(choices.map(([stat, values], at) => [stat, values[design[at]]])));
    return { name: "design", game, sheet, points: costIn(game, sheet) };
  }

  isLegal(design: Design): boolean {
    const isChoice = design.every((place, at) => place >= 0 && place < this.choices[at][1].length);
    return isChoice && (!this.needsPoints || Boolean(this.unitOf(design).points));
  }

  all(most: number): Design[] | undefined {
    const sizes = this.choices.map(([, values]) => values.length);
    if (sizes.reduce((product, size) => product * size, 1) > most) return undefined;
    const all = sizes.reduce<Design[]>(
      (some, size) => some.flatMap((it) => Array.from({ length: size }, (_, at) => [...it, at])),
      [[]],
    );
    return all.filter((design) => this.isLegal(design));
  }

  /** The least, the middle and the most of everything, and then an even spread: each stat steps on by its own irrational share. */
  seeds(): Design[] {
    const at = (shareOf: (stat: number) => number): Design =>
      this.choices.map(([, { length }], stat) => Math.min(length - 1, Math.floor(length * shareOf(stat))));
    const spread = Array.from({ length: SEEDS }, (_, seed) => at((stat) => ((seed + 1) * Math.sqrt(4 * stat + 2)) % 1));
    return [...[0, 0.5, 1].map((share) => at(() => share)), ...spread];
  }

  /** A number may go a step either way, or to either end. A word may become any other. */
  neighbours(design: Design): Design[] {
    return this.choices.flatMap(([, values], at) => {
      const places =
        typeof values[0] === "string" ? [...values.keys()] : [design[at] - 1, design[at] + 1, 0, values.length - 1];
      return distinct(places).map((place) => design.with(at, place));
    });
  }
}

export const MOST_YARDSTICKS = 6;

/** Those that the budget buys, or a spread of them from the cheapest to the dearest. */
export function yardsticksAmong(units: readonly Unit[], budget: number): Unit[] {
  const all = units.filter(({ points }) => (points ?? 0) <= budget).sort((a, b) => (a.points ?? 0) - (b.points ?? 0));
  const some = Array.from(
    { length: MOST_YARDSTICKS },
    (_, at) => all[Math.round((at * (all.length - 1)) / (MOST_YARDSTICKS - 1))],
  );
  return all.length > MOST_YARDSTICKS ? distinct(some) : all;
}
