import { NO_DESIGNS, PARTS, partsAnalysis } from "../../balance/parts/analysis.js";
import { analysisFor } from "../../balance/prices/analysis.js";
import type { PartsRequest } from "../../balance/prices/construction.js";
import { priceMetrics } from "../../balance/prices/metrics.js";
import type { PriceRequest } from "../../balance/prices/price-list.js";
import { attempt, Forbidden, InputError } from "../../core/errors.js";
import { withinLimit } from "../../core/limits.js";
import type { Values } from "../../core/rows.js";
import { suggest, tidy, uncapitalised, wordKey } from "../../core/words.js";
import type { Kind, Resolved } from "../../study/contract/kind.js";
import type { CellSettings } from "../../study/settings/cell-settings.js";
import { asIs, listOfValues, type Setting, words } from "../../study/settings/settings.js";
import { unusedAmong } from "../../study/settings/unused.js";
import { analysisOf } from "../../study/sweep/trial.js";
import { LABEL_FIELDS } from "../engine/rules.js";
import type { Unit, UnitGame } from "../units/game.js";
import { UNITS_KEY } from "../units/keys.js";
import { rosterIn, unitsOf } from "../units/roster.js";
import { FIELD, PLAYERS } from "../units/settings.js";
import { alternativesFor } from "./alternatives.js";
import { arenaOf, BUDGET, budgetFor, TURN_LIMIT, toTheFinish } from "./arena.js";
import { choicesIn, type Design, STATS } from "./designs.js";
import { partsRequestOf } from "./parts.js";
import { SKIRMISH_RULINGS } from "./rulings.js";
import {
  forEachGame,
  GAME,
  type Games,
  gameOf,
  leftOpen,
  outputFor,
  sidedIn,
  skirmishColumns,
  UNIT,
} from "./shared.js";
import { fieldNotes, unusedInSkirmish } from "./unused.js";

const UNITS = listOfValues(UNIT, {
  name: "units",
  help: "The units to price, as a list",
  defaultHelp: "all of the game's",
  phrase: "among %",
  control: (catalog) => ({ type: "several", choices: rosterIn(catalog).units.names(), least: 2 }),
});
const ITEM: Setting<string> = {
  name: "item",
  help: "Show only this unit or part",
  defaultHelp: "all of them",
  phrase: "for %",
  control: UNIT.control,
  // Which parts there are depends on the question.
  read: (text, catalog) => attempt(() => UNIT.read(text, catalog).name) ?? tidy(text),
  write: asIs,
};
const PART_STATS = { ...STATS, help: `With parts: ${uncapitalised(STATS.help)}` };
const TYPE = { ...words("type", "The sort of item", ["unit", "part"]), defaultHelp: "unit, or with parts, part" };
const ANCHOR = {
  ...UNIT,
  name: "anchor",
  help: "A unit whose points stay as they are",
  defaultHelp: "the units' total stays",
};

/** Both sides must play alike, or a price would pay for the better seat. */
const FIRST: Setting<"coin" | "fewer"> = {
  ...words("first", FIELD.first.help, ["coin", "fewer"], "coin"),
  phrase: FIELD.first.phrase,
};

const gameIn = (given: CellSettings): UnitGame => gameOf(given, given.maybe(UNITS) ?? []);

const unitsToPrice = (given: CellSettings): readonly Unit[] =>
  given.maybe(UNITS) ?? unitsOf(given.catalog, gameIn(given));

/** The cell with its game's defaults, but for those that favour one side. */
function evenHanded(typed: CellSettings, game: UnitGame): CellSettings {
  const given = toTheFinish(typed, game);
  const forOneSide = Object.keys(game.defaults).filter((name) => /^(red|blue)_/.test(name));
  const usual = (name: string): Values[string] | undefined => {
    const both = name.replace(/^\w+?_/, "");
    return given.values[both] ?? Object.values(PLAYERS).find((it) => it.both.name === both)?.usual.default;
  };
  return given.with({
    ...Object.fromEntries(forOneSide.map((name) => [name, usual(name)])),
    first: given.values.first === "fewer" ? "fewer" : "coin",
  });
}

export function requestOf(given: CellSettings, games: Games): PriceRequest<Unit> {
  const [game, units, anchor] = [gameIn(given), unitsToPrice(given), given.maybe(ANCHOR)];
  withinLimit("pricedUnits", units.length);
  if (units.length < 2) throw new InputError("units: a price is found by comparing, so give two units at least.");
  const arena = arenaOf(evenHanded(given, game), games, game, units);
  if (anchor && !units.includes(anchor))
    throw new InputError(`anchor: ${anchor.name} is not among the units to price. Add it to units.`);
  if (anchor && !anchor.points) throw new InputError(`anchor: ${anchor.name} has no points to keep. Give it a cost.`);
  const unfit = anchor && arena.whyUnfit(anchor);
  if (unfit) throw new Forbidden(`the anchor, ${anchor.name}, cannot fight: ${unfit}`);
  return {
    arena,
    budget: budgetFor(given, units),
    units: units.map((unit) => ({ type: "unit", name: unit.name, points: unit.points, unit })),
    anchor: anchor?.name,
    parts: [],
    upgrades: [],
  };
}

/** Undefined unless parts were asked for. */
function partsIn(given: CellSettings, games: Games): PartsRequest<Design, Unit> | undefined {
  if (!given.maybe(PARTS)) return undefined;
  const [game, units] = [gameIn(given), unitsToPrice(given)];
  const { arena, budget } = requestOf(given, games);
  return partsRequestOf(game, choicesIn(given, game), { arena, budget, listed: units, anchor: given.maybe(ANCHOR) });
}

function cellsOf(given: CellSettings, games: Games): Values[] {
  const [units, wanted, type] = [unitsToPrice(given), given.maybe(ITEM), given.maybe(TYPE)];
  if (units.length === 0)
    throw new InputError(`${gameIn(given).name} has no units. Define some, or include the file that does.`);
  const items = partsIn(given, games)?.items ?? units.map(({ name }) => ({ name, type: "unit" }));
  if (type && type !== items[0].type)
    throw new InputError(`type: no ${type} is being priced. Change parts, or leave out type.`);
  const item = wanted && items.find(({ name }) => wordKey(name) === wordKey(wanted));
  if (wanted && !item)
    throw new InputError(
      `item: ${wanted} is not being priced. ${suggest(
        wanted,
        items.map(({ name }) => name),
      )}`,
    );
  return (item ? [item] : items).map(({ name, type }) => ({ ...given.values, item: name, type }));
}

function resolve(given: CellSettings, games: Games): Resolved {
  const [game, request] = [gameIn(given), requestOf(given, games)];
  const { arena, budget, anchor } = request;
  const units = request.units.map(({ unit }) => unit);
  const parts = partsIn(given, games);
  const items = parts?.items ?? request.units;
  const place = items.findIndex(({ name }) => name === given.values.item);
  // Each unit is listed apart, since the order of the list decides which forces are drawn.
  const data = {
    budget,
    units: units.map((unit) => [arena.trial([unit], [unit]).data, unit.points, (anchor ?? unit.name) === unit.name]),
    parts: parts?.space
      .seeds()
      .map((design) => parts.space.unitOf(design))
      .map(({ sheet, points }) => [sheet, points]),
  };
  return {
    settings: {
      anchor: null,
      parts: null,
      stats: null,
      ...given.values,
      ...skirmishColumns(evenHanded(given, game), game, games),
      units: UNITS.write(units),
      budget,
    },
    dice: null,
    facts: { points: items[place].points, item_number: place },
    trial: analysisOf(data, parts ? partsAnalysis(parts) : analysisFor(request)),
    unused: [...unusedInSkirmish(given, game, games), ...(parts ? [] : unusedAmong(given, [STATS], NO_DESIGNS))],
    notes: fieldNotes(given, game),
  };
}

export const priceKind = (games: Games): Kind => ({
  name: "price",
  summary: "Fair points for units, from skirmishes",
  examples: ["--units cutter,warden --budget 300 --include starfleet.yaml", "--game dirtside --rules chits,dice"],
  form: {
    title: "Fair points for units",
    main: ["game", "units", "budget", "range", "rules"],
    opening: { units: "light-tank,medium-tank,heavy-tank" },
    leading: ["game", "rules"],
    openingsFor: forEachGame((_, units) => ({ units: `${units}` })),
    about: { key: UNITS_KEY, label: "Find their fair points", questions: (own) => [{ units: `${own}` }] },
  },
  ...outputFor([...SKIRMISH_RULINGS.price, ...SKIRMISH_RULINGS.skirmish]),
  cellNoun: "price",
  settings: [
    ITEM,
    TYPE,
    UNITS,
    GAME,
    BUDGET,
    ANCHOR,
    PARTS,
    PART_STATS,
    ...games.settings,
    ...Object.values({ ...FIELD, first: FIRST, turnLimit: TURN_LIMIT }).map((setting) => leftOpen<unknown>(setting)),
    ...sidedIn(games).map(({ usual }) => leftOpen<unknown>(usual)),
  ],
  traits: [],
  metrics: priceMetrics("force"),
  headline: ["fair", "points", "worth", "gap_before", "gap_after"],
  measures: [],
  items: [ITEM.name, TYPE.name],
  labelFields: LABEL_FIELDS,
  methods: ["simulate"],
  trials: 100_000,
  alternatives: alternativesFor(games, gameIn, ["both"]),
  cellsOf: (given) => cellsOf(given, games),
  resolve: (given) => resolve(given, games),
  analysisPages: async () => (await import("./price-pages.js")).unitPricePages(unitsToPrice),
});
