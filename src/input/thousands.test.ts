import { expect, test } from "vitest";
import { ask } from "../index.js";
import { anorak, csv, folderWith } from "../testing/helpers.js";

const DOUBT = '1,500 could be one number or two. Write 1500 for one, or "1, 500" for two.';

test.each([
  "price --budget 1,500",
  "exploit --budget 600,1,500",
  'battle --red "battleship + 1,500pts destroyer" --blue scout',
  "battle --red destroyer --blue scout --vary ships.destroyer.cost=1,500",
  "salvo --weapons C --range 1000..1,500",
  "roll 'param n = 1; d6 + n' --set n=1,500",
  'exploit --game dirtside --stats "armour=1,500"',
])("a comma that may mark thousands is refused: %s", async (line) =>
  expect(await anorak(line)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(DOUBT) }),
);

test.each(["setup: { budget: 1,500 }", "setup:\n  budget: 1,500", "setup: { budget: [600, 1,500] }"])(
  "so it is in a file, with its place: %j",
  async (setup) => {
    const { stderr } = await anorak("check a.yaml", folderWith({ "a.yaml": `kind: price\n${setup}` }));
    expect(stderr).toMatch(/a\.yaml:\d:\d+: budget: 1,500 could be/);
  },
);

const SUM = "param n = 1; n";

test.each([
  ["100,200", [100, 200]],
  ["500,1000", [500, 1000]],
  ["50,100,150", [50, 100, 150]],
  ["1,10,100", [1, 10, 100]],
  ["0,100", [0, 100]],
  ["1, 500", [1, 500]],
  [
    [1, 500],
    [1, 500],
  ],
])("%j is a list", async (n, values) =>
  expect((await ask("roll", { formula: SUM, n })).summary.map(({ mean }) => mean)).toEqual(values),
);

test.each([
  ["a.yaml", `kind: roll\nmethod: exact\nsetup: { formula: "${SUM}", n: [1, 500] }`],
  ["a.json", JSON.stringify({ kind: "roll", method: "exact", setup: { formula: SUM, n: [1, 500] } })],
])("%s may list such numbers", async (file, text) => {
  const { stdout } = await anorak(`run ${file} --format csv`, folderWith({ [file]: text }));
  expect(csv(stdout).map(({ mean }) => mean)).toEqual(["1", "500"]);
});
