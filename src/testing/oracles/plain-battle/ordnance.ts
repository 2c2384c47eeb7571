// The steps of a turn that missiles, plasma bolts, fighter groups and shrouds add, from docs/ordnance.md.
import { rangeOf } from "./arcs.js";
import { total } from "./dice.js";
import { checkThresholds, refresh, takeAttack } from "./fleet-book.js";
import { ORDNANCE_DICE } from "./ordnance-dice.js";
import * as players from "./ordnance-players.js";
import { defend } from "./point-defence.js";
import { isAfloat, takeDamage } from "./ships.js";

const { isWithin, shipsOf } = players;
const SOURCES = { salvo: "missiles", heavy: "missiles", bolt: "bolts", group: "fighters" };
const LAUNCH_ORDER = ["missile-launcher", "missile-salvo-er", "missile-salvo", "heavy-missile"];

export const ORDNANCE = {
  radiusUnder: (movement) => (movement === "vector" ? 3 : 6),
  findsInLine: (roll) => roll(2) === 1,
  boltTurns: 2,
  needsFireControl: true,
  secondMove: 12,
  enduranceOf: (words, isBook) => (isBook ? (words.includes("long-range") ? 9 : 6) : 3),
  moveOf: (words, isBook) => (isBook ? (words.includes("fast") ? 36 : 24) : 12),
};

/** A wreck may still have armour. */
const boxesOn = ({ ships }) =>
  total(ships, (ship) => (ship.design ? Math.max(0, ship.hullLeft) + total(ship.layers, Number) : ship.boxes));

function newGroup(name, carrier, side, isBook) {
  const words = name.split(" ");
  const type = words.at(-1);
  return {
    ...{ sort: "group", type, isHeavy: words.includes("heavy"), hurtsShips: type !== "interceptor", strength: 6 },
    ...{ endurance: ORDNANCE.enduranceOf(words, isBook), move: ORDNANCE.moveOf(words, isBook) },
    ...{ carrier, side, ...players.astern(carrier) },
  };
}

/** `sight` is what the movement lets players foresee. Undefined for a battle without ordnance. */
export function newField(sides, settings, sight) {
  const isBook = settings.rules === "fleet-book";
  const ships = sides.flatMap((side) => side.ships);
  if (!ships.some((it) => it.groups?.length || it.shrouds || players.launchersOf(it).length)) return undefined;
  for (const [at, side] of sides.entries())
    Object.assign(side, { enemy: sides[1 - at], damage: { missiles: 0, bolts: 0, fighters: 0 }, fightersLost: 0 });
  for (const side of sides) side.startingBoxes = boxesOn(side);
  const isLine = settings.movement === "line";
  return {
    ...{ sides, isBook, isLine, markers: [], radius: ORDNANCE.radiusUnder(settings.movement), ...sight },
    groups: sides.flatMap((side) =>
      shipsOf(side).flatMap((ship) => (ship.groups ?? []).map((name) => newGroup(name, ship, side, isBook))),
    ),
    attacks: (attacker, ship) =>
      attacker.sort === "bolt" && !isLine ? isWithin(attacker, ship, 6) : attacker.target === ship,
    /** `take` marks off the damage, and returns the overkill. */
    land(attacker, ship, damage, take) {
      const side = sides.find((it) => !it.ships.includes(ship));
      const overkill = take();
      side.overkill += overkill;
      side.damage[SOURCES[attacker.sort]] += damage - overkill;
    },
  };
}

function lose(group, fighters) {
  group.side.fightersLost += Math.min(fighters, group.strength);
  group.strength = Math.max(0, group.strength - fighters);
}

/** One at a time, the loser of the initiative first. */
function moveGroups(field) {
  const [winners, losers] = [field.winner, field.winner.enemy].map((side) =>
    field.groups.filter((group) => group.side === side && group.strength > 0),
  );
  while (winners.length + losers.length > 0)
    for (const group of [losers.shift(), winners.shift()]) if (group) players.fly(group, field);
}

function launch(ship, side, field) {
  const turnOf = ({ name }) => (LAUNCH_ORDER.includes(name) ? LAUNCH_ORDER.indexOf(name) : LAUNCH_ORDER.length);
  let controls = ORDNANCE.needsFireControl ? ship.controls : Infinity;
  for (const weapon of players.launchersOf(ship).sort((a, b) => turnOf(a) - turnOf(b))) {
    const isBolt = weapon.sort === "bolt";
    const isReady = isBolt ? !(weapon.readyOn > field.turn) : controls > 0 && weapon.magazine?.shots !== 0;
    const target = isReady && players.markFor(ship, weapon, side, field);
    if (!target) continue;
    const { sort, strength } = weapon;
    field.markers.push({
      sort,
      strength,
      side,
      target,
      kills: 0,
      dice: 0,
      ...players.aim(ship, weapon, target, field),
    });
    if (isBolt) weapon.readyOn = field.turn + ORDNANCE.boltTurns;
    else (weapon.magazine ?? weapon).shots--;
    if (!isBolt) controls--;
  }
}

/** Between the orders and the move. */
export function beforeTheMove(field, turn, roll) {
  Object.assign(field, { turn, markers: [], winner: field.sides[roll(2) - 1] });
  const hasEnemies = (group) => field.groups.some((it) => it.side !== group.side && it.strength > 0);
  for (const group of field.groups) if (group.endurance === 0) group.strength = 0;
  for (const group of field.groups.filter((it) => !it.hurtsShips && !hasEnemies(it))) group.strength = 0;
  for (const group of field.groups) {
    Object.assign(group, { target: undefined, foe: undefined, kills: 0, dice: 0, hasScattergun: false });
    if (field.isLine) Object.assign(group, { x: group.carrier.x, y: group.carrier.y });
  }
  for (const side of field.sides) players.sizeUp(side, field);
  for (const side of field.sides)
    for (const ship of shipsOf(side).filter(({ shrouds }) => shrouds > 0))
      refresh(Object.assign(ship, { isShrouded: players.wantsShroud(ship, side, field) }));
  if (field.isBook) moveGroups(field);
  for (const side of field.sides) for (const ship of shipsOf(side)) if (!ship.isShrouded) launch(ship, side, field);
}

function declareAttack(group, field) {
  const shipWithin = (inches) =>
    group.target && isAfloat(group.target) && isWithin(group, group.target, inches)
      ? group.target
      : players.nearest(shipsOf(group.side.enemy), group, inches);
  if (group.foe || !group.hurtsShips) return undefined;
  const [near, far] = [shipWithin(6), shipWithin(6 + ORDNANCE.secondMove)];
  if (near || !far || !field.isBook || field.isLine || group.endurance < 2) return near;
  const place = players.towards(group, players.astern(far), ORDNANCE.secondMove);
  if (!isWithin(place, far, 6) || players.isInOwnBlast(group.side, place, field)) return undefined;
  Object.assign(group, place, { endurance: group.endurance - 1 });
  return far;
}

function findTarget(marker, field, roll) {
  if (field.isLine) return ORDNANCE.findsInLine(roll) ? marker.target : undefined;
  if (marker.sort === "bolt") return marker.target;
  const ships = shipsOf(marker.side.enemy);
  const first = players.nearest(ships, marker, field.radius);
  const tied = first ? ships.filter((ship) => isWithin(ship, marker, rangeOf(first, marker))) : [];
  return tied[roll(tied.length) - 1];
}

function dogfight(groups, field, roll) {
  const killsBy = (group) =>
    total(Array(group.strength), () => ORDNANCE_DICE.dogfight(group, group.foe, field.isBook, roll));
  const results = groups.filter(({ foe }) => foe).map((group) => [group.foe, killsBy(group)]);
  for (const [foe, kills] of results) lose(foe, kills);
}

function strike(field, roll) {
  // Under the 2nd edition the damage waits, since its checks would follow at once.
  const waiting = new Map();
  const hit = (attacker, ship, count) => {
    const hits = ORDNANCE_DICE.hits(attacker, Math.max(0, count), ship.screens, field.isBook, roll);
    const damage = total(hits, (it) => it.damage);
    if (field.isBook) field.land(attacker, ship, damage, () => takeAttack(ship, [hits]));
    else waiting.set(ship, damage + (waiting.get(ship) ?? 0));
  };
  const ships = () => field.sides.flatMap(shipsOf);
  const markersOf = (isBolt) => field.markers.filter((it) => it.strength > 0 && (it.sort === "bolt") === isBolt);
  for (const group of field.groups) lose(group, group.kills);
  for (const bolt of markersOf(true)) {
    const strength = bolt.strength - bolt.kills;
    for (const ship of field.isLine ? [bolt.target] : ships().filter((it) => isWithin(it, bolt, 6)))
      hit(bolt, ship, strength);
    if (field.isLine || strength <= 0) continue;
    for (const missile of markersOf(false)) if (isWithin(missile, bolt, 6)) missile.strength = 0;
    for (const group of field.groups.filter((it) => isWithin(it, bolt, 6)))
      lose(
        group,
        total(Array(strength), () => roll(6)),
      );
  }
  for (const missile of markersOf(false))
    hit(missile, missile.target, ORDNANCE_DICE.onTarget(missile, roll) - missile.kills);
  for (const group of field.groups.filter((it) => it.target && it.strength > 0)) {
    hit(group, group.target, group.strength);
    if (group.type === "torpedo") group.hurtsShips = false;
  }
  for (const [ship, damage] of waiting)
    field.land({ sort: "group" }, ship, damage, () => takeDamage(ship, damage, roll));
  if (field.isBook) for (const ship of ships()) checkThresholds(ship, roll);
}

/** Between the move and the ships' fire. */
export function afterTheMove(field, roll) {
  if (!field.isBook) {
    for (const side of field.sides) players.sizeUp(side, field);
    moveGroups(field);
  }
  const groups = field.groups.filter(({ strength }) => strength > 0);
  for (const group of groups) {
    group.target = declareAttack(group, field);
    if (group.target || group.foe) group.endurance--;
  }
  for (const marker of field.markers) {
    marker.target = findTarget(marker, field, roll);
    if (!marker.target) marker.strength = 0;
  }
  dogfight(groups, field, roll);
  for (const side of field.sides) defend(side, field, roll);
  strike(field, roll);
}

/** The weapons that a ship has left for its go. Scatterguns are saved while they may be needed. */
export function stillToFire(ship, enemy, field) {
  const isSaved = ({ defence }) => defence === "scattergun" && players.isThreat(enemy, field);
  return ship.isShrouded ? [] : ship.weapons.filter((it) => it.defendedOn !== field.turn && !isSaved(it));
}

export function lowerShrouds({ sides }) {
  for (const ship of sides.flatMap(shipsOf)) if (ship.isShrouded) refresh(Object.assign(ship, { isShrouded: false }));
}

/** Named as the metrics are. */
export function ordnanceFigures(colour, { damage, fightersLost, enemy }) {
  const all = { guns: enemy.startingBoxes - boxesOn(enemy) - total(Object.values(damage), Number), ...damage };
  return {
    ...Object.fromEntries(Object.entries(all).map(([source, boxes]) => [`mean_damage_by_${source}_${colour}`, boxes])),
    [`mean_fighters_lost_${colour}`]: fightersLost,
  };
}
