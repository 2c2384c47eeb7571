// What a side settles before its ships' orders: the range that it wants, where it will be, and what a box is worth.
import { CLOSE_RANGE, LONGEST_RANGE } from "../../terms";
import { battle, setup } from "../state/battle";
import { Fleet, Unit } from "../state/fleet";
import { Style } from "../state/setup";

/** A longer range must be this much better before a side prefers it. */
const WORTH_THE_WAIT = 1.15;

/** The most that one side's boxes can be worth of the other's. */
const MOST_RATIO: f64 = 4;

/** After so many turns without a shot a side starts to lose its caution, and after so many more it has none. */
const PATIENCE = 3;
const TIRING: f64 = 6;

/** Until this turn nobody looks at the clock. */
const LONG_BATTLE = 12;

/** The share of its firepower that a side counts on bringing to bear, turn after turn. */
const PACE = 0.6;

function firepowerOf(fleet: Fleet, band: i32): f64 {
  let sum: f64 = 0;
  for (let i = 0; i < fleet.size; i++) if (fleet.units[i].inPlay) sum += fleet.units[i].guns.firepower(band);
  return sum;
}

function isArmed(fleet: Fleet): bool {
  for (let i = 0; i < fleet.size; i++) if (fleet.units[i].inPlay && fleet.units[i].guns.armed) return true;
  return false;
}

function boxesOf(fleet: Fleet): f64 {
  let sum = 0;
  for (let i = 0; i < fleet.size; i++) if (fleet.units[i].inPlay) sum += fleet.units[i].boxes;
  return sum;
}

function meanThrustOf(fleet: Fleet): f64 {
  let sum = 0;
  for (let i = 0; i < fleet.size; i++) if (fleet.units[i].inPlay) sum += fleet.units[i].systems.thrust;
  return f64(sum) / f64(fleet.left);
}

export function isFaster(fleet: Fleet): bool {
  return meanThrustOf(fleet) > meanThrustOf(fleet.enemy);
}

/** The band in which it deals most for what it takes. It is -1 for a side that can do no damage. */
function bandFor(fleet: Fleet, style: Style): i32 {
  let best = -1;
  let most: f64 = 0;
  for (let band = 0; band < setup.bands.count; band++) {
    const ours = firepowerOf(fleet, band);
    if (ours === 0) continue;
    if (style.range === CLOSE_RANGE) return band;
    const ratio = ours / (firepowerOf(fleet.enemy, band) + 1e-3);
    if (style.range !== LONGEST_RANGE && ratio <= most * WORTH_THE_WAIT) continue;
    best = band;
    most = ratio;
  }
  return best;
}

/** The turns that it would take to go back for the furthest enemy, speeding up and then slowing down. */
function turnsToFetch(fleet: Fleet): f64 {
  let furthest: f64 = 0;
  for (let i = 0; i < fleet.enemy.size; i++) {
    const enemy = fleet.enemy.units[i];
    let nearest = Infinity;
    for (let at = 0; at < fleet.size; at++)
      if (fleet.units[at].inPlay) nearest = min(nearest, fleet.units[at].course.distanceTo(enemy.course));
    if (enemy.inPlay) furthest = max(furthest, nearest - setup.bands.longest);
  }
  return 2 * sqrt(furthest / max(1, meanThrustOf(fleet)));
}

/** Whether half its time has gone, and a side's fire from this band would not end the battle in the rest. */
function isShortOfTime(fleet: Fleet, band: i32): bool {
  if (band < 0 || battle.turn <= LONG_BATTLE || setup.scoresPoints) return false;
  const turnsLeft = f64(setup.turnLimit - battle.turn + 1) - turnsToFetch(fleet);
  return turnsLeft < f64(battle.turn) && PACE * firepowerOf(fleet, band) * turnsLeft < boxesOf(fleet.enemy);
}

function rangeIn(band: i32, style: Style): f64 {
  const near = band > 0 ? setup.bands.edges[band - 1] : 0;
  return near + style.depth * (setup.bands.edges[band] - near);
}

@unmanaged
export class Plan {
  style: Style = changetype<Style>(0);
  band: i32 = 0;
  /** What each box of the fire that could fall on a ship counts against a box that it deals. */
  caution: f64 = 0;
  /** How hard it pulls away when it is nearer than it likes. The slower side gains little by that. */
  backOff: f64 = 0;
  /** Whether it can fire from beyond the enemy's reach, and so has no need to take risks. */
  isSafe: bool = false;
  /** The middle of its ships at the end of the turn. */
  x: f64 = 0;
  y: f64 = 0;

  make(fleet: Fleet, wanted: Style, isForeseen: bool): void {
    const ratio = min(MOST_RATIO, max(1 / MOST_RATIO, boxesOf(fleet.enemy) / boxesOf(fleet)));
    const patience = max(0, 1 - f64(max(0, battle.quietTurns - PATIENCE)) / TIRING);
    this.band = bandFor(fleet, wanted);
    // Two sides that each wait for the other's stern would wait for ever, and a harmless enemy must be hunted down.
    let style = patience > 0 && isArmed(fleet.enemy) ? wanted : setup.usualStyle;
    // A stalemate counts against both sides.
    if (isShortOfTime(fleet, this.band)) style = setup.closingStyle;
    if (style !== wanted) this.band = bandFor(fleet, style);
    this.isSafe = this.band >= 0 && firepowerOf(fleet.enemy, this.band) === 0;
    this.style = style;
    // The enemy's fire will be spread over the whole side, so each ship expects its share.
    this.caution = this.band < 0 ? 0 : (f64(style.caution) * ratio * (this.isSafe ? 1 : patience)) / f64(fleet.left);
    this.backOff = isFaster(fleet) ? style.backOff : style.backOffSlower;
    let x: f64 = 0;
    let y: f64 = 0;
    for (let i = 0; i < fleet.size; i++) {
      const unit = fleet.units[i];
      if (unit.isOut) continue;
      x += (isForeseen ? unit.likely : unit.drifting).x;
      y += (isForeseen ? unit.likely : unit.drifting).y;
    }
    this.x = x / f64(fleet.left);
    this.y = y / f64(fleet.left);
  }

  /** Whether a ship's weapons would fall short of this enemy if neither gave any orders. */
  mustAdvance(unit: Unit, enemy: Unit): bool {
    // A convoy will come by itself.
    if (this.isSafe || !unit.guns.armed || enemy.ship.isConvoy) return false;
    let band = setup.bands.count - 1;
    while (band > 0 && unit.guns.firepower(band) === 0) band--;
    return unit.drifting.distanceTo(enemy.drifting) > setup.bands.edges[band];
  }

  /** The side's range, or a nearer one for a ship that cannot reach so far. One with no weapon left keeps away. */
  rangeFor(unit: Unit): f64 {
    for (let band = this.band; band >= 0; band--) if (unit.guns.firepower(band) > 0) return rangeIn(band, this.style);
    for (let band = this.band + 1; band < setup.bands.count; band++)
      if (unit.guns.firepower(band) > 0) return rangeIn(band, this.style);
    return setup.bands.longest;
  }
}
