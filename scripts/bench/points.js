import { join } from "node:path";
import { mean } from "simple-statistics";
import { ask } from "../../dist/index.js";
import { anorak, report, timed } from "./measure.js";

const TEN = [
  ...["corvette", "frigate", "destroyer", "light-cruiser", "escort-cruiser", "heavy-cruiser"],
  ...["battlecruiser", "battleship", "battledreadnought", "superdreadnought"],
];

const SEEDS = { gap: 5, coverage: 100 };
const seeds = (count) => Array.from({ length: count }, (_, at) => at + 1);

async function benchGap(rules) {
  const rows = [];
  for (const seed of seeds(SEEDS.gap))
    rows.push((await ask("price", { ships: TEN, rules, movement: "line" }, { seed })).summary[0]);
  const [before, after] = ["gap_before", "gap_after"].map((name) => 100 * mean(rows.map((row) => row[name])));
  report(
    `Gap for ten ships in line, under ${rules}`,
    `${after.toFixed(1)}, from ${before.toFixed(1)}`,
    "8",
    after <= 8,
  );
}

/** The truth is taken from a run with a hundred times the battles, which only line movement can afford. */
async function benchCoverage() {
  const settings = {
    movement: "line",
    ships: "frigate,destroyer,heavy-cruiser,battleship",
    crew: "regular,veteran",
    weapons: "B",
  };
  const pricesOf = async (options) => (await ask("price", settings, options)).summary.filter((it) => it.fair !== 1);
  const truth = await pricesOf({ trials: 500_000, seed: 0 });
  const covered = [];
  for (const seed of seeds(SEEDS.coverage)) {
    const rows = await pricesOf({ trials: 5000, seed });
    covered.push(...rows.map((row, at) => Number(row.fair_low <= truth[at].fair && truth[at].fair <= row.fair_high)));
  }
  const share = 100 * mean(covered);
  report("Prices' intervals that cover", `${share.toFixed(1)}% of ${covered.length}`, "about 95%", share > 92);
}

/** The formula is fitted with one seed, and attacked afresh with others. */
export async function benchParts(folder) {
  for (const movement of ["cinematic", "line"]) {
    const out = join(folder, `parts-${movement}`);
    const { cpu, result } = await timed(() => ask("price", { parts: true, movement }, { out }));
    const worths = [];
    for (const seed of [2, 3])
      worths.push(
        (await ask("exploit", { movement }, { seed, include: join(out, "price/prices.yaml") })).summary[0].worth,
      );
    const [{ gap_before, gap_after }] = result.summary;
    const gaps = `a gap of ${(100 * gap_after).toFixed(0)}, from ${(100 * gap_before).toFixed(0)}`;
    const figure = `${worths.map((it) => it.toFixed(2)).join(" and ")}; ${gaps}; fitted in ${cpu.toFixed(0)} s of CPU`;
    report(`The best design after \`price --parts\`, ${movement}`, figure, "1.25", Math.max(...worths) <= 1.25);
  }
}

export async function benchPoints() {
  for (const command of ["price", "exploit"]) {
    const { wall } = anorak(command);
    report(`\`anorak ${command}\` at its defaults`, `${wall.toFixed(1)} s`, "30 s", wall < 30);
  }
  for (const rules of ["fma", "classic"]) await benchGap(rules);
  await benchCoverage();
}
