import { execFileSync } from "node:child_process";
import { sum } from "simple-statistics";
import { alternating, pathTo, report } from "./measure.js";

const ROUNDS = 9;
const MOST_SECONDS = 0.25;

const pairsOf = (scores) => `sum(for a, b in pairs((${scores}), (${scores})): a > b)`;
const REROLL = "for x in p: if count(p == x) == 1 then d6 else x";

/** Each with its target in seconds. */
const FORMULAS = [
  ["Sorted pairs of five scores of `3d6kh2` a side", pairsOf("repeat 5: 3d6kh2"), 0.1],
  ["Sorted pairs of six scores of `4d6kh3` a side", pairsOf("repeat 6: 4d6kh3"), 0.1],
  ["The total of 9d6, once the lone dice are rerolled", `p = 9d6; sum(${REROLL})`, 0.05],
  ["The largest set in the same dice", `p = 9d6; max(sets(${REROLL}))`, 0.05],
  ["The same after two rerolls", `max(sets(repeat 2 from p = 9d6: ${REROLL}))`, 0.05],
];

/** Each round is a new process, so nothing is cached and the time to warm up counts. */
async function secondsOf(...programs) {
  const run = () => JSON.parse(execFileSync(process.execPath, [pathTo("mechanics.js"), ...programs]));
  const medianOf = await alternating({ run }, ROUNDS);
  return medianOf((round) => sum(round.run.map(({ cpu }) => cpu)));
}

export async function benchFormulas() {
  const cpu = await secondsOf();
  report("Exact odds of the 24 reference formulas", `${cpu.toFixed(2)} s`, `${MOST_SECONDS} s`, cpu <= MOST_SECONDS);
  for (const [label, program, target] of FORMULAS) {
    const seconds = await secondsOf(program);
    report(label, `${seconds.toFixed(2)} s`, `${target} s`, seconds < target);
  }
}
