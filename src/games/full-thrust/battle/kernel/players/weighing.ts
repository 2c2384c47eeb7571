// The pilot who weighs every move: the exchange of fire next turn and the turn after, and the position that it leads to.
// It first foresees each unit's most obvious move, from what anyone at the table can see, and then answers those.
import { CLOCK } from "../../../rules/movement/clock";
import { LANES } from "../../terms";
import { headingX, headingY } from "../movement/compass";
import { plot } from "../movement/manoeuvre";
import { setup } from "../state/battle";
import { Course } from "../state/course";
import { Fleet, Unit } from "../state/fleet";
import { all, dot, highest } from "../state/lanes";
import { blankList, List } from "../state/list";
import { nearestInConvoy, runForIt } from "./convoy";
import { dodge } from "./dodging";
import { barNone, barredLanes, barUnsafe, isSafe } from "./edges";
import { clearExchange, dealt, Exchange, inTheRunning, NO_MORE, taken } from "./exchange";
import { isFaster, Plan } from "./side-plan";

/** It weighs only so many enemies, the nearest, and takes the rest to be like them. */
const MOST_ENEMIES = 5;

/** A style's pulls are in salvos for each so many inches. */
const STRIDE = 24.0;

/** In inches: ships this near the middle of their side are together. */
const TOGETHER = 4.0;

/**
 * Out of range a ship makes for the enemy at so many inches a turn at least, whatever its style. Whoever waits has the
 * edge, so without this both sides would halt at their own ends. Each inch short of it costs so many salvos.
 */
const ADVANCE = 4.0;
const HANGING_BACK = 4.0;

/** On an open table, a ship that is so many inches out of range has to find its way back. */
const FAR_OFF = 48.0;

/** What a pilot keeps from foreseeing its obvious move until it chooses. */
@unmanaged
class Notes {
  enemies: List<Unit> = blankList<Unit>(MOST_ENEMIES);
  count: i32 = 0;
  /** By four: its exchange with an enemy that drifts. */
  dealt: List<v128> = blankList<v128>(0);
  taken: List<v128> = blankList<v128>(0);
  fours: i32 = 0;
}

const plan = new Plan();
const distances = blankList<f64>(MOST_ENEMIES);
let scores = blankList<v128>(0);
let mostFours = 0;

function notesOf(unit: Unit): Notes {
  if (!unit.notes) unit.notes = changetype<usize>(new Notes());
  const notes = changetype<Notes>(unit.notes);
  const fours = unit.menu.fours;
  if (fours > notes.fours) {
    notes.fours = fours;
    notes.dealt = blankList<v128>(fours);
    notes.taken = blankList<v128>(fours);
  }
  if (fours > mostFours) {
    mostFours = fours;
    scores = blankList<v128>(fours);
  }
  return notes;
}

/** Nearest first, after any convoy ship. An enemy with no weapon left counts as further off than any that has one. */
function noteEnemies(unit: Unit, notes: Notes): void {
  const enemies = unit.fleet.enemy;
  const quarry = nearestInConvoy(unit);
  let count = 0;
  for (let i = 0; i < enemies.size; i++) {
    const enemy = enemies.units[i];
    if (enemy.isOut) continue;
    const dx = enemy.drifting.x - unit.drifting.x;
    const dy = enemy.drifting.y - unit.drifting.y;
    const distance = enemy === quarry ? -1 : dx * dx + dy * dy + (enemy.guns.armed ? 0 : 1e12);
    if (count === MOST_ENEMIES && distance >= distances[count - 1]) continue;
    if (count < MOST_ENEMIES) count++;
    let place = count - 1;
    for (; place > 0 && distance < distances[place - 1]; place--) {
      distances[place] = distances[place - 1];
      notes.enemies[place] = notes.enemies[place - 1];
    }
    distances[place] = distance;
    notes.enemies[place] = enemy;
  }
  notes.count = count;
}

function cautionOf(unit: Unit, notes: Notes): f64 {
  return (plan.caution * f64(unit.fleet.enemy.left)) / f64(notes.count);
}

function addExchange(unit: Unit, notes: Notes, ours: List<v128>, theirs: List<v128>, weight: f64): void {
  const caution = all(cautionOf(unit, notes));
  const into = scores;
  const fours = unit.menu.fours;
  let four = 0;
  do {
    const gain = f32x4.sub(ours[four], f32x4.mul(theirs[four], caution));
    into[four] = f32x4.add(into[four], f32x4.mul(gain, all(weight)));
  } while (++four < fours);
}

class Lanes {
  @inline
  static length(x: v128, y: v128): v128 {
    return f32x4.sqrt(dot(x, y, x, y));
  }

  /** What it costs to be so far from the range that it wants. */
  @inline
  static off(distance: v128, range: v128, closeIn: v128, backOff: v128): v128 {
    const beyond = f32x4.sub(distance, range);
    return f32x4.pmax(f32x4.mul(beyond, closeIn), f32x4.mul(beyond, backOff));
  }
}

/** From far off it steers for the velocity that brings it to the enemy, and that it can still shed on the way. */
function scoreApproach(unit: Unit, enemy: Course, gap: f64): void {
  const own = unit.drifting;
  const speed = sqrt(f64(unit.systems.thrust) * gap) / gap;
  const wantedX = enemy.vx - own.vx + speed * (enemy.x - own.x);
  const wantedY = enemy.vy - own.vy + speed * (enemy.y - own.y);
  const x = all(Exchange.abeam(unit, wantedX, wantedY));
  const y = all(Exchange.ahead(unit, wantedX, wantedY));
  for (let four = 0; four < unit.menu.fours; four++) {
    const choices = unit.menu.lanes(four);
    const dx = f32x4.sub(x, choices.gainAbeam);
    const dy = f32x4.sub(y, choices.gainAhead);
    // Its bow should point along what is still to be made up, for next turn's burn.
    const off = Lanes.length(dx, dy);
    const ready = f32x4.div(dot(dx, dy, choices.bowX, choices.bowY), f32x4.add(off, all(1)));
    scores[four] = f32x4.sub(f32x4.mul(ready, all(f64(unit.systems.thrust) / 2)), off);
  }
}

/** Starts each move's score at the worth of the position that it leads to, against the nearest enemy on this course. */
function scorePositions(unit: Unit, nearest: Unit, enemy: Course): void {
  const gap = unit.drifting.distanceTo(enemy);
  if (gap > FAR_OFF + setup.bands.longest && setup.halfWidth === Infinity && unit.guns.armed) {
    scoreApproach(unit, enemy, gap);
    return;
  }
  const style = plan.style;
  const menu = unit.menu;
  const own = unit.drifting;
  // A side that can do no damage has nothing to make for.
  const salvo = plan.band < 0 ? 0 : max(unit.guns.firepower(0), unit.guns.firepower(plan.band)) + 0.25;
  const pull = salvo / STRIDE;
  const x = all(Exchange.abeam(unit, enemy.x - own.x, enemy.y - own.y));
  const y = all(Exchange.ahead(unit, enemy.x - own.x, enemy.y - own.y));
  const partingX = all(Exchange.abeam(unit, enemy.vx - own.vx, enemy.vy - own.vy));
  const partingY = all(Exchange.ahead(unit, enemy.vx - own.vx, enemy.vy - own.vy));
  const speedX = all(Exchange.abeam(unit, own.vx, own.vy));
  const speedY = all(Exchange.ahead(unit, own.vx, own.vy));
  const middleX = all(Exchange.abeam(unit, plan.x - own.x, plan.y - own.y));
  const middleY = all(Exchange.ahead(unit, plan.x - own.x, plan.y - own.y));
  const facing = (enemy.facing - unit.course.facing + CLOCK) % CLOCK;
  const sternX = all(salvo * style.stern * headingX(facing));
  const sternY = all(salvo * style.stern * headingY(facing));
  const range = all(plan.rangeFor(unit));
  const closeIn = all(pull * style.closeIn);
  const backOff = all(-pull * plan.backOff);
  const soon = all(style.soon);
  const afterwards = all(style.afterwards);
  const nose = all(salvo * style.nose);
  const together = all(unit.fleet.left > 1 ? pull * style.together : 0);
  const slow = all(pull * style.slow);
  const matched = all(pull * style.matched);
  const distance = Lanes.length(x, y);
  const hangingBack = all(plan.mustAdvance(unit, nearest) ? salvo * HANGING_BACK : 0);
  const towardsX = f32x4.div(x, f32x4.pmax(distance, all(1)));
  const towardsY = f32x4.div(y, f32x4.pmax(distance, all(1)));
  const fours = menu.fours;
  const into = scores;
  let four = 0;
  do {
    const choices = menu.lanes(four);
    const vx = f32x4.sub(partingX, choices.gainAbeam);
    const vy = f32x4.sub(partingY, choices.gainAhead);
    const nextX = f32x4.sub(x, choices.abeam);
    const nextY = f32x4.sub(y, choices.ahead);
    const laterX = f32x4.add(nextX, vx);
    const laterY = f32x4.add(nextY, vy);
    const later = Lanes.length(laterX, laterY);
    const last = Lanes.length(f32x4.add(laterX, vx), f32x4.add(laterY, vy));
    const apart = Lanes.length(f32x4.sub(middleX, choices.abeam), f32x4.sub(middleY, choices.ahead));
    const ownX = f32x4.add(speedX, choices.gainAbeam);
    const ownY = f32x4.add(speedY, choices.gainAhead);
    const lag = f32x4.pmax(all(0), f32x4.sub(all(ADVANCE), dot(ownX, ownY, towardsX, towardsY)));

    let cost = Lanes.off(later, range, closeIn, backOff);
    cost = f32x4.add(cost, f32x4.mul(soon, Lanes.off(Lanes.length(nextX, nextY), range, closeIn, backOff)));
    cost = f32x4.add(cost, f32x4.mul(afterwards, Lanes.off(last, range, closeIn, backOff)));
    cost = f32x4.add(cost, f32x4.mul(together, f32x4.pmax(all(0), f32x4.sub(apart, all(TOGETHER)))));
    cost = f32x4.add(cost, dot(slow, matched, Lanes.length(ownX, ownY), Lanes.length(vx, vy)));
    cost = f32x4.add(cost, f32x4.mul(hangingBack, lag));
    // It likes the enemy ahead of it, and heading away.
    const wishX = f32x4.add(sternX, f32x4.mul(nose, choices.bowX));
    const wishY = f32x4.add(sternY, f32x4.mul(nose, choices.bowY));
    into[four] = f32x4.sub(f32x4.div(dot(laterX, laterY, wishX, wishY), f32x4.add(later, all(1))), cost);
  } while (++four < fours);
}

function highestScore(fours: i32): v128 {
  let most = all(-Infinity);
  for (let four = 0; four < fours; four++) most = f32x4.pmax(most, scores[four]);
  return highest(most);
}

/** A move that lags by more than both sides' best salvos cannot catch up. Near an edge the leader may yet be barred. */
function dropLaggards(unit: Unit, notes: Notes): void {
  let theirs: f64 = 0;
  for (let at = 0; at < notes.count; at++) theirs += notes.enemies[at].guns.firepower(0);
  const swing = plan.style.later * (unit.guns.firepower(0) + theirs * cautionOf(unit, notes));
  const least = f32x4.sub(highestScore(unit.menu.fours), all(setup.halfWidth === Infinity ? swing : Infinity));
  let count = 0;
  for (let four = 0; four < unit.menu.fours; four++) {
    inTheRunning[count] = four;
    count += i32(v128.any_true(f32x4.ge(scores[four], least)));
  }
  inTheRunning[count] = NO_MORE;
}

/** In a tie, the earliest on the menu. */
function highestScoring(fours: i32): i32 {
  const most = highestScore(fours);
  for (let four = 0; four < fours; four++) {
    const lanes = i32x4.bitmask(f32x4.eq(scores[four], most));
    if (lanes) return four * LANES + ctz(lanes);
  }
  return 0;
}

function bestSafeMove(unit: Unit): i32 {
  const fours = unit.menu.fours;
  const choice = highestScoring(fours);
  if (isSafe(unit, choice)) return choice;
  barNone(unit);
  barUnsafe(unit);
  for (let four = 0; four < fours; four++)
    scores[four] = v128.bitselect(all(-Infinity), scores[four], barredLanes(four));
  return highestScoring(fours);
}

/** Each unit's obvious move is a plain answer to an enemy that drifts. Neither side's orders or style go into it. */
export function foresee(fleet: Fleet): void {
  plan.make(fleet, isFaster(fleet.enemy) ? setup.waitingStyle : setup.usualStyle, false);
  for (let i = 0; i < fleet.size; i++) {
    const unit = fleet.units[i];
    if (unit.isOut) continue;
    if (unit.ship.isConvoy) {
      plot(unit, runForIt(unit), unit.likely);
      continue;
    }
    const notes = notesOf(unit);
    noteEnemies(unit, notes);
    clearExchange(unit);
    for (let at = 0; at < notes.count; at++) Exchange.next(unit, notes.enemies[at], notes.enemies[at].drifting);
    for (let four = 0; four < unit.menu.fours; four++) {
      notes.dealt[four] = dealt[four];
      notes.taken[four] = taken[four];
    }
    scorePositions(unit, notes.enemies[0], notes.enemies[0].drifting);
    addExchange(unit, notes, dealt, taken, 1);
    plot(unit, bestSafeMove(unit), unit.likely);
  }
}

/** Writes a side's orders, once both sides' obvious moves have been foreseen. */
export function weighOrders(fleet: Fleet): void {
  plan.make(fleet, fleet.style, true);
  const style = plan.style;
  for (let i = 0; i < fleet.size; i++) {
    const unit = fleet.units[i];
    if (unit.isOut) continue;
    if (unit.ship.isConvoy) {
      unit.choice = runForIt(unit);
      continue;
    }
    const notes = changetype<Notes>(unit.notes);
    const enemies = notes.enemies;
    scorePositions(unit, enemies[0], enemies[0].likely);
    addExchange(unit, notes, notes.dealt, notes.taken, style.drift);
    clearExchange(unit);
    for (let at = 0; at < notes.count; at++) Exchange.next(unit, enemies[at], enemies[at].likely, style.wary);
    addExchange(unit, notes, dealt, taken, 1 - style.drift);
    if (setup.ordnance) dodge(unit, scores, plan.caution);
    clearExchange(unit);
    dropLaggards(unit, notes);
    for (let at = 0; at < notes.count; at++) Exchange.later(unit, enemies[at], enemies[at].likely, style);
    addExchange(unit, notes, dealt, taken, style.later);
    unit.choice = bestSafeMove(unit);
  }
}
