import { SIDES, type SideName } from "../../../../balance/sides/sides.js";
import { Forbidden } from "../../../../core/errors.js";
import { distinct } from "../../../../core/lists.js";
import type { Row, Values } from "../../../../core/rows.js";
import { showDie, showDieOrNone } from "../../../../dice/roll/die.js";
import type { Resolved } from "../../../../study/contract/kind.js";
import type { CellSettings } from "../../../../study/settings/cell-settings.js";
import { contestOf, type Trial } from "../../../../study/sweep/trial.js";
import { type Battle, diceOf, type Side } from "../../battle/setup/battle.js";
import { simplified } from "../../battle/setup/simplify.js";
import { SHIPYARD } from "../../files/definitions/shipyard.js";
import { hasFixedDamage } from "../../rules/fire/damage.js";
import { batteryAt, fighterRules } from "../../rules/fire/fire.js";
import { ABILITIES_NEED_FIXED_DAMAGE } from "../../rules/fire/volley.js";
import { movementOf } from "../../rules/movement/movements.js";
import { D6, type FullThrustRules } from "../../rules/ruleset.js";
import { FIGHTER, modifierOf } from "../../rules/second-edition/fighters.js";
import { type Kit, kitOf } from "../../rules/ships/kit.js";
import { isFighter, type Ship } from "../../rules/ships/ship.js";
import type { Weapon } from "../../rules/ships/weapons.js";
import { checkEditions, editionNotes, pricingColumn } from "./editions.js";
import { convoyOf, endingColumns, scoresPoints } from "./endings.js";
import { pointsFacts, pointsNotes } from "./points.js";
import { checkSetUp } from "./set-up.js";
import { movementColumns, rangeIn, BATTLE_SETTINGS as SETTINGS, tableIn } from "./settings.js";
import { fleetOf, priceFor, sideKit, sideOf } from "./sides.js";
import { tryShots } from "./trial-shots.js";
import { checkUnplayed, unplayedColumn } from "./unplayed.js";
import { checkKits, kitCaveats, ownKitNotes, unusedInBattle } from "./unused.js";
import { checkWeapons, shotsNotes } from "./weapons-as-written.js";

function checkFighters(ships: readonly Ship[], rules: FullThrustRules): void {
  for (const { abilities, mounts } of distinct(ships).filter(isFighter)) {
    fighterRules(rules);
    const batteries = mounts.flatMap(({ weapon }) =>
      weapon.bands.flatMap((edge) => batteryAt(weapon, edge, D6, rules) ?? []),
    );
    if (
      modifierOf(abilities, true) !== 0 &&
      batteries.some((battery) => !battery.torpedo && !hasFixedDamage(battery))
    ) {
      throw new Forbidden(ABILITIES_NEED_FIXED_DAMAGE);
    }
  }
}

/** The battle as it was asked for, before `simplified` leaves out what does not matter. */
export function askedFor(
  given: CellSettings,
  red: readonly Ship[] = fleetOf(given, "red"),
  blue: readonly Ship[] = fleetOf(given, "blue"),
): Battle<Ship, Weapon> {
  const { weapons } = given.catalog.from(SHIPYARD);
  checkSetUp(given);
  return {
    rules: given.get(SETTINGS.rules),
    sides: [sideOf(given, "red", red), sideOf(given, "blue", blue)],
    movement: given.get(SETTINGS.movement),
    table: tableIn(given),
    range: rangeIn(given),
    closing: given.get(SETTINGS.closing),
    closest: given.get(SETTINGS.closest),
    fire: given.get(SETTINGS.fire),
    turnLimit: given.get(SETTINGS.turnLimit),
    scoresPoints: scoresPoints(given) || undefined,
    pdaf: weapons.get(FIGHTER.pdaf),
    torpedo: weapons.get(FIGHTER.torpedo),
  };
}

/** Every gun that may fire in a battle. Shots are the mounted ones' alone, since PDAF and abilities have their own. */
export function weaponsIn(given: CellSettings, [red, blue]: readonly (readonly Ship[])[]): Weapon[] {
  const { weapons } = given.catalog.from(SHIPYARD);
  const standIn = (name: string): Weapon => ({ ...weapons.get(name), shots: undefined });
  const firedAt =
    (enemies: readonly Ship[]) =>
    (ship: Ship): Weapon[] => [
      ...ship.mounts.flatMap(({ weapon }) => (weapon.ordnance ? [] : weapon)),
      ...(ship.pdaf > 0 && enemies.some(isFighter) ? [standIn(FIGHTER.pdaf)] : []),
      ...(ship.abilities.includes("torpedo") ? [standIn(FIGHTER.torpedo)] : []),
    ];
  return [...red.flatMap(firedAt(blue)), ...blue.flatMap(firedAt(red))];
}

export const battleOf = (given: CellSettings): Battle => simplified(askedFor(given));

/** A battle between these ships, under a cell's other settings. The cell need have no fleets. */
export function battleBetween(given: CellSettings, red: readonly Ship[], blue: readonly Ship[]): Battle {
  const battle = askedFor(given, red, blue);
  const ships = battle.sides.flatMap((side) => side.ships);
  checkEditions(ships, battle.rules);
  checkFighters(ships, battle.rules);
  return simplified(battle);
}

const showKit = ({ race, crew, beam, ecm }: Kit): Values => ({
  race: race.name,
  crew,
  beam: showDie(beam),
  ecm: showDieOrNone(ecm),
});

/** What all of a side's ships have, or where they differ, what those have that bring nothing of their own. */
function kitShown(given: CellSettings, side: SideName, ships: readonly Ship[]): Values {
  const chosen = sideKit(given, side);
  const [first, ...others] = distinct(ships.map(({ own }) => own)).map((own) => showKit(kitOf(own, chosen)));
  if (others.length === 0) return first;
  const shared = Object.entries(first).filter(([key, value]) => others.every((it) => it[key] === value));
  return { ...showKit(kitOf({}, chosen)), ...Object.fromEntries(shared) };
}

/** A side's columns, without the side's name in front. */
function shownFor(
  given: CellSettings,
  side: SideName,
  { ships, beam, ecm, firingOrder, breaksAt, ...own }: Side<Ship>,
): Values {
  return {
    ...own,
    firing_order: firingOrder,
    ...kitShown(given, side, ships),
  };
}

/** The effective value of each side's every setting. */
export function sideColumns(given: CellSettings, { sides }: Battle<Ship, Weapon>): Row {
  const columns: Row = {};
  for (const [index, side] of SIDES.entries()) {
    const shown = shownFor(given, side, sides[index]);
    for (const name in shown) columns[`${side}_${name}`] = shown[name];
  }
  return columns;
}

/** In rough nanoseconds. */
const TOURNAMENT_WORK = 1e9;

export function trialOf(battle: Battle): Trial {
  const [red, blue] = battle.sides.map((side) => side.ships.length);
  const work = movementOf(battle).work(red, blue);
  const hasTournament = battle.sides.some(({ pilot }) => pilot === "best");
  const { data, subject } = contestOf("battle", battle, work, hasTournament ? TOURNAMENT_WORK : 0);
  return {
    data,
    subject() {
      tryShots(battle);
      return subject();
    },
    ...(hasTournament && { guidedBy: (guide) => guidedTrial(battle, guide.data as Battle) }),
  };
}

/** One movement's styles mean nothing under another, and a pilot that was asked for must still fly. */
function guidedTrial(battle: Battle, guide: Battle): Trial {
  const flying = ({ movement, sides }: Battle): string => `${[movement, ...sides.map(({ pilot }) => pilot)]}`;
  if (flying(battle) !== flying(guide)) return trialOf(battle);
  const [red, blue] = battle.sides.map((side) => side.ships.length);
  return contestOf("battle", { ...battle, stylesFrom: guide }, movementOf(battle).work(red, blue), TOURNAMENT_WORK);
}

/** Every battle holds the dice of all hulls and crews, and the weapons of PDAF and the torpedo ability, used or not. */
function inPlay({ pdaf, torpedo, rules, ...battle }: Battle): unknown {
  const ships = battle.sides.flatMap((side) => side.ships);
  return {
    ...battle,
    pdaf: ships.some(isFighter) && ships.some((ship) => ship.pdaf > 0) && pdaf,
    torpedo: ships.some(({ abilities }) => abilities.includes("torpedo")) && torpedo,
    rules: {
      ...rules,
      hullDice: ships.map(({ hull }) => hull !== "fighter" && rules.hullDice[hull]),
      crewDice: battle.sides.flatMap((side) => side.ships.map((ship) => rules.crewDice[diceOf(ship, side).crew])),
    },
  };
}

export function resolveBattle(given: CellSettings): Resolved {
  const warships = SIDES.map((side) => fleetOf(given, side));
  const battle = askedFor(given, warships[0], warships[1]);
  const fleets = warships.map((ships, at) => [...ships, ...convoyOf(given, SIDES[at], priceFor(given, SIDES[at]))]);
  checkEditions(fleets.flat(), battle.rules);
  checkFighters(fleets.flat(), battle.rules);
  checkWeapons(battle);
  checkKits(given, fleets.flat());
  const leftOut = checkUnplayed(given, fleets);

  const settings: Row = {
    ...given.values,
    ...pricingColumn(given),
    ...unplayedColumn(fleets),
    ...sideColumns(given, battle),
    ...movementColumns(given),
    ...endingColumns(given),
  };
  for (const [index, side] of SIDES.entries()) {
    settings[`${side}_class`] = given.get(SETTINGS[side]).classes;
    settings[`${side}_ships`] = warships[index].length;
  }
  const fought = simplified(battle);
  const [red, blue] = SIDES.map((side) => pointsFacts(given, side, battle, fought));
  const [{ points_red }, { points_blue }] = [red, blue];
  settings.points_ratio = points_red && points_blue ? points_red / points_blue : null;
  return {
    settings,
    dice: null,
    facts: {
      ...red,
      ...blue,
      turn_limit: battle.turnLimit,
      convoy_ships: fleets.flat().length - warships.flat().length,
    },
    trial: trialOf(fought),
    trials: movementOf(battle).trials,
    inPlay: () => inPlay(fought),
    unused: unusedInBattle(given, fleets),
    caveats: [...leftOut, ...kitCaveats(given, fleets)],
    notes: [
      ...editionNotes(given),
      ...shotsNotes(battle),
      ...ownKitNotes(given, fleets),
      ...SIDES.flatMap((side) => pointsNotes(given, side)),
    ],
  };
}
