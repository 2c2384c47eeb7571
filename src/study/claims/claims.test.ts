import { describe, expect, test } from "vitest";
import { ask, runScenario } from "../../index.js";

// One classic die does 4/6, 3/6, 2/6 and 1/6 damage through screens 0 to 3, at any range up to 12".
const setup = { weapons: "C", rules: "classic", screens: "0..3", range: [6, 12] };
const judged = async (claim, more = {}) =>
  (
    await runScenario({
      kind: "salvo",
      method: "exact",
      setup,
      claims: [{ says: "So", metric: "mean", ...claim }],
      ...more,
    })
  ).verdicts[0];

describe("exact verdicts", () => {
  test.each([
    [{ above: 0.1 }, "holds", "True in all 8 cases: the damage averages 0.42, from 0.17 to 0.67."],
    [{ above: 0.4 }, "mixed", "The exceptions are the cases with screens at level 2 or 3."],
    [{ of: { screens: 1 }, above: 0.5 }, "fails", "Not true in either case"],
    [{ of: { screens: 1 }, below: 0.5 }, "fails", "Not true in either case"],
    [{ of: { range: 6 }, above: { range: 12 } }, "fails", "no difference in any of 4 cases"],
    [
      { of: { screens: "1..2" }, below: { screens: 1 } },
      "holds",
      "True in 2 of 4 cases, with no difference in the rest",
    ],
    [{ of: { screens: [2, 3] }, below: { screens: 0 }, by: 0.5 }, "mixed", "are the cases with screens at level 2."],
    [{ of: { screens: 0 }, equals: 0.67, within: 0.01 }, "holds", "True in both cases"],
    [{ of: { screens: 0 }, equals: { screens: 1 }, within: 0.1 }, "fails", "differs by +0.17"],
    [{ below: 0.2, lowest_over: "screens" }, "holds", "both cases: the mean damage is 0.17"],
    [{ below: 0.2, highest_over: "screens" }, "fails", "either case: the mean damage is 0.67"],
  ])("%j %s", async (claim, verdict, evidence) => {
    expect(await judged(claim)).toMatchObject({ verdict, evidence: expect.stringContaining(evidence) });
  });

  test("exact figures decide where they exist", async () => {
    expect((await judged({ above: 0.166 }, { method: "both", trials: 10 })).verdict).toBe("holds");
  });
});

describe("simulated verdicts", () => {
  const simulated = (claim, trials, more) => judged(claim, { method: "simulate", trials, ...more });
  const sameMean = { setup: { weapons: "2C", rules: ["fma", "fma-unshared"] } };
  const shared = { of: { rules: "fma" }, above: { rules: "fma-unshared" } };

  test("an interval that spans the boundary is open", async () => {
    expect((await simulated({ of: { screens: 1 }, above: 0.5 }, 1e4)).verdict).toBe("undecided");
    expect((await simulated(shared, 1e4, sameMean)).verdict).toBe("undecided");
  });

  test("twins within ±0.005, and twins with the same dice, are level", async () => {
    expect((await simulated(shared, 1e7, sameMean)).evidence).toContain("there is no difference:");
    expect((await simulated({ of: { range: 6 }, above: { range: 12 } }, 100)).evidence).toContain(
      "no difference in any of 4",
    );
  });

  test("clear gaps are for or against", async () => {
    expect((await simulated({ above: 0.4 }, 1e4)).evidence).toContain("true, in 4 of 8");
    expect((await simulated({ of: { screens: 1 }, equals: 0.5, within: 0.05 }, 1e4)).verdict).toBe("holds");
    expect((await simulated({ of: { screens: 1 }, equals: 0.5, within: 0.001 }, 1e4)).verdict).toBe("undecided");
  });

  test("intervals are widened over a claim's cells", async () => {
    const many = { weapons: "C", rules: "classic", range: "1..12" };
    const [row] = (await ask("salvo", many, { trials: 1e4 })).summary;
    const claim = { above: row.mean_low - 0.001 };
    expect((await simulated({ ...claim, of: { range: 1 } }, 1e4, { setup: many })).verdict).toBe("holds");
    expect((await simulated(claim, 1e4, { setup: many })).verdict).toBe("undecided");
  });
});

test.each([
  [{ of: { hull: "escort" }, above: 0 }, {}, /no cell matches hull escort/],
  [{ above: { rules: "fma" } }, {}, /no cell has rules fma/],
  [{ above: { screens: 0 } }, { cases: [{}, { hull: "escort", screens: 1 }] }, /hull escort.* has no twin/],
  [{ metric: "sd", above: 0 }, { method: "simulate" }, /simulated sd has no interval/],
  [{ metric: "p_kill", above: 0 }, {}, /p_kill has no meaning/],
  [{ metric: "p_zer", above: 0 }, {}, /Did you mean "p_zero"/],
  [{ above: 0, below: 1 }, {}, /exactly one of/],
  [{ equals: 1 }, {}, /equals and within/],
  [{ above: { screens: 0 }, by: "10%" }, {}, /mean is not a chance.*mean_ratio/],
  [{ above: 0 }, { metric: "p_kill" }, /Give the target's boxes/],
  [{ metric: "p_zero", below: 50 }, {}, /uses 50, but a chance runs from 0 to 1. Write 50%/],
  [{ above: 0 }, { setup: { ...setup, crew: ["green", "veteran"] } }, /crew would do nothing/],
])("the claim %j is bad input", async (claim, more, cause) => {
  await expect(judged(claim, more)).rejects.toThrow(cause);
});

describe("against and solve", () => {
  const one = { weapons: "C", rules: "classic" };

  test("against adds deltas and ratios", async () => {
    const { summary } = await ask("salvo", { ...one, screens: "0,3" }, { against: "screens=0" });
    expect(summary[0]).toMatchObject({ mean_delta: 0, mean_ratio: 1 });
    expect(summary[1]).toMatchObject({
      mean_delta: expect.closeTo(-0.5, 12),
      mean_ratio: expect.closeTo(0.25, 12),
      major_delta: null,
    });
  });

  test("a twin is given the same settings, whatever follows from them", async () => {
    const { summary } = await ask(
      "salvo",
      { weapons: "2C", attacker: "earth,minbari", salvos: "1,2" },
      { against: "attacker=earth" },
    );
    expect(summary.map(({ mean_delta }) => mean_delta)).toEqual(
      [0, 2 * (0.55 - 0.3125), 0, 2 * (0.55 - 0.3125)].map((it) => expect.closeTo(it, 12)),
    );
  });

  test("solve ranks within each group, marks ties, and says when the target is outside", async () => {
    const { summary, notes } = await ask(
      "salvo",
      { ...one, weapons: "1..3C", screens: "1,3" },
      { solve: "mean=1.25", per: "screens" },
    );
    expect(summary.map(({ screens, rank, tied }) => [screens, rank, tied])).toEqual([
      [1, 1, true],
      [1, 2, true],
      [1, 3, false],
      [3, 1, false],
      [3, 2, false],
      [3, 3, false],
    ]);
    expect(summary[3]).toMatchObject({ weapons: "3C", distance: expect.closeTo(0.75, 12) });
    expect(notes).toEqual([expect.stringMatching(/screens 3.*outside/)]);
  });

  test("simulated cells that the trials cannot tell apart are tied", async () => {
    const { summary } = await ask(
      "salvo",
      { weapons: "2C,6C", rules: "fma,fma-unshared" },
      { solve: "mean=1", trials: 5000 },
    );
    expect(summary.map(({ weapons, tied }) => `${weapons} ${tied}`)).toEqual([
      "2C true",
      "2C true",
      "6C false",
      "6C false",
    ]);
  });
});

describe("sweeps", () => {
  test("spans expand anywhere in a value, and repeats are one cell", async () => {
    const { summary } = await ask("opposed", { attack: "1..2d6..d8", defence: ["d4", "D4", "1d4"] });
    expect(summary.map(({ attack }) => attack)).toEqual(["d6", "d8", "2d6", "2d8"]);
  });

  test("forbidden cells are skipped with their count and reason", async () => {
    const { summary, notes } = await ask("salvo", { weapons: "3C", salvos: "1..3", firecons: 1 });
    expect([summary.length, notes]).toEqual([1, ["Skipped 2 cells: each salvo needs a fire control."]]);
  });

  test("a fighter makes the defaults classic and vector, in its own cells only", async () => {
    const { summary } = await ask(
      "battle",
      { red: "scout,starfury", blue: "vt-scout", turn_limit: 1 },
      { trials: 10, workers: 1 },
    );
    expect(summary).toMatchObject([
      { rules: "fma", movement: "cinematic", table: "72x48", range: 60, red_pilot: "best", points_red: 28 },
      { rules: "classic", movement: "vector", table: "open", range: 36, red_pilot: "best", points_red: null },
    ]);
    expect(summary.map((row) => row.points_blue)).toEqual([null, null]);
  });

  test.each([
    ["salvo", { weapons: "3C" }, { weapons: "1..4C", screens: "0,1" }],
    ["battle", { movement: "line", red: "2 frigate", blue: "destroyer" }, { red: "1..3 frigate", range: "36,12" }],
  ])(
    "adding cells to a %s sweep leaves a cell's result as it was, and a new seed does not",
    async (kind, alone, more) => {
      const run = async (settings, seed) => (await ask(kind, settings, { trials: 3000, seed })).summary;
      const [row] = await run(alone, 1);
      expect(await run({ ...alone, ...more }, 1)).toContainEqual(row);
      expect(await run(alone, 2)).not.toContainEqual(row);
    },
  );
});

test("a claim about values that are not swept comes with a caution", async () => {
  const { evidence } = await judged({ of: { range: "12..13" }, above: 0 });
  expect(evidence).toMatch(/the sweep has no range 13.* to judge/);
});

test("a chance a hair under 1 is below 1", async () => {
  const more = { setup: { weapons: "50C", rules: "classic", boxes: 1 } };
  expect((await judged({ metric: "p_kill", below: 1 }, more)).verdict).toBe("holds");
});
