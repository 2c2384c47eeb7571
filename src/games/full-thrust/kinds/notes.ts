import { distinct } from "../../../core/lists.js";
import type { Given } from "../../../study/given.js";
import { type Battle, SIDES } from "../battle/setup.js";
import { ignoredOfWeapon } from "../fire/ignored.js";
import { mostScreensUnder } from "../ruleset.js";
import type { Ship } from "../ships/ship.js";
import type { Weapon } from "../ships/weapons.js";
import { weaponUnder } from "./editions.js";
import { SALVO_SETTINGS as SALVO } from "./salvo-settings.js";

/** What a salvo's rules ignore of its weapons. */
export const ignoredInSalvo = (given: Given): string[] =>
  given
    .get(SALVO.weapons)
    .flatMap(({ weapon }) =>
      ignoredOfWeapon(
        weaponUnder(given, weapon),
        given.get(SALVO.rules),
        [given.get(SALVO.screens)],
        given.get(SALVO.range),
      ),
    );

/** The levels of screens that a unit may have in a battle. Checks take a ship's, but not a fighter's. */
const levelsOf = ({ hull, screens }: Ship): number[] =>
  hull === "fighter" ? [screens] : Array.from({ length: screens + 1 }, (_, level) => level);

/** The notes on the weapons that one side fires at the other. */
function ignoredOfSide({ sides, rules, pdaf, torpedo }: Battle<Ship, Weapon>, side: number): string[] {
  const [ships, enemies] = [distinct(sides[side].ships), distinct(sides[1 - side].ships)];
  const fighters = enemies.filter(({ hull }) => hull === "fighter");
  const notesOn = (weapon: Weapon, targets: readonly Ship[]): string[] =>
    ignoredOfWeapon(
      weapon,
      rules,
      distinct(targets.flatMap(levelsOf)).filter((level) => level <= mostScreensUnder(rules)),
    );
  const ofPdaf = (): string[] => [
    ...notesOn(pdaf, fighters),
    ...(pdaf.shots ? [`A PDAF fires as a ${pdaf.name}, but never runs out of shots.`] : []),
  ];
  const ofTorpedo = (): string[] => [
    ...notesOn(torpedo, enemies),
    ...((torpedo.shots ?? 1) > 1 ? [`The torpedo ability gives one shot, whatever the shots of ${torpedo.name}.`] : []),
  ];
  return ships.flatMap((ship) => [
    ...ship.mounts.flatMap(({ weapon }) => notesOn(weapon, enemies)),
    ...(ship.pdaf > 0 && fighters.length > 0 ? ofPdaf() : []),
    ...(ship.abilities.includes("torpedo") ? ofTorpedo() : []),
  ]);
}

/** What the rules ignore of the weapons that the two sides fire. */
export const ignoredOfShips = (battle: Battle<Ship, Weapon>): string[] =>
  distinct(SIDES.flatMap((_, side) => ignoredOfSide(battle, side)));
