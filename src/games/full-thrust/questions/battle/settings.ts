import { partsOf, sayFleet } from "../../../../balance/sides/fleets.js";
import { breaksAtSetting, FLEET_HUES, fleetTraits, POINTS_RATIO, sided } from "../../../../balance/sides/settings.js";
import { SIDES, type SideName } from "../../../../balance/sides/sides.js";
import { distinct } from "../../../../core/lists.js";
import type { Values } from "../../../../core/rows.js";
import { isNone } from "../../../../core/values.js";
import type { CellSettings } from "../../../../study/settings/cell-settings.js";
import {
  explained,
  inches,
  type Setting,
  type Trait,
  whole,
  words,
  yesNo,
} from "../../../../study/settings/settings.js";
import { DOCTRINES, FIRE_ORDERS, FIRING_ORDERS, PILOTS, TARGETINGS, VICTORIES } from "../../battle/setup/battle.js";
import { SHIPYARD } from "../../files/definitions/shipyard.js";
import type { Movement } from "../../rules/movement/movement.js";
import { MOVEMENT_NAMES, MOVEMENTS, type MovementName, movementOf } from "../../rules/movement/movements.js";
import { parseTable, showTable, type Table, tableFor, USUAL_TABLE, usualRange } from "../../rules/movement/table.js";
import { type FleetList, parseFleet, WORDS } from "../../rules/ships/fleets.js";
import { PRICINGS } from "../../rules/ships/prices.js";
import { BEAM, CREW, ECM, RACE_HUES, RULES, raceSetting } from "../shared/settings.js";
import {
  DOCTRINE_MEANINGS,
  FIRE_MEANINGS,
  PILOT_MEANINGS,
  PRICING_MEANINGS,
  TARGETING_MEANINGS,
  VICTORY_MEANINGS,
} from "./meanings.js";

const FIGHTER_HUES = {
  starfury: RACE_HUES.earth,
  "narn-fighter": RACE_HUES.narn,
  "minbari-flyer": RACE_HUES.minbari,
  "vorlon-fighter": RACE_HUES.vorlon,
};

const fleetSetting = (side: SideName): Setting<FleetList> => ({
  name: side,
  label: `${side} fleet`,
  phrase: side === "red" ? "%" : "against %",
  say: sayFleet,
  hues: { fixed: FIGHTER_HUES, first: FLEET_HUES[side] },
  help: `The ${side} fleet, such as "5 destroyer + heavy-cruiser" or "1200pts destroyer"`,
  required: true,
  control: (catalog) => ({ type: "counted", choices: catalog.from(SHIPYARD).ships.names() }),
  read: (text, catalog) => parseFleet(text, catalog.from(SHIPYARD).ships),
  write: (fleet) => fleet.name,
  partsOf,
});

function convoySetting(side: SideName): Setting<FleetList | null> {
  const { control, read } = fleetSetting(side);
  return {
    name: `${side}_convoy`,
    label: `${side}'s convoy`,
    phrase: `with % in ${side}'s convoy`,
    say: (value) => (isNone(value) ? "nothing" : sayFleet(value)),
    help: `Ships that ${side} must get to the far edge, such as "3 freighter"`,
    defaultHelp: "none",
    control,
    read: (text, catalog) => (isNone(text) ? null : read(text, catalog)),
    write: (fleet) => fleet?.name ?? "none",
    partsOf: (fleet) => (fleet ? partsOf(fleet) : []),
  };
}

export const CONVOYS = { red: convoySetting("red"), blue: convoySetting("blue") };

const TABLE: Setting<Table | null> = {
  name: "table",
  help: "The table's size in inches, or open for one without edges",
  defaultHelp: `${showTable(USUAL_TABLE)} under cinematic movement; otherwise open`,
  phrase: "on % #",
  say: (value) => (value === "open" ? "an open" : `a ${value}`),
  control: () => ({ type: "text" }),
  read: parseTable,
  write: showTable,
};

const UNPLAYED = ["refuse", "ignore"] as const;

/** In the order of their columns. */
export const BATTLE_SETTINGS = {
  red: fleetSetting("red"),
  blue: fleetSetting("blue"),
  rules: RULES,
  movement: {
    ...explained(
      words(
        "movement",
        "How the fleets move (vector with a fighter; line with closing, closest or coasting)",
        MOVEMENT_NAMES,
        "cinematic",
      ),
      Object.fromEntries(MOVEMENTS.map(({ name, meaning }) => [name, meaning])) as Record<MovementName, string>,
      true,
    ),
    phrase: "with % #",
  },
  table: TABLE,
  range: {
    ...inches("range", "The starting range in inches"),
    defaultHelp: `${usualRange(USUAL_TABLE)} on a ${showTable(USUAL_TABLE)} table; ${usualRange(null)} on an open one`,
    phrase: "from %",
  },
  closing: {
    ...inches("closing", "Under line movement: inches nearer each turn", 12),
    label: "inches closed a turn",
    phrase: "closing % a turn",
  },
  closest: { ...inches("closest", "Under line movement: the range at which closing stops", 6) },
  fire: {
    ...explained(words("fire", "The order of fire", FIRE_ORDERS, "alternate"), FIRE_MEANINGS),
    phrase: "with % #",
  },
  turnLimit: whole("turn_limit", "Turns before a stalemate, or before points are counted", 1, "turns", 50),
  victory: {
    ...explained(words("victory", "What settles a battle when its turns run out", VICTORIES), VICTORY_MEANINGS),
    defaultHelp: VICTORIES[0],
    phrase: "with # by %",
  },
  pricing: {
    ...explained(words("pricing", "Under Fleet Book rules: which points count", PRICINGS, "npv"), PRICING_MEANINGS),
    phrase: "at % points",
    say: (value: string) => value.toUpperCase(),
  },
  unplayed: {
    ...words("unplayed", "What to do with a ship that carries something that is not played", UNPLAYED, "refuse"),
    label: "unplayed systems",
    phrase: "with # set to %",
  },
};

export const movementIn = (given: CellSettings): Movement =>
  movementOf({ movement: given.get(BATTLE_SETTINGS.movement) });

export function tableIn(given: CellSettings): Table | null {
  const [table, usual] = [given.maybe(BATTLE_SETTINGS.table), movementIn(given).table];
  return table === undefined ? usual && tableFor(usual, given.maybe(BATTLE_SETTINGS.range) ?? 0) : table;
}

export const rangeIn = (given: CellSettings): number =>
  given.maybe(BATTLE_SETTINGS.range) ?? usualRange(tableIn(given));

/** The settings of other movements, which do not count under this one. */
export const idleUnder = ({ settings }: Movement): string[] =>
  distinct(MOVEMENTS.flatMap((it) => it.settings)).filter((name) => !settings.includes(name));

/** The columns that follow from the movement. Those of other movements' settings are empty. */
export function movementColumns(given: CellSettings): Values {
  const idle = idleUnder(movementIn(given)).flatMap((name) => [name, ...SIDES.map((side) => `${side}_${name}`)]);
  return {
    table: showTable(tableIn(given)),
    range: rangeIn(given),
    ...Object.fromEntries(idle.map((name) => [name, null])),
  };
}

export const SIDE_SETTINGS = {
  doctrine: sided(explained(words("doctrine", "How a ship shares out its fire", DOCTRINES, "best"), DOCTRINE_MEANINGS)),
  targeting: sided(
    explained(words("targeting", "The order in which it takes targets", TARGETINGS, "threat"), TARGETING_MEANINGS),
  ),
  crew: sided(CREW),
  race: sided(raceSetting("race", "The race, which gives beam die, ECM and crew")),
  beam: sided(BEAM),
  ecm: sided(ECM),
  coasting: sided({
    ...yesNo("coasting", "Under line movement: uses no thrust"),
  }),
  pilot: sided({
    ...explained(words("pilot", "With manoeuvre: how it flies", PILOTS, "best"), PILOT_MEANINGS),
    phrase: "with the % #",
  }),
  speed: sided({ ...inches("speed", "With manoeuvre: the starting speed", 6) }),
  firingOrder: sided({
    ...words("firing_order", "Which ship fires next", FIRING_ORDERS, "strongest"),
  }),
  breaksAt: sided(breaksAtSetting("The share of its mass whose loss breaks a fleet, such as 50%")),
};

export const BATTLE_TRAITS: readonly Trait[] = [
  ...SIDES.flatMap((side) => fleetTraits(side, BATTLE_SETTINGS[side], WORDS)),
  POINTS_RATIO,
];
