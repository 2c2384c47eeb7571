import type { Row } from "../../core/rows.js";
import { showDice, showDie, showDieOrNone } from "../../dice/die.js";
import type { Game } from "../../study/game.js";
import { shipRow } from "./definitions/ships.js";
import { SHIPYARD } from "./definitions/shipyard.js";
import { showDamage } from "./fire/damage.js";
import type { Race } from "./races.js";
import type { Weapon } from "./ships/weapons.js";

const weaponRow = (weapon: Weapon): Row => ({
  name: weapon.name,
  game: "full-thrust",
  bands: weapon.bands.join(" "),
  dice: weapon.dice.map((band) => (typeof band === "number" ? band : showDice(band))).join(" / "),
  minor: weapon.minor === undefined ? null : showDamage(weapon.minor),
  major: weapon.major === undefined ? null : showDamage(weapon.major),
  screens: weapon.screened,
  mass: weapon.mass,
  points: weapon.points?.join(" / ") ?? null,
});

const raceRow = ({ name, beam, ecm, crew, source }: Race): Row => ({
  name,
  beam: showDie(beam),
  ecm: showDieOrNone(ecm),
  crew,
  source,
});

export const LISTS: Game["lists"] = {
  ships: (catalog) => catalog.from(SHIPYARD).ships.values().map(shipRow),
  weapons: (catalog) => catalog.from(SHIPYARD).weapons.values().map(weaponRow),
  races: (catalog) => catalog.from(SHIPYARD).races.values().map(raceRow),
};
