import { d } from "../../../../dice/roll/die.js";
import { type Alternative, otherReading } from "../../../../study/contract/alternatives.js";
import type { Setting } from "../../../../study/settings/settings.js";
import { MINBARI, type Race } from "../../rules/races.js";
import type { FullThrustRules } from "../../rules/ruleset.js";
import type { FleetList } from "../../rules/ships/fleets.js";
import { withKit } from "../../rules/ships/kit.js";
import type { Ship } from "../../rules/ships/ship.js";
import { RULES } from "./settings.js";

/** Cantwell gives no size for the Minbari's ECM die, so the sizes either side of ours are its other readings. */
const MINBARI_ECM = [6, 10];

/** A race, or the races of a fleet's own ships, with another size of Minbari ECM. */
function withMinbariEcm(meaning: Race | FleetList, sides: number): Race | FleetList {
  // The very die is looked for, which a varied race keeps unless it is its ECM that is varied.
  const reread = (race: Race): Race => (race.ecm === MINBARI.ecm ? { ...race, ecm: d(sides) } : race);
  if (!("squadrons" in meaning)) return reread(meaning);
  const refit = (ship: Ship): Ship => (ship.own?.race ? withKit(ship, { race: reread(ship.own.race) }) : ship);
  return { ...meaning, squadrons: meaning.squadrons.map((it) => ({ ...it, unit: refit(it.unit) })) };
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
