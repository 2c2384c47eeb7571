import { expect, test } from "vitest";
import { anorak } from "../../../../testing/helpers.js";

const rowsOf = async (flags) => JSON.parse((await anorak(`fly ${flags} --format json`)).stdout);
const close = (value) => expect.closeTo(value, 4);
const COS_30 = Math.sqrt(3) / 2;

test("cinematic orders are flown from the starting speed on course 12", async () => {
  // 4" on 12 and 4" on 11; 7" on 11; 3" on 12 and 4" on 1.
  expect(await rowsOf('--ship destroyer --movement cinematic --speed 6 --orders "+2 P1; -1; S2"')).toEqual([
    { turn: 1, orders: "+2 P1", x: close(-2), y: close(4 + 4 * COS_30), speed: 8, facing: 11 },
    { turn: 2, orders: "-1", x: close(-5.5), y: close(4 + 11 * COS_30), speed: 7, facing: 11 },
    { turn: 3, orders: "S2", x: close(-3.5), y: close(7 + 15 * COS_30), speed: 7, facing: 1 },
  ]);
});

test.each([
  ['--movement cinematic --orders "+2;"', [2]],
  ['--movement cinematic --orders "+2; ;"', [2, 4, 6]],
  ['--movement cinematic --speed 6 --orders "-2"', [4]],
  ["--movement cinematic --speed 6 --orders -2;-1", [4, 7]],
  ["--speed 2.5 --orders MD1", [3.5]],
])("a destroyer with %s goes north to %j", async (flags, places) => {
  expect((await rowsOf(`--ship destroyer ${flags}`)).map(({ y }) => y)).toEqual(places);
});

test("a Fleet Book ship flies by its own vector rules", async () => {
  expect(await rowsOf('--ship fb-frigate --orders "RS6 MD2"')).toMatchObject([{ y: -2, speed: 2, facing: 6 }]);
});

test.each([
  ["--ship battleship --movement cinematic --orders S3", /turn 1, S3, is illegal for battleship.*2 points at most/],
  ["--ship destroyer --movement cinematic --orders MD2", /"MD2" is not an order/],
  ['--ship destroyer --orders "+2 P1"', /not an order.*movement set to cinematic/s],
  ["--ship destroyer --movement cinematic --speed 2.5 --orders S1", /whole inches/],
  ["--ship fb-frigate --speed 2.5 --orders MD1", /whole inches/],
  ["--ship destroyer --movement cinematic --rules fma --orders S1", /rules would do nothing/],
  ["--ship destroyer --movement line --orders S1", /cinematic/],
])("fly %s is bad input", async (flags, cause) => {
  expect(await anorak(`fly ${flags}`)).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
});
