// Sets the engine beside the plain battle.
import { onTestFinished } from "vitest";
import { runScenario } from "../index.js";
import { plainBattles } from "./oracles/plain-battle/battle.js";
import { DEFINITIONS, errorsOf, scoresOf } from "./oracles/plain-battle/compare.js";

// There are hundreds of scores, so one passes this by chance for about one seed in a hundred.
const MOST_ERRORS = 4.5;

/** The engine's summary row for each of these battles. */
export const rowsOf = async (cases, trials) =>
  (await runScenario({ kind: "battle", ...DEFINITIONS, cases }, { trials, seed: 1, workers: 1 })).summary;

/** The figures in which those rows differ from so many plain battles of each. */
export function differences(cases, rows, trials) {
  const cells = cases.map((settings, at) => ({
    settings,
    errors: errorsOf(rows[at], plainBattles(settings, trials, at)),
  }));
  return scoresOf(cells).filter(({ z }) => !(Math.abs(z) < MOST_ERRORS));
}

/** Whether the plain battle can be told from the engine's row. It fights no more battles than that takes. */
export const canTell = (settings, row) =>
  [60, 200, 600, 3000].some((trials) =>
    Object.values(errorsOf(row, plainBattles(settings, trials, 1))).some((z) => Math.abs(z) > MOST_ERRORS),
  );

/** Replaces some of the plain battle's rules until the test ends. */
export function makeMistake(part, wrong) {
  const right = { ...part };
  onTestFinished(() => void Object.assign(part, right));
  Object.assign(part, wrong);
}
