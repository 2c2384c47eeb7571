import { appendFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { anorak, contentsOf, folderWith, MAIN, start } from "../testing/helpers.js";

const scenario = (charts) => `kind: opposed\nmethod: exact\nsetup: {attack: d4..d8, defence: d6}\ncharts: ${charts}\n`;
const CHARTED = scenario("[{type: line, x: attack}]");
const RUN = "run s.yaml --sheet sheet.html";

async function withReport(text = CHARTED) {
  const folder = folderWith({ "s.yaml": text });
  expect((await anorak(RUN, folder)).status).toBe(0);
  return { folder, written: contentsOf(folder) };
}

function edit(path, change) {
  const text = change(readFileSync(path, "latin1"));
  writeFileSync(path, text, "latin1");
  return text;
}

test.each([
  ["replace", CHARTED],
  ["remove", scenario("[]")],
])("every changed file that a run would %s is kept, once, and the report is whole", async (_, next) => {
  const { folder, written } = await withReport();
  const fresh = folderWith({ "s.yaml": next });
  await anorak(RUN, fresh);
  const expected = contentsOf(fresh);
  for (const file of Object.keys(written).filter((it) => it !== "s.yaml")) {
    const kept = file.startsWith(join("reports/s/"))
      ? file.replace(/[^\\/]+$/, join("kept/$&"))
      : file.replace(".", ".kept.");
    expected[kept] = edit(join(folder, file), (text) => text.replace(/\n(?=[^\n]*\n?$)|$/, " \n"));
  }
  writeFileSync(join(folder, "s.yaml"), next);
  expect(await anorak(RUN, folder)).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/You have changed .*summary\.csv.*, so your version is kept in reports.s.kept\./),
  });
  expect(contentsOf(folder)).toEqual(expected);
  expect((await anorak(RUN, folder)).stderr).not.toContain("kept");
  expect(contentsOf(folder)).toEqual(expected);
});

test("a second change does not replace the first", async () => {
  const { folder } = await withReport(scenario("[]"));
  for (const text of ["first", "second"]) {
    writeFileSync(join(folder, "reports/s/README.md"), text);
    await anorak(RUN, folder);
  }
  expect(contentsOf(join(folder, "reports/s"))).toMatchObject({
    [join("kept/README.md")]: "first",
    [join("kept-2/README.md")]: "second",
  });
});

test("a checkout that lacks some files, and has other line ends, is no change", async () => {
  const { folder, written } = await withReport();
  for (const file of Object.keys(written).filter((it) => it !== "s.yaml")) {
    if (/\.png$|summary/.test(file)) rmSync(join(folder, file));
    else edit(join(folder, file), (text) => text.replace(/\r?\n/g, "\r\n"));
  }
  expect((await anorak(RUN, folder)).stderr).not.toContain("kept");
  expect(Object.keys(contentsOf(folder))).toEqual(Object.keys(written));
});

const PRICE = "run price.yaml --workers 1 --out costs";
const PRICING = {
  "price.yaml":
    'kind: price\ntrials: 200\nsetup: {ships: "frigate, destroyer", movement: line, budget: 200}\ncharts: []',
};
const MINE = "prices: {ships: {frigate: 70}}\n";

test("a changed price list stays where it is, however often it is run over or included", async () => {
  const folder = folderWith(PRICING);
  const report = join(folder, "costs/price");
  await anorak(PRICE, folder);
  const fitted = readFileSync(join(report, "prices.yaml"), "utf8");
  writeFileSync(join(report, "prices.yaml"), MINE);
  for (const more of [" --include costs/price/prices.yaml", " --include costs/price/prices.yaml", ""]) {
    expect(await anorak(PRICE + more, folder)).toMatchObject({
      status: 0,
      stderr: expect.stringContaining(
        "prices.yaml is yours, and is left as it is. This run's version is prices.new.yaml.",
      ),
    });
    expect(readFileSync(join(report, "prices.yaml"), "utf8")).toBe(MINE);
  }
  expect(readFileSync(join(report, "prices.new.yaml"), "utf8")).toBe(fitted);
  expect(readFileSync(join(report, "README.md"), "utf8")).toContain("prices.new.yaml");

  appendFileSync(join(report, "prices.new.yaml"), "# mine\n");
  await anorak(PRICE, folder);
  expect(contentsOf(report)).toMatchObject({ "prices.new.yaml": `${fitted}# mine\n`, "prices.new-2.yaml": fitted });
  for (const file of ["prices.yaml", "prices.new.yaml"]) rmSync(join(report, file));
  await anorak(PRICE, folder);
  expect(readdirSync(report).filter((file) => /yaml|kept/.test(file))).toEqual(["prices.yaml"]);
});

test.each([
  ["prices.yaml", " --include all.yaml"],
  ["kept/prices.yaml", ""],
])("a price list with no checksum is afterwards at %s", async (place, more) => {
  const folder = folderWith({
    ...PRICING,
    "all.yaml": "include: costs/price/prices.yaml",
    "costs/price/prices.yaml": MINE,
    "costs/price/run.json": '{"generator": "anorak", "verdicts": [], "files": ["prices.yaml"], "sha256": {}}',
  });
  expect((await anorak(PRICE + more, folder)).status).toBe(0);
  expect(readFileSync(join(folder, "costs/price", place), "utf8")).toBe(MINE);
});

test("a changed table that is included stays, and diff reads the run's own", async () => {
  const { folder } = await withReport(scenario("[]"));
  const ships = "name,mass,thrust,weapons,screens,pdaf\nmine,12,6,2B,0,0\n";
  writeFileSync(join(folder, "reports/s/summary.csv"), ships);
  for (const out of ["reports", "reports", "other"])
    expect((await anorak(`run s.yaml --include reports/s/summary.csv --out ${out}`, folder)).status).toBe(0);
  expect(readFileSync(join(folder, "reports/s/summary.csv"), "utf8")).toBe(ships);
  expect(await anorak("diff reports other", folder)).toMatchObject({ status: 0, stderr: "" });
});

// A limit on file size fails a write just as a full disk does.
test.skipIf(process.platform === "win32").each([
  ["jackpot", 1],
  ["jackpot --out new/deeper", 20],
  ["house-rule", 20],
  ["dirtside-tables", 1],
])("a failed init %s leaves nothing behind", async (words, blocks) => {
  const folder = folderWith({ "mine.txt": "mine" });
  const limited = ["-c", `trap "" XFSZ; ulimit -f ${blocks}; exec "$@"`, "sh", process.execPath, MAIN, "init"];
  expect(await start("sh", [...limited, ...words.split(" ")], folder).done).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("a file is larger than the system allows"),
  });
  expect(readdirSync(folder)).toEqual(["mine.txt"]);
  expect((await anorak(`init ${words}`, folder)).status).toBe(0);
});
