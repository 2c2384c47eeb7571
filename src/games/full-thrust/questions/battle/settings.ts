import { InputError } from "../../../../core/errors.js";
import { distinct } from "../../../../core/lists.js";
import type { Values } from "../../../../core/rows.js";
import { isNone, parseNumber } from "../../../../core/values.js";
import { quoted } from "../../../../core/words.js";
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
import {
  DOCTRINES,
  FIRE_ORDERS,
  FIRING_ORDERS,
  PILOTS,
  SIDES,
  TARGETINGS,
  VICTORIES,
} from "../../battle/setup/battle.js";
import { SHIPYARD } from "../../files/definitions/shipyard.js";
import type { Movement } from "../../rules/movement/movement.js";
import { MOVEMENT_NAMES, MOVEMENTS, type MovementName, movementOf } from "../../rules/movement/movements.js";
import { parseTable, showTable, type Table, tableFor, USUAL_TABLE, usualRange } from "../../rules/movement/table.js";
import { type FleetList, parseFleet, partsOf, sayClasses, sayFleet } from "../../rules/ships/fleets.js";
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

export type SideName = (typeof SIDES)[number];

/** A setting for both sides at once, and one for each side, which wins over it. */
export interface Sided<T> extends Readonly<Record<SideName | "both", Setting<T>>> {
  /** What a side has when it is given neither. */
  readonly usual: Setting<T>;
}

/** None of the three has a default in a cell, so that a side's own value can be told from the bare one. */
function sided<T>(usual: Setting<T>): Sided<T> {
  const { name, help, label = name.replace(/_/g, " "), defaultHelp = `${usual.default}` } = usual;
  const open = { ...usual, default: undefined, defaultHelp };
  const [red, blue] = SIDES.map((side) => ({
    ...open,
    name: `${side}_${name}`,
    label: `${side}'s ${label}`,
    phrase: "with # set to %",
    say: usual.phrase ? undefined : usual.say,
    help: `${help}, for ${side}`,
  }));
  return { usual, red, blue, both: { ...open, help: `${help}, for both sides`, sets: [red.name, blue.name] } };
}

/** A side's own value, or else the one for both. Undefined when it was given neither. */
export function chosenFor<T>(given: CellSettings, side: SideName, setting: Sided<T>): T | undefined {
  return given.maybe(setting[side].name in given.values ? setting[side] : setting.both);
}

export const valueFor = <T>(given: CellSettings, side: SideName, setting: Sided<T>): T =>
  chosenFor(given, side, setting) ?? given.get(setting.usual);

/** Red's fleets are drawn in warm colours, and blue's in cold ones. */
const FLEET_HUES = {
  red: ["red", "amber", "purple", "brown", "pink"],
  blue: ["blue", "sky", "green", "black"],
} as const;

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
  control: (catalog) => {
    const { ships } = catalog.from(SHIPYARD);
    return {
      type: "counted",
      choices: ships.names(),
      hints: ships.values().map(({ points }) => (points ? `${points} pts` : "")),
    };
  },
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

function parseShare(text: string): number | null {
  if (isNone(text)) return null;
  const share = parseNumber(text);
  if (share > 0 && share <= 1) return share;
  throw new InputError(`${quoted(text)} is not accepted. Use a share from 1% to 100%, such as 50%, or none.`);
}

const BREAKS_AT: Setting<number | null> = {
  name: "breaks_at",
  label: "breaking point",
  help: "The share of its mass whose loss breaks a fleet, such as 50%",
  default: "none",
  control: () => ({ type: "text" }),
  read: parseShare,
  write: (share) => (share ? `${Number((100 * share).toPrecision(12))}%` : "none"),
  rank: (value) => parseShare(`${value}`) ?? 1,
};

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
  breaksAt: sided(BREAKS_AT),
};

const sideTraits = (side: SideName): Trait[] => [
  {
    ...fleetSetting(side),
    name: `${side}_class`,
    label: `${side}'s class`,
    say: sayClasses,
    help: `The ${side} fleet without its numbers`,
    from: [side],
    write: (fleet: FleetList) => fleet.classes,
  },
  {
    ...whole(`${side}_ships`, `The number of ${side} ships`, 1, "ships"),
    from: [side],
    label: `${side}'s ships`,
    isSize: true,
    rest: `${side}_class`,
  },
];

export const BATTLE_TRAITS: readonly Trait[] = [
  ...SIDES.flatMap(sideTraits),
  {
    name: "points_ratio",
    label: "red's points / blue's points",
    help: "Red's points over blue's",
    from: SIDES,
    control: () => ({ type: "text" }),
    read: parseNumber,
    write: Number,
    rank: Number,
  },
];
