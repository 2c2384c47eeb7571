import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runScenario } from "../../index.js";
import { anorak, cell, contentsOf, csv, folderWith, MAIN, meanOver, start, THOROUGH } from "../../testing/helpers.js";

const SEEDS = THOROUGH ? [1, 2, 3, 4, 5] : [1, 2];

const yaml = (scenario) => JSON.stringify(scenario);
const valuesIn = (row, paths) => Object.fromEntries(Object.keys(paths).map((path) => [path, row[path]]));

/** Claims that the cells have the figures which they have under some hidden values. */
async function claimsFrom(scenario, hidden, metric, within, names, options = {}) {
  const { summary } = await runScenario({ ...scenario, vary: hidden }, options);
  return summary.map((row, at) => ({
    says: `Case ${at + 1}`,
    metric,
    of: Object.fromEntries(names.map((name) => [name, row[name]])),
    equals: row[metric],
    within,
  }));
}

const POOL = {
  kind: "roll",
  setup: { formula: "param dice = 3\nparam target = 4\nout hits = count((dice)d6 >= target)" },
  tune: { dice: "1..4", target: "2..6" },
};

test("every row has the miss that brute force gives, and the rows are in order", async () => {
  const claims = [
    { says: "About one hit", metric: "mean", equals: 1, within: 0.1 },
    { says: "Seldom none", metric: "p_zero", below: "30%" },
  ];
  const { summary } = await runScenario({ ...POOL, claims });
  expect(summary).toHaveLength(20);
  for (const { dice, target, miss, holds, changes } of summary) {
    const over = (score) =>
      meanOver(Array(dice).fill(6), (...faces) => score(faces.filter((it) => it >= target).length));
    const shorts = [Math.abs(over((hits) => hits) - 1) - 0.1, over((hits) => hits === 0) - 0.3];
    expect(miss).toBeCloseTo(Math.hypot(...shorts.map((it) => Math.max(0, it))) / Math.SQRT2, 9);
    expect(holds).toBe(shorts.filter((it) => it < 0).length);
    expect(changes).toBe(Number(dice !== 3) + Number(target !== 4));
  }
  const keys = summary.map(({ miss, changes }) => (miss === 0 ? changes - 100 : miss));
  expect(keys).toEqual(keys.toSorted((a, b) => a - b));
  expect(summary.map(({ place }) => place)).toEqual(summary.map((_, at) => at + 1));
});

const SALVOS = {
  kind: "salvo",
  method: "exact",
  setup: { weapons: "2B", hull: "escort,capital", crew: "green,veteran", screens: "0,2" },
};
const DICE = {
  "rulesets.fma.hull_dice.escort": "d4..d12",
  "rulesets.fma.hull_dice.capital": "d4..d12",
  "rulesets.fma.crew_dice.green": "d4..d12",
  "rulesets.fma.crew_dice.veteran": "d4..d12",
  "rulesets.fma.screens.2": "0..5",
  "rulesets.fma.hit_damage.major": "1..5",
};
const HIDDEN = [
  ["d6", "d12", "d4", "d8", 4, 3],
  ["d12", "d4", "d10", "d6", 1, 5],
  ["d4", "d8", "d12", "d12", 3, 1],
  ["d8", "d10", "d8", "d4", 0, 4],
  ["d10", "d10", "d4", "d12", 5, 2],
];

test.each(SEEDS)(
  "a search of 18,750 sets of values recovers hidden ones from exact odds, with seed %i",
  async (seed) => {
    const hidden = Object.fromEntries(Object.keys(DICE).map((path, at) => [path, HIDDEN[seed - 1][at]]));
    const claims = await claimsFrom(SALVOS, hidden, "mean", 1e-6, ["hull", "crew", "screens"]);
    // The default is 5,000. The third set lies behind a false bottom, and takes more than 250.
    const candidates = THOROUGH ? 1000 : 250;
    const { summary } = await runScenario({ ...SALVOS, claims, tune: DICE, candidates }, { seed });
    expect(summary.length).toBeLessThan(candidates + 10);
    expect(summary[0]).toMatchObject({ ...hidden, holds: 8, miss: 0 });
  },
);

test.each(SEEDS)("hidden dice are recovered from battles, with seed %i", async (seed) => {
  const setup = { red: "4 destroyer,2 heavy-cruiser", blue: "battleship", movement: THOROUGH ? "cinematic" : "line" };
  const tune = { "rulesets.fma.hull_dice.escort": "d4..d12", "rulesets.fma.hull_dice.cruiser": "d4..d12" };
  const hidden = Object.fromEntries(Object.keys(tune).map((path, at) => [path, ["d6", "d8", "d4"][(seed + at) % 3]]));
  const scenario = { kind: "battle", setup, trials: 4000 };
  const claims = await claimsFrom(scenario, hidden, "p_red", 0.045, ["red"], { seed: 100 + seed, trials: 10_000 });
  const { summary } = await runScenario({ ...scenario, claims, tune }, { seed });
  expect(summary[0]).toMatchObject({ ...hidden, holds: 2, miss: 0, trials: 4000 });
});

test.each(SEEDS)("a search of a fifth of a space finds the best of it all, with seed %i", async (seed) => {
  const tune = Object.fromEntries(Object.entries(DICE).slice(0, 4));
  const scenario = { ...SALVOS, setup: { ...SALVOS.setup, screens: 0 }, tune };
  const claims = [{ says: "Alike", metric: "mean", equals: 2 + 0.4 * seed, within: 0.001 }];
  const [whole, part] = [
    await runScenario({ ...scenario, claims }),
    await runScenario({ ...scenario, claims }, { candidates: 125, seed }),
  ];
  expect([whole.summary.length, part.summary.length < 130]).toEqual([625, true]);
  expect(part.summary[0].miss).toBe(whole.summary[0].miss);
});

test("claims that cannot all hold are reported so, with the two that pull against each other", async () => {
  const claims = [
    { says: "Many hits", metric: "mean", above: 2 },
    { says: "Some hits", metric: "mean", above: 0.1 },
    { says: "Often none", metric: "p_zero", above: "50%" },
    { says: "Ten hits", metric: "mean", above: 10 },
  ];
  const { status, stdout } = await anorak("tune pool.yaml", folderWith({ "pool.yaml": yaml({ ...POOL, claims }) }));
  expect(status).toBe(1);
  expect(stdout).toMatch(/^No listed values make all four claims hold\./);
  expect(stdout.match(/".*" pull against/g)).toEqual(['"Many hits" and "Often none" pull against']);
  expect(stdout).toContain(
    '"Ten hits" is true with none of the values tried. It comes nearest with dice 4 and target 2.',
  );
});

test("three claims that clash only together are all named", async () => {
  const formula = "param a = 0\nparam b = 0\nout first = a + d2\nout second = b + d2\nout both = a + b + d2";
  const claims = [
    { says: "A", metric: "mean", of: { output: "first" }, above: 2 },
    { says: "B", metric: "mean", of: { output: "second" }, above: 2 },
    { says: "C", metric: "mean", of: { output: "both" }, below: 3 },
  ];
  const scenario = { kind: "roll", setup: { formula }, tune: { a: "0..1", b: "0..1" }, claims };
  const { stdout } = await anorak("tune s.yaml", folderWith({ "s.yaml": yaml(scenario) }));
  expect(stdout).toContain('"A", "B" and "C" pull against one another');
});

const COIN = { kind: "roll", setup: { formula: "param add = 0\nout score = d6 + add" } };
const run = (scenario, flags = "") => anorak(`tune s.yaml ${flags}`.trim(), folderWith({ "s.yaml": yaml(scenario) }));

test.each([1, 2, 3])("values that may yet hold come before those that surely fail, with seed %i", async (seed) => {
  // The mean against a d8 is 5.25, the first claim's very mark. A d6 is the capital's own die, so it fails the second by a tie.
  const claims = [
    { says: "Hurt", metric: "mean", of: { hull: "escort" }, above: 5.25 },
    { says: "Less", metric: "mean", of: { hull: "escort" }, below: { hull: "capital" } },
  ];
  const setup = { weapons: "3B", hull: "escort,capital" };
  const scenario = { kind: "salvo", setup, tune: { "rulesets.fma.hull_dice.escort": "d6..d10" }, claims };
  const { answer } = await runScenario(scenario, { method: "simulate", trials: 1000, seed });
  expect(answer).toMatch(/^The nearest is to make .* a d8, which leaves .* too close to call/);
});

test("a change that no claim needs is not advised, though today's value is not listed", async () => {
  const setup = { formula: "param add = 0\nparam more = 0\nout score = d6 + 3 * add + more" };
  const claims = [{ says: "High", metric: "mean", above: 6 }];
  const { summary, answer } = await runScenario({ ...COIN, setup, tune: { add: "0..1", more: "1..2" }, claims });
  expect(summary[0]).toMatchObject({ add: 1, more: 0, holds: 1, changes: 1 });
  expect(answer).toMatch(/^Make add 1:/);
});

test("where the nearest values give up a claim, the answer says so, and which values keep the most", async () => {
  // The mean is 3.5 + add, so the first claim pulls the miss up to add 4, and only add 1 meets the other two.
  const claims = [
    { says: "Huge", metric: "mean", above: 30 },
    { says: "Over four", metric: "mean", above: 4 },
    { says: "Under five", metric: "mean", below: 5 },
    { says: "Under the top", metric: "mean", below: 7.5 },
  ];
  const { stdout } = await run({ ...COIN, tune: { add: "0..4" }, claims });
  expect(stdout.split("\n")[0]).toBe(
    "No listed values make all four claims hold. The nearest is to make add 4. One of them then holds, against two today. " +
      '"Under the top" fails only by a tie. The most that hold together is three, with add 1.',
  );
  expect(stdout).toContain("At the nearest, not true: the mean score is 7.50.\n  To be true, it must be above 30.");
});

test("a lone claim's answer says how far it falls short", async () => {
  const scenario = { ...COIN, tune: { add: "0..2" }, claims: [{ says: "High", metric: "mean", above: 8 }] };
  expect((await run(scenario)).stdout).toContain("It falls short by 2.50, against 4.50 today.");
  const tied = { ...scenario, tune: { add: "0..4" }, claims: [{ says: "High", metric: "mean", above: 7.5 }] };
  expect((await run(tied)).stdout).toContain("make add 4. It fails only by a tie.");
  expect((await run(scenario, "--candidates 1")).stdout).toMatch(/^The one set of values that was tried does not make/);
});

test("the chart is of a claim that needed tuning, and claims that share a cell each have their mark", async () => {
  const claims = [
    { says: "Never nothing", metric: "p_zero", below: "1%" },
    { says: "Over four", metric: "mean", above: 4.25 },
    { says: "Under five", metric: "mean", below: 4.75 },
  ];
  const out = folderWith({ "s.yaml": yaml({ ...COIN, tune: { add: "0..2" }, claims }) });
  await anorak("tune s.yaml --out out", out);
  const chart = readFileSync(join(out, "out/s/before-and-after.svg"), "utf8");
  for (const words of ["Mean score, today and tuned", "Over four", "Under five", "3.50", "4.50", "4.25", "4.75"])
    expect(chart).toContain(`>${words}<`);
});

test("check and tune both follow a scenario's csv_style", async () => {
  const claims = [{ says: "High", metric: "mean", above: 4 }];
  const folder = folderWith({ "s.yaml": yaml({ ...COIN, csv_style: "european", tune: { add: "0..1" }, claims }) });
  expect((await anorak("check s.yaml --format csv", folder)).stdout).toMatch(/;mean;-0,[45]/);
  expect((await anorak("tune s.yaml --format csv", folder)).stdout).toContain(";0,5;");
});

test("a winner's figures are not the lucky ones that chose it", async () => {
  // Each candidate is a fair coin with luck of its own, so the best of them in any heat is well above a half.
  const formula = "param turn = 0\nn = d100 + turn\nout heads = if n > 100 then n - 100 > 50 else n > 50";
  const claims = [{ says: "Mostly heads", metric: "mean", above: 0.9 }];
  const scenario = {
    kind: "roll",
    method: "simulate",
    trials: 400,
    setup: { formula },
    tune: { turn: "0,10,20,30,40,50,60,70,80,90" },
    claims,
  };
  const shares = [];
  for (let seed = 1; seed <= 40; seed++) shares.push(0.9 - (await runScenario(scenario, { seed })).summary[0].miss);
  // The mean's standard error is 0.004, and the figures that choose the winner average about 0.525.
  expect(Math.abs(shares.reduce((a, b) => a + b) / shares.length - 0.5)).toBeLessThan(0.012);
});

const DUEL = {
  kind: "battle",
  trials: 2000,
  include: "ships.csv",
  rulesets: { house: { extends: "fma", hull_dice: { cruiser: "d12" } } },
  setup: { red: "raider", blue: "2 destroyer", rules: "house", movement: "line" },
  tune: { "rulesets.house.hull_dice.cruiser": "d4..d12", "ships.raider.screens": "0..1" },
  claims: [{ says: "Even", metric: "p_red", equals: "50%", within: "12%" }],
};
const FILES = { "duel.yaml": yaml(DUEL), "ships.csv": "name,mass,thrust,weapons,screens,pdaf\nraider,30,4,4B,1,0\n" };

test("tuned.yaml loads beside the scenario or alone, and gives the winner's very figures", async () => {
  const folder = folderWith(FILES);
  expect((await anorak("check duel.yaml", folder)).status).toBe(1);
  const ran = await anorak("run duel.yaml --out out", folder);
  expect(ran.stdout).toMatch(/Make .*: the claim "Even" then holds/);
  const [tuned] = csv(readFileSync(join(folder, "out/duel/cells.csv")));
  const checked = await anorak("check duel.yaml --include out/duel/tuned.yaml --format csv", folder);
  expect([checked.status, checked.stderr]).toEqual([0, ""]);
  expect(Number(csv(checked.stdout)[0].effect)).toBeCloseTo(tuned.p_red - 0.5, 9);
  const question = 'battle --red raider --blue "2 destroyer" --rules house --movement line --trials 2000 --format csv';
  expect(csv((await anorak(`${question} --include out/duel/tuned.yaml`, folder)).stdout)[0].p_red).toBe(tuned.p_red);
  const again = await anorak("tune duel.yaml --include out/duel/tuned.yaml", folder);
  expect(again.stdout).toMatch(/^Change nothing: the claim "Even" already holds/);
  expect((await anorak("diff out out", folder)).status).toBe(0);
});

test("the workers change no byte", async () => {
  const folder = folderWith(FILES);
  const outputs = [];
  for (const workers of [1, 3])
    outputs.push((await anorak(`tune duel.yaml --workers ${workers} --candidates 8 --out ${workers}`, folder)).stdout);
  expect(outputs[1]).toBe(outputs[0]);
  expect(contentsOf(join(folder, "3"))).toEqual(contentsOf(join(folder, "1")));
});

test("a tuned param wins over a scenario's setup, and loses to one that is typed", async () => {
  const claims = [{ says: "Two hits", metric: "mean", equals: 2, within: 0.01 }];
  const scenario = { ...POOL, setup: { ...POOL.setup, dice: 2 }, tune: { dice: "1..4" }, claims };
  const folder = folderWith({ "pool.yaml": yaml(scenario) });
  expect((await anorak("tune pool.yaml --out out", folder)).stdout).toMatch(/^Make dice 4:/);
  expect((await anorak("check pool.yaml --include out/pool/tuned.yaml", folder)).status).toBe(0);
  const roll = ["roll", POOL.setup.formula, "--include", "out/pool/tuned.yaml", "--format", "csv"];
  expect(csv((await anorak(roll, folder)).stdout)[0].mean).toBe("2");
  expect(csv((await anorak([...roll, "--set", "dice=2"], folder)).stdout)[0].mean).toBe("1");
  expect((await anorak("salvo --weapons B --include out/pool/tuned.yaml", folder)).stderr).toContain(
    "salvo has no such setting",
  );
});

test("a ruleset's params and a price can be tuned", async () => {
  const rulesets = { mine: { extends: "fma", total: "param cut = 0\nout damage = damage - cut + 20" } };
  const plain = (await cell("salvo", { weapons: "B" })).mean;
  const claims = [{ says: "Lower", metric: "mean", equals: plain + 17, within: 0.01 }];
  const params = { kind: "salvo", rulesets, setup: { weapons: "B", rules: "mine" }, claims };
  const [best] = (await runScenario(params, { tune: { "rulesets.mine.params.cut": "0..9" } })).summary;
  expect(best["rulesets.mine.params.cut"]).toBe(3);

  const { answer } = await runScenario({
    kind: "battle",
    trials: 100,
    setup: { red: "600pts destroyer", blue: "battleship", movement: "line" },
    tune: { "prices.ships.destroyer": "92,130,150,190" },
    claims: [{ says: "The budget is spent", metric: "points_red", equals: 600, within: 1 }],
  });
  expect(answer).toMatch(/^Make the price of the destroyer 150:/);
});

test.each([
  ["salvo", { weapons: "3B", hull: "escort" }, "rulesets.fma.hull_dice.escort", "d4,d6", "d10"],
  ["salvo", { weapons: "3B", screens: 2 }, "rulesets.fma.screens.2", "4,5", 2],
  ["salvo", { weapons: "A", range: 20 }, "weapons.A.bands.2", "15,18", 24],
  ["salvo", { weapons: "A", attacker: "minbari" }, "races.minbari.beam", "d4,d6", "d10"],
  ["armour", { weapon: "HKP/3", armour: 3 }, "rulesets.dice.level_dice.3", "d4,d6", "d8"],
  ["armour", { weapon: "HKP/3", armour: 3, rules: "chits" }, "rulesets.chits.chit_pot.red.1", "1,2", 20],
])("today's values have a row though they are not listed: %s %j %s", async (kind, setup, path, values, today) => {
  const claims = [{ says: "Never", metric: kind === "salvo" ? "mean" : "p_destroyed", below: 0 }];
  const tune = { [path]: values };
  const { summary } = await runScenario({ kind, setup, tune, claims });
  expect(summary).toHaveLength(3);
  expect(summary.filter(({ changes }) => changes === 0).map((row) => valuesIn(row, tune))).toEqual([{ [path]: today }]);
});

test("values that cannot be played together are left out, with a note", async () => {
  const tune = { "weapons.B.bands.1": "12,30", "weapons.B.bands.2": "24,36" };
  const claims = [{ says: "It reaches", metric: "mean", above: 0 }];
  const { summary, notes } = await runScenario({ kind: "salvo", setup: { weapons: "B", range: 33 }, tune, claims });
  expect(summary.map((row) => Object.values(valuesIn(row, tune)))).toEqual([
    [12, 36],
    [30, 36],
    [12, 24],
  ]);
  expect(notes.join()).toContain("Left out 1 set of values");
});

const SOME = {
  kind: "salvo",
  setup: { weapons: "3B", hull: "escort" },
  claims: [{ says: "Low", metric: "mean", below: 3 }],
};
const ESCORT = "rulesets.fma.hull_dice.escort";
const THIRTEEN = Object.fromEntries([..."abcdefghijklm"].map((name) => [`rulesets.fma.params.${name}`, "1,2"]));

test.each([
  [{}, "lists no value that may change"],
  [{ tune: { [ESCORT]: "d4,d6" }, claims: undefined }, "a tuning needs claims"],
  [{ tune: { [ESCORT]: "d4,dx" } }, `tune ${ESCORT}=dx:`],
  [{ tune: { "rulesets.fma.hull_dice.escrot": "d4" } }, 'Did you mean "escort"?'],
  [{ tune: { "rulesets.fma.hull_dice.capital": "d4,d8" } }, "changes nothing here"],
  [{ tune: { [ESCORT]: "d4,d6" }, vary: { [ESCORT]: "d4,d6" } }, "also sweeps it"],
  [{ tune: { [ESCORT]: "d4,d6" }, solve: "mean=3" }, "takes no solve"],
  [{ tune: THIRTEEN }, "13 is past the limit of 12 paths in a tuning"],
  [{ ...POOL, tune: { "formulas.pool.params.dice": "1..3" } }, "Write dice alone"],
])("a bad tuning is refused: %j", async (changes, cause) => {
  const { status, stderr } = await anorak("tune s.yaml", folderWith({ "s.yaml": yaml({ ...SOME, ...changes }) }));
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});

test.skipIf(process.platform === "win32")("Ctrl-C ends a tuning, and leaves no report", async () => {
  // The note about the label comes once the scenario is planned.
  const scenario = {
    ...SOME,
    labels: { nothing: "x" },
    tune: { [ESCORT]: "d4..d12", "rulesets.fma.hit_damage.major": "1..200", "rulesets.fma.hit_damage.minor": "1..100" },
    candidates: 100_000,
  };
  const folder = folderWith({ "s.yaml": yaml(scenario) });
  const { child, done } = start(process.execPath, [MAIN, "tune", "s.yaml", "--out", "out"], folder);
  child.stderr.once("data", () => setTimeout(() => child.kill("SIGINT"), 500));
  expect(await done).toMatchObject({ stdout: "" });
  expect(child.exitCode === 130 || child.signalCode === "SIGINT").toBe(true);
  expect(Object.keys(contentsOf(folder))).toEqual(["s.yaml"]);
});
