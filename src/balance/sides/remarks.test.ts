import { expect, test } from "vitest";
import { howItPlayed } from "./remarks.js";

const SAYINGS = ["stood", "ran", "hid"];

test.each([
  [[0, 0], "stood"],
  [[1, 0, 1], "most often ran (2 of 3 pairings)"],
  [[0, 1], "stood in one pairing, and played differently in the other"],
  [[0, 1, 2], "stood in one pairing, and played differently in each of the others"],
])("pairings played in the styles %j are summed up", (styles, said) => {
  const tallies = styles.map((style) => ({
    counts: { style_red: { low: 0, weights: SAYINGS.map((_, at) => Number(at === style)) } },
  }));
  expect(howItPlayed(tallies, "red", SAYINGS)).toBe(said);
});
