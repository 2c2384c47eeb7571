import { expect, test } from "vitest";
import { anorak, csv, folderWith } from "../../../../testing/helpers.js";

const fileWith = (keys, more = "") =>
  folderWith({ "a.yaml": `ships: { own: { edition: fleet-book, mass: 200, thrust: 2, ${keys} } }\n${more}` });

const listed = (keys, more) => anorak("list ships --format csv --include a.yaml", fileWith(keys, more));

// The bare hull costs 200, 120 for its boxes, 40 for each drive and 4 for a fire control.
const BARE = 404;

test.each([
  ["weapons: 2 missile-launcher, magazine: 6", 18 + 36, { magazine: "6" }],
  ["weapons: missile-launcher, magazine: 2 ER salvos", 9 + 18, { magazine: "2 extended" }],
  [
    'weapons: "missile-launcher + missile-launcher:AP/FP/F magazine 2", magazine: [2, 1 extended]',
    18 + 12 + 9,
    { weapons: "missile-launcher:FP/F/FS+missile-launcher:AP/FP/F magazine 2", magazine: "2 + 1 extended" },
  ],
  ["weapons: missile-salvo + missile-salvo-er + heavy-missile + heavy-missile-er", 12 + 15 + 6 + 9, {}],
  ['weapons: "pulser:F + pulser + pulser-close:all + plasma-bolt2"', 10 + 15 + 20 + 30, {}],
  ["shroud: yes", 30, { shroud: "1" }],
  ["fighter_groups: 2", 2 * 45, { fighter_groups: "2", hangars: "2" }],
  [
    "fighter_groups: [2 Standard, Heavy attack fighters, long range interceptors, torpedo (of 4)]",
    5 * 27 + 36 + 42 + 24 + 36,
    { fighter_groups: "2 standard + heavy attack + long-range interceptor + torpedo of 4" },
  ],
  [
    "weapons: beam1 + 2 attack-group, fighter_groups: fast",
    3 + 3 * 51,
    { weapons: "beam1:all", fighter_groups: "fast + 2 attack" },
  ],
  ["fighter_groups: 2x standard, hangars: 0", 2 * 45, { hangars: "2" }],
  ["fighter_groups: '1.0', PDS: 2, adfc: 1", 45 + 6 + 8, { pdaf: "2", adaf: "1" }],
  ["weapons: missile-launcher + missile-launcher magazine 2, magazine: [1, '2.0']", 18 + 18, { magazine: "1 + 2" }],
  ["damage: 59", 0, { damage: "59" }],
])("a ship with %s costs %i more, and is listed to load again", async (keys, points, cells) => {
  const { stdout, stderr } = await listed(keys);
  expect([csv(stdout).at(-1), stderr]).toMatchObject([{ points: `${BARE + points}`, unplayed: "", ...cells }, ""]);
  const again = await anorak("list ships --format csv --include b.csv", folderWith({ "b.csv": stdout }));
  expect(again.stdout).toBe(stdout);
});

test("a price that is set for a group moves its carriers' points, in both editions", async () => {
  const rows = csv(
    (await listed("fighter_groups: [fast, attack]", "prices: { weapons: { fighter-group: 60 } }")).stdout,
  );
  const pointsOf = (name) => Number(rows.find((row) => row.name === name).points);
  expect(["own", "superdreadnought"].map(pointsOf)).toEqual([BARE + 66 + 51, 580 + 2 * 40]);
});

test.each([
  ["fighter_groups: [bomber]", 'unknown type of fighter "bomber"'],
  ["fighter_groups: attack torpedo", "two types"],
  ["fighter_groups: standard of 7", "1 to 6 fighters"],
  ["fighter_groups: 1e9", "fighter_groups"],
  ["fighter_groups: 999999999", "limit"],
  ["fighter_groups: -1", "fighter_groups"],
  ["fighter_groups: 1.5", "fighter_groups"],
  ["magazine: lots", "not a magazine"],
  ['weapons: "missile-launcher:magazine 2", magazine: 3', "has 1 magazine"],
  ['weapons: "beam2:F magazine 2"', "no launcher"],
  ['weapons: "fighter-group:F"', "no arcs"],
  ["damage: 60", "use boxes"],
])("a ship with %s is refused", async (keys, cause) =>
  expect(await listed(keys)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) }),
);

test.each([
  ["weapons: missile-launcher", "no magazine"],
  ["weapons: 2 missile-launcher, magazine: [1, 5]", "no launcher that draws on magazine 2"],
])("a ship with %s is warned of", async (keys, words) => expect((await listed(keys)).stderr).toContain(words));

test.each([
  ["weapons: pulser-short", "pulser-close"],
  ["weapons: beam2 + 3 PDS", "Write pds:"],
  ["weapons: B, fighter_groups: 1", "only on capital ships"],
])("a ship of no stated edition with %s is told of %s", async (keys, words) => {
  const folder = folderWith({ "a.yaml": `ships: { own: { mass: 30, thrust: 2, ${keys} } }` });
  expect((await anorak("list ships --include a.yaml", folder)).stderr).toContain(words);
});

test("the 2nd edition has only standard groups", async () => {
  const folder = folderWith({ "a.yaml": "ships: { own: { extends: superdreadnought, fighter_groups: [attack] } }" });
  expect((await anorak("list ships --include a.yaml", folder)).stderr).toContain("no attack fighter groups");
});

test.each([
  ["ordnance: salvo", "effect"],
  ["ordnance: heavy, effect: warhead, dice: 2", "here, 1"],
  ["ordnance: salvo, effect: warhead, bands: [12, 24]", "one band"],
  ["ordnance: salvo, effect: warhead, launcher: yes, shots: 2", "magazine"],
  ["ordnance: bolt, effect: normal, point_defence: pds", "point_defence"],
  ["effect: normal, launcher: yes", "needs ordnance"],
])("a weapon with %s is refused", async (keys, cause) => {
  const usual = ["bands: [24]", "dice: 1"].filter((it) => !keys.includes(it.split(" ")[0]));
  const { stderr } = await listed("", `weapons: { odd: { ${[keys, ...usual].join(", ")} } }`);
  expect(stderr).toContain(cause);
});

test.each([
  ["price --ships fb-destroyer,fb-missile-cruiser,fb-carrier --weapons heavy-missile,attack-group", 5],
  ["price --ships battleship,battledreadnought --weapons fighter-group", 3],
])("%s prices every item", async (line, items) => {
  const { stdout } = await anorak(`${line} --movement line --trials 6k --format csv`);
  expect(csv(stdout).filter(({ fair }) => Number(fair) > 0)).toHaveLength(items);
});

test("the design search builds legal carriers and missile ships, with point defence", async () => {
  const flags = '--weapons fighter-group,missile-launcher --mass 60 --blue "fb-carrier" --budget 540 --movement line';
  const rows = csv((await anorak(`exploit ${flags} --trials 4k --format csv`)).stdout);
  expect(rows.length).toBeGreaterThan(0);
  for (const row of rows) {
    const [launchers, salvos] = [
      Number(row.weapons ? Number.parseInt(row.weapons, 10) || 1 : 0),
      Number(row.magazine) || 0,
    ];
    const systems = 9 * row.fighter_groups + 3 * launchers + 2 * salvos + 2 * row.adaf + 3 * row.screens;
    expect(salvos).toBe(3 * launchers);
    // Drive and FTL take 18 of the 60.
    expect(["boxes", "armour", "firecons", "pdaf"].reduce((sum, key) => sum + Number(row[key]), systems)).toBe(42);
  }
});
