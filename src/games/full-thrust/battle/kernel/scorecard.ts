// Counts the trials of the battle in hand, until the host reads them off.
import {
  BLUE_WINS,
  BY_FIGHTERS,
  BY_GUNS,
  DAMAGE_TAKEN,
  ESCAPES,
  FIGHTERS_LOST,
  FIRED,
  FIRST_KILL,
  FROM_ASTERN,
  INCHES,
  LOSSES,
  OVERKILL,
  PRICE_GROUPS,
  SALVOS,
  STALEMATE,
  STYLES_FLOWN,
  WITHDRAWALS,
} from "../terms";
import { Counts } from "./counts";
import { countLosses, forgetLosses, settleLosses } from "./price-groups";
import { battle, setup } from "./state/battle";
import { Fleet } from "./state/fleet";
import { blankList } from "./state/list";

declare function counted(measure: i32, value: i32, sum: f64): void;
declare function ended(result: i32, turns: i32, shipsLeft: i32, count: f64, firstTrial: f64): void;
declare function routed(winner: i32, boxesLeft: i32, trial: f64): void;

const RESULTS = STALEMATE + 1;

const measures = blankList<Counts>(FIRST_KILL + 1);
for (let measure = 0; measure <= FIRST_KILL; measure++) measures[measure] = new Counts();

/** By way of ending; and, as each way first comes up, its number and its trial. */
const endings = new Counts();
const firsts = new Counts();

/** For each side, its most one-sided win: the boxes that it had left, and the trial. */
const routs = blankList<f64>(4);

/** It also clears the fleet's sums for the next trial. */
function countFlying(fleet: Fleet, side: i32): void {
  measures[STYLES_FLOWN + side].add(fleet.stylePlace, 1);
  measures[SALVOS + side].add(FIRED, fleet.salvos);
  // Whole numbers add up the same in any order.
  measures[SALVOS + side].add(INCHES, nearest(fleet.inches));
  measures[SALVOS + side].add(FROM_ASTERN, fleet.fromAstern);
  fleet.salvos = 0;
  fleet.inches = 0;
  fleet.fromAstern = 0;
}

/** So does this. The guns did whatever nothing else did. */
function countOrdnance(fleet: Fleet, side: i32): void {
  const taken = fleet.damageTaken;
  for (let i = 0; i < fleet.size; i++) {
    const unit = fleet.units[i];
    taken[BY_GUNS] += unit.allBoxes - unit.armour.left - max(0, unit.hullLeft());
  }
  for (let source = BY_FIGHTERS; source >= BY_GUNS; source--) {
    measures[DAMAGE_TAKEN + 2 * source + side].add(max(0, taken[source]), 1);
    taken[BY_GUNS] -= taken[source];
    taken[source] = 0;
  }
  measures[FIGHTERS_LOST + side].add(fleet.fightersLost, 1);
  fleet.fightersLost = 0;
}

function countSide(fleet: Fleet, side: i32): void {
  measures[LOSSES + side].add(fleet.size - fleet.left - fleet.escaped, 1);
  if (setup.ordnance) countOrdnance(fleet, side);
  measures[OVERKILL + side].add(fleet.overkill, 1);
  if (fleet.withdrawn) measures[WITHDRAWALS + side].add(fleet.withdrawn, 1);
  if (setup.manoeuvres) countFlying(fleet, side);
  if (fleet.side.priceGroups > 1) countLosses(fleet, side, measures[PRICE_GROUPS + side]);
}

function noteWin(winner: Fleet, side: i32, trial: f64): void {
  let boxes = 0;
  for (let i = 0; i < winner.size; i++) boxes += i32(!winner.units[i].isLost) * winner.units[i].boxes;
  if (f64(boxes) <= routs[2 * side]) return;
  routs[2 * side] = boxes;
  routs[2 * side + 1] = trial;
}

function countEscapes(red: Fleet, blue: Fleet): void {
  if (red.side.convoy || blue.side.convoy)
    measures[ESCAPES].add(red.escaped + red.unopposed + blue.escaped + blue.unopposed, 1);
  red.unopposed = 0;
  blue.unopposed = 0;
}

export function record(result: i32, trial: f64): void {
  if (setup.hasStakes) countEscapes(battle.red, battle.blue);
  countSide(battle.red, 0);
  countSide(battle.blue, 1);
  measures[FIRST_KILL].add(battle.firstKill, 1);
  const ending = (battle.turn * (battle.size + 1) + battle.red.left + battle.blue.left) * RESULTS + result;
  endings.add(ending, 1);
  if (endings.sums[ending] === 1) {
    firsts.add(firsts.length, ending);
    firsts.add(firsts.length, trial);
  }
  if (result <= BLUE_WINS) noteWin(result === BLUE_WINS ? battle.blue : battle.red, result, trial);
}

export function clearScorecard(): void {
  for (let measure = 0; measure <= FIRST_KILL; measure++) measures[measure].clear();
  // Few of the many ways of ending come up.
  for (let at = 0; at < firsts.length; at += 2) endings.sums[i32(firsts.sums[at])] = 0;
  firsts.clear();
  forgetLosses();
  routs[0] = 0;
  routs[2] = 0;
}

export function readScorecard(): void {
  settleLosses(battle.red, 0, measures[PRICE_GROUPS]);
  settleLosses(battle.blue, 1, measures[PRICE_GROUPS + 1]);
  for (let measure = 0; measure <= FIRST_KILL; measure++) {
    const counts = measures[measure];
    for (let value = 0; value < counts.length; value++)
      if (counts.sums[value] !== 0) counted(measure, value, counts.sums[value]);
  }
  for (let at = 0; at < firsts.length; at += 2) {
    const ending = i32(firsts.sums[at]);
    const rest = ending / RESULTS;
    ended(
      ending % RESULTS,
      rest / (battle.size + 1),
      rest % (battle.size + 1),
      endings.sums[ending],
      firsts.sums[at + 1],
    );
  }
  for (let side = 0; side < 2; side++) routed(side, i32(routs[2 * side]), routs[2 * side + 1]);
}
