import type { Row } from "../../../core/rows.js";
import { showDice, showDie, showDieOrNone } from "../../../dice/roll/die.js";
import type { Game } from "../../../study/contract/game.js";
import { everyWeapon } from "../rules/editions/editions.js";
import { showDamage } from "../rules/fire/damage.js";
import type { Race } from "../rules/races.js";
import type { Damage } from "../rules/ruleset.js";
import { listedPriceOf } from "../rules/ships/prices.js";
import type { Ship } from "../rules/ships/ship.js";
import type { Faces, Weapon } from "../rules/ships/weapons.js";
import { SHIPYARD } from "./definitions/shipyard.js";
import { shipRow } from "./keys/ships.js";

/** With commas, as a definition would have them. */
const showAll = (damages: readonly Damage[]): string => damages.map(showDamage).join(", ");

function showHit(damage: Damage | undefined, byBand: readonly Damage[] | undefined): string | null {
  if (byBand) return showAll(byBand);
  return damage === undefined ? null : showDamage(damage);
}

function showFaces(faces: Faces): string {
  const levels = faces.flatMap((given, level) => (given ? { level, shown: showAll(given) } : []));
  if (levels.length === 1) return levels[0].shown;
  return `{ ${levels.map(({ level, shown }) => `${level}: [${shown}]`).join(", ")} }`;
}

const weaponRow = (weapon: Weapon): Row => ({
  name: weapon.name,
  game: "full-thrust",
  bands: weapon.bands.join(" "),
  dice: weapon.dice.map((band) => (typeof band === "number" ? band : showDice(band))).join(" / "),
  minor: showHit(weapon.minor, weapon.minorByBand),
  major: showHit(weapon.major, weapon.majorByBand),
  screens: weapon.screened,
  mass: weapon.mass,
  points: weapon.points?.join(" / ") ?? null,
  faces: weapon.faces ? showFaces(weapon.faces) : null,
  shots: weapon.shots ?? null,
  edition: weapon.effect ? "fleet-book" : null,
  effect: weapon.effect ?? null,
});

const raceRow = ({ name, beam, ecm, crew, source }: Race): Row => ({
  name,
  beam: showDie(beam),
  ecm: showDieOrNone(ecm),
  crew,
  source,
});

export const LISTS: Game["lists"] = {
  ships(catalog) {
    const { ships, multipliers } = catalog.from(SHIPYARD);
    const parentOf = ({ parent }: Ship): Ship | undefined => (parent ? ships.exactly(parent) : undefined);
    return ships.values().map((ship) => {
      const row = shipRow(ship, listedPriceOf(ship, multipliers), parentOf(ship));
      return { ...row, cpv: row.cpv ?? null, unplayed: row.unplayed ?? null };
    });
  },
  weapons: (catalog) => everyWeapon(catalog.from(SHIPYARD)).map(weaponRow),
  races: (catalog) => catalog.from(SHIPYARD).races.values().map(raceRow),
};
