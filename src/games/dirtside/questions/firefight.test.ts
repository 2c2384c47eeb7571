import { expect, test } from "vitest";
import { ask, runScenario } from "../../../index.js";
import { anorak, csv, folderWith } from "../../../testing/helpers.js";

const LANCER = { game: "dirtside", size: 3, armour: 3, weapon: "HKP/3" };

test.each([
  [{}, 24 + 10 + 10 + 30 + 12],
  // The base is 15 + 90% = 28.5, which rounds up.
  [{ armour_type: "reactive", power: "CFE", mobility: "grav" }, 29 + 6 + 29 + 30 + 12],
  [{ barrels: 2, fire_control: "superior", pds: "basic" }, 44 + 60 + 18 + 30],
  // Backups are 30% of 12 + 15 + 60.
  [{ ecm: "basic", stealth: 1, backups: "yes" }, 44 + 30 + 87 + 26],
  [{ weapon: "GMS/L", fire_control: "superior", backups: true }, 44 + 40 + 12],
  [{ weapon: "IAVR" }, ""],
])("a lancer with %j costs %s", async (changes, cost) => {
  const folder = folderWith({ "v.json": JSON.stringify({ units: { lancer: { ...LANCER, ...changes } } }) });
  expect(csv((await anorak("list units --format csv --include v.json", folder)).stdout).at(-1).cost).toBe(`${cost}`);
});

const HOUSE = {
  extends: "dice",
  hit: 'out outcome = table d6 {1: "special", 2: "damaged", 3: "destroyed", else: "none"}',
};

test.each([
  [{ weapon: "HKP/3", barrels: 2 }, { armour: 2 }, { cover: "soft", facing: "flank" }],
  [{ weapon: "GMS/H", fire_control: "basic" }, { ecm: "basic", pds: "enhanced", armour_type: "reactive" }, {}],
  [{ weapon: "DFFG/3" }, { size: 4, stealth: 1 }, {}],
])("an attack by %j is the shot's, under every rule", async (firer, target, more) => {
  const rules = more.facing ? ["chits", "dice", "dice-ranked", "bell"] : ["chits", "bell", "house"];
  const common = { method: "exact", rulesets: { house: HOUSE } };
  const units = { a: { ...LANCER, ...firer }, b: { ...LANCER, ...target } };
  const attacks = await runScenario({
    ...common,
    kind: "attack",
    units,
    setup: { attacker: "a", target: "b", range: [8, 9, 31], rules, ...more },
  });
  const shots = await runScenario({
    ...common,
    kind: "shot",
    setup: { armour: 3, ...firer, ...target, inches: [8, 9, 31], rules, ...more },
  });
  expect(attacks.summary).toHaveLength(3 * rules.length);
  for (const { range, rules, p_kill, p_effect } of attacks.summary) {
    const shot = shots.summary.find((it) => it.inches === range && it.rules === rules);
    expect(p_kill).toBeCloseTo(shot.p_destroyed, 12);
    expect(p_effect).toBeCloseTo(1 - shot.p_none, 12);
  }
});

test("vehicles are priced, and searched, under any damage rule", async () => {
  const settings = { rules: "chits", budget: 300 };
  const prices = await ask(
    "price",
    { units: "scout-car,light-tank,heavy-tank", anchor: "light-tank", ...settings },
    { trials: 1000 },
  );
  expect(prices.summary.map(({ points }) => points)).toEqual([16, 54, 113]);
  expect(prices.summary.map(({ fair }) => Math.sign(fair - 54))).toEqual([-1, 0, 1]);
  // Power does nothing in a firefight, so the cheapest is the best buy.
  const stats = "size=2; armour=2; weapon=MDC/2,HKP/2; power=CFE,FGP";
  const { summary } = await ask("exploit", { stats, blue: "12 light-tank", ...settings }, { trials: 100_000 });
  expect(summary.map(({ weapon, power }) => `${weapon} ${power}`)).toEqual(["MDC/2 CFE", "MDC/2 FGP"]);
});
