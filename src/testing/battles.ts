import { Fight } from "../games/full-thrust/battle/fight.js";
import { seedTrial } from "../games/full-thrust/battle/tally.js";
import { storyOf } from "../games/full-thrust/pages/stories.js";
import { entryOf } from "../input/entry.js";
import { scenarioOf } from "../study/load.js";
import { planOf } from "../study/plan.js";
import { FILE } from "../study/scenario.js";

export function planFor(setup, more = {}) {
  const source = entryOf({ kind: "battle", setup, ...more });
  return planOf(scenarioOf({ source, file: FILE.read(source, "") }, {}, () => {}));
}

/** The first so many trials of a battle, as they would be narrated. */
export async function storiesOf(setup, count, more = {}) {
  const plan = await planFor(setup, more);
  return Array.from({ length: count }, (_, trial) => storyOf(plan, plan.cells.all[0], trial + 1));
}

/** A battle at the start of its first turn, for a test to rearrange. */
export async function fightOf(setup, more = {}) {
  const fight = new Fight((await planFor(setup, more)).works[0].subject().battle);
  seedTrial(fight, new Int32Array(8).fill(7), 0);
  fight.red.reset();
  fight.blue.reset();
  fight.movement.start();
  return fight;
}
