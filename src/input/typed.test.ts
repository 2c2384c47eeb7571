import { join } from "node:path";
import fc from "fast-check";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { SHIPYARD } from "../games/full-thrust/files/definitions/shipyard.js";
import { checkShips } from "../games/full-thrust/rules/ships/faults.js";
import { GAMES } from "../games/index.js";
import { ask, InputError, runScenario } from "../index.js";
import { catalogOf } from "../study/contract/game.js";
import { Loader } from "../study/load/load.js";
import { anorak, csv, folderWith, THOROUGH } from "../testing/helpers.js";

const HEADER = "name,mass,thrust,weapons,screens,pdaf";
const HYPERION = "Hyperion,32,4,A+3B,1,1";
const sheet = (headings, cells) => ({ "a.csv": `${HEADER},${headings}\n${HYPERION},${cells}\n` });
const yaml = (...ships) => ({ "a.yaml": `ships:\n${ships.map((ship) => `  ${ship}\n`).join("")}` });

async function listed(files, format = "csv") {
  const result = await anorak(`list ships --format ${format} --include ${Object.keys(files)}`, folderWith(files));
  const rows = format === "csv" ? csv(result.stdout, { cast: true }) : [];
  return { ...result, ships: Object.fromEntries(rows.map((row) => [row.name, row])) };
}

function fight(files, setup, options) {
  const include = Object.keys(files).map((file) => join(folderWith(files), file));
  return ask(
    "battle",
    { red: "Hyperion", blue: "scout", movement: "line", ...setup },
    { include, trials: 1, workers: 1, ...options },
  );
}

function catalogFrom(file, text) {
  const warn = () => {};
  const loader = new Loader({ games: GAMES, files: { read: () => Buffer.from(text) }, warn });
  return catalogOf(GAMES, [loader.open(file).file], warn).catalog;
}

describe("what is typed counts", () => {
  test.each([
    [yaml("x: { extends: battleship, cost: 1,200 }"), { points: 1200 }],
    [yaml("x: { extends: battleship, cost: 92,5 }"), { points: 92.5 }],
    [yaml("x: { mass: 14, thrust: 6, weapons: 2B, C }"), { weapons: "2B+C" }],
    [yaml("x: { mass: 24, thrust: 6, weapons: 2B, screens:2 }"), { screens: 2, weapons: "2B" }],
    [yaml("x: { extends: scout, points: 500 }"), { points: 500 }],
    [yaml("x: { extends: scout, points: 40, cost: 40 }"), { points: 40 }],
    [yaml("x: { extends: scout, description: small, but quick, notes: [new, untried] }"), { mass: 4 }],
    [{ "a.csv": `${HEADER}\nCruisers,,,,,\n${HYPERION}\nEscorts (2245-2260)\nx,4,8,C,0,1` }, { mass: 4 }],
    [{ "a.csv": "mass,name,extends\nEscorts,,\n6,x,scout" }, { mass: 6 }],
    [{ "a.csv": "```csv\nname,extends\nx,scout\n```" }, { mass: 4 }],
    [yaml("x: { extends: fb-frigate, points: 500, cpv: 400 }"), { points: 500, cpv: 400 }],
    [{ "a.yaml": "hulls: [&a {mass: 8}, &b {thrust: 2}]\nships: {x: {<<: [*a, *b]}}" }, { mass: 8, thrust: 2 }],
    [{ "a.csv": `Our fleet,2024,,,,\nx,40,4,4A,2,0\n${HEADER}\n${HYPERION}` }, { mass: 40, weapons: "4A" }],
    [{ "a.csv": "x,scout,30\nname,extends,cost\ny,x," }, { mass: 4, points: 30 }],
  ])("%j", async (files, wanted) => {
    expect((await listed(files)).ships.x).toMatchObject(wanted);
  });

  // Hyperion's formula comes to 228.
  test.each([
    ["points", "500", { points: 500 }],
    ["Price", "500 pts", { points: 500 }],
    ["points", '"1,200"', { points: 1200 }],
    ...["12,500.5", "12 500,5", "12.500,5"].map((typed) => ["points", `"${typed}"`, { points: 12500.5 }]),
    ["points", "228", { points: 228, cost: "" }],
    ["points,cost", "228,", { points: 228, cost: "" }],
    ["points,cost,has_points", "228,300,true", { points: 300 }],
    ["Cost (note),Points", "12,500", { points: 500 }],
    ["In service,Crew size,Commissioned,Complement", "2250,350,2248,350", { points: 228 }],
    ["Turret notes,Role,Type", "2C,fire support,missile cruiser", { points: 228 }],
    ["Weapons 2,Weapon #3,weapons 4", "PT,-,2C", { weapons: "A+3B+PT+2C" }],
    ["Hull boxes,Fire controls", "30,4", { boxes: 30, firecons: 4 }],
    ["Notes,Class,Year,Qty,Hull number,Weapon notes,Missiles", "12,heavy,2245,3,17,2 spare,0", { points: 228 }],
  ])("the columns %s, with %s", async (headings, cells, wanted) => {
    const files = sheet(headings, cells);
    expect((await listed(files)).ships.Hyperion).toMatchObject(wanted);
    expect((await fight(files)).summary).toHaveLength(1);
  });

  test("a word in braces that cannot belong to the value before it is refused", async () => {
    const { status, stderr } = await listed(yaml('x: { mass: 14, thrust: 6, weapons: "2B", C }'));
    expect([status, stderr]).toEqual([2, expect.stringMatching(/"C" stands alone.*comma/)]);
  });

  test.each([
    [yaml("x: { mass: 20, thrust: 4, weapons: 2B:F, P }"), /a comma .*"P" is not one.* 2B:FP\./],
    [yaml("x: { mass: 20, thrust: 4, weapons: beam3:F, FS }"), / beam3:F\/FS\./],
    [{ "a.yaml": "// Our ships: new\nships: {}" }, /a\.yaml:1:1: a comment in YAML starts with #/],
    [{ "a.json": '// Our ships\n{"ships": {}}' }, /a\.json:1:1: a comment in YAML starts with #/],
    [{ "a.yaml": "\n```yaml\nships: {}\n```" }, /a\.yaml:2:1: this is a Markdown fence/],
    [{ "a.csv": `${HEADER}\n${HYPERION.replaceAll(",", ";")}` }, /mass is missing/],
  ])("the slip in %j is named", async (files, cause) => {
    expect(await listed(files)).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
  });

  test("a grade or a colour among others is a note", async () => {
    const rows = ["A,green", "D,red", "E,blue"].map((cells, at) => `s${at},4,8,C,0,1,${cells}`);
    const { stderr } = await listed({ "a.csv": [`${HEADER},Mark,Colour`, ...rows].join("\n") });
    expect(stderr).toMatch(/"Mark" is ignored.*"Colour" is ignored/s);
    expect(stderr).not.toContain("cannot");
  });

  test("our own list takes a price list or a variation on top", async () => {
    const saved = { "a.csv": (await listed(sheet("Notes", "old"))).stdout };
    const points = async (...given) => (await fight(...given)).summary.map((row) => row.points_red);
    // An A battery with three arcs costs 13, and a PDAF 3.
    expect(await points({ ...saved, "b.yaml": "prices: {weapons: {A: 20}}" })).toEqual([228 + 7]);
    expect(await points(saved, {}, { vary: "ships.Hyperion.pdaf=0..1" })).toEqual([225, 228]);
  });

  test("a file in another code page says how it was read", async () => {
    const { stderr } = await listed({ "a.csv": iconv.encode(`${HEADER}\nАврора,32,4,A+3B,1,1\n`, "cp1251") });
    expect(stderr).toMatch(/a\.csv:2: .*Windows-1252, which gives "Àâðîðà".*save it as UTF-8/);
  });
});

describe("what cannot count loads and lists, and is refused in a question", () => {
  test.each([
    [sheet("Missiles", "2 racks"), /a\.csv:2:7: Hyperion cannot be used here: the column "Missiles"/],
    [sheet("Secondary", "2C"), /a\.csv:2:7: .*"Secondary".*hold weapons.*Weapons 2/],
    ...["A+2C", "PT", "B"].map((cell) => [sheet("Turret", cell), /"Turret".*hold weapons/]),
    [sheet("Equipment", "2 fighter groups"), /hold weapons/],
    ...["pulse torpedo", "PDAF x2"].map((cell) => [sheet("Equipment", cell), /hold a system/]),
    ...["Faction", "Species", "Source"].map((heading) => [sheet(heading, "Minbari"), /head the column race/]),
    ...["Quality", "Experience"].map((heading) => [sheet(heading, "green"), /head the column crew/]),
    [sheet("Jamming", "2"), /"Jamming".*put "note" in its heading/],
    [sheet("Adaff", "two"), /Did you mean "adaf"/],
    [sheet("", "3"), /column 7, which has no heading/],
    [sheet("Weapons 2", "nova cannon"), /"nova cannon" is not a known weapon/],
    [sheet("Hull boxes", "8/8/8"), /read as boxes/],
    [sheet("boxes,Hull boxes", "16,30"), /already 16/],
    [sheet("points", "lots"), /"lots" is not one/],
    [sheet("armour", "4"), /no use for armour/],
    [yaml("a: {extends: scout, armour: 2}", "Hyperion: {extends: a}"), /no use for armour/],
  ])("%j", async (files, cause) => {
    expect(await listed(files)).toMatchObject({
      status: 0,
      ships: { Hyperion: {} },
      stderr: expect.stringContaining("cannot be used"),
    });
    await expect(fight(files)).rejects.toThrow(cause);
    await expect(fight(files, {}, { vary: "ships.Hyperion.thrust=1,2" })).rejects.toThrow(InputError);
    expect((await fight(files, { red: "scout" })).summary).toHaveLength(1);
  });

  test.each([
    ["weapons: {ray: {bands: 9, dice: 1}}", "2 ray", /hold weapons/],
    ["races: {vree: {beam: d10}}", "Vree", /hold a race/],
  ])("a column that names what is defined by %s", async (definitions, cell, cause) => {
    await expect(fight({ ...sheet("Other", cell), "b.yaml": definitions })).rejects.toThrow(cause);
  });

  test.each([
    [sheet("cost,points", ",500"), /"500" beside a blank cost, but come to 228/],
    [sheet("Cost (MCr),Points", "12,500"), /cost is 12 and its points are "500"/],
    [sheet("Cost (MCr),Points", "12,228"), /cost is 12 and its points are "228"/],
    [yaml("Hyperion: {extends: scout, cost: 100, points: 300}"), /cost is 100 and its points are "300"/],
    [yaml("a: {extends: scout, cost: 100, points: 300}", "Hyperion: {extends: a}"), /only one can be its price/],
  ])("two prices: %j", async (files, cause) => {
    expect(await listed(files)).toMatchObject({ status: 0, stderr: expect.stringContaining("cannot be priced") });
    await expect(fight(files)).rejects.toThrow(cause);
    await expect(fight(files, {}, { vary: "ships.Hyperion.pdaf=1,2" })).rejects.toThrow(cause);
  });

  test.each([
    ["weapons: {B: {bands: 24, dice: d66}}", {}],
    ["weapons: {B: {bands: 24, dice: 1, major: d66}}", {}],
    ["weapons: {B: {bands: [12, 24], dice: 1, minor: [1, 2d66+1]}}", {}],
    ["weapons: {B: {bands: 24, dice: 1, faces: [0, 0, 0, 0, 1, d66], screens: no}}", { rules: "classic" }],
    ["rulesets: {r: {extends: fma, hit_damage: {major: d66}}}", { rules: "r" }],
    ["rulesets: {r: {extends: fma, crew_dice: {regular: d66}}}", { rules: "r" }],
    ["races: {vree: {beam: d66}}", { red_race: "vree" }],
    ["races: {vree: {ecm: d66}}\nships: {frigate: {extends: frigate, race: vree}}", {}],
  ])("the d66 of %s", async (text, setup) => {
    const files = { "a.yaml": text };
    expect((await listed(files)).status).toBe(0);
    await expect(fight(files, { red: "frigate", ...setup })).rejects.toThrow(/10 \* d6 \+ d6 for the digits.*d\(66\)/);
  });

  test.each([
    ["10 * d6 + d6", 38.5],
    ["d(66)", 33.5],
  ])("damage of %s is one reading of d66", async (major, mean) => {
    const weapons = { ray: { bands: 24, dice: 1, to_hit: 1, major } };
    const { summary } = await runScenario({ kind: "salvo", weapons, setup: { weapons: "ray", rules: "classic" } });
    expect(summary[0].mean).toBeCloseTo(mean, 10);
  });

  test.each([
    ["race", "Vree", "crew"],
    ["crew", "350", "race"],
  ])("the %s %s", async (key, word, other) => {
    const files = sheet(key, word);
    for (const format of ["csv", "json"]) {
      const saved = { [`a.${format}`]: (await listed(files, format)).stdout };
      expect(`${(await listed(saved)).ships.Hyperion[key]}`).toBe(word);
    }
    const ship = catalogFrom("a.csv", files["a.csv"]).from(SHIPYARD).ships.get("Hyperion");
    expect(() => checkShips([ship], key)).toThrow(`the ${key} "${word}"`);
    expect(() => checkShips([ship], other)).not.toThrow();
    const priced = { ...files, "b.yaml": "prices: {race: {narn: 1.2}}" };
    await expect(fight(priced, { rules: "classic" })).rejects.toThrow(word);
  });

  test("an unknown race is refused where race counts, and fights as no race elsewhere", async () => {
    const files = sheet("race", "Vree");
    expect(await listed(files)).toMatchObject({ status: 0, ships: { Hyperion: { race: "Vree" } } });
    await expect(fight(files, { rules: "fma" })).rejects.toThrow(/the race "Vree" is not defined. Add it under races/);
    const [{ p_red, mean_turns }] = (await fight({ "a.csv": `${HEADER}\n${HYPERION}\n` }, { rules: "classic" }))
      .summary;
    expect(mean_turns).toBeGreaterThan(0);
    expect((await fight(files, { rules: "classic" })).summary).toMatchObject([{ p_red, mean_turns }]);
  });

  test("a house rule's key that can change nothing, in it or in a ruleset that extends it", async () => {
    const files = { "a.yaml": "rulesets: {a: {extends: classic, ties: attacker}, b: {extends: a}}" };
    expect((await listed(files)).status).toBe(0);
    expect((await fight(files, { red: "scout" })).summary).toHaveLength(1);
    for (const rules of ["a", "b"])
      await expect(fight(files, { red: "scout", rules })).rejects.toThrow(/ties can change nothing.*Remove it/);
  });

  test.each(["vary: {ships.scout.pdaf: 0..1}", "setup: {range: 6}", "trials: 5"])(
    "%s in a file of definitions",
    async (text) => {
      expect((await listed({ "a.yaml": text })).status).toBe(0);
      await expect(fight({ "a.yaml": text }, { red: "scout" })).rejects.toThrow(/a\.yaml:1:1: \w+ can do nothing/);
    },
  );
});

describe("a price that is set moves by the formula's difference", () => {
  const guard = "guard: { extends: destroyer, cost: 200 }";
  const listing = { "a.yaml": "prices: {ships: {destroyer: 200}}\nships: {guard: {extends: destroyer}}" };
  const armed = {
    "a.yaml": "weapons: {ray: {bands: 9, dice: 1}}\nships: {guard: {extends: destroyer, weapons: ray, cost: 200}}",
  };

  // A destroyer has two PDAF, at 3 points each.
  test.each([
    [yaml(guard, "b: { extends: guard, pdaf: 1 }"), "b", [], [197]],
    [yaml(guard), "guard", ["ships.guard.pdaf=1..3"], [197, 200, 203]],
    [yaml(guard), "guard", ["ships.destroyer.pdaf=1..2"], [197, 200]],
    [yaml(guard, "b: { extends: guard, adaf: 0 }"), "b", ["ships.guard.pdaf=1"], [197]],
    [yaml(guard), "guard", ["ships.guard.pdaf=1", "ships.guard.cost=50,60"], [50, 60]],
    [sheet("points", "500"), "Hyperion", ["ships.Hyperion.pdaf=0..1"], [497, 500]],
    [listing, "guard", ["ships.destroyer.pdaf=1..2"], [197, 200]],
    [listing, "destroyer", ["ships.destroyer.pdaf=1", "prices.ships.destroyer=50"], [50]],
    [armed, "guard", ["ships.guard.pdaf=1..2"], [197, 200]],
  ])("%j: %s with %j", async (files, red, vary, points) => {
    expect((await fight(files, { red }, { vary })).summary.map((row) => row.points_red)).toEqual(points);
  });

  test.each([
    [["a: {extends: starfury, cost: 20}", "b: {extends: a, weapons: 2C}"], /formula cannot price the change/],
    [["a: {extends: destroyer, cost: 5}", "b: {extends: a, pdaf: 0}"], /takes off 6/],
  ])("or buys nothing: %j", async (ships, cause) => {
    expect((await listed(yaml(...ships))).ships.b.points).toBe("");
    await expect(fight(yaml(...ships), { red: "100pts b" })).rejects.toThrow(cause);
  });
});

describe("a slip of the hand gives the same result, or a refusal", () => {
  const between = (min, max) => fc.integer({ min, max });
  const SHIP = fc.record({
    mass: fc.oneof(between(10, 90), between(1000, 1999)),
    thrust: between(1, 8),
    weapons: fc.constantFrom("A", "2B+C", "2A:FP+PT"),
    screens: between(0, 3),
    pdaf: between(0, 4),
    cost: between(1000, 30_000),
  });
  const SHIPS = fc.array(SHIP, { minLength: 1, maxLength: 3 });
  const pairs = (thing) => Object.entries(thing).map(([key, value]) => `${key}: ${value}`);

  const definitions = fc.tuple(SHIPS, between(1000, 9999), fc.boolean()).map(([ships, big, inBraces]) => {
    const sorts = {
      ships: Object.fromEntries(ships.map((ship, at) => [`s${at}`, ship])),
      weapons: { ray: { bands: `[12, ${big}]`, dice: 2, mass: big, points: big } },
      races: { vree: { beam: "d10", crew: "green" } },
      rulesets: { ours: { extends: "fma", ties: "attacker", thresholds: "[6, 5]" } },
      prices: { ships: { scout: big, frigate: 70 }, weapons: { A: big } },
    };
    const written = (thing) => (inBraces ? ` { ${pairs(thing).join(", ")} }` : `\n    ${pairs(thing).join("\n    ")}`);
    const named = (things) => Object.entries(things).map(([name, thing]) => `\n  ${name}:${written(thing)}`);
    return Object.entries(sorts)
      .map(([sort, things]) => `${sort}:${named(things).join("")}`)
      .join("\n");
  });

  const sheets = fc
    .tuple(SHIPS, fc.constantFrom(",", ";", "\t"), fc.constantFrom("cost", "points"))
    .map(([ships, mark, price]) =>
      [`${HEADER},${price}`, ...ships.map((ship, at) => `s${at},${Object.values(ship)}`)]
        .join("\n")
        .replaceAll(",", mark),
    );

  const changingOne = (pattern, put) => (text, choice) => {
    const places = [...text.matchAll(pattern)];
    const { index, 0: found } = places[choice % places.length];
    return text.slice(0, index) + put + text.slice(index + found.length);
  };
  const thousands = changingOne(/(?<=\d)(?=\d{3}\b)/g, ",");
  const moved = (text, choice) => {
    const lines = text.split("\n");
    const [row] = lines.splice(choice % lines.length, 1);
    return lines.toSpliced(Math.floor(choice / 7) % (lines.length + 1), 0, row).join("\n");
  };

  function meaning(file, text) {
    const catalog = catalogFrom(file, text);
    const { ships, weapons, races } = catalog.from(SHIPYARD);
    return [ships, weapons, races, catalog.allRulesets].map(
      (things) => new Map(things.names().map((name) => [name, things.get(name)])),
    );
  }

  test.each([
    ["no space after a colon", "a.yaml", definitions, changingOne(/: /g, ":")],
    ["a thousands comma", "a.yaml", definitions, thousands],
    ["a thousands comma", "a.csv", sheets, thousands],
    ["a row out of place", "a.csv", sheets, moved],
  ])("%s in %s", (_, file, texts, slip) => {
    const numRuns = THOROUGH ? 120 : 30;
    let read = 0;
    const law = fc.property(texts, between(0, 9999), (text, choice) => {
      const wanted = meaning(file, text);
      try {
        expect(meaning(file, slip(text, choice))).toEqual(wanted);
        read++;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    });
    fc.assert(law, { seed: 20, numRuns });
    expect(read).toBeGreaterThan(numRuns / 12);
  });
});
