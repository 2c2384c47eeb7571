import { Names } from "../../core/words.js";
import { DIRTSIDE_RULES, type DirtsideRules } from "../dirtside/data.js";
import { buildFighter, VECTORED_THRUST_SHIPS } from "./fighters/fighters.js";
import { RACES, type Race } from "./races.js";
import { FULL_THRUST_RULES, type FullThrustRules } from "./ruleset.js";
import { buildShip, type Ship, type ShipSpec } from "./ships/ship.js";
import { STANDARD_SHIPS } from "./ships/ship-data.js";
import { WEAPONS, type Weapon } from "./ships/weapons.js";

export type Ruleset = FullThrustRules | DirtsideRules;

/** Everything that a setting can name. */
export interface Catalog {
  readonly weapons: Names<Weapon>;
  readonly ships: Names<Ship>;
  readonly races: Names<Race>;
  readonly rulesets: Names<Ruleset>;
}

export const SHIPPED_RULES: readonly Ruleset[] = [...FULL_THRUST_RULES, ...DIRTSIDE_RULES];
export const SHIPPED_SHIPS: readonly ShipSpec[] = [...STANDARD_SHIPS, ...VECTORED_THRUST_SHIPS];

export function buildUnit(spec: ShipSpec, weapons: Names<Weapon>): Ship {
  const fighter = spec.hull
    ? spec.hull === "fighter"
    : spec.mass === undefined && !!(spec.tech || spec.abilities?.length);
  return fighter ? buildFighter(spec, weapons) : buildShip(spec, weapons);
}

/** What Anorak ships with. A user's weapon replaces the shipped one of that name on the shipped ships too. */
export function shippedCatalog(userWeapons: readonly Weapon[] = []): Catalog {
  const weapons = Names.of("weapon", [...WEAPONS, ...userWeapons]);
  const ships = SHIPPED_SHIPS.map((spec) => buildUnit(spec, weapons));
  return {
    weapons,
    ships: Names.of("ship", ships),
    races: Names.of("race", RACES),
    rulesets: Names.of("ruleset", SHIPPED_RULES),
  };
}

export function rulesetsFor<Game extends Ruleset["game"]>(
  catalog: Catalog,
  game: Game,
): Names<Extract<Ruleset, { game: Game }>> {
  const forGame = (rules: Ruleset): rules is Extract<Ruleset, { game: Game }> => rules.game === game;
  return Names.of("ruleset", catalog.rulesets.values().filter(forGame));
}
