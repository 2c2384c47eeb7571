import { execFileSync } from "node:child_process";
import { sum } from "simple-statistics";
import { alternating, pathTo, report, times } from "./measure.js";

const ROUNDS = 9;
const TIMES_AS_FAST = 5;

/** Each round is a new process, so nothing is cached and the time to warm up counts. */
export async function benchFormulas() {
  const mechanics = () => JSON.parse(execFileSync(process.execPath, [pathTo("mechanics.js")], { encoding: "utf8" }));
  const medianOf = await alternating({ mechanics }, ROUNDS);
  const [cpu, icepool] = ["cpu", "icepool"].map((of) => medianOf((round) => sum(round.mechanics.map((it) => it[of]))));
  report(
    "Exact odds of the 24 reference formulas",
    `${cpu.toFixed(2)} s: ${times(icepool / cpu)} as fast as icepool`,
    `${TIMES_AS_FAST}×`,
    icepool / cpu >= TIMES_AS_FAST,
  );
}
