// Writes missiles, fighter groups and point defence into the kernel, as `kernel/state/ordnance.ts` reads them.

import { editionOf } from "../../rules/editions/editions.js";
import { movementOf } from "../../rules/movement/movements.js";
import { ATTACKERS, attackerOf, CLOSE_BY, defenceDie, dogfightDie } from "../../rules/ordnance/point-defence.js";
import {
  enduranceOf,
  moveOf,
  type Strike,
  strikeOf,
  strikeOfGroup,
  strikesOnce,
  VECTOR_RADIUS,
} from "../../rules/ordnance/strikes.js";
import { type FullThrustRules, mostScreensUnder } from "../../rules/ruleset.js";
import type { FighterGroup } from "../../rules/ships/fighter-group.js";
import { hasOrdnance } from "../../rules/ships/ship.js";
import { DEFENCES, type Defence, type Gun, mostDiceOf, ORDNANCE } from "../../rules/ships/weapons.js";
import type { ShipClass } from "../odds/guns.js";
import { hitDie, killTable, onTargetTable } from "../odds/ordnance.js";
import type { Battle } from "../setup/battle.js";
import type { Address, Fields } from "./memory.js";
import type { Records } from "./records.js";

/** A pulser with more dice than this does more against a ship than as point defence. */
const MOST_DICE_TO_SPARE = 2;

function writeStrike(records: Records, strike: Strike, rules: FullThrustRules): Address {
  const levels = Array.from({ length: mostScreensUnder(rules) + 1 }, (_, screens) => hitDie(strike, screens, rules));
  return records.memory.record("Strike", {
    attacker: ATTACKERS.indexOf(strike.attacker),
    onTarget: records.table(onTargetTable(strike)),
    hits: records.memory.words(levels.map((die) => records.weaponDice([die]))),
  });
}

function groupFields(records: Records, group: FighterGroup, rules: FullThrustRules): Fields {
  const [{ groups }, strike] = [editionOf(rules), strikeOfGroup(group)];
  const dogfight = ATTACKERS.map((enemy) =>
    enemy.endsWith("fighters") ? records.table(killTable(dogfightDie(group, enemy, groups))) : 0,
  );
  return {
    fighters: group.fighters,
    move: moveOf(group, groups),
    endurance: enduranceOf(group, groups),
    attacker: ATTACKERS.indexOf(attackerOf(group)),
    strike: strike ? writeStrike(records, strike, rules) : 0,
    strikesOnce: strikesOnce(group),
    dogfight: records.memory.words(dogfight),
  };
}

/** Launchers, racks, heavy missiles and then bolts. */
const launchOrder = ({ ordnance = "salvo", isLauncher }: Gun): number => (isLauncher ? -1 : ORDNANCE.indexOf(ordnance));

const defenceOrder = ({ defence }: Gun): number => DEFENCES.indexOf(defence as Defence);

/** The fields of a `ShipClass` that ordnance needs. */
export function ordnanceFields(records: Records, shipClass: ShipClass): Fields {
  const { memory } = records;
  const { rules } = shipClass.shotCache.conditions;
  const groups = shipClass.groups.map((mount, group) => ({
    weapon: mount.weapon,
    group,
    arcs: shipClass.arcsOf(mount),
    reach: Math.max(...mount.weapon.bands),
  }));
  const launchers = groups
    .filter(({ weapon }) => weapon.ordnance)
    .sort((a, b) => launchOrder(a.weapon) - launchOrder(b.weapon))
    .map(({ weapon, ...fields }) => {
      const store = shipClass.storeOf(fields.group);
      const shots = shipClass.groups[store].weapon.shots ?? 0;
      return { ...fields, store, shots, strike: writeStrike(records, strikeOf(weapon), rules) };
    });
  const defenceGuns = groups
    .filter(({ weapon }) => weapon.defence)
    .sort((a, b) => defenceOrder(a.weapon) - defenceOrder(b.weapon))
    .map(({ weapon, ...fields }) => ({
      ...fields,
      defence: defenceOrder(weapon),
      prefersShips: weapon.defence !== "pds" || mostDiceOf(weapon) > MOST_DICE_TO_SPARE,
      isOneShot: weapon.shots === 1,
    }));
  const carried = (shipClass.ship.fighterGroups ?? []).map((group) => groupFields(records, group, rules));
  return {
    launchers: memory.chain("Launcher", launchers),
    defenceGuns: memory.chain("DefenceGun", defenceGuns),
    carried: memory.chain("GroupClass", carried),
  };
}

/** 0 for a battle that has no need of them. */
export function writeOrdnanceRules(records: Records, battle: Battle): Address {
  const ships = battle.sides.flatMap((side) => side.ships);
  if (!ships.some((ship) => hasOrdnance(ship) || ship.fleetBook?.shrouds)) return 0;
  const [{ groups }, { orders }] = [editionOf(battle.rules), movementOf(battle)];
  const kills = DEFENCES.flatMap((defence) =>
    ATTACKERS.map((attacker) => {
      const die = defenceDie(defence, attacker, groups);
      return die ? records.table(killTable(die, defence === "scattergun" && attacker !== "bolt")) : 0;
    }),
  );
  return records.memory.record("OrdnanceRules", {
    closeBy: CLOSE_BY,
    missileRadius: orders?.facesCourse ? CLOSE_BY : VECTOR_RADIUS,
    secondMove: orders ? groups.secondMove : 0,
    movesAfterShips: groups.movesAfterShips,
    adafFire: groups.adafFire,
    kills: records.memory.words(kills),
  });
}
