import { expect, test } from "vitest";
import { ask } from "../../../../index.js";
import { anorak, csv, folderWith } from "../../../../testing/helpers.js";

/** Without weapons it costs 224: 100 for its mass, 60 for hull, 40 for drive, 20 for FTL and 4 for a fire control. */
const HULL = { edition: "fleet-book", mass: 100, thrust: 4 };
const BARE = 224;

const run = (line, definitions) =>
  anorak(`${line} --include a.json`, folderWith({ "a.json": JSON.stringify(definitions) }));

async function listed(definitions) {
  const { stdout, stderr } = await run("list ships --format csv", definitions);
  return { ...csv(stdout).at(-1), stderr };
}

const armed = (weapons, more) => ({ ships: { own: { ...HULL, weapons, ...more } } });

test("a typed submunition has one arc", async () => {
  expect(await listed(armed("submunition"))).toMatchObject({ weapons: "submunition:F", points: `${BARE + 3}` });
});

test.each([
  ["beam2:AP/FP", 3],
  ["beam2:AS/FS", 3],
  ["beam2:FP/F", 6],
  ["beam2:F/FS", 6],
  ["beam2:AS/A", 6],
  ["beam2:FP/FS", 6],
  ["beam2:F/A", 9],
  ["beam3:FP/F", 15],
  ["beam3:FP/FS", 18],
  ["submunition:FP/F/FS", 3],
  ["PT:FP/F/FS", 18],
  ["kgun1:all", 8],
  ["kgun2:F/FS", 16],
  ["kgun5:A", 44],
])("%s costs %i, as the narrowest mounting that covers its arcs does", async (weapons, points) => {
  expect(await listed(armed(weapons))).toMatchObject({ points: `${BARE + points}`, stderr: "" });
});

test("a beta ship has no broadsides", async () => {
  expect((await listed(armed("beam2:AP/FP", { orientation: "beta" }))).points).toBe(`${BARE + 6}`);
});

test.each(["kgun5:all", "kgun3:FP/F", "kgun2:FP/F/FS", "kgun2:FP/FS", "mkp:F/FS", "PT:all", "submunition:all"])(
  "the book lacks %s, so its ship has no points",
  async (weapons) => {
    expect(await listed(armed(`beam1 + ${weapons}`))).toMatchObject({
      ...{ points: "", cpv: "" },
      stderr: expect.stringContaining(`own has no points, because the book has no mounting as wide as ${weapons}`),
    });
  },
);

test("such a ship fights, and can be bought once it has a price", async () => {
  const battle = (red, definitions) =>
    run(`battle --movement line --red "${red}" --blue fb-frigate --trials 20 --workers 1 --format json`, definitions);
  expect(JSON.parse((await battle("own", armed("kgun5:all"))).stdout)).toMatchObject([{ points_red: null }]);
  expect((await battle("600pts own", armed("kgun5:all"))).stderr).toContain("cannot be bought");
  for (const priced of [
    armed("kgun5:all", { cost: 300 }),
    { ...armed("kgun5:all"), prices: { weapons: { kgun5: [44, 60, 300 - BARE] } } },
  ])
    expect(JSON.parse((await battle("600pts own", priced)).stdout)).toMatchObject([{ ships_red: 2, points_red: 600 }]);
});

test("its price moves with any change but one to that mounting", async () => {
  const variant = (keys) =>
    listed({ ships: { ...armed("kgun5:all", { cost: 300 }).ships, next: { extends: "own", ...keys } } });
  expect((await variant({ firecons: 2 })).points).toBe("304");
  expect((await variant({ weapons: "2 kgun5:all" })).points).toBe("");
  expect((await variant({ has_points: false, firecons: 2 })).points).toBe("");
});

test("a design search tries only the book's mountings", async () => {
  const setup = { movement: "vector", pilot: "pursue", mass: "24", blue: "2 fb-frigate", budget: 170, thrust: 4 };
  const { summary } = await ask("exploit", { ...setup, weapons: "kgun3,submunition" }, { trials: 200, workers: 1 });
  const mounts = summary.flatMap(({ weapons }) => weapons.split("+"));
  expect(mounts).not.toEqual([]);
  expect(mounts.filter((mount) => !mount.endsWith(":F"))).toEqual([]);
});
