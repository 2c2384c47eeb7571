// The battle kernel, in AssemblyScript: all that happens in a trial. `Kernel` in `bridge.ts` says what each export does.

import { Arc } from "./movement/arcs";
import { headingX, headingY } from "./movement/compass";
import { fightOut } from "./phases/turn";
import { readyPlans } from "./players/fire-plans";
import { record } from "./scorecard";
import { Battle, takeUp } from "./state/battle";
import { all } from "./state/lanes";
import { List } from "./state/list";
import { seed } from "./state/random";
import { Setup } from "./state/setup";

export { setHeading } from "./movement/compass";
export { addSalvo } from "./players/fire-plans";
export { clearScorecard, readScorecard } from "./scorecard";

let hasGrown = false;

export function allocate(bytes: i32): usize {
  hasGrown = true;
  return heap.alloc(bytes);
}

export function newBattle(setup: Setup): Battle {
  return new Battle(setup);
}

export function fight(battle: Battle, key: List<i32>, first: f64, trials: f64): f64 {
  takeUp(battle);
  readyPlans();
  hasGrown = false;
  let trial = i64(first);
  for (const end = i64(first + trials); trial < end && !hasGrown; trial++) {
    seed(key, trial);
    record(fightOut(), f64(trial));
  }
  return f64(trial) - first;
}

export function arcOf(facing: i32, dx: f64, dy: f64, ofSix: bool): i32 {
  const x = all(headingX(facing));
  const y = all(headingY(facing));
  return i32x4.extract_lane(ofSix ? Arc.ofSix(x, y, all(dx), all(dy), all(0)) : Arc.ofFour(x, y, all(dx), all(dy)), 0);
}
