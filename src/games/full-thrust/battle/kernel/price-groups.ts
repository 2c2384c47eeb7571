// Counts enough for the mean and the spread of the points lost, at any prices.
import { MOST_SHIPS, pairPlace } from "../terms";
import { Counts } from "./counts";
import { Fleet } from "./state/fleet";
import { blankList, List } from "./state/list";

/** In one trial: the losses by price group, the price groups that have a step so far, and their steps. */
const LOST = changetype<List<i32>>(memory.data(4 * MOST_SHIPS));
const STEPPED = changetype<List<i32>>(memory.data(4 * MOST_SHIPS));
const STEPS = changetype<List<i32>>(memory.data(4 * MOST_SHIPS));

/** A fleet this small has few ways to lose ships, so each way is counted, and its steps are worked out once. */
const FEW_SHIPS = 6;

/** For each side, by a bit for each lost ship: the trials that have yet to be added to its sums. */
const ways = blankList<Counts>(2);
for (let side = 0; side < 2; side++) ways[side] = new Counts();

/**
 * Adds so many trials that went as LOST has it. A price group's step is its losses less those of the price group before it.
 * Ships that are taken in order have few steps that are not 0, and so few pairs to count.
 */
function addSteps(fleet: Fleet, sums: Counts, trials: f64): void {
  const priceGroups = fleet.side.priceGroups;
  for (let priceGroup = 0, before = 0, found = 0; priceGroup < priceGroups; priceGroup++) {
    const step = LOST[priceGroup] - before;
    before = LOST[priceGroup];
    LOST[priceGroup] = 0;
    if (step === 0) continue;
    STEPPED[found] = priceGroup;
    STEPS[found++] = step;
    sums.add(priceGroup, trials * step);
    const pairs = i32(pairPlace(priceGroups, priceGroup, 0));
    for (let at = 0; at < found; at++) sums.add(pairs + STEPPED[at], trials * step * STEPS[at]);
  }
}

export function countLosses(fleet: Fleet, side: i32, sums: Counts): void {
  if (fleet.size <= FEW_SHIPS) {
    let way = 0;
    for (let i = 0; i < fleet.size; i++) way |= i32(fleet.units[i].isLost) << i;
    ways[side].add(way, 1);
    return;
  }
  for (let i = 0; i < fleet.size; i++) LOST[fleet.units[i].ship.priceGroup] += i32(fleet.units[i].isLost);
  addSteps(fleet, sums, 1);
}

/** Call before the sums are read. */
export function settleLosses(fleet: Fleet, side: i32, sums: Counts): void {
  const trials = ways[side];
  for (let way = 0; way < trials.length; way++) {
    if (trials.sums[way] === 0) continue;
    for (let i = 0; i < fleet.size; i++) LOST[fleet.units[i].ship.priceGroup] += (way >> i) & 1;
    addSteps(fleet, sums, trials.sums[way]);
  }
}

export function forgetLosses(): void {
  for (let side = 0; side < 2; side++) ways[side].clear();
}
