import { sayFleet } from "../../balance/sides/fleets.js";
import { InputError } from "../../core/errors.js";
import { withinLimit } from "../../core/limits.js";
import type { Values } from "../../core/rows.js";
import type { Odds } from "../../dice/odds/odds.js";
import { deviation } from "../../statistics/statistics.js";
import type { Kind, Resolved } from "../../study/contract/kind.js";
import type { CellSettings } from "../../study/settings/cell-settings.js";
import { chanceMetric, type Measure, meanMetric } from "../../study/settings/metrics.js";
import { type Setting, whole, yesNo } from "../../study/settings/settings.js";
import { unusedAmong } from "../../study/settings/unused.js";
import { contestOf } from "../../study/sweep/trial.js";
import { exactGo, FATES, type Go } from "../engine/go.js";
import { ATTACKS, LABEL_FIELDS } from "../engine/rules.js";
import { rulesOf } from "../engine/store.js";
import type { UnitGame } from "../units/game.js";
import { unitsOf } from "../units/roster.js";
import { wholeInches } from "../units/settings.js";
import { SKIRMISH_RULINGS } from "./rulings.js";
import {
  columnsOf,
  forEachGame,
  GAME,
  type Games,
  gameOf,
  leftOpen,
  outputFor,
  UNIT,
  unusedIn,
  withDefaults,
} from "./shared.js";

const EVERY_UNIT = { ...UNIT, say: sayFleet, defaultHelp: "every unit of the game" };
const ATTACKER = { ...EVERY_UNIT, name: "attacker", help: "The unit that attacks", phrase: "%" };
const TARGET = { ...EVERY_UNIT, name: "target", help: "The unit that it attacks", phrase: "against %" };

const RANGE = { ...wholeInches("range", "The inches to the target", 1, 1), phrase: "at %" };

/** What else an attack may read. */
const SITUATION = {
  moved: { ...yesNo("moved", "The attacker has moved; under Dirtside, over half its allowance"), label: "movement" },
  turn: whole("turn", "The turn", 1, "turns", 1),
  friends: whole("friends", "Units left on the attacker's side, itself included", 1, "units", 1),
  enemies: whole("enemies", "Units left on the target's side", 1, "units", 1),
  losses: whole("losses", "Units that the attacker's side has lost", 0, "units", 0),
};

const gameIn = (given: CellSettings): UnitGame =>
  gameOf(
    given,
    [ATTACKER, TARGET].flatMap((it) => given.maybe(it) ?? []),
  );

/** A unit that was not named stands for each of the game's. */
function cellsOf(given: CellSettings): Values[] {
  if (given.values.attacker && given.values.target) return [given.values];
  const game = gameIn(given);
  const all = unitsOf(given.catalog, game).map(({ name }) => name);
  if (all.length === 0) throw new InputError(`${game.name} has no units. Define some, or include the file that does.`);
  const [attackers, targets] = [ATTACKER, TARGET].map(({ name }) => (given.values[name] ? [given.values[name]] : all));
  withinLimit("cells", attackers.length * targets.length);
  return attackers.flatMap((attacker) => targets.map((target) => ({ ...given.values, attacker, target })));
}

function resolve(typed: CellSettings, games: Games): Resolved {
  const game = gameIn(typed);
  const given = withDefaults(typed, game);
  const rules = game.rulesFor(given);
  const { reads } = rulesOf(games.makers, rules).attack;
  const unread = Object.values<Setting>(SITUATION).filter(({ name }) => !reads.has(name));
  const [attacker, target] = [
    game.fielded(given.get(ATTACKER).sheet, given, "red"),
    game.fielded(given.get(TARGET).sheet, given, "blue"),
  ];
  const go: Go = {
    rules,
    attacker,
    target,
    at: {
      range: reads.has("range") ? typed.get(RANGE) : 1,
      moved: Number(typed.get(SITUATION.moved)),
      turn: typed.get(SITUATION.turn),
      friends: typed.get(SITUATION.friends),
      enemies: typed.get(SITUATION.enemies),
      losses: typed.get(SITUATION.losses),
    },
  };
  const isRangeIdle = !reads.has("range") && typed.get(RANGE) !== RANGE.default;
  return {
    settings: {
      ...typed.values,
      ...columnsOf(given, game, games, games.settings, games.sided),
      ...Object.fromEntries(unread.map(({ name }) => [name, null])),
    },
    dice: null,
    facts: {},
    trial: {
      ...contestOf("attack", go, 100 + 100 * (attacker[ATTACKS] as number)),
      shortcuts: () => exactGo(games.makers, go),
    },
    unused: [
      ...unusedIn(typed, game, games),
      ...unread.flatMap((it) =>
        unusedAmong(typed, [it], {
          why: `the attack of ${game.name} does not read it`,
          fix: `use ${it.name} in the attack`,
        }),
      ),
    ],
    notes: isRangeIdle ? [`The attack of ${game.name} does not read range, so it changes nothing.`] : [],
  };
}

const FATE: Measure = { name: "fate", label: "fate of the target", words: FATES };

export const attackKind = (games: Games): Kind => ({
  name: "attack",
  summary: "The odds of one unit's go at another",
  examples: [
    "--range 6 --rows attacker --columns target --include starfleet.yaml",
    "--attacker medium-tank --target light-tank,heavy-tank --range 12,24,36 --rules chits,dice",
  ],
  form: {
    title: "Attack",
    main: ["game", "attacker", "target", "range", "rules"],
    opening: { attacker: "medium-tank", target: "light-tank", range: "24" },
    leading: ["game", "rules"],
    openingsFor: forEachGame((_, [attacker, target = attacker]) => ({ attacker, target })),
    preview: { key: "games", along: RANGE.name, question: (game) => ({ game, rows: "attacker", columns: "target" }) },
  },
  ...outputFor(SKIRMISH_RULINGS.attack),
  settings: [
    ATTACKER,
    TARGET,
    GAME,
    RANGE,
    ...games.settings,
    ...games.sided.map(({ usual }) => ({ ...leftOpen(usual), help: `${usual.help}, for the target` })),
    ...Object.values(SITUATION),
  ],
  traits: [],
  metrics: [
    { ...meanMetric("mean", "mean damage", "damage"), meaning: "of all the unit's attacks, overkill included" },
    {
      name: "sd",
      label: "swing in damage",
      meaning: "how far a go typically lands from its mean (the standard deviation)",
      type: "figure",
      read: ({ odds, trials }) => ({ value: deviation(odds.damage as Odds), trials }),
    },
    chanceMetric("p_zero", "chance of no damage", "damage", (damage) => damage === 0),
    chanceMetric("p_kill", "chance of a kill", "fate", (fate) => FATES[fate] === "lost"),
    {
      ...chanceMetric("p_effect", "chance of any effect", "fate", (fate) => FATES[fate] !== "unchanged"),
      meaning: "that the target is lost, or any of its stats changes",
    },
    { ...meanMetric("mean_hp_lost", "mean hp lost", "hp_lost"), meaning: "damage without the overkill" },
  ],
  headline: ["mean", "sd", "p_zero", "p_kill", "p_effect"],
  measures: [{ name: "damage", label: "damage", noted: ["p_zero"] }, FATE],
  labelFields: LABEL_FIELDS,
  methods: ["exact", "simulate"],
  trials: 100_000,
  alternatives: games.alternatives,
  cellsOf,
  resolve: (given) => resolve(given, games),
});
