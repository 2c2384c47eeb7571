import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { anorak, csv, folderWith, MAIN, ROOT, start } from "../testing/helpers.js";

test.each([
  ["salvo --weapons 3B --hull cruser", /hull: .*Did you mean "cruiser"\? Use escort, cruiser/],
  ["salvo --weapons 3B --screens 4", /screens: .*from 0 to 3/],
  ["salvo --weapons 3B --range -5", /range: .*inches from 0/],
  ["salvo --weapons 3B --trials abc", /trials: .*1e6/],
  ["salvo --weapons 3B --trials 2e12", /limit of 1,000,000,000,000 trials/],
  ["salvo --weapons 3B --trials 5 --precision 0.1", /not both/],
  ["salvo --weapons 3B --seed 1 --seed 2", /seed needs one value/],
  ["salvo --weapons 3B --screen-level 1", /no flag "--screen-level"/],
  ["salvo --weapons 3B --screens 3..1", /runs backwards/],
  ["salvo --weapons 3B --salvos 3 --firecons 1", /each salvo needs a fire control/],
  ["salvo --weapons 3B --hull fighter --rules fma", /no FMA rules for fighters/],
  ["salvo --weapons 3B --rules chits", /unknown ruleset "chits"/],
  ["salvo --weapons 67A", /limit of 200 dice/],
  ["salvo --weapons 1..200C --range 0..500", /limit of 100,000 cells/],
  ["salvo --range 3", /weapons is missing/],
  ["armour --weapon MDC/8 --armour 1", /MDC\/1 to MDC\/7/],
  ["armour --weapon MDC/3 --armour 0", /armour: .*from 1 to 7/],
  ["opposed --attack d101 --defence d6", /limit of 100 sides/],
  ["opposed --attack d8+32760 --defence d6", /limit of 32,767/],
  ["battle --red destoryer --blue scout", /Did you mean "destroyer"/],
  ['battle --red "60 scout + 41 frigate" --blue scout', /limit of 100 ships a side/],
  ["battle --red 5 destroyer --blue scout", /Put quotes/],
  ["battle --red scout --blue scout --method exact", /always simulated/],
  ["battle --red scout --blue scout --turn-limit 1001", /limit of 1,000 turns/],
  ["battle --red scout,frigate --blue scout --replay 1", /narrates one battle/],
  ["fly --ship narn-fighter --orders 'RS2 MD3'", /budget/],
  ["run jakpot", /Did you mean "jackpot"/],
  ["slavo", /Did you mean "salvo"/],
])("bad input exits 2, names its cause and writes nothing: %s", async (line, cause) => {
  const folder = folderWith();
  const { status, stdout, stderr } = await anorak(`${line} --out out`, folder);
  expect([status, stdout, readdirSync(folder)]).toEqual([2, "", []]);
  expect(stderr).toMatch(cause);
  expect(stderr).toMatch(/^anorak: .*\n$/);
});

test.each([
  ["defence 9; crew 1; weapons 1 1", /defence 9 is not a face of a d8/],
  ["defence 1; crew 1; weapons 1", /weapons has 1 face, and this roll needs more/],
  ["defence 1; crew 1; weapons 1 2 3", /uses 2/],
  ["defence 1; crwe 1; weapons 1 2", /Did you mean "crew"/],
])("the throw %s is refused", async (rolled, cause) => {
  expect(await anorak(`salvo --weapons B --rolled "${rolled}"`)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(cause),
  });
});

test.each([
  [
    "opposed --attack d4 --defence d4 --trials 100",
    0,
    /^The chance that no die beats the defence is .*\.\n\nd4 against d4/,
    /^$/,
  ],
  ["check s.yaml", 1, /Fails/, /^$/],
  ["opposed --attack d4", 2, /^$/, /^anorak: defence is missing/],
])("as a process of its own, %s ends with status %i", async (line, status, stdout, stderr) => {
  const folder = folderWith({
    "s.yaml": "kind: opposed\nsetup: {attack: d6, defence: d6}\nclaims: [{says: Even, metric: p_none, below: 0.5}]",
  });
  expect(await start(process.execPath, [MAIN, ...line.split(" ")], folder).done).toEqual({
    status,
    stdout: expect.stringMatching(stdout),
    stderr: expect.stringMatching(stderr),
  });
});

describe("output", () => {
  const question = "salvo --weapons C --rules classic --screens 0,3 --method both --trials 1000 --against screens=0";

  test("one cell shows the dice, the odds and a histogram", async () => {
    const { stdout, stderr } = await anorak(
      "salvo --weapons A+3B --range 14 --crew veteran --firecons 2 --hull capital --screens 2",
    );
    expect([stdout, stderr]).toEqual([
      expect.stringMatching(/^The mean damage is 4\.27\.\n\nd12 \+ 5d8 against d6\+2\n.*4\.27.*18\.9%/s),
      "",
    ]);
  });

  test("JSON has the same rows as CSV", async () => {
    const [json, table] = await Promise.all(["json", "csv"].map((format) => anorak(`${question} --format ${format}`)));
    const asText = (row) =>
      Object.fromEntries(Object.entries(row).map(([column, value]) => [column, `${value ?? ""}`]));
    expect(csv(table.stdout)).toEqual(JSON.parse(json.stdout).map(asText));
    expect(csv(table.stdout)[2]).toMatchObject({
      rear: "false",
      coasting: "false",
      trials: "",
      mean_low: "",
      mean_delta: expect.stringMatching(/^-0\.[45]/),
    });
  });

  test("a flag that is set is true in CSV and JSON", async () => {
    const rear = "salvo --weapons C --rear --format";
    expect(csv((await anorak(`${rear} csv`)).stdout)).toMatchObject([{ rear: "true", coasting: "false" }]);
    expect(JSON.parse((await anorak(`${rear} json`)).stdout)).toMatchObject([{ rear: true, coasting: false }]);
  });

  test("European CSV has a BOM, semicolons and decimal commas", async () => {
    const { stdout } = await anorak(`${question} --format csv --csv-style european`);
    expect(stdout).toMatch(/^\ufeffweapons;range;.*\r\n/);
    expect(csv(stdout, { bom: true, delimiter: ";" })[2]).toMatchObject({
      p_zero: expect.stringMatching(/^0,8333/),
      mean_delta: expect.stringMatching(/^-0,/),
    });
  });

  test("a distribution has each value's chance and its at-least", async () => {
    const rows = JSON.parse((await anorak("salvo --weapons C --rules classic --distribution --format json")).stdout);
    expect(
      rows.map((it) => [it.measure, it.value, Math.round(6 * it.probability), Math.round(6 * it.at_least)]),
    ).toEqual([
      ["damage", 0, 3, 6],
      ["damage", 1, 2, 3],
      ["damage", 2, 1, 1],
      ["hits", 0, 3, 6],
      ["hits", 1, 3, 3],
    ]);
  });

  test("a play sheet has one table for each other swept setting, in every format", async () => {
    const sheet = "opposed --attack d4,d6 --defence d4,d6 --rows attack --columns defence --metric p_minor";
    expect((await anorak(`${sheet} --format markdown`)).stdout).toContain(
      "| d4 | 37.5% | 25.0% |\n| d6 | 58.3% | 41.7% |",
    );
    expect((await anorak(`${sheet} --format csv`)).stdout).toMatch(/^attack,defence=d4,defence=d6\nd4,0\.375,0\.2[45]/);
    const { stdout } = await anorak(
      "salvo --weapons C --crew green,veteran --hull escort,capital --screens 0,1 --rows hull --columns screens",
    );
    expect(stdout.match(/^Mean damage.*/gm)).toEqual(["Mean damage: crew green", "Mean damage: crew veteran"]);
  });

  test("flags take other spellings", async () => {
    const { stdout } = await anorak("Armor --WEAPON mdc/3 --armor=3 --armor_type Reactive —format json");
    expect(JSON.parse(stdout)).toMatchObject([{ weapon: "MDC/3", armour: 3, armour_type: "reactive" }]);
  });

  test("a closed pipe is quiet", async () => {
    const { child, done } = start(process.execPath, [
      MAIN,
      ..."salvo --weapons 1..99C --distribution --format csv".split(" "),
    ]);
    child.stdout.once("data", () => child.stdout.destroy());
    expect(await done).toMatchObject({ status: 0, stderr: "" });
  });

  test.each(["dist/bundled/LICENCES.txt", "dist/explorer.html"])("%s has its libraries' notices", (file) => {
    const notice = readFileSync(join(ROOT, "node_modules/yaml/LICENSE"), "utf8").trim();
    expect(readFileSync(join(ROOT, file), "utf8").includes(notice)).toBe(true);
  });

  test("a one-cell exact question loads no chart library and no worker pool", async () => {
    const hook = `export const load = (url, context, next) => { process._rawDebug(url); return next(url, context); };`;
    const register = `import { register } from "node:module"; register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(hook)}`)});`;
    const args = ["--import", `data:text/javascript,${encodeURIComponent(register)}`, MAIN, "salvo", "--weapons", "C"];
    const { stderr } = await start(process.execPath, args).done;
    expect(stderr).toContain("node:fs");
    expect(stderr).not.toMatch(/node_modules|worker_threads/);
    // Most libraries are in the bundle, where only their words give them away.
    const hasYaml = (file) => readFileSync(file, "utf8").includes("YAMLParseError");
    const loaded = stderr.match(/^file:.*/gm).map((url) => new URL(url));
    expect(loaded.filter(hasYaml)).toEqual([]);
    const pieces = join(ROOT, "dist/bundled");
    expect(readdirSync(pieces).some((name) => hasYaml(join(pieces, name)))).toBe(true);
  });
});

describe("scenarios", () => {
  test("init writes a starter whose claim holds, and never overwrites it", async () => {
    const folder = folderWith();
    expect((await anorak("init", folder)).status).toBe(0);
    expect(await anorak("check my-study.yaml", folder)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("Holds"),
    });
    expect(await anorak("init", folder)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("already exists"),
    });
  });

  test("check exits 1 unless every claim holds, run exits 0, and a flag overrides a key", async () => {
    const folder = folderWith({
      "s.yaml":
        "kind: opposed\nprecision: 0.01\nsetup: {attack: d6, defence: d6}\nclaims: [{says: Even, metric: p_none, below: 0.5}]",
    });
    const checked = await anorak("check s.yaml --format csv", folder);
    expect([checked.status, csv(checked.stdout)]).toMatchObject([
      1,
      [{ says: "Even", verdict: "fails", against: "1" }],
    ]);
    const trials = async (flags) =>
      csv((await anorak(`run s.yaml --format csv ${flags}`, folder)).stdout).map((row) => row.trials);
    expect([await trials(""), await trials("--trials 7")]).toEqual([
      ["", "9604"],
      ["", "7"],
    ]);
    expect(readdirSync(folder)).toEqual(["s.yaml"]);
  });

  test("a check with nothing to check is bad input", async () => {
    expect(await anorak("check s.yaml", folderWith({ "s.yaml": "kind: salvo\nsetup: {weapons: C}" }))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("no claims"),
    });
  });
});

test.each(["--a,b", "--constructor"])("the unknown flag %s is named as it was typed", async (flag) => {
  expect(await anorak(["salvo", "--weapons", "A", flag])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`has no flag "${flag}"`),
  });
});
