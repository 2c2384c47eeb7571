import { expect, test } from "vitest";
import { anorak, cell } from "../../testing/helpers.js";

test.each([
  ["d8", "d6+2", "d8 against d6+2"],
  ["d8 d12", "d8", "each of d8 and d12 against d8"],
  ["2d8", "2d6", "each of d8 and d8 against the highest of d6 and d6"],
  ["d4 5d8 d12", "d6+1 d6+1 d6+1", "each of d4, d8 (5 dice) and d12 against the highest of d6+1 (3 dice)"],
])("%s against %s is not echoed as a sum, and its settings stay as typed", async (attack, defence, dice) => {
  expect(await cell("opposed", { attack, defence })).toMatchObject({ attack, defence, dice });
});

test.each(["", "--distribution", '--rolled "attack 7 3; defence 4"'])("nor is it when printed: %s", async (flags) => {
  const { stdout } = await anorak(`opposed --attack 2d8 --defence d6 ${flags}`);
  expect(stdout).toContain("each of d8 and d8 against d6");
});
