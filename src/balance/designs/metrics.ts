import type { Metric } from "../../study/settings/metrics.js";
import { winnerIn } from "./design-space.js";

export const designMetrics = (noun: string, force: string): Metric[] => [
  {
    name: "count",
    label: `${noun}s that the budget buys`,
    type: "fact",
    read(sample) {
      const winner = winnerIn(sample);
      return winner && { value: winner.count, trials: 0 };
    },
  },
  {
    name: "worth",
    label: "worth of a point",
    meaning: `the enemy points that one of a design's points equals in an even fight, against the ${force} that does best against it`,
    type: "mean",
    even: 1,
    hint: "The search found too few designs to fill that place.",
    read: (sample) => winnerIn(sample)?.worth,
  },
];
