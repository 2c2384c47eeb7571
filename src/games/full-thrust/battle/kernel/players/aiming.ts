// Where a missile's or a bolt's marker goes. It is placed before the ships move, so it is a guess.
import { BOLT, FINDS_TARGET, TIE } from "../../terms";
import { plot } from "../movement/manoeuvre";
import { flyTowards, isCloseBy, isInOwnBlast, isWithin, liesIn, orderedTo } from "../movement/places";
import { battle, setup } from "../state/battle";
import { Course } from "../state/course";
import { Fleet, Unit } from "../state/fleet";
import { blankList } from "../state/list";
import { Launcher, Strike } from "../state/ordnance";
import { playersChance } from "../state/random";
import { GUARD_FOR_MARKERS, guessAt, meanHit, sendAt, weighs, worthOf } from "./marks";

/** A pilot who weighs pictures so many of a ship's other moves, picked at random, besides its obvious one. */
const OTHER_MOVES = 6;
/** How many of those the obvious move counts for. */
const OBVIOUS = 4;

const pictured = blankList<Course>(1 + OTHER_MOVES);
for (let at = 0; at <= OTHER_MOVES; at++) pictured[at] = new Course();
const middle = new Course();
const nearest = new Course();

export function radiusOf(strike: Strike): f64 {
  return strike.attacker === BOLT ? setup.ordnance!.closeBy : setup.ordnance!.missileRadius;
}

function wouldCatchOwn(fleet: Fleet, spot: Course): bool {
  for (let i = 0; i < fleet.size; i++)
    if (fleet.units[i].inPlay && isCloseBy(orderedTo(fleet.units[i]), spot)) return true;
  const all = battle.attackers;
  for (let place = 0; place < all.count; place++) {
    const it = all.at(place);
    if (it.fleet === fleet && it.strength > 0 && !it.isBolt && isCloseBy(it.at, spot)) return true;
  }
  return false;
}

function reaches(ship: Unit, launcher: Launcher, spot: Course, further: f64 = 0): bool {
  return isWithin(ship.course, spot, launcher.reach + further) && liesIn(launcher.arcs, ship, spot);
}

/** A marker at the end of its reach still catches a ship beyond it. A pilot who weighs leaves room for a dodge. */
export function threatens(ship: Unit, launcher: Launcher, target: Unit): bool {
  const radius = setup.manoeuvres ? radiusOf(launcher.strike) : 0;
  const room = weighs(ship.fleet) ? min(radius, target.menu.furthest) / 2 : 0;
  return reaches(ship, launcher, guessAt(target), radius - room);
}

/** As near as it can get to where the target is expected. The answer lasts until the next call. */
function spotFor(ship: Unit, launcher: Launcher, target: Unit): Course {
  nearest.place(ship.course);
  flyTowards(nearest, guessAt(target), launcher.reach);
  return nearest;
}

function mayPlace(ship: Unit, launcher: Launcher, spot: Course): bool {
  if (!reaches(ship, launcher, spot)) return false;
  if (!setup.manoeuvres) return true;
  return launcher.strike.attacker === BOLT ? !wouldCatchOwn(ship.fleet, spot) : !isInOwnBlast(ship.fleet, spot);
}

function meanAt(strike: Strike, target: Unit): f64 {
  return strike.onTarget.mean * meanHit(strike, target);
}

/** Null if no enemy is in its reach and arcs. */
export function targetFor(ship: Unit, launcher: Launcher): Unit | null {
  const enemies = ship.fleet.enemy;
  let best: Unit | null = null;
  let most: f64 = 0;
  for (let i = 0; i < enemies.size; i++) {
    const enemy = enemies.asTargets[i];
    if (enemy.isOut) continue;
    let worth = worthOf(enemy, meanAt(launcher.strike, enemy), GUARD_FOR_MARKERS);
    // A ship that can end its move far from the marker is worth the less.
    if (weighs(ship.fleet)) worth *= min(1, radiusOf(launcher.strike) / max(1, enemy.menu.furthest));
    if (worth <= most + TIE || !threatens(ship, launcher, enemy)) continue;
    if (!mayPlace(ship, launcher, spotFor(ship, launcher, enemy))) continue;
    best = enemy;
    most = worth;
  }
  return best;
}

function movesCaught(spot: Course, radius: f64): i32 {
  let caught = 0;
  for (let at = 0; at <= OTHER_MOVES; at++) if (isWithin(spot, pictured[at], radius)) caught += at === 0 ? OBVIOUS : 1;
  return caught;
}

/** The spot that catches most of the moves that it pictures, among those that lie halfway from one to the obvious one. */
function bestSpot(ship: Unit, launcher: Launcher, target: Unit, spot: Course): void {
  const radius = radiusOf(launcher.strike);
  pictured[0].place(target.likely);
  for (let at = 1; at <= OTHER_MOVES; at++) plot(target, i32(playersChance() * f64(target.menu.size)), pictured[at]);
  let most = movesCaught(spot, radius);
  for (let at = 1; at <= OTHER_MOVES; at++) {
    middle.x = (pictured[0].x + pictured[at].x) / 2;
    middle.y = (pictured[0].y + pictured[at].y) / 2;
    const caught = movesCaught(middle, radius);
    if (caught <= most || !mayPlace(ship, launcher, middle)) continue;
    spot.place(middle);
    most = caught;
  }
}

/** Sets the spot for a target that `targetFor` gave. */
export function aim(ship: Unit, launcher: Launcher, target: Unit, spot: Course): void {
  spot.place(spotFor(ship, launcher, target));
  if (weighs(ship.fleet)) bestSpot(ship, launcher, target, spot);
  sendAt(target, FINDS_TARGET * meanAt(launcher.strike, target));
}

/** How many of these weapons could launch this turn, if there are fire controls for them. */
export function readyOf(ship: Unit, launcher: Launcher): i32 {
  const working = ship.guns.working;
  const isReady =
    ship.guns.launches && working[launcher.store] > 0 && ship.readiness.readyOn[launcher.group] <= battle.turn;
  return isReady ? working[launcher.group] : 0;
}
