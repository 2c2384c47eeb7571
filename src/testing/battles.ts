import { Fight } from "../games/full-thrust/battle/fight.js";
import { seedTrial } from "../games/full-thrust/battle/tally.js";
import { storyOf } from "../games/full-thrust/pages/trials.js";
import { planFor } from "./plans.js";

/** The first so many trials of a battle, as they would be narrated. */
export async function storiesOf(setup, count, more = {}) {
  const { cells, seed } = await planFor("battle", setup, more);
  return Array.from({ length: count }, (_, trial) => storyOf(cells, cells.all[0], seed, trial + 1));
}

/** A battle at the start of its first turn, for a test to rearrange. */
export async function fightOf(setup, more = {}) {
  const fight = new Fight((await planFor("battle", setup, more)).works[0].subject().setup);
  seedTrial(fight, new Int32Array(8).fill(7), 0);
  fight.red.reset();
  fight.blue.reset();
  fight.movement.start();
  return fight;
}
