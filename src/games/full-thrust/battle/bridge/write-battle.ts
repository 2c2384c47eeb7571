// Writes a battle into the kernel, as `kernel/state/setup.ts` reads it.

import { total } from "../../../../core/lists.js";
import { editionOf } from "../../rules/editions/editions.js";
import { SIX_ARCS } from "../../rules/fleet-book/six-arcs.js";
import { movementOf } from "../../rules/movement/movements.js";
import { convoyStations, SET_UP, stationsOf } from "../../rules/movement/table.js";
import { isFighter } from "../../rules/ships/ship.js";
import { isGun, type ShipClass } from "../odds/guns.js";
import { isConvoy, type Unit } from "../odds/ranks.js";
import { CLOSING, type Style, USUAL, WAITING } from "../players/styles.js";
import type { Battle } from "../setup/battle.js";
import { priceGroupsOf } from "../setup/price-groups.js";
import { TIE } from "../terms.js";
import type { Address } from "./memory.js";
import type { Observer } from "./observer.js";
import type { Records } from "./records.js";
import { ordnanceFields, writeOrdnanceRules } from "./write-ordnance.js";

/** What a battle is flown with: the styles that either side may fly, and for each side where its shares of them are. */
export interface Flying {
  readonly styles: readonly Style[];
  readonly shares: readonly Address[];
}

/** More urgent than any warship can be. */
const CONVOY_PRIORITY = 1e5;

function writeClass(records: Records, shipClass: ShipClass): Address {
  const { memory } = records;
  const { ship, groups, shotCache, thresholds } = shipClass;
  const { armour = [], beta = false, boxesPerParty = 0 } = ship.fleetBook ?? {};
  const { damage = 0 } = ship;
  const strikeOns = thresholds.flatMap(({ strikeOn }) => strikeOn ?? []);
  return records.once(shipClass, () =>
    memory.record("ShipClass", {
      guns: records.state(shipClass.intact),
      systems: records.state(shipClass.systems),
      fighter: ship.hull === "fighter",
      hullBoxes: ship.boxes,
      damage,
      rowsFilled: thresholds.filter(({ boxesLeft }) => boxesLeft >= ship.boxes - damage).length,
      rows: thresholds.length,
      strikeOns: strikeOns.length && memory.words(strikeOns),
      marks: memory.words(thresholds.map(({ boxesLeft }) => boxesLeft)),
      lostOns: memory.words(thresholds.map(({ lostOn }) => lostOn)),
      layers: armour.length,
      armour: memory.words(armour.toReversed()),
      limited: memory.chain(
        "LimitedWeapons",
        groups.flatMap(({ weapon }, group) =>
          weapon.shots && isGun(weapon) ? { group, weapon: records.numberOf(weapon), shots: weapon.shots } : [],
        ),
      ),
      pdafShots: memory.words(shotCache.pdaf.map((shot) => records.shot(shot))),
      skew: Number(beta),
      groups: groups.length,
      repairable: shipClass.dearestFirst.length,
      dearestFirst: memory.words(shipClass.dearestFirst),
      boxesPerParty,
      ...ordnanceFields(records, shipClass),
    }),
  );
}

function writeSide(records: Records, battle: Battle, index: number, all: readonly Unit[], flying: Flying): Address {
  const { memory } = records;
  const [side, enemy] = [battle.sides[index], battle.sides[1 - index]];
  const units = all.filter((unit) => unit.side === index);
  const priceGroups = priceGroupsOf(battle, index);
  const hasFighters = enemy.ships.some(isFighter);
  const { orders } = movementOf(battle);
  const convoy = units.filter(isConvoy).length;
  const stations = stationsOf(units.length - convoy, battle.table, battle.range);
  const behind = convoyStations(convoy, stations, battle.table, battle.range);
  const masses = units.map(({ ship }) => ship.role?.mass ?? 0);
  const ships = units.map((unit, at) =>
    memory.record("Ship", {
      shipClass: writeClass(records, unit.shipClass),
      ...(isConvoy(unit) ? behind : stations)[unit.station],
      mass: masses[at],
      points: unit.ship.role?.points ?? 0,
      priority: isConvoy(unit) ? CONVOY_PRIORITY : 0,
      isConvoy: isConvoy(unit),
      priceGroup: priceGroups[unit.index],
      firesPdaf: unit.ship.pdaf > 0 && hasFighters,
      menus: orders ? records.menuSlots(orders, unit.shipClass) : 0,
    }),
  );
  const places = (asTyped: boolean): number[] =>
    [...units.keys()].sort((a, b) => (asTyped ? units[a].index - units[b].index : 0));
  const convoyFirst = (a: number, b: number): number => Number(isConvoy(units[b])) - Number(isConvoy(units[a]));
  const ranks = side.targeting !== "in-order" && enemy.ships.length > 1;
  return memory.record("Side", {
    speed: side.speed,
    breakingMass: side.breaksAt ? side.breaksAt * total(masses) - TIE : Number.POSITIVE_INFINITY,
    size: units.length,
    convoy,
    ships: memory.words(ships),
    firers: memory.words(places(side.firingOrder === "listed")),
    asTargets: memory.words(places(enemy.targeting === "in-order").sort(convoyFirst)),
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
    pastEnemy: SET_UP.fromEdge,
    convoyAstern: SET_UP.convoyAstern,
    usualStyle: style(USUAL),
    waitingStyle: style(WAITING),
    closingStyle: style(CLOSING),
    largerFiresFirst: edition.largerFiresFirst,
    simultaneous: battle.fire === "simultaneous",
    turnLimit: battle.turnLimit,
    ordnance: writeOrdnanceRules(records, battle),
    hasStakes: units.some(isConvoy) || battle.sides.some(({ breaksAt }) => breaksAt),
    scoresPoints: battle.scoresPoints ?? false,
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
