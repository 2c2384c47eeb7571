// Battles between named styles of flying, for the benchmark of pilots and for their tuning.
import { streamKey } from "../../dist/batch/seeds.js";
import { Fight } from "../../dist/games/full-thrust/battle/bridge/fight.js";
import { stylesFor } from "../../dist/games/full-thrust/battle/players/styles.js";
import { replayTrial } from "../../dist/games/full-thrust/battle/replay/replay.js";
import { sharesIn } from "../../dist/games/full-thrust/battle/tournament/tournament.js";
import { movementOf } from "../../dist/games/full-thrust/rules/movement/movements.js";
import { GAMES } from "../../dist/games/index.js";
import { entryOf } from "../../dist/input/entry.js";
import { DISK } from "../../dist/node/files.js";
import { Loader } from "../../dist/study/load/load.js";
import { planOf } from "../../dist/study/run/plan.js";
import { SHIPS } from "./pairings.js";

const loader = new Loader({ games: GAMES, files: DISK, warn() {} });

/** The battle, its movement's styles, and the shares of them that `best` flies on each side. */
export async function pairingOf(setup) {
  const scenario = loader.scenario(loader.adopt(entryOf({ kind: "battle", setup, ships: SHIPS })), {});
  const battle = (await planOf(scenario)).works[0].subject().setup;
  return { setup, battle, styles: stylesFor(movementOf(battle).orders), best: sharesIn(battle) };
}

export const labelOf = ({ red, blue, rules, movement, table }) =>
  `${red} against ${blue}, ${[rules, movement, table].filter(Boolean).join(", ")}`;

/** One side flies by its own shares of the styles, and the other by its. Each seed has dice of its own. */
export function fly({ battle, styles }, side, own, other, trials, seed = 1) {
  const stretch = { key: streamKey(seed, "pilots"), first: 0, trials };
  const { counts } = new Fight(battle, { styles }).count(stretch, side ? [other, own] : [own, other]);
  const mean = ({ weights, low }) => weights.reduce((sum, weight, at) => sum + weight * (at + low), 0) / trials;
  const results = counts.result.weights.map((weight) => weight / trials);
  return {
    wins: results[side],
    losses: results[1 - side],
    stalemates: results[3],
    turns: mean(counts.turns),
  };
}

/** The share of ships that leave the table before their drives have been hit. */
export function strays({ battle }, trials) {
  if (!battle.table) return 0;
  const stories = Array.from({ length: trials }, (_, trial) => replayTrial(battle, streamKey(1, "pilots"), trial + 1));
  const left = stories.flatMap(({ units, events }) =>
    units.map((_, unit) => {
      const own = events.filter((event) => event.unit === unit);
      return own.some(({ fate }) => fate === "left the table") && !own.some(({ lost }) => /thrust|drive/.test(lost));
    }),
  );
  return left.filter(Boolean).length / left.length;
}
