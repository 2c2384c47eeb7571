import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { anorak, contentsOf, folderWith, MAIN, start } from "../testing/helpers.js";
import { Store } from "./store.js";

const scenario = (charts = "[]") =>
  `kind: opposed\nmethod: exact\nsetup: {attack: d4..d8, defence: d6}\ncharts: ${charts}\n`;
const ENDLESS = "kind: battle\ntrials: 1e11\nsetup: {red: scout, blue: scout}\n";
const posix = test.skipIf(process.platform === "win32");

describe("what a run may touch", () => {
  test("it writes the files that run.json lists, removes its own outdated charts, and keeps the user's files", async () => {
    const folder = folderWith({ "s.yaml": scenario("[{type: line, x: attack}]") });
    await anorak("run s.yaml --out .", folder);
    const { files } = JSON.parse(readFileSync(join(folder, "s/run.json")));
    const chart = ["png", "svg", "vl.json"].map((ending) => `p-none-by-attack-line.${ending}`);
    const rest = ["report.html", "run.json", "summary.csv"];
    expect(files).toEqual(["README.md", "distribution.csv", ...chart, ...rest]);
    expect(readdirSync(join(folder, "s")).sort()).toEqual(files);

    writeFileSync(join(folder, "s/my notes.svg"), "mine");
    writeFileSync(join(folder, "s.yaml"), scenario());
    expect((await anorak("run s.yaml --out .", folder)).status).toBe(0);
    expect(readdirSync(join(folder, "s")).sort()).toEqual(["README.md", "distribution.csv", "my notes.svg", ...rest]);
    expect(readdirSync(folder).sort()).toEqual(["README.md", "s", "s.yaml"]);
  });

  test.each([
    [{ "README.md": "mine" }, ".", /README\.md is not an index that Anorak wrote/],
    [{ "out/s/summary.csv": "mine" }, "out", /summary\.csv is not listed/],
    [{ "out/s/run.json": '{"files": ["run.json"]}' }, "out", /run\.json is not listed/],
    [{ "out/s": "mine" }, "out", /not a folder/],
    [{ out: "mine" }, "out/deeper", /cannot write to out/],
  ])("a clash is refused before simulating: %j", async (files, out, cause) => {
    const folder = folderWith({ ...files, "s.yaml": ENDLESS });
    const before = contentsOf(folder);
    expect(await anorak(`run s.yaml --out ${out}`, folder)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(cause),
    });
    expect(contentsOf(folder)).toEqual(before);
  });

  posix("no name, link or record leads outside --out", async () => {
    const folder = folderWith({
      "...yaml": scenario(),
      "s.yaml": scenario(),
      "t.yaml": scenario(),
      "away/keep.txt": "mine",
    });
    expect((await anorak("run ...yaml", folder)).status).toBe(2);
    await anorak("run s.yaml", folder);
    symlinkSync(join(folder, "away"), join(folder, "reports/t"));
    expect((await anorak("run t.yaml", folder)).status).toBe(2);
    const record = join(folder, "reports/s/run.json");
    writeFileSync(record, readFileSync(record, "utf8").replace('"README.md"', '"README.md", "../../away/keep.txt"'));
    writeFileSync(join(folder, "reports/s/mine.txt"), "mine");
    expect((await anorak("run s.yaml", folder)).status).toBe(0);
    expect(contentsOf(join(folder, "away"))).toEqual({ "keep.txt": "mine" });
  });

  test("one bad scenario among several is reported before any runs", async () => {
    const folder = folderWith({
      "a.yaml": ENDLESS,
      "b.yaml": `${scenario()}claims: [{says: x, metric: p_none, above: {attack: d12}}]`,
    });
    expect(await anorak("run .", folder)).toMatchObject({ status: 2, stderr: expect.stringContaining("b.yaml:5") });
    expect(existsSync(join(folder, "reports"))).toBe(false);
  });

  test("the index lists every report under it, with its verdicts", async () => {
    const folder = folderWith({
      "a.yaml": `${scenario()}claims: [{says: Dice miss, metric: p_none, above: 0}]`,
      "b b.yaml": scenario(),
    });
    for (const file of ["a.yaml", "b b.yaml"]) await anorak(["run", file], folder);
    expect(readFileSync(join(folder, "reports/README.md"), "utf8")).toMatch(
      /\(a\/README\.md\)\n\n- \*\*Holds:\*\* Dice miss\n.*\(b%20b\/README\.md\)/s,
    );
  });
});

describe("faults lose nothing", () => {
  async function withOldReport() {
    const folder = folderWith({ "a.yaml": scenario(), "b.yaml": scenario() });
    await anorak("run b.yaml", folder);
    return { folder, old: contentsOf(join(folder, "reports/b")) };
  }

  posix.each([
    ["SIGINT", 130],
    ["SIGKILL", null],
  ])("%s keeps the finished study and the previous report", async (signal, status) => {
    const { folder, old } = await withOldReport();
    writeFileSync(join(folder, "b.yaml"), ENDLESS);
    const { child, output, done } = start(process.execPath, [MAIN, "run", "a.yaml", "b.yaml"], folder);
    await vi.waitFor(() => expect(output.stdout).toContain("report.html"), { timeout: 60_000 });
    child.kill(signal);
    expect((await done).status).toBe(status);
    expect(readdirSync(join(folder, "reports")).sort()).toEqual(["README.md", "a", "b"]);
    expect(contentsOf(join(folder, "reports/b"))).toEqual(old);
  });

  posix("a write that fails leaves the previous report, and no draft", async () => {
    const { folder, old } = await withOldReport();
    writeFileSync(join(folder, "b.yaml"), scenario("[{type: line, x: attack}]"));
    // A limit on file size fails a write just as a full disk does.
    const limited = ["-c", 'trap "" XFSZ; ulimit -f 100; exec "$@"', "sh", process.execPath, MAIN, "run", "b.yaml"];
    expect(await start("sh", limited, folder).done).toMatchObject({
      status: 3,
      stderr: expect.stringMatching(/^anorak: cannot write the report.*\n$/),
    });
    expect(readdirSync(join(folder, "reports")).sort()).toEqual(["README.md", "b"]);
    expect(contentsOf(join(folder, "reports/b"))).toEqual(old);
  });

  test("a swap that a kill cut short is finished by the next run, and a dead run's draft is removed", async () => {
    const { folder, old } = await withOldReport();
    const out = join(folder, "reports");
    for (const work of ["aaaaaa", "bbbbbb"])
      mkdirSync(join(out, `.anorak-work-999999999-${work}/draft`), { recursive: true });
    renameSync(join(out, "b"), join(out, ".anorak-work-999999999-aaaaaa/ready"));
    new Store(out).check([]);
    expect(readdirSync(out).sort()).toEqual(["README.md", "b"]);
    expect(contentsOf(join(out, "b"))).toEqual(old);
  });
});
