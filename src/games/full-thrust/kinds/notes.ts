import { distinct } from "../../../core/lists.js";
import type { Given } from "../../../study/given.js";
import { type Battle, SIDES } from "../battle/setup.js";
import { ignoredOfSettings, ignoredOfWeapon } from "../fire/ignored.js";
import type { Ship } from "../ships/ship.js";
import type { Weapon } from "../ships/weapons.js";
import { chosenFor, SIDE_SETTINGS as SIDE } from "./battle-settings.js";
import { SALVO_SETTINGS as SALVO } from "./salvo-settings.js";

/** What a salvo was given that its rules ignore. */
export function ignoredInSalvo(given: Given): string[] {
  const rules = given.get(SALVO.rules);
  const chosen = {
    races: [given.get(SALVO.attacker), given.get(SALVO.defender)],
    crew: given.maybe(SALVO.crew),
    beam: given.maybe(SALVO.beam),
    ecm: given.maybe(SALVO.ecm),
    coasting: given.get(SALVO.coasting),
  };
  return [
    ...given.get(SALVO.weapons).flatMap(({ weapon }) => ignoredOfWeapon(weapon, rules, given.get(SALVO.range))),
    ...ignoredOfSettings(chosen, rules),
  ];
}

function weaponsIn({ sides, pdaf, torpedo }: Battle<Ship, Weapon>): Weapon[] {
  return sides.flatMap(({ ships }, side) => {
    const facesFighters = sides[1 - side].ships.some(({ hull }) => hull === "fighter");
    return distinct(ships).flatMap((ship) => [
      ...ship.mounts.map(({ weapon }) => weapon),
      ...(ship.pdaf > 0 && facesFighters ? [pdaf] : []),
      ...(ship.abilities.includes("torpedo") ? [torpedo] : []),
    ]);
  });
}

/** What a battle was given that its rules ignore. */
export function ignoredInBattle(given: Given, battle: Battle<Ship, Weapon>): string[] {
  const chosen = SIDES.map((side) => ({
    races: [chosenFor(given, side, SIDE.race)],
    crew: chosenFor(given, side, SIDE.crew),
    beam: chosenFor(given, side, SIDE.beam),
    ecm: chosenFor(given, side, SIDE.ecm),
    coasting: chosenFor(given, side, SIDE.coasting),
  }));
  return [
    ...distinct(weaponsIn(battle)).flatMap((weapon) => ignoredOfWeapon(weapon, battle.rules)),
    ...chosen.flatMap((side) => ignoredOfSettings(side, battle.rules)),
  ];
}
