import { SIDES } from "../../../../balance/sides/sides.js";
import { attempt } from "../../../../core/errors.js";
import { type Alternative, otherValues } from "../../../../study/contract/alternatives.js";
import type { CellSettings } from "../../../../study/settings/cell-settings.js";
import { FIRE_ORDERS } from "../../battle/setup/battle.js";
import { MOVEMENT_NAMES } from "../../rules/movement/movements.js";
import { otherReadings } from "../shared/readings.js";
import { checkSetUp } from "./set-up.js";
import { BATTLE_SETTINGS as BATTLE, movementIn, rangeIn, SIDE_SETTINGS as SIDE, tableIn } from "./settings.js";

const OPENING_RANGES = [24, 48];

const forEachSide = (setting: typeof SIDE.doctrine | typeof SIDE.targeting): Alternative[] => {
  const others = (setting.usual.words ?? []).filter((word) => word !== setting.usual.default);
  return SIDES.flatMap((side) => otherValues(setting[side], others, setting.both));
};

/** Only where it can be played, and where it is a change to some cell. */
const where = (isChange: (given: CellSettings) => unknown, alternatives: readonly Alternative[]): Alternative[] =>
  alternatives.map((it) => ({
    ...it,
    applies: (cells, chosen) =>
      it.applies(cells, chosen) &&
      cells.some(isChange) &&
      cells.every((given) => attempt(() => checkSetUp(it.change(given)) ?? true)),
  }));

const manoeuvres = (given: CellSettings): unknown => movementIn(given).orders;

const ON_THE_TABLE = [
  ...otherValues(SIDE.firingOrder.both, ["listed"]),
  ...otherValues(BATTLE.fire, FIRE_ORDERS),
  ...where(() => true, otherValues(BATTLE.movement, MOVEMENT_NAMES)),
  ...where((given) => manoeuvres(given) && tableIn(given), otherValues(BATTLE.table, ["open"])),
  ...where(manoeuvres, otherValues(SIDE.pilot.both, ["pursue", "joust", "standoff"])),
  ...OPENING_RANGES.flatMap((range) => where((given) => rangeIn(given) !== range, otherValues(BATTLE.range, [range]))),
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
