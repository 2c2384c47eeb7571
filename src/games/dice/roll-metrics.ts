import { highestIn, lowestIn, type Odds } from "../../dice/odds/odds.js";
import { deviation, type Estimate, mean, median, probability } from "../../statistics/statistics.js";
import { RESULT } from "../../study/definitions/own-rule.js";
import { factMetric, type Metric, type Sample } from "../../study/settings/metrics.js";

/** How a scenario's cells are shown. An output is a chance only if it is 0 or 1 wherever the sweep takes it. */
export interface Looks {
  /** What to call the thing that is rolled. */
  readonly noun: string;
  readonly isChance: (facts: Sample["facts"]) => boolean;
  readonly areAllChances: boolean;
  /** Whether any output could pass 1 with other params. */
  readonly mayCount?: boolean;
  /** Whether any dice explode, and so are cut short. */
  readonly isCut: boolean;
}

/** Words have only a distribution. */
const ofNumbers =
  (read: (odds: Odds, sample: Sample) => Estimate): Metric["read"] =>
  (sample) => {
    const odds = sample.odds[RESULT];
    return odds && !sample.facts.has_words ? read(odds, sample) : undefined;
  };

const HINT =
  'An output that is words has only a distribution. For one word\'s chance, add an output such as out hit = face == "hit".';

export function rollMetrics({ noun, isChance, areAllChances, mayCount, isCut }: Looks): Metric[] {
  const figure = (name: string, label: string, read: (odds: Odds) => number): Metric => ({
    name,
    label,
    type: "figure",
    hint: HINT,
    read: ofNumbers((odds, { trials }) => ({ value: read(odds), trials })),
  });
  const ends = "A simulation gives the furthest that it saw";
  return [
    {
      name: "mean",
      label: areAllChances ? (noun === RESULT ? "chance" : `chance of ${noun}`) : `mean ${noun}`,
      type: areAllChances ? "probability" : "mean",
      isCount: mayCount,
      hint: HINT,
      read: ofNumbers((odds, { trials, facts }) =>
        isChance(facts) ? { ...probability(odds, trials, (it) => it === 1), isChance: true } : mean(odds, trials),
      ),
    },
    {
      ...figure("sd", `swing in ${noun}`, deviation),
      meaning: "how far a throw typically lands from its mean (the standard deviation)",
    },
    { ...figure("median", `median ${noun}`, median), whole: true },
    {
      ...figure("min", `lowest ${noun}`, lowestIn),
      whole: true,
      meaning: `the least that is possible. ${ends}`,
    },
    {
      ...figure("max", `highest ${noun}${isCut ? " before explosions are cut" : ""}`, highestIn),
      whole: true,
      meaning: `the most that is possible. ${ends}`,
    },
    {
      name: "p_zero",
      label: "chance of 0",
      type: "probability",
      hint: HINT,
      read: ofNumbers((odds, { trials }) => probability(odds, trials, (it) => it === 0)),
    },
    {
      ...factMetric("p_cut", "most that any chance is off by"),
      meaning: "explosions stop when the chance of going on is one in a billion, and this adds up all those chances",
    },
  ];
}
