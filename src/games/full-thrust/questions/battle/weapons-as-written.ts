import { SIDES } from "../../../../balance/sides/sides.js";
import { distinct } from "../../../../core/lists.js";
import type { Battle } from "../../battle/setup/battle.js";
import { checkWeapon } from "../../rules/fire/check-weapon.js";
import { plainRules } from "../../rules/ordnance/strikes.js";
import { mostScreensUnder } from "../../rules/ruleset.js";
import { isFighter, type Ship } from "../../rules/ships/ship.js";
import type { Weapon } from "../../rules/ships/weapons.js";

/** The levels of screens that a unit may have in a battle. Checks take a ship's, but not a fighter's. */
const levelsOf = ({ hull, screens }: Ship): number[] =>
  hull === "fighter" ? [screens] : Array.from({ length: screens + 1 }, (_, level) => level);

/** Refuses a battle in which some weapon would not be played as it was written. */
export function checkWeapons({ sides, rules, pdaf, torpedo }: Battle<Ship, Weapon>): void {
  for (const side of SIDES.keys()) {
    const enemies = distinct(sides[1 - side].ships);
    const fighters = enemies.filter(isFighter);
    const check = (weapon: Weapon, targets: readonly Ship[]): void =>
      checkWeapon(
        weapon,
        weapon.ordnance ? plainRules(rules) : rules,
        distinct(targets.flatMap(levelsOf)).filter((level) => level <= mostScreensUnder(rules)),
      );
    for (const ship of distinct(sides[side].ships)) {
      for (const { weapon } of ship.mounts) check(weapon, enemies);
      if (ship.pdaf > 0 && fighters.length > 0) check(pdaf, fighters);
      if (ship.abilities.includes("torpedo")) check(torpedo, enemies);
    }
  }
}

/** A PDAF and the torpedo ability fire as a weapon does, but have their own number of shots. */
export function shotsNotes({ sides, pdaf, torpedo }: Battle<Ship, Weapon>): string[] {
  const meetsFighters = (side: number): boolean => sides[1 - side].ships.some(isFighter);
  const firesPdaf = sides.some(({ ships }, side) => ships.some((ship) => ship.pdaf > 0) && meetsFighters(side));
  const hasAbility = sides.some(({ ships }) => ships.some(({ abilities }) => abilities.includes("torpedo")));
  return [
    ...(firesPdaf && pdaf.shots ? [`A PDAF fires as a ${pdaf.name}, but never runs out of shots.`] : []),
    ...(hasAbility && (torpedo.shots ?? 1) > 1
      ? [`The torpedo ability gives one shot, whatever the shots of ${torpedo.name}.`]
      : []),
  ];
}
