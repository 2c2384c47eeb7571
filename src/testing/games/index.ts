import { join } from "node:path";
import { ask, runScenario } from "../../index.js";
import { ROOT } from "../helpers.js";

/** The file of one of the games here, or of the reference games. */
export const gameFile = (name) =>
  join(ROOT, "src/testing", name === "reference" ? "reference/own-games.yaml" : `games/${name}.yaml`);

export const skirmish = async (game, settings, trials = 2000, more = {}) =>
  (await ask("skirmish", settings, { trials, include: game && gameFile(game), ...more })).summary[0];

/** The rows of a question about a game called g, whose one unit is `a` unless others are given. */
export const inGame = async (kind, game, setup, units = { a: {} }, more = {}) =>
  (
    await runScenario({
      kind,
      games: { g: game },
      units,
      setup,
      ...(kind === "attack" ? { method: "exact" } : { trials: 1000 }),
      ...more,
    })
  ).summary;
