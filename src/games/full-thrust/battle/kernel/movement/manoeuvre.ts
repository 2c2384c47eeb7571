// Movement in which each unit has its own place, and moves by the orders that were written for it.
import { CLOCK } from "../../../rules/movement/clock";
import { COASTING } from "../../terms";
import { battle, setup } from "../state/battle";
import { Unit } from "../state/fleet";
import { all } from "../state/lanes";
import { Random } from "../state/random";
import * as tell from "../state/tell";
import { Arc } from "./arcs";
import { headingX, headingY } from "./compass";

/** In inches: the most that a trial varies the distance and the offset. */
const MOST_DISTANCE = 3.0;
const MOST_OFFSET = 3.0;

/** Blue's set-up is red's turned half round, so neither side is favoured. */
export function setUp(): void {
  const distance = abs(setup.range + Random.within(MOST_DISTANCE));
  const offset = Random.within(MOST_OFFSET);
  for (let id = 0; id < battle.size; id++) {
    const unit = battle.units[id];
    const isRed = unit.fleet === battle.red;
    const forward = isRed ? 1.0 : -1.0;
    unit.x = forward * (unit.ship.station - offset / 2);
    unit.y = (-forward * distance) / 2;
    unit.vx = 0;
    unit.vy = forward * unit.fleet.side.speed;
    unit.facing = isRed ? 0 : CLOCK / 2;
  }
}

function carryOutOrders(unit: Unit): void {
  const ahead = unit.menu.ahead[unit.choice];
  const abeam = unit.menu.abeam[unit.choice];
  unit.pushX = ahead * headingX(unit.facing) + abeam * headingY(unit.facing);
  unit.pushY = ahead * headingY(unit.facing) - abeam * headingX(unit.facing);
  unit.vx += unit.pushX;
  unit.vy += unit.pushY;
  unit.x += unit.vx;
  unit.y += unit.vy;
  unit.facing = (unit.facing + unit.menu.turn[unit.choice]) % CLOCK;
  unit.exposure = unit.choice === 0 ? COASTING : 0;
}

export function move(): void {
  for (let id = 0; id < battle.size; id++) if (battle.units[id].inPlay) carryOutOrders(battle.units[id]);
}

export function show(): void {
  for (let id = 0; id < battle.size; id++) {
    const unit = battle.units[id];
    const speed = sqrt(unit.vx * unit.vx + unit.vy * unit.vy);
    if (unit.inPlay) tell.moved(id, changetype<usize>(unit.menu), unit.choice, unit.x, unit.y, speed, unit.facing);
  }
}

export function range(from: Unit, to: Unit): f64 {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  return sqrt(dx * dx + dy * dy);
}

function arc(from: Unit, to: Unit): v128 {
  const bowX = all(headingX(from.facing + from.shipClass.skew));
  const bowY = all(headingY(from.facing + from.shipClass.skew));
  const dx = all(to.x - from.x);
  const dy = all(to.y - from.y);
  if (!setup.hasSixArcs) return Arc.ofFour(bowX, bowY, dx, dy);
  return Arc.ofSix(bowX, bowY, dx, dy, i32x4.splat(-i32(from.choice < from.menu.unpowered)));
}

export function reach(shooter: Unit, target: Unit): i32 {
  return (setup.bands.at(range(shooter, target)) << setup.arcBits) + i32x4.extract_lane(arc(shooter, target), 0);
}

export function fromRear(shooter: Unit, target: Unit): i32 {
  return i32x4.extract_lane(Arc.fromRear(arc(target, shooter)), 0);
}
