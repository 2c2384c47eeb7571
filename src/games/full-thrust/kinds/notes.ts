import { distinct } from "../../../core/lists.js";
import type { Given } from "../../../study/given.js";
import { type Battle, SIDES } from "../battle/setup.js";
import { ignoredOfSettings, ignoredOfWeapon } from "../fire/ignored.js";
import { type FullThrustRules, mostScreensUnder } from "../ruleset.js";
import { designsIn } from "../ships/fleets.js";
import type { Ship } from "../ships/ship.js";
import type { Weapon } from "../ships/weapons.js";
import { BATTLE_SETTINGS as BATTLE, chosenFor, SIDE_SETTINGS as SIDE, type SideName } from "./battle-settings.js";
import { weaponUnder } from "./editions.js";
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
  const most = mostScreensUnder(rules);
  return [
    ...(given.get(SALVO.screens) > most
      ? [`Under ${rules.name} rules, screens above level ${most} count as ${most}.`]
      : []),
    ...(given.get(SALVO.armour) > 0 && !rules.fleetBook
      ? [`Under ${rules.name} rules, armour is ignored. Only the Fleet Book has it.`]
      : []),
    ...given
      .get(SALVO.weapons)
      .flatMap(({ weapon }) =>
        ignoredOfWeapon(
          weaponUnder(given, weapon),
          rules,
          [Math.min(most, given.get(SALVO.screens))],
          given.get(SALVO.range),
        ),
      ),
    ...ignoredOfSettings(chosen, rules),
  ];
}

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

/** The notes on the crews and races that a side's ships have of their own. */
function ignoredOfOwn(given: Given, side: SideName, rules: FullThrustRules): string[] {
  const [crew, race] = [chosenFor(given, side, SIDE.crew), chosenFor(given, side, SIDE.race)];
  return designsIn(given.get(BATTLE[side])).flatMap(({ name, own }) => {
    if (!own) return [];
    const chosen = { races: [own.race], crew: own.crew, beam: undefined, ecm: undefined, coasting: undefined };
    const keeps = (what: string): string => `${name} keeps its own ${what}, whatever its side's.`;
    return [
      ...(crew && own.crew && crew !== own.crew ? [keeps(`crew, ${own.crew}`)] : []),
      ...(race && own.race && race.name !== own.race.name ? [keeps(`race, ${own.race.name}`)] : []),
      ...ignoredOfSettings(chosen, rules),
    ];
  });
}

/** What the rules ignore of the weapons that the two sides fire. */
export const ignoredOfShips = (battle: Battle<Ship, Weapon>): string[] =>
  distinct(SIDES.flatMap((_, side) => ignoredOfSide(battle, side)));

/** What the rules ignore of the sides' settings. */
export const ignoredOfSides = (given: Given, rules: FullThrustRules): string[] =>
  SIDES.flatMap((side) => {
    const chosen = {
      races: [chosenFor(given, side, SIDE.race)],
      crew: chosenFor(given, side, SIDE.crew),
      beam: chosenFor(given, side, SIDE.beam),
      ecm: chosenFor(given, side, SIDE.ecm),
      coasting: chosenFor(given, side, SIDE.coasting),
    };
    return ignoredOfSettings(chosen, rules);
  });

/** What a battle was given that its rules ignore. */
export const ignoredInBattle = (given: Given, battle: Battle<Ship, Weapon>): string[] => [
  ...ignoredOfShips(battle),
  ...ignoredOfSides(given, battle.rules),
  ...SIDES.flatMap((side) => ignoredOfOwn(given, side, battle.rules)),
];
