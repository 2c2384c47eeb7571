import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { anorak, csv, folderWith, ROOT } from "../../../../testing/helpers.js";

const WREN = {
  ...{ name: "Wren", mass: 20, points: 65, cpv: 49, armour: [[2, 0]] },
  hull: { points: 6, rows: 4, stealth: "0", streamlining: "none" },
  systems: [{ name: "drive", thrust: 6 }, { name: "ftl" }, { name: "fireControl" }],
  weapons: [{ name: "beam", class: 2, leftArc: "FP", numArcs: 3 }, { name: "pds" }],
};

const run = (line, data) => anorak(`${line} --include ours.json`, folderWith({ "ours.json": JSON.stringify(data) }));

async function listed(data) {
  const { stdout, stderr } = await run("list ships --format csv", data);
  return { ship: csv(stdout).at(-1), stdout, stderr };
}

test.each([
  [WREN],
  [{ name: "Birds", ships: [WREN, WREN] }],
  [[{ name: "Birds", ships: [WREN] }]],
  [{ ...WREN, armour: [2] }],
  [{ ...WREN, armour: 2 }],
])("form %# loads", async (data) => {
  expect(await listed(data)).toMatchObject({
    ship: { name: "Wren", points: "65", cpv: "49", armour: "2", unplayed: "" },
    stderr: "",
  });
});

test("a total that differs gets a warning", async () => {
  expect((await listed({ ...WREN, cpv: 50 })).stderr).toContain(
    "Wren has CPV 50 in its file, but its systems come to 49",
  );
});

test("what cannot be priced leaves the file's points, is named on results, and is listed to load again", async () => {
  const odd = { ...WREN, name: "Lu'Wren/M", points: 80, cpv: 70, weapons: [...WREN.weapons, { name: "lance" }] };
  const { ship, stdout } = await listed(odd);
  expect(ship).toMatchObject({ points: "80", cpv: "70", unplayed: "lance" });
  expect(
    (await anorak("list ships --format csv --include again.csv", folderWith({ "again.csv": stdout }))).stdout,
  ).toBe(stdout);
  for (const line of [
    `battle --movement line --red "2 Lu'Wren/M" --blue fb-frigate`,
    `price --movement line --ships "Lu'Wren/M,fb-frigate" --budget 300`,
  ])
    expect((await run(`${line} --trials 50 --workers 1`, odd)).stderr).toMatch(/Lu'Wren\/M .*lance/);
});

test.each([
  [{ ...WREN, mass: "heavy" }, "ship Wren: mass"],
  [{ ...WREN, hull: { points: [6] } }, "ship Wren: hull: points"],
  [{ ...WREN, weapons: "beam" }, "ship Wren: weapons needs a list"],
  [
    { ...WREN, weapons: [{ name: "beam", class: 2, leftArc: "Z", numArcs: 3 }] },
    "ship Wren: weapons 1 (beam): leftArc",
  ],
  [{ name: "Birds", ships: [{ name: "Wren", mass: 20 }] }, "ship Wren: hull is missing"],
  [{ name: "a-package", version: "1.0.0" }, 'unknown key "name"'],
])("bad file %# exits 2 and names the fault", async (data, fault) => {
  expect(await run("list ships", data)).toMatchObject({ status: 2, stderr: expect.stringContaining(fault) });
});

const PLAIN = {
  ...{ name: "Plain", mass: 100, hull: { points: 30, rows: 4, stealth: "0", streamlining: "none" } },
  systems: [{ name: "drive", thrust: 4 }, { name: "ftl" }, { name: "fireControl" }],
  weapons: [{ name: "beam", class: 2, leftArc: "FP", numArcs: 3 }],
};

/** Without additions it costs 230 under either pricing. */
const plainWith = ({ systems = [], weapons = [], hull, ...rest }) => ({
  ...{ ...PLAIN, ...rest, hull: { ...PLAIN.hull, ...hull } },
  ...{ systems: [...PLAIN.systems, ...systems], weapons: [...PLAIN.weapons, ...weapons] },
});

const gun = (name, size, numArcs, more = {}) => ({ name, class: size, leftArc: "FP", numArcs, ...more });
const HANGAR = { name: "hangar", id: "h" };
const LAUNCHER = { name: "salvoLauncher", leftArc: "FP", numArcs: 3 };
const group = (more) => ({ systems: [HANGAR], fighters: [{ type: "standard", hangar: "h", ...more }] });

// What each adds to the NPV and the CPV, by the builder's figures. A hangar takes 17 off the CPV's 100 for size.
test.each([
  [{ systems: [{ name: "magazine", id: "m" }], ordnance: [LAUNCHER] }, 21, 21, ""],
  [{ ordnance: [LAUNCHER] }, 9, 9, ""],
  [{ systems: [{ name: "magazine", capacity: 3, modifier: "er" }], ordnance: [LAUNCHER] }, ...[36, 36, ""]],
  [{ ordnance: [{ name: "salvo", leftArc: "FP" }] }, 12, 12, ""],
  [
    { ordnance: [{ name: "missile", modifier: "twostage" }, { name: "amt" }] },
    22,
    22,
    "two-stage heavy missile, antimatter missile",
  ],
  [{ systems: [HANGAR] }, 27, -8, ""],
  [{ systems: [{ ...HANGAR, critRules: true }] }, 18, -8, ""],
  [{ systems: [HANGAR, { name: "launchTube", catapult: true }] }, 28, -8, ""],
  [{ systems: [{ ...HANGAR, isRack: true }] }, 18, -6, ""],
  [group({ number: 6, skill: "standard" }), 45, 40, ""],
  [group({ number: 4, skill: "ace" }), 45, 40, "ace fighter group (of 4)"],
  [group({ number: 0 }), 45, 40, ""],
  [group({ type: "attack", mods: ["longRange", "robot"] }), 51, 58, "long-range robot attack fighter group"],
  [group({ type: "light", mods: ["heavy"] }), 45, 40, "light fighter group"],
  [
    {
      systems: [{ name: "gunboatRack", id: "r" }],
      gunboatSquadrons: [{ rack: "r", protection: "heavy", ecm: 2, boats: [{ type: "kGun" }, { type: "mkp" }] }],
    },
    ...[45, 0, "2 gunboats"],
  ],
  [{ systems: [{ name: "bay", type: "cargo", capacity: 8, ratio: 1.125, id: "b" }] }, 0, -17, ""],
  [{ systems: [{ name: "ftl", advanced: true, transferMass: 20 }] }, 42, 42, ""],
  [{ systems: [{ name: "drive", thrust: 1 }] }, 10, 10, "extra drive"],
  [{ systems: [{ name: "screen", advanced: true, level: 2 }] }, 64, 64, "advanced screen (played as standard)"],
  [
    { systems: [{ name: "adfc", advanced: true }, { name: "mineSweeper" }, { name: "ortillery" }] },
    34,
    34,
    "advanced ADFC (played as standard)",
  ],
  [{ systems: [{ name: "damageControl" }, { name: "damageControl" }] }, 10, 10, "2 extra damage control parties"],
  [{ systems: [{ name: "cloakDevice" }, { name: "holofield" }] }, 100, 100, "cloaking device, holofield"],
  [{ systems: [{ name: "mineLayer" }, { name: "ecm", area: true }] }, 16, 16, "mine layer, area ECM device"],
  [{ weapons: [gun("ads", 1, 6), { name: "pds", class: 1, leftArc: "F", numArcs: 6 }] }, 12, 12, "area defence system"],
  [
    { weapons: [gun("graser", 2, 2, { heavy: true, highIntensity: true })] },
    48,
    48,
    "class 2 heavy high-intensity graser",
  ],
  [{ weapons: [gun("phaser", 2, 6)] }, 20, 20, "class 2 phaser"],
  [
    { systems: [{ name: "fireControl", advanced: true }], weapons: [gun("phaser", 2, 6)] },
    ...[41, 41, "advanced fire control (played as standard), class 2 phaser"],
  ],
  [{ weapons: [gun("gatling", 1, 2), gun("gatling", 1, 2)] }, 20, 20, "2 gatling batteries"],
  [{ weapons: [gun("gatling", 1, 2)], orientation: "beta" }, 12, 12, "gatling battery"],
  [{ weapons: [gun("pulser", 1, 6, { range: "undefined" })] }, 20, 20, ""],
  [{ weapons: [{ name: "pulser" }, { name: "pbl", class: 2 }], systems: [{ name: "shroud" }] }, 53, 53, ""],
  [group({ type: "torpedo", mods: ["heavy", "longRange"], number: 5 }), 87, 94, ""],
  [
    { systems: [{ name: "magazine", modifier: "twostage" }], ordnance: [LAUNCHER] },
    33,
    33,
    "two-stage missile magazine",
  ],
  [{ weapons: [{ name: "spinalSingularity", range: "medium" }] }, 80, 80, "medium-range spinal singularity projector"],
  [{ weapons: [gun("kgun", 1, 6, { modifier: "short" })] }, 6, 6, "short-range class 1 K-gun (played as standard)"],
  [{ weapons: [gun("kgun", 7, 1)] }, 68, 68, "class 7 K-gun"],
  [{ weapons: [gun("beam", 1, 6, { overloaded: true })] }, 3, 3, "overloaded on beam"],
  [{ wepons: [gun("beam", 1, 6)] }, 0, 0, "what the file has under wepons"],
  [{ hull: { streamlining: "full" } }, 0, 0, ""],
  [{ hull: { stealth: "2" }, armour: [[2, 1]] }, 140, 140, "regeneration of armour, level 2 stealth hull"],
  [{ flawed: true }, -46, -46, "flawed design"],
  [{ cost: 500 }, 270, 270, ""],
])("%j costs %i more, or %i in CPV, and leaves %j unplayed", async (more, npv, cpv, unplayed) => {
  const { ship, stdout, stderr } = await listed(plainWith(more));
  expect([ship, stderr]).toMatchObject([{ points: `${230 + npv}`, cpv: `${230 + cpv}`, unplayed }, ""]);
  const again = await anorak("list ships --format csv --include again.csv", folderWith({ "again.csv": stdout }));
  expect(csv(again.stdout).at(-1)).toEqual(ship);
});

const turret = (numArcs, more = {}) => ({ name: "turret", leftArc: "AP", numArcs, weapons: ["w"], ...more });

test.each([
  [{ weapons: [gun("beam", 2, 5)] }, "2 beam2:FP/F/FS", 236],
  [{ weapons: [gun("beam", 1, 2)] }, "beam2:FP/F/FS+beam1:all", 233],
  [{ weapons: [gun("beam", 2, 2)] }, "beam2:FP/F/FS+beam2:AP/FP", 233],
  [{ weapons: [gun("beam", 2, 2)], orientation: "beta" }, "2 beam2:FP/F/FS", 236],
  [{ weapons: [gun("kgun", 3, 6)] }, "beam2:FP/F/FS+kgun3:FP", 250],
  [{ weapons: [gun("torpedoPulse", 1, 6)] }, "beam2:FP/F/FS+PT:FP/F/FS", 248],
  [{ weapons: [gun("submunition", 1, 3)] }, "beam2:FP/F/FS+submunition:FP/F/FS", 233],
  [{ systems: [turret(2)], weapons: [gun("beam", 2, 3, { id: "w" })] }, "beam2:FP/F/FS+beam2:F/FS", 239],
  [{ systems: [turret(6)], weapons: [gun("beam", 3, 1, { id: "w" })] }, "beam2:FP/F/FS+beam3:all", 248],
  [
    { systems: [turret(3, { facingArc: "F" })], weapons: [gun("kgun", 4, 1, { id: "w" })] },
    ...["beam2:FP/F/FS+kgun4:F/FS/AS", 268],
  ],
])("%j has the builder's arcs, %s", async (more, weapons, points) => {
  expect(await listed(plainWith(more))).toMatchObject({
    ship: { weapons, points: `${points}`, cpv: `${points}`, unplayed: "" },
    stderr: "",
  });
});

test("each launcher draws on its own magazine, and a pulser has its range and the builder's arcs", async () => {
  const { ship } = await listed(
    plainWith({
      ordnance: [{ ...LAUNCHER, magazine: "far" }, LAUNCHER, { name: "missile", modifier: "er" }],
      systems: [
        { name: "magazine", id: "near" },
        { name: "magazine", id: "far", modifier: "er", capacity: 1 },
      ],
      weapons: [gun("pulser", 1, 2, { range: "short" })],
    }),
  );
  expect(ship).toMatchObject({
    weapons:
      "missile-launcher:FP/F/FS magazine 2+missile-launcher:FP/F/FS+heavy-missile-er:FP/F/FS+beam2:FP/F/FS+pulser-close:FP/F/FS",
    magazine: "2 + 1 extended",
  });
});

test("point defence that is not played stops only a battle in which it would fire", async () => {
  const statusAgainst = async (blue) =>
    (
      await run(
        `battle --red Plain --blue ${blue} --movement line --trials 5`,
        plainWith({ weapons: [gun("ads", 1, 6)] }),
      )
    ).status;
  expect([await statusAgainst("fb-frigate"), await statusAgainst("fb-carrier")]).toEqual([0, 2]);
});

test("a magazine without a launcher is paid for, and pointed out", async () =>
  expect(await listed(plainWith({ systems: [{ name: "magazine", id: "m" }] }))).toMatchObject({
    ship: { points: "242", cpv: "242", unplayed: "" },
    stderr: expect.stringContaining("no launcher"),
  }));

const SMALL = {
  ...{ name: "Small", mass: 40, hull: { points: 10, rows: 4 }, weapons: [gun("beam", 1, 6)] },
  systems: [{ name: "drive", thrust: 2 }, { name: "fireControl" }],
};

test.each([
  [{ systems: [...SMALL.systems, { name: "bay", type: "tender", capacity: 4, id: "t" }] }, "93", "65", ""],
  [{ gunboatSquadrons: [{ mods: ["ftl"], boats: [{ type: "beam" }, { type: "beam" }] }] }, "99", "51", "2 gunboats"],
])("a tender's bay and gunboats are paid for: %#", async (more, points, cpv, unplayed) => {
  expect(await listed({ ...SMALL, ...more })).toMatchObject({ ship: { points, cpv, unplayed }, stderr: "" });
});

test.each([
  [{ mass: "heavy" }, "mass"],
  [{ hull: undefined }, "hull is missing"],
  [{ armour: Array(11).fill([1, 0]) }, "10 layers"],
  [{ weapons: Array(101).fill({ name: "pds" }) }, "pdaf"],
  [{ weapons: Array(60).fill(gun("beam", 4, 1)) }, "dice"],
])("odd ship %# is left out with its cause, and its fleet loads", async (fault, cause) => {
  const fleet = { name: "Birds", ships: [{ ...WREN, name: "Odd", ...fault }, WREN] };
  const { ship, stdout, stderr } = await listed(fleet);
  expect([ship.name, stdout.includes("Odd")]).toEqual(["Wren", false]);
  expect(stderr).toMatch(new RegExp(`${cause}.*Odd is left out`));
  expect(await run("battle --red Odd --blue Wren", fleet)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});

test("a ship that is left out does not pass its name to another design", async () => {
  expect((await listed([{ ...WREN, mass: 0 }, WREN])).ship.name).toBe("Wren (2)");
});

test.each([
  ["hangars: 2, bay_mass: 4", ""],
  ["hangars: 2, fighter_groups: 1", ""],
  ["fighter_groups: 2, unplayed: 2 fighter groups", ""],
  ["unplayed: 2 fighter groups", "2 fighter groups"],
  ["fighter_groups: 0, unplayed: [2 fighter groups, 1 empty hangar]", ""],
])("a typed ship with %s leaves %j unplayed", async (keys, unplayed) => {
  const folder = folderWith({ "a.yaml": `ships: { own: { mass: 80, thrust: 2, weapons: beam2, ${keys} } }` });
  expect(csv((await anorak("list ships --format csv --include a.yaml", folder)).stdout).at(-1).unplayed).toBe(unplayed);
});

// The presets belong to other people, so they are kept beside the checkout.
const PRESETS = join(ROOT, "../shared/ships/preset-fleets.json");

test.skipIf(!existsSync(PRESETS))("ftLibShip's presets get their stated points, and all are fully played", async () => {
  const fleets = JSON.parse(readFileSync(PRESETS, "utf8"));
  const { stdout, stderr } = await listed(fleets);
  const rows = csv(stdout).slice(-91);
  expect(rows).toMatchObject(
    fleets.flatMap(({ ships }) => ships).map(({ name, points, cpv }) => ({ name, points: `${points}`, cpv: `${cpv}` })),
  );
  expect([rows.filter(({ unplayed }) => !unplayed).length, stderr]).toEqual([91, ""]);
});
