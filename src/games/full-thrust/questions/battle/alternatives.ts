import { type Alternative, otherValues } from "../../../../study/contract/alternatives.js";
import { FIRE_ORDERS, SIDES } from "../../battle/setup/battle.js";
import { MOVEMENT_NAMES } from "../../rules/movement/movements.js";
import { otherReadings } from "../shared/readings.js";
import { BATTLE_SETTINGS as BATTLE, movementIn, SIDE_SETTINGS as SIDE } from "./settings.js";

const OPENING_RANGES = [24, 48];

const forEachSide = (setting: typeof SIDE.doctrine | typeof SIDE.targeting): Alternative[] => {
  const others = (setting.usual.words ?? []).filter((word) => word !== setting.usual.default);
  return SIDES.flatMap((side) => otherValues(setting[side], others, setting.both));
};

const withManoeuvre = (alternative: Alternative): Alternative => ({
  ...alternative,
  applies: (cells, chosen) => alternative.applies(cells, chosen) && cells.some((given) => movementIn(given).orders),
});

const ON_THE_TABLE = [
  ...otherValues(SIDE.firingOrder.both, ["listed"]),
  ...otherValues(BATTLE.fire, FIRE_ORDERS),
  ...otherValues(BATTLE.movement, MOVEMENT_NAMES),
  ...otherValues(SIDE.pilot.both, ["joust"]).map(withManoeuvre),
  ...otherValues(BATTLE.range, OPENING_RANGES),
];

const PLAYERS = [...forEachSide(SIDE.doctrine), ...forEachSide(SIDE.targeting)];
const RACES = [SIDE.race.both, SIDE.race.red, SIDE.race.blue];

export const BATTLE_ALTERNATIVES: readonly Alternative[] = [
  ...PLAYERS,
  ...ON_THE_TABLE,
  ...otherReadings([...RACES, BATTLE.red, BATTLE.blue]),
];

export const EXPLOIT_ALTERNATIVES: readonly Alternative[] = [...PLAYERS, ...ON_THE_TABLE, ...otherReadings(RACES)];

/** A price is for two sides that play alike. */
export const PRICE_ALTERNATIVES: readonly Alternative[] = [
  ...[SIDE.doctrine, SIDE.targeting].flatMap(({ usual }) => otherValues(usual, usual.words ?? [])),
  ...ON_THE_TABLE,
  ...otherReadings(RACES),
];
