// Writes a battle into the kernel, as `kernel/state/setup.ts` reads it.

import { editionOf } from "../../rules/editions/editions.js";
import { SIX_ARCS } from "../../rules/fleet-book/six-arcs.js";
import { movementOf } from "../../rules/movement/movements.js";
import { SET_UP, stationsOf } from "../../rules/movement/table.js";
import type { ShipClass } from "../odds/guns.js";
import type { Unit } from "../odds/ranks.js";
import { CLOSING, type Style, USUAL, WAITING } from "../players/styles.js";
import type { Battle } from "../setup/battle.js";
import { priceGroupsOf } from "../setup/price-groups.js";
import type { Address } from "./memory.js";
import type { Observer } from "./observer.js";
import type { Records } from "./records.js";

/** What a battle is flown with: the styles that either side may fly, and for each side where its shares of them are. */
export interface Flying {
  readonly styles: readonly Style[];
  readonly shares: readonly Address[];
}

function writeClass(records: Records, shipClass: ShipClass): Address {
  const { memory } = records;
  const { ship, groups, shotCache, thresholds } = shipClass;
  const { armour = [], beta = false, boxesPerParty = 0 } = ship.fleetBook ?? {};
  return records.once(shipClass, () =>
    memory.record("ShipClass", {
      guns: records.state(shipClass.intact),
      systems: records.state(shipClass.systems),
      fighter: ship.hull === "fighter",
      hullBoxes: ship.boxes,
      marks: memory.words(thresholds.map(({ boxesLeft }) => boxesLeft)),
      lostOns: memory.words(thresholds.map(({ lostOn }) => lostOn)),
      layers: armour.length,
      armour: memory.words(armour.toReversed()),
      limited: memory.chain(
        "LimitedWeapons",
        groups.flatMap(({ weapon }, group) =>
          weapon.shots ? { group, weapon: records.numberOf(weapon), shots: weapon.shots } : [],
        ),
      ),
      pdafShots: memory.words(shotCache.pdaf.map((shot) => records.shot(shot))),
      skew: Number(beta),
      groups: groups.length,
      dearestFirst: memory.words(shipClass.dearestFirst),
      boxesPerParty,
    }),
  );
}

function writeSide(records: Records, battle: Battle, index: number, all: readonly Unit[], flying: Flying): Address {
  const { memory } = records;
  const [side, enemy] = [battle.sides[index], battle.sides[1 - index]];
  const units = all.filter((unit) => unit.side === index);
  const priceGroups = priceGroupsOf(battle, index);
  const hasFighters = enemy.ships.some(({ hull }) => hull === "fighter");
  const { orders } = movementOf(battle);
  const stations = stationsOf(units.length, battle.table, battle.range);
  const ships = units.map((unit) =>
    memory.record("Ship", {
      shipClass: writeClass(records, unit.shipClass),
      ...stations[unit.station],
      priceGroup: priceGroups[unit.index],
      firesPdaf: unit.ship.pdaf > 0 && hasFighters,
      menus: orders ? records.menuSlots(orders, unit.shipClass) : 0,
    }),
  );
  const places = (asTyped: boolean): Address =>
    memory.words([...units.keys()].sort((a, b) => (asTyped ? units[a].index - units[b].index : 0)));
  const ranks = side.targeting !== "in-order" && enemy.ships.length > 1;
  return memory.record("Side", {
    speed: side.speed,
    size: units.length,
    ships: memory.words(ships),
    firers: places(side.firingOrder === "listed"),
    asTargets: places(enemy.targeting === "in-order"),
    priceGroups: Math.max(...priceGroups) + 1,
    concentrates: side.doctrine === "concentrate",
    seeksBest: side.doctrine === "best",
    ranks,
    byThreat: ranks && side.targeting === "threat",
    coasting: side.coasting,
    styles: orders ? memory.words(flying.styles.map((style) => records.style(style))) : 0,
    shares: flying.shares[index],
  });
}

/** Returns the address of its `Setup`. */
export function writeBattle(
  records: Records,
  battle: Battle,
  units: readonly Unit[],
  flying: Flying,
  observer?: Observer,
): Address {
  const { rules, range, closing, closest, table } = battle;
  const { orders } = movementOf(battle);
  const { memory } = records;
  const { arcBits, shotCache } = units[0].shipClass;
  const { edges } = shotCache.conditions;
  const edition = editionOf(rules);
  const style = (name: string): Address =>
    records.style(flying.styles.find((it) => it.name === name) ?? flying.styles[0]);
  return memory.record("Setup", {
    range,
    closing,
    closest,
    red: writeSide(records, battle, 0, units, flying),
    blue: writeSide(records, battle, 1, units, flying),
    bands: memory.record("Bands", { longest: Math.max(...edges), count: edges.length, edges: memory.fractions(edges) }),
    arcBits,
    manoeuvres: orders !== undefined,
    facesCourse: orders?.facesCourse ?? false,
    hasWholeSpeeds: orders?.hasWholeSpeeds(rules) ?? false,
    jitter: SET_UP.jitter,
    halfWidth: (table?.width ?? Number.POSITIVE_INFINITY) / 2,
    halfLength: (table?.length ?? Number.POSITIVE_INFINITY) / 2,
    usualStyle: style(USUAL),
    waitingStyle: style(WAITING),
    closingStyle: style(CLOSING),
    largerFiresFirst: edition.largerFiresFirst,
    simultaneous: battle.fire === "simultaneous",
    turnLimit: battle.turnLimit,
    fighterLostOn: rules.fighterCheck.lostOn,
    hasArmour: edition.hasArmour,
    hasSixArcs: edition.arcs.length === SIX_ARCS.length,
    aftCoasting: edition.aftFire(rules) !== "never",
    aftUnderThrust: edition.aftFire(rules) === "always",
    partiesAJob: edition.repairParties(rules),
    mostFirecons: Math.max(1, ...units.map(({ ship }) => ship.firecons)),
    watched: observer !== undefined,
    patient: observer?.isPatient ?? false,
  });
}
