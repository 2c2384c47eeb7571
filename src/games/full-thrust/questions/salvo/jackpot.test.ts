import { expect, test } from "vitest";
import { ask, runScenario } from "../../../../index.js";
import { anorak, contentsOf, folderWith } from "../../../../testing/helpers.js";

// A classic die does 1 on a 4 or 5, and 2 on a 6.
const CLASSIC = { weapons: "2C", rules: "classic" };
const CAUTION = /bigger hits can make jackpots look rarer/;

test("a jackpot is three quarters of the most, rounded up, unless it is set", async () => {
  const usual = await ask("salvo", { ...CLASSIC, weapons: "1..3C" });
  expect(usual.summary.map((row) => row.jackpot_at)).toEqual([2, 3, 5]);
  const { summary } = await ask("salvo", { ...CLASSIC, jackpot: "3..5" });
  expect(summary).toMatchObject(
    [5 / 36, 1 / 36, 0].map((chance, at) => ({ jackpot_at: 3 + at, p_jackpot: expect.closeTo(chance, 12) })),
  );
  await expect(ask("salvo", { ...CLASSIC, jackpot: 0 })).rejects.toThrow(/jackpot/);
});

test.each([
  ["--weapons 6C", /jackpot_at +9\n/],
  ["--weapons 3C,6C", /p_jackpot +jackpot_at[\s\S]*jackpot_at differs between rows/],
  ["--weapons 6C --screens 0..1 --rows screens --metric p_jackpot", /A jackpot takes at least 9 damage/],
  ["--weapons 3C,6C --rows weapons --metric p_jackpot", /% for 5\+ damage\n.*% for 9\+ damage/],
  ["--weapons 3C,6C --rows weapons --against weapons=3C --metric p_jackpot_delta", /for 9\+ against 5\+ damage/],
  ["--weapons 6C --jackpot 5..12 --solve p_jackpot=0.3", /nearest is jackpot \d+: .*% for \d+\+ damage/],
])("salvo %s shows the threshold", async (flags, shown) => {
  expect((await anorak(`salvo ${flags}`)).stdout).toMatch(shown);
});

test("so does a chart", async () => {
  const folder = folderWith();
  await anorak("salvo --weapons 6C --screens 0..1 --metric p_jackpot --out out", folder);
  const [, chart] = Object.entries(contentsOf(folder)).find(([file]) => /p-jackpot.*json$/.test(file));
  expect([JSON.parse(chart).title.subtitle].flat().join(" ")).toContain("A jackpot takes at least 9 damage.");
});

const claims = [{ says: "So", metric: "p_jackpot", of: { weapons: "6C" }, above: { weapons: "3C" } }];

test.each([{ against: "weapons=3C" }, { claims }, { solve: "p_jackpot=0.3" }, { metric: "p_jackpot" }])(
  "%j across default thresholds comes with a caution, which setting one removes",
  async (more) => {
    const notesFor = async (setup) =>
      (await runScenario({ kind: "salvo", method: "exact", setup, ...more })).notes.join(" ");
    expect(await notesFor({ weapons: "3C,6C" })).toMatch(CAUTION);
    expect(await notesFor({ weapons: "3C,6C", jackpot: "4,5" })).not.toMatch(CAUTION);
  },
);

test("twins with the same threshold need no caution", async () => {
  const { notes } = await ask("salvo", { weapons: "3C,6C", screens: "0,1" }, { against: "screens=0" });
  expect(notes).toEqual([]);
});
