import { d } from "../../../dice/die.js";
import { type Alternative, otherReading, otherValues } from "../../../study/alternatives.js";
import type { Setting } from "../../../study/settings.js";
import { FIRE_ORDERS, MOVEMENTS, SIDES } from "../battle/setup.js";
import { MINBARI, type Race } from "../races.js";
import type { FullThrustRules } from "../ruleset.js";
import type { FleetList } from "../ships/fleets.js";
import { withKit } from "../ships/kit.js";
import type { Ship } from "../ships/ship.js";
import { BATTLE_SETTINGS as BATTLE, SIDE_SETTINGS as SIDE } from "./battle-settings.js";
import { RULES } from "./settings.js";

/** Cantwell gives no size for the Minbari's ECM die, so the sizes either side of ours are its other readings. */
const MINBARI_ECM = [6, 10];

/** A race, or the races of a fleet's own ships, with another size of Minbari ECM. */
function withMinbariEcm(meaning: Race | FleetList, sides: number): Race | FleetList {
  // The very die is looked for, which a varied race keeps unless it is its ECM that is varied.
  const reread = (race: Race): Race => (race.ecm === MINBARI.ecm ? { ...race, ecm: d(sides) } : race);
  if (!("squadrons" in meaning)) return reread(meaning);
  const refit = (ship: Ship): Ship => (ship.own?.race ? withKit(ship, { race: reread(ship.own.race) }) : ship);
  return { ...meaning, squadrons: meaning.squadrons.map((it) => ({ ...it, ship: refit(it.ship) })) };
}

/** The rulings that have another reading. `races` are the settings that name a race, or ships that may have one. */
export const otherReadings = (races: readonly Setting<Race | FleetList>[]): Alternative[] => [
  otherReading(
    ["screens_add_to best", "if screens add to the ECM die too"],
    [RULES],
    (rules): FullThrustRules => ({ ...rules, screensAddTo: "best" }),
    (rules) => rules.screensAddTo === "best",
  ),
  otherReading(
    ["free_rotation at-rest", "if only a unit at rest may rotate freely"],
    [RULES],
    (rules): FullThrustRules => ({ ...rules, freeRotation: "at-rest" }),
    (rules) => rules.freeRotation !== "coasting",
  ),
  otherReading(
    ["aft_fire never", "if nothing ever fires aft"],
    [RULES],
    (rules): FullThrustRules => ({ ...rules, fleetBook: rules.fleetBook && { ...rules.fleetBook, aftFire: "never" } }),
    (rules) => (rules.fleetBook?.aftFire ?? "coasting") !== "coasting",
  ),
  ...MINBARI_ECM.map((sides) =>
    otherReading([`minbari ecm d${sides}`, `if Minbari ECM is a d${sides}`], races, (it) => withMinbariEcm(it, sides)),
  ),
];

const OPENING_RANGES = [24, 48];

const forEachSide = (setting: typeof SIDE.doctrine | typeof SIDE.targeting): Alternative[] => {
  const others = (setting.usual.words ?? []).filter((word) => word !== setting.usual.default);
  return SIDES.flatMap((side) => otherValues(setting[side], others, setting.both));
};

const underVector = (alternative: Alternative): Alternative => ({
  ...alternative,
  applies: (cells, chosen) =>
    alternative.applies(cells, chosen) && cells.some((given) => given.get(BATTLE.movement) === "vector"),
});

const ON_THE_TABLE = [
  ...otherValues(SIDE.firingOrder.both, ["listed"]),
  ...otherValues(BATTLE.fire, FIRE_ORDERS),
  ...otherValues(BATTLE.movement, MOVEMENTS),
  ...otherValues(SIDE.pilot.both, ["joust"]).map(underVector),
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
