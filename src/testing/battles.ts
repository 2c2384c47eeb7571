import { storyOf } from "../games/full-thrust/questions/battle/pages.js";
import { planFor } from "./plans.js";

/** Settings for a movement, with a pilot where it takes one. */
export const movingBy = (movement) => (movement === "line" ? { movement } : { movement, pilot: "pursue" });

/** A short battle by default movement and pilots. Tests that share it share its tournament, which is most of its work. */
export const SHORT_BATTLE = { red: "2 frigate", blue: "destroyer", range: 24, turn_limit: 6 };

/** The first so many trials of a battle, as they would be narrated. */
export async function storiesOf(setup, count, more = {}) {
  const { cells, seed } = await planFor("battle", setup, more);
  return Array.from({ length: count }, (_, trial) => storyOf(cells, cells.all[0], seed, trial + 1));
}

/** A battle as a worker is given it. */
export const battleFor = async (setup, more = {}) => (await planFor("battle", setup, more)).works[0].subject().setup;
