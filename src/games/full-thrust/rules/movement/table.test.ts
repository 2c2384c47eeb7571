import fc from "fast-check";
import { expect, test } from "vitest";
import { runScenario } from "../../../../index.js";
import { anorak, cell } from "../../../../testing/helpers.js";
import { longestRange, parseTable, showTable, stationsOf, USUAL_TABLE, usualRange } from "./table.js";

test.each([
  "72x48",
  "48x72",
  "72 X 48",
  "72×48",
  "72 by 48",
  "72*48",
  '72"x48"',
  "72in x 48in",
  "72” x 48”",
  " 72x48 ",
])("%j is the usual table", (text) => expect(parseTable(text)).toEqual({ length: 72, width: 48 }));

test.each(["open", "72x48", "12x12", "70.5x47.25"])("%s is written as it is read", (text) => {
  expect(showTable(parseTable(text))).toBe(text);
});

test.each([
  ["72", /not a table.*72x48, or open/],
  ["", /not a table/],
  ["72x48x3", /not a table/],
  ["6x4", /too small.*in inches/],
  ["72x11", /at least 12 each way/],
  ["6ft x 4ft", /inches/],
  ["180x120cm", /inches/],
  ["-72x48", /inches/],
  ["72x", /inches/],
])("%j is refused", (text, cause) => expect(() => parseTable(text)).toThrow(cause));

test('the fleets start 6" in from the short ends, or 36" apart where there are none', () => {
  expect([USUAL_TABLE, parseTable("36x100"), null].map(usualRange)).toEqual([60, 88, 36]);
});

test("a fleet forms a second rank only when it is too wide", () => {
  // 23 ships span 44", and the offset may move them 1.5" either way.
  const ranksOf = (ships, table) => [...new Set(stationsOf(ships, table, 60).map(({ astern }) => astern))];
  expect([23, 24, 47].map((ships) => ranksOf(ships, USUAL_TABLE))).toEqual([[0], [0, 2], [0, 2, 4]]);
  expect(ranksOf(100, null)).toEqual([0]);
  expect(stationsOf(3, USUAL_TABLE, 60).map(({ abeam }) => abeam)).toEqual([-2, 0, 2]);
});

test("any fleet starts on any table, whatever the jitter", () => {
  const inches = fc.integer({ min: 24, max: 300 }).map((halves) => halves / 2);
  const law = fc.property(fc.integer({ min: 1, max: 100 }), inches, inches, fc.nat(10), (ships, a, b, tenths) => {
    const table = parseTable(`${a}x${b}`);
    const range = (longestRange(table) * tenths) / 10;
    const isOn = ({ abeam, astern }) =>
      Math.abs(abeam) + 1.5 <= table.width / 2 && (range + 3) / 2 + astern <= table.length / 2 + 1e-9;
    expect(stationsOf(ships, table, range).filter(isOn)).toHaveLength(ships);
  });
  fc.assert(law, { seed: 1, numRuns: 300 });
});

const battle = (more) =>
  cell(
    "battle",
    { red: "frigate", blue: "frigate", ...(more.movement !== "line" && { pilot: "drift" }), ...more },
    { trials: 50 },
  );

test.each([
  [{}, { movement: "cinematic", table: "72x48", range: 60, red_speed: 6 }],
  [{ table: "open" }, { movement: "cinematic", range: 36 }],
  [{ movement: "line", table: "72x48" }, { range: 60 }],
  [{ movement: "vector" }, { table: "open", range: 36 }],
  [
    { movement: "vector", table: "48x96" },
    { table: "96x48", range: 84 },
  ],
])("a battle with %j has %j", async (given, columns) => expect(await battle(given)).toMatchObject(columns));

test("a ship that ends a move outside has withdrawn, and its side loses", async () => {
  // Each starts 64.5" to 67.5" from the far edge.
  expect(await battle({ red_speed: 68, blue_speed: 0 })).toMatchObject({
    ...{ p_blue: 1, mean_turns: 1, mean_losses_red: 1, mean_withdrawn_red: 1 },
    ...{ mean_losses_blue: 0, mean_withdrawn_blue: 0 },
  });
  expect(await battle({ speed: 68 })).toMatchObject({ p_mutual: 1, mean_turns: 1 });
  expect(await battle({ speed: 64, turn_limit: 1 })).toMatchObject({ p_stalemate: 1, mean_withdrawn_red: 0 });
});

test("the usual table grows to hold a longer range, with each fleet 6 inches from its end", async () => {
  const { stdout } = await anorak("battle --red frigate --blue frigate --range 100 --pilot joust --trials 10");
  expect(stdout).toMatch(/table 112x48, range 100/);
});

test.each([
  ["--range 70 --table 72x48", /over 69" does not fit on a 72x48 table/],
  ["--table 6x4", /too small/],
  ["--speed 2.5", /whole inches/],
  ["--movement line --range 24 --table 72x48", /table would do nothing/],
])("a battle with %s is bad input", async (flags, cause) => {
  expect(await anorak(`battle --red frigate --blue frigate ${flags}`)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(cause),
  });
});

test("a side with a ship that has no drive starts halted, unless it is given a speed", async () => {
  const ships = { station: { mass: 32, thrust: 0, weapons: "A" }, liner: { mass: 32, thrust: 4, weapons: "none" } };
  const lossOf = async (more) => {
    const setup = { red: "station", blue: "liner", pilot: "evade", ...more };
    return (await runScenario({ kind: "battle", ships, setup }, { trials: 50, workers: 1 })).summary[0];
  };
  expect(await lossOf({})).toMatchObject({ red_speed: 0, blue_speed: 6, mean_withdrawn_red: 0 });
  expect((await lossOf({ speed: 6 })).mean_withdrawn_red).toBeGreaterThan(0.5);
});
