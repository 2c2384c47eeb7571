// What the simple pilots do with missiles, bolts, fighter groups and point defence, from the rulings in docs/ordnance.md.
// A `field` is { isBook, isLine, markers, groups, drifted(ship), ordered(ship), arcOf(ship, place) }.
import { along, rangeOf } from "./arcs.js";
import { meanOf, oddsOf, remembered, total } from "./dice.js";
import { ORDNANCE_DICE } from "./ordnance-dice.js";
import { isAfloat } from "./ships.js";

export const isWithin = (a, b, inches) => rangeOf(a, b) <= inches + 1e-9;

/** Strongest first. */
export const shipsOf = (side) => side.ships.filter(isAfloat).sort((a, b) => a.rank - b.rank);

/** The first of those with the highest figure. */
export function highest(things, figureOf) {
  const figures = things.map(figureOf);
  return things[figures.findIndex((figure) => figure >= Math.max(...figures) - 1e-9)];
}

export const nearest = (things, place, inches = Infinity) =>
  highest(
    things.filter((it) => isWithin(it, place, inches)),
    (it) => -rangeOf(it, place),
  );

export function meanOfHit({ sort, type }, screens, isBook) {
  const damageOf = (roll) => total(ORDNANCE_DICE.hit({ sort, type }, screens, isBook, roll), (hit) => hit.damage);
  return remembered([meanOfHit, sort, type, screens, isBook], () => meanOf(oddsOf(damageOf)));
}

export const meanOfMarker = (weapon, screens) =>
  (weapon.sort === "salvo" ? 3.5 : weapon.strength) * meanOfHit(weapon, screens, true);

const isLoaded = (weapon) => !weapon.broken && weapon.shots !== 0;

/** Those of its missiles and bolts that work, and have a shot and a fire control. */
export const launchersOf = (ship) =>
  ship.controls > 0
    ? ship.mounted.filter((it) => it.sort && isLoaded(it) && (!it.magazine || isLoaded(it.magazine)))
    : [];

export const defendersOf = (ship, ...sorts) =>
  sorts.flatMap((sort) => (ship.mounted ?? []).filter((it) => it.defence === sort && isLoaded(it)));

export const isThreat = (side, { groups }) =>
  shipsOf(side).some((ship) => launchersOf(ship).length > 0) ||
  groups.some((it) => it.side === side && it.strength > 0);

/** The dice that the enemy can see would defend each ship. */
export function sizeUp(side, { isBook }) {
  const ships = shipsOf(side);
  const forFriends = (ship) =>
    isBook ? Math.sign(ship.adaf) * (ship.pdaf + defendersOf(ship, "pds").length) : ship.adaf;
  for (const ship of ships) {
    const own = ship.pdaf + (isBook ? defendersOf(ship, "pds", "scattergun").length : ship.adaf);
    const near = ships.filter((friend) => friend !== ship && isWithin(friend, ship, 6));
    Object.assign(ship, { guard: own + total(near, forFriends), sentAt: 0, spokenFor: 0 });
  }
}

const ownScreens = (ship) => (ship.design ? Math.min(2, ship.generators) : ship.screens);

function worthOf(ship, mean, halvingGuard) {
  const isArmed = (ship.firecons > 0 && ship.weapons.length > 0) || launchersOf(ship).length > 0;
  const useful = Math.min(mean, Math.max(ship.boxes - ship.spokenFor, 0.5));
  return (useful / (1 + ship.guard / (halvingGuard * (1 + ship.sentAt)))) * (isArmed ? 1 : 0.25);
}

function send(target, damage) {
  target.sentAt++;
  target.spokenFor += damage;
}

export const isInOwnBlast = (side, place, { markers, isLine }) =>
  !isLine && markers.some((it) => it.side === side && it.sort === "bolt" && isWithin(it, place, 6));

function isSafe(side, weapon, spot, field) {
  if (field.isLine) return true;
  if (weapon.sort !== "bolt") return !isInOwnBlast(side, spot, field);
  const flying = [...field.markers, ...field.groups].filter(
    (it) => it.side === side && it.strength && it.sort !== "bolt",
  );
  return ![...shipsOf(side).map(field.ordered), ...flying].some((it) => isWithin(it, spot, 6));
}

export function markFor(ship, weapon, side, field) {
  const open = shipsOf(side.enemy).filter((enemy) => {
    const place = field.drifted(enemy);
    const radius = field.isLine ? 0 : weapon.sort === "bolt" ? 6 : field.radius;
    const bears = isWithin(ship, place, weapon.reach + radius) && weapon.arcs.includes(field.arcOf(ship, place));
    return bears && isSafe(side, weapon, towards(ship, place, weapon.reach), field);
  });
  return highest(open, (enemy) => worthOf(enemy, meanOfMarker(weapon, ownScreens(enemy)), 4));
}

export function aim(ship, weapon, target, field) {
  send(target, meanOfMarker(weapon, ownScreens(target)) / 2);
  return towards(ship, field.drifted(target), weapon.reach);
}

export function astern({ x, y, facing }) {
  const back = along(facing, -2);
  return { x: x + back.x, y: y + back.y };
}

export function towards(from, to, most, short = 0) {
  const gap = rangeOf(from, to);
  const share = gap > short ? Math.min(most, gap - short) / gap : 0;
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

function goForShip(group, field) {
  const placeOf = (ship) => (field.isBook ? field.drifted(ship) : ship);
  const meanAt = (ship) => group.strength * meanOfHit(group, ownScreens(ship), field.isBook);
  const ships = shipsOf(group.side.enemy);
  const inReach = ships.filter((ship) => isWithin(group, placeOf(ship), group.move + 6));
  group.target =
    highest(inReach, (ship) => worthOf(ship, meanAt(ship), 1)) ?? highest(ships, (it) => -rangeOf(group, placeOf(it)));
  if (!group.target) return;
  if (inReach.length > 0) send(group.target, meanAt(group.target));
  Object.assign(group, towards(group, astern(placeOf(group.target)), group.move));
}

/** A group's first move. */
export function fly(group, field) {
  if (group.foe) return;
  const enemies = field.groups.filter((it) => it.side !== group.side && it.strength > 0);
  const gapTo = (other) => (field.isLine ? rangeOf(group.carrier, other.carrier) : rangeOf(group, other));
  const nearestOf = (some) => highest(some, (other) => -gapTo(other));
  const inReach = enemies.filter((other) => gapTo(other) <= group.move + 6 + 1e-9);
  const free = nearestOf(inReach.filter((other) => !other.foe));
  if (!free && group.hurtsShips) return goForShip(group, field);
  group.foe = free ?? nearestOf(inReach);
  if (free) free.foe = group;
  const quarry = group.foe ?? nearestOf(enemies);
  if (quarry) Object.assign(group, towards(group, quarry, group.move, 2));
}

/** The attacker for one more system: that with the fewest dice so far. */
export function nextFor(ship, weapon, attackers, side, field) {
  const open = attackers.filter((attacker) => {
    if (!ORDNANCE_DICE.canHurt(weapon.defence, attacker)) return false;
    if (!weapon.arcs) return true;
    if (!weapon.arcs.includes(field.arcOf(ship, attacker))) return false;
    if (weapon.defence === "scattergun")
      return !attacker.hasScattergun && (attacker.sort !== "bolt" || field.attacks(attacker, ship));
    const prefersShips = weapon.defence !== "pds" || weapon.dice[0] > 2 || attacker.sort === "bolt";
    return !prefersShips || !nearest(shipsOf(side.enemy), ship, weapon.bands.at(-1));
  });
  return weapon.defence === "scattergun" ? open[0] : highest(open, ({ dice }) => -dice);
}

export function wantsShroud(ship, side, field) {
  const ready = (it) => launchersOf(it).filter(({ readyOn = 0 }) => readyOn <= field.turn);
  const enemies = shipsOf(side.enemy);
  const mayBeAttacked =
    field.groups.some((it) => it.side !== side && it.strength > 0 && isWithin(it, ship, it.move + 6)) ||
    enemies.some((enemy) => ready(enemy).some((it) => it.sort !== "bolt" && isWithin(enemy, ship, it.reach + 6)));
  const canDefend = ship.pdaf > 0 || defendersOf(ship, "pds", "beam", "kgun", "scattergun").length > 0;
  return (
    !enemies.some((enemy) => field.wouldBear(ship, enemy)) &&
    !ready(ship).some((weapon) => markFor(ship, weapon, side, field)) &&
    !(canDefend && mayBeAttacked)
  );
}
