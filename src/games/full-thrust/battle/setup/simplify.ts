import { cached, distinct, groupBy } from "../../../../core/lists.js";
import { unnamedText } from "../../../../core/plain.js";
import { firesAhead } from "../../rules/editions/editions.js";
import { checkDiceOf, fireRuleOf, inDealingOrder } from "../../rules/fire/fire.js";
import type { SalvoGiven } from "../../rules/fire/rule.js";
import { bookPointsWith, chargedArcs } from "../../rules/fleet-book/weapons.js";
import { movementOf } from "../../rules/movement/movements.js";
import { NO_RACE } from "../../rules/races.js";
import type { FullThrustRules } from "../../rules/ruleset.js";
import { EXTENDED_RANGE } from "../../rules/ships/fleet-book-hull.js";
import { arcsOf, hasOrdnance, type Ship } from "../../rules/ships/ship.js";
import type { Gun, Mount, Weapon } from "../../rules/ships/weapons.js";
import { type Battle, type Combatant, diceOf, layersOf, type ShipDice, type Side, textOf } from "./battle.js";

/*
 * Battles that are fought alike should share their trials, so what cannot affect the dice is left out of them here.
 * So is the order in which ships and weapons were typed, unless a setting asks for it.
 * Anything that is not named here stays in, and so tells one battle from another.
 */

function asFired(
  { mass: _mass, points: _points, tech: _tech, defence: _defence, ...gun }: Weapon,
  rules: FullThrustRules,
): Gun {
  return { ...gun, checkDice: checkDiceOf(gun, rules) };
}

/** What the battle is, as far as that decides which of a ship's details matter. */
interface Field {
  readonly rules: FullThrustRules;
  readonly line: boolean;
  readonly facesCourse: boolean;
  /** Whether any ship has several layers of armour, against which the order of weapons counts. */
  readonly layered: boolean;
  /** Whether this side's groups fly, and whether the enemy has anything for its point defence to fire at. */
  readonly groupsFly: boolean;
  readonly isThreatened: boolean;
}

type Fought = Pick<Battle<Ship, Weapon>, "rules" | "movement" | "sides">;

/** Murray's fighters and fighter groups never meet. */
const meetsGroups = ({ ships }: Side<Ship>): boolean => ships.every(({ hull }) => hull !== "fighter");

function fieldOf({ rules, movement, sides }: Fought, side: number): Field {
  const [own, enemy] = [sides[side], sides[1 - side]];
  const threatens = (ship: Ship): boolean =>
    hasOrdnance({ mounts: loadedMounts(ship), fighterGroups: meetsGroups(own) ? ship.fighterGroups : [] });
  return {
    rules,
    line: !movementOf({ movement }).orders,
    facesCourse: movementOf({ movement }).orders?.facesCourse === true,
    layered: sides.some(({ ships }) => ships.some((it) => layersOf(it).length > 1)),
    groupsFly: meetsGroups(enemy),
    isThreatened: distinct(enemy.ships).some(threatens),
  };
}

/** A launcher has the reach of its magazine's salvos, and with none it is silent. */
export const loadedMounts = ({ mounts, fleetBook }: Ship): Mount<Weapon & Pick<Gun, "magazine">>[] =>
  mounts.flatMap(({ magazine = 0, ...mount }) => {
    if (!mount.weapon.isLauncher) return mount;
    const load = fleetBook?.magazines?.[magazine];
    const bands = mount.weapon.bands.map((reach) => (load?.isExtended ? reach * EXTENDED_RANGE : reach));
    return load?.salvos ? { ...mount, weapon: { ...mount.weapon, bands, magazine } } : [];
  });

function asMounted(ship: Ship, { rules, line, layered, isThreatened }: Field): Mount<Gun>[] {
  let turn = 0;
  return loadedMounts(ship).map((mount, at, all) => {
    // Under line movement every target is dead ahead.
    const arcs = line ? (firesAhead(mount, ship) ? "F" : "P") : arcsOf(mount, ship.hull);
    const gun = asFired(mount.weapon, rules);
    if (!ship.fleetBook) return { ...mount, arcs, weapon: gun };
    if (layered && mount.weapon !== all[at - 1]?.weapon) turn++;
    const dearness = bookPointsWith(mount.weapon, chargedArcs(mount, ship.fleetBook.beta));
    const defence = isThreatened ? mount.weapon.defence : undefined;
    return { ...mount, arcs, weapon: { ...gun, dearness, turn, defence } };
  });
}

function asFielded(ship: Ship, field: Field): Combatant {
  const {
    mass,
    points,
    hasPoints,
    cost,
    parent,
    own,
    overMass,
    adaf,
    fighterGroups,
    ftl,
    tech,
    faults,
    fleetBook,
    ...fighting
  } = ship;
  return {
    ...fighting,
    abilities: ship.abilities.toSorted(),
    mounts: inDealingOrder(asMounted(ship, field), field.rules),
    ...(field.groupsFly && fighterGroups.length > 0 && { fighterGroups }),
    ...(field.isThreatened && adaf > 0 && { adaf }),
    ...(fleetBook && {
      pdaf: field.isThreatened ? ship.pdaf : 0,
      fleetBook: {
        armour: fleetBook.armour,
        boxesPerParty: fleetBook.boxesPerParty,
        beta: fleetBook.beta && !field.line,
        advancedDrive: fleetBook.advancedDrive && field.facesCourse,
        magazines: fleetBook.magazines,
        shrouds: fleetBook.shrouds,
      },
    }),
  };
}

/** A price list fields the same few classes thousands of times. */
const fieldedBefore = new WeakMap<Ship, WeakMap<FullThrustRules, Map<string, Combatant>>>();

function fieldedOnce(ship: Ship, field: Field): Combatant {
  const byRules = cached(fieldedBefore, ship, () => new WeakMap());
  const byField = cached(byRules, field.rules, () => new Map());
  const { rules: _rules, ...rest } = field;
  return cached(byField, Object.values(rest).join(), () => asFielded(ship, field));
}

const STANDARD_DICE = diceOf({}, NO_RACE);

/** A die that all of a side's ships share is the side's, whoever chose it. Any other is on each of its ships. */
function fieldedSide(side: Side<Ship>, field: Field): ShipDice & Pick<Side, "ships"> {
  const { rules } = field;
  const reads = (given: SalvoGiven): boolean => fireRuleOf(rules).reads(given, rules);
  const read = (["crew", "beam", "ecm"] as const).filter((key) => reads(key) || (key === "crew" && reads("grade")));
  const designs = distinct(side.ships);
  const dice = designs.map((ship) => diceOf(ship, side));
  const mixed = read.filter((key) => dice.some((it) => unnamedText(it[key]) !== unnamedText(dice[0][key])));
  const shared = read.filter((key) => !mixed.includes(key));
  const some = (all: ShipDice, keys: typeof read): Partial<ShipDice> =>
    Object.fromEntries(keys.map((key) => [key, all[key]]));
  const fielded = new Map(
    designs.map((ship, at): [Ship, Combatant] => [
      ship,
      mixed.length > 0 ? { ...fieldedOnce(ship, field), own: some(dice[at], mixed) } : fieldedOnce(ship, field),
    ]),
  );
  return {
    ...STANDARD_DICE,
    ...some(dice[0], shared),
    ships: side.ships.map((ship) => fielded.get(ship) as Combatant),
  };
}

/** A side's ships as they are fought, in the order in which they were typed. */
export const typedShips = (battle: Battle<Ship, Weapon>, side: number): readonly Combatant[] =>
  fieldedSide(battle.sides[side], fieldOf(battle, side)).ships;

/** A ship's race must already have been turned into its dice. */
export function simplified({ sides, rules, pdaf, torpedo, ...battle }: Battle<Ship, Weapon>): Battle {
  const line = !movementOf(battle).orders;
  const reads = (given: SalvoGiven): boolean => fireRuleOf(rules).reads(given, rules);
  const sideOf = (index: number): Side => {
    const [side, enemy] = [sides[index], sides[1 - index]];
    const { ships: typed, ...dice } = fieldedSide(side, fieldOf({ ...battle, rules, sides }, index));
    const classes = distinct(typed).length > 1 ? groupBy(typed, textOf) : new Map([["", typed]]);
    // Under simultaneous fire, only `best` cares who declares first.
    const ordered = classes.size > 1 && (battle.fire === "alternate" || side.doctrine === "best");
    const firingOrder = ordered ? side.firingOrder : "strongest";
    const asTyped = firingOrder === "listed" || enemy.targeting === "in-order";
    return {
      ...side,
      ...dice,
      ...(reads("coasting") ? {} : { coasting: false }),
      ...(line
        ? { pilot: "drift", speed: typed.some(({ role }) => role?.isConvoy) ? side.speed : 0 }
        : { coasting: false }),
      firingOrder,
      // With one fire control a ship, or one enemy, there is nothing to choose.
      doctrine: battle.fire === "alternate" && typed.every(({ firecons }) => firecons < 2) ? "best" : side.doctrine,
      targeting: enemy.ships.length > 1 ? side.targeting : "threat",
      ships: asTyped ? typed : [...classes.keys()].sort().flatMap((text) => classes.get(text) ?? []),
    };
  };
  const screenedEcm = sides.some((side) =>
    side.ships.some((ship) => diceOf(ship, side).ecm && (ship.screens > 0 || rules.screenBonus[0] !== 0)),
  );
  const idleRulings = {
    ...(screenedEcm && fireRuleOf(rules).keys(rules).includes("screens_add_to")
      ? {}
      : ({ screensAddTo: "hull" } as const)),
    ...(line || movementOf(battle).orders?.facesCourse ? ({ freeRotation: "coasting" } as const) : {}),
    ...(line && rules.fleetBook ? ({ fleetBook: { ...rules.fleetBook, aftFire: "coasting" } } as const) : {}),
  };
  return {
    ...battle,
    ...(line ? { table: null } : { closing: 0, closest: 0 }),
    // The check dice that a house rule gives by name are now on the guns themselves.
    rules: { ...rules, ...idleRulings, description: "", fighterCheck: { ...rules.fighterCheck, dice: new Map() } },
    sides: [sideOf(0), sideOf(1)],
    pdaf: asFired(pdaf, rules),
    torpedo: asFired(torpedo, rules),
  };
}
