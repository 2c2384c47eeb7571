import { expect, test } from "vitest";
import { ask } from "../../../index.js";
import { anorak, cell, csv, reference } from "../../../testing/helpers.js";

test.each(reference("armour"))("reference: $rules $weapon against armour $armour", async (row) => {
  const { p_destroyed, p_damaged, p_special, p_none, ...settings } = row;
  const { summary, notes } = await ask("armour", settings, { method: "both", trials: 2e5, workers: 1 });
  for (const [metric, value] of Object.entries({ p_destroyed, p_damaged, p_special, p_none })) {
    expect(summary[0][metric]).toBeCloseTo(Number(value), 9);
  }
  expect(notes.at(-1)).toMatch(/odds agree/);
});

test.each([
  [{ weapon: "GMS/H", armour: 3, armour_type: "reactive", facing: "flank" }, "d6 and d12 against d12 and d6"],
  [{ weapon: "HEL/1", armour: 7, armour_type: "ablative" }, "d4 and d4 against d12 and d12+2"],
  [{ weapon: "MDC/7", armour: 1, range: "close", facing: "rear" }, "d8 and d12+2 against d8 and d4-2"],
])("Martin's example %j rolls %s", async (settings, dice) => {
  expect((await cell("armour", settings)).dice).toBe(dice);
});

test.each([
  ["dice", "attack 6 7; defence 5 2", "destroyed"],
  ["dice", "effectiveness 4; size 7; quality 5; level 2", "damaged"],
  ["dice-ranked", "attack 4 7; defence 5 2", "destroyed"],
  ["chits", "chits red2 yellow1 green3", "damaged"],
  ["chits", "chits red3 boom firer", "none"],
  ["chits", "chits red1 green3 mobility", "special"],
])("under %s, %s is %s", async (rules, rolled, outcome) => {
  const { stdout } = await anorak(
    `armour --weapon HKP/3 --armour 3 --rules ${rules} --rolled "${rolled}" --format csv`,
  );
  expect(csv(stdout)[0].outcome).toBe(outcome);
});
