import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { streamKey } from "../batch/seeds.js";
import { total } from "../core/lists.js";
import { contestOf } from "../study/sweep/trial.js";

/*
 * A tug of war, whose right answers are known: a team pulls with the sum of its members' power, and the odds are the
 * ratio of the pulls to the 8th. So a member's fair price is in proportion to its power.
 */

export const member = (name, power, points = null) => ({ name, power, points });

/** The power that each part adds. */
const TOY_PARTS = { boots: 5, gloves: 2 };

/** Red's pull is multiplied by `coaching`, and `stalemates` is the share of trials that nobody wins. */
export const toyArena = ({ coaching = 1, stalemates = 0 } = {}) => ({
  noun: "member",
  force: "fleet",
  mostUnits: 60,
  stalemateRemedy: "Shorten the rope.",
  trial(red, blue) {
    const [ours, theirs] = [red, blue].map((team) => total(team.map(({ power }) => power)));
    return contestOf("tug", { red: ours * coaching, blue: theirs, stalemates }, 100);
  },
  winsIn: ({ counts }) => ({ red: counts.end.weights[0], mutual: 0, stalemate: counts.end.weights[2] }),
  cost: ({ points }) => points,
  // Wrong on purpose, as a real game's is.
  roughStrength: ({ power }) => Math.sqrt(1 + power),
  withPart: (unit, part) => ({ ...unit, power: unit.power + TOY_PARTS[part] }),
  whyUnfit: ({ power }) => (power > 0 ? undefined : "it cannot pull"),
});

const TUG = {
  counter:
    ({ red, blue, stalemates }) =>
    ({ key, first, trials }) => {
      const random = xoroshiro128plusFromState([...key.slice(0, 4)]);
      const weights = [0, 0, 0];
      for (let trial = 0; trial < first + trials; trial++) {
        const [stuck, luck] = [uniformFloat64(random), uniformFloat64(random)];
        if (trial >= first) weights[stuck < stalemates ? 2 : Number(luck >= 1 / (1 + (blue / red) ** 8))]++;
      }
      return { counts: { end: { low: 0, weights } } };
    },
};

/** What an analysis is lent, with its trials played in this thread. */
export const contextOf = ({ trials = 20_000, seed = 1, inDepth = false, contests = {} } = {}) => ({
  trials,
  seed,
  inDepth,
  key: "test",
  pause: () => undefined,
  run: async (jobs, count, first = 0) =>
    jobs.map(({ key, subject }) => {
      const { contest, setup } = subject();
      return { tug: TUG, ...contests }[contest].counter(setup)({ key: streamKey(seed, key), first, trials: count });
    }),
});
