import { expect, test } from "vitest";
import { onThreads } from "../../node/runners.js";
import { summaryRows } from "../../study/run/rows.js";
import { conclude, simulatePlan } from "../../study/run/run.js";
import { anorak, meanOver } from "../../testing/helpers.js";
import { planFor } from "../../testing/plans.js";
import { crossingRows, solutionBlocks } from "./solutions.js";

async function solved(setup) {
  const plan = await planFor("battle", { movement: "line", ...setup }, { solve: "p_red=0.5", trials: 1000 });
  const result = conclude(plan, await simulatePlan(plan, onThreads(1)));
  const tables = solutionBlocks(result).filter(({ type }) => type === "table");
  return { cells: result.cells, summary: [...summaryRows(result).rows], rows: crossingRows(result).rows, tables };
}

test("the points ratio is that of the fleets at the break-even, when blue is swept", async () => {
  const setup = { red: "heavy-cruiser", blue: "1..3 heavy-cruiser", red_race: "minbari", blue_race: "earth" };
  const [row] = (await solved(setup)).rows;
  expect(row).toMatchObject({ along: "blue_ships", points_ratio: expect.closeTo(1 / row.break_even, 9) });
  expect(Math.floor(row.break_even)).toBe(1);
});

test("a break-even counts the ships that were swept, not those beside them", async () => {
  const { cells, summary, rows, tables } = await solved({ red: "frigate + 1..5 destroyer", blue: "battleship" });
  const [two, three] = [2, 3].map((count) => summary.find(({ red }) => red === `frigate + ${count} destroyer`).p_red);
  const destroyers = 2 + (0.5 - two) / (three - two);
  expect(rows).toMatchObject([
    {
      along: "red destroyer",
      beside: "frigate",
      break_even: expect.closeTo(destroyers, 9),
      points_ratio: expect.closeTo((65 + 92 * destroyers) / 447, 9),
    },
  ]);
  expect(tables[0].head).toContain("red destroyer at break-even");
  expect(tables[0].rows[0].join(" ")).toMatch(/ 2 \(.*\) and 3 \(.*\) [\d.]+ [\d.]+ to [\d.]+ /);
  expect(cells.valuesOf("red_ships")).toEqual([2, 3, 4, 5, 6]);
});

test("with two classes swept, each count of one has a break-even in the other", async () => {
  const { rows } = await solved({ red: "battleship", blue: "1..2 frigate + 1..4 destroyer" });
  expect(rows.map(({ along, beside }) => [along, beside])).toEqual([
    ["blue destroyer", "frigate"],
    ["blue destroyer", "2 frigate"],
  ]);
});

test("classes that grow together are counted together, and a list of unlike fleets is no axis", async () => {
  const together = await solved({ red: ["frigate + destroyer", "3 frigate + 3 destroyer"], blue: "battleship" });
  expect(together.rows).toMatchObject([{ along: "red_ships", beside: null }]);
  const unlike = await solved({ red: ["battleship", "2 heavy-cruiser"], blue: ["destroyer", "9 destroyer"] });
  expect(unlike.rows).toMatchObject([{ along: "blue_ships" }, { along: "blue_ships" }]);
});

test("the range passes a neighbouring cell, and says when it runs off the sweep", async () => {
  const solving = (screens) => anorak(`salvo --weapons 6C --screens ${screens} --solve p_zero=0.3235 --trials 2000`);
  expect((await solving("0..3")).stdout).toMatch(/95% range\n.*\n.* 0\.\d+ to 1\.\d+\n/);
  expect((await solving("1..3")).stdout).toMatch(/1\.0+ to 1\.\d+, or below the sweep/);
});

const rowsFrom = async (line) => JSON.parse((await anorak(`${line} --format json`)).stdout);
const ESCORT = "rulesets.fma.hull_dice.escort";

test.each(["mean_delta=0", "mean_ratio=1", "mean=2"])("a baseline is not ranked for %s", async (goal) => {
  const line = `salvo --weapons 3C --range 6 --hull escort --rules fma,classic --vary ${ESCORT}=d4..d12`;
  const rows = await rowsFrom(`${line} --against rules=classic --solve ${goal}`);
  // Three classic dice do 2. Under FMA, each battery does 1 for each of two d8s that beats the hull's die.
  const missOf = (hull) => Math.abs(3 * meanOver([8, 8, hull], (a, b, c) => (a > c) + (b > c)) - 2);
  const nearestFirst = [4, 6, 8, 10, 12].sort((a, b) => missOf(a) - missOf(b));
  expect(rows.filter(({ rank }) => rank).map((row) => [row.rules, row[ESCORT]])).toEqual(
    nearestFirst.map((sides) => ["fma", `d${sides}`]),
  );
});

test("a baseline among the values tried does not meet its own target, but lies on the way to others", async () => {
  const line = "salvo --weapons 3C --range 6 --rules classic --screens 0..2 --against screens=0 --solve";
  // The means are 2, 1.5 and 1.
  const own = await anorak(`${line} mean_delta=0`);
  expect(own.stdout).toContain("The nearest is screens 1");
  expect(own.stdout).not.toContain("Break-even");
  expect(await anorak(`${line} mean_delta=-0.25`)).toMatchObject({
    stdout: expect.stringMatching(/0 \(0.*\) and 1 \(.*\) +0\.5/),
    stderr: "",
  });
  expect((await anorak(`${line} mean=2`)).stdout).toContain("The nearest is screens 0");
});

test("on price, the values tried are ranked and the items are not", async () => {
  const line = "price --ships frigate,destroyer --movement line --budget 300 --trials 300 --workers 1";
  // A frigate at three times its price is far from fair.
  const varied = `${line} --vary prices.ships.frigate=200,65 --solve`;
  for (const goal of ["gap_before=0", "worth=1"]) {
    const rows = await rowsFrom(`${varied} ${goal}`);
    expect(rows.map((row) => `${row.item} ${row["prices.ships.frigate"]} ${row.rank}`).sort()).toEqual([
      "destroyer 200 2",
      "destroyer 65 1",
      "frigate 200 2",
      "frigate 65 1",
    ]);
  }
  const nearest = async (goal) => (await anorak(`${varied} ${goal}`)).stdout.match(/.*nearest is.*/g);
  expect(await nearest("gap_before=0")).toEqual([expect.stringMatching(/^ *The nearest is [^,]* 65: /)]);
  expect(await nearest("worth=1")).toEqual(
    ["frigate", "destroyer"].map((it) => expect.stringContaining(`item ${it},`)),
  );
  expect(await anorak(`${line} --solve worth=1`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("nothing to choose between"),
  });
});
