import { expect, test } from "vitest";
import { runScenario } from "../../../index.js";
import { houseRule } from "../../../testing/helpers.js";

const MARTIN = `
  aimed = d(effectiveness)
  scaled = if weapon != "DFFG" then aimed else table range {"close": 2 * aimed, "long": (aimed + 1) / 2, else: aimed}
  gun = if size <= 5 then d(2 * size + 2) else d12 + size - 5
  level = armour - facing
  plate = if level < 1 then d4 + level - 1 else if level <= 5 then d(2 * level + 2) else d12 + level - 5
  score = max(d(quality), plate)
  out outcome = table (scaled > score) + (gun > score) {0: "none", 1: "damaged", 2: "destroyed"}`;

test("Martin's dice as a formula equal the built-in rule in every cell", async () => {
  const { summary } = await runScenario({
    kind: "armour",
    method: "exact",
    rulesets: { own: { extends: "dice", hit: MARTIN } },
    against: "rules=dice",
    setup: {
      rules: ["dice", "own"],
      weapon: ["MDC/1", "HKP/7", "HEL/3", "DFFG/4", "RFAC/2", "GMS/H"],
      range: ["close", "medium", "long"],
      armour: [1, 4, 7],
      armour_type: ["standard", "ablative", "reactive"],
      facing: ["front", "flank", "rear"],
    },
  });
  const own = summary.filter(({ rules }) => rules === "own");
  expect(own).toHaveLength(486);
  expect(own.filter((row) => row.p_destroyed_delta !== 0 || row.p_damaged_delta !== 0)).toEqual([]);
});

test("an outcome that is not one of the four is refused, with the nearest", async () => {
  const hit = 'out outcome = if d6 > armour then "destoyed" else "none"';
  await expect(houseRule("armour", { extends: "dice", hit }, { weapon: "MDC/3", armour: 3 })).rejects.toThrow(
    /"destoyed"\. Did you mean "destroyed"/,
  );
});
