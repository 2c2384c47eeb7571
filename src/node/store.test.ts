import { createHash } from "node:crypto";
import fs, { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test, vi } from "vitest";
import { anorak, contentsOf, folderWith, MAIN, ROOT, start, THOROUGH } from "../testing/helpers.js";
import { Store } from "./store.js";

const scenario = (charts = "[]") =>
  `kind: opposed\nmethod: exact\nsetup: {attack: d4..d8, defence: d6}\ncharts: ${charts}\n`;
const ENDLESS = "kind: battle\ntrials: 1e11\nsetup: {red: scout, blue: scout, movement: line}\n";
const posix = test.skipIf(process.platform === "win32");

describe("what a run may touch", () => {
  test("it writes the files that run.json lists, removes its own outdated charts, and keeps the user's files", async () => {
    const folder = folderWith({ "s.yaml": scenario("[{type: line, x: attack}]") });
    await anorak("run s.yaml --out .", folder);
    const { files, sha256 } = JSON.parse(readFileSync(join(folder, "s/run.json")));
    const chart = ["png", "svg", "vl.json"].map((ending) => `p-none-by-attack-line.${ending}`);
    const rest = ["report.html", "run.json", "summary.csv"];
    expect(files).toEqual(["README.md", "distribution.csv", ...chart, ...rest, "small.svg"].sort());
    expect(readdirSync(join(folder, "s")).sort()).toEqual(files);
    const digestOf = (file) =>
      createHash("sha256")
        .update(readFileSync(join(folder, "s", file)))
        .digest("hex");
    const digested = files.filter((file) => /\.(csv|md|svg)$/.test(file));
    expect(sha256).toEqual(Object.fromEntries(digested.map((file) => [file, digestOf(file)])));

    writeFileSync(join(folder, "s/my notes.svg"), "mine");
    writeFileSync(join(folder, "s.yaml"), scenario());
    expect((await anorak("run s.yaml --out .", folder)).status).toBe(0);
    expect(readdirSync(join(folder, "s")).sort()).toEqual(["README.md", "distribution.csv", "my notes.svg", ...rest]);
    expect(readdirSync(folder).sort()).toEqual(["README.md", "explorer.html", "index.html", "s", "s.yaml"]);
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
      /\(a\/README\.md\)\n\n.*Holds.*Dice miss.*\(b%20b\/README\.md\)/s,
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
    expect(readdirSync(join(folder, "reports")).sort()).toEqual(["README.md", "a", "b", "explorer.html", "index.html"]);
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
    expect(readdirSync(join(folder, "reports")).sort()).toEqual(["README.md", "b", "explorer.html", "index.html"]);
    expect(contentsOf(join(folder, "reports/b"))).toEqual(old);
  });

  test("a swap that a kill cut short is finished by the next run, and a dead run's draft is removed", async () => {
    const { folder, old } = await withOldReport();
    const out = join(folder, "reports");
    for (const work of ["aaaaaa", "bbbbbb"])
      mkdirSync(join(out, `.anorak-work-999999999-${work}/draft`), { recursive: true });
    renameSync(join(out, "b"), join(out, ".anorak-work-999999999-aaaaaa/ready"));
    await new Store(out).check([]);
    expect(readdirSync(out).sort()).toEqual(["README.md", "b", "explorer.html", "index.html"]);
    expect(contentsOf(join(out, "b"))).toEqual(old);
  });
});

describe.each([
  ["the folder is swapped", {}, {}],
  ["files are moved in one by one", { "out/r/mine.txt": "mine" }, {}],
  ["a file has been changed", {}, { "summary.csv": "edited" }],
])("renames that fail when %s", (_, mine, edited) => {
  const report = (edition, chart) => {
    const digest = createHash("sha256").update(edition).digest("hex");
    const sha256 = { [chart]: digest, "summary.csv": digest };
    const record = { generator: "anorak", name: "r", title: edition, verdicts: [], files: Object.keys(sha256), sha256 };
    return { [chart]: edition, "summary.csv": edition, "run.json": `${JSON.stringify(record, null, 2)}\n` };
  };
  const [OLD, NEW] = [report("old", "a.svg"), report("new", "b.svg")];

  async function folderHolding(files) {
    const folder = folderWith({ "out/other.txt": "", ...mine });
    const write = (some) => new Store(join(folder, "out")).write("r", new Map(Object.entries(some)));
    await write(OLD);
    for (const [file, text] of Object.entries(edited)) writeFileSync(join(folder, "out/r", file), text);
    if (files !== OLD) await write(files);
    return folder;
  }

  /** Writes the new report in another process. `fault` is code that runs before each rename, the `count`th. */
  function writeWith(fault, folder, platform) {
    const built = (file) => JSON.stringify(pathToFileURL(join(ROOT, "dist", file)));
    const script = `
      import fs from "node:fs";
      import { dirname } from "node:path";
      process.env.GRACEFUL_FS_PLATFORM = "${platform}";
      const { renameSync } = fs;
      const busy = () => { throw Object.assign(new Error("busy"), { code: "EBUSY" }); };
      const seen = new Set();
      let count = 0;
      fs.renameSync = (from, to) => { count++; ${fault}; renameSync(from, to); };
      const { Store } = await import(${built("node/store.js")});
      const { interruptibly } = await import(${built("cli/interrupt.js")});
      await interruptibly(() => new Store("out").write("r", new Map(${JSON.stringify(Object.entries(NEW))})));`;
    return start(process.execPath, ["--input-type=module", "-e", script], folder).done;
  }

  /** The same in this process, for a fault that does not end it. */
  async function writeHere(fault, folder) {
    const { renameSync } = fs;
    let count = 0;
    const spy = vi.spyOn(fs, "renameSync").mockImplementation((from, to) => {
      if (fault(++count, from)) throw Object.assign(new Error("busy"), { code: "EBUSY" });
      renameSync(from, to);
    });
    try {
      await new Store(join(folder, "out")).write("r", new Map(Object.entries(NEW)));
      return { status: 0 };
    } catch ({ message }) {
      return { message };
    } finally {
      spy.mockRestore();
    }
  }

  /** Brings on a fault at each rename in turn, until there are no more and the write succeeds. */
  async function atEachRename(write, check, stride = 1) {
    for (let step = 1; ; step += stride) {
      const folder = await folderHolding(OLD);
      const before = contentsOf(folder);
      const result = await write(step, folder);
      if (result.status === 0) return expect(step).toBeGreaterThan(4);
      await check(result, folder, before);
    }
  }

  // These start many processes, so the quick run has only the case with the most steps.
  const inProcesses = THOROUGH || "summary.csv" in edited ? posix : test.skip;

  test("for a moment, they are tried again", async () => {
    const folder = await folderHolding(OLD);
    // The attempt to set the whole folder aside is spared, since it is never repeated.
    const once = `if (!to.endsWith("report") && !seen.has(from + to)) { seen.add(from + to); busy(); }`;
    expect(await writeWith(once, folder, "win32")).toMatchObject({ status: 0, stderr: "" });
    expect(contentsOf(folder)).toEqual(contentsOf(await folderHolding(NEW)));
  });

  test("a folder that a program has open is not waited for", async () => {
    const folder = await folderHolding(OLD);
    expect((await writeWith(`if (from.endsWith("r")) busy()`, folder, "win32")).status).toBe(0);
    expect(contentsOf(folder)).toEqual(contentsOf(await folderHolding(NEW)));
  });

  posix.each([
    ["one file's", (count, step) => count === step],
    ["every further", (count, step) => count >= step],
  ])("for good, %s rename leaves the previous report", async (_, sticks) => {
    const write = (step, folder) => {
      const stuck = new Set();
      return writeHere((count, from) => {
        if (sticks(count, step)) stuck.add(from);
        // A stuck folder's files are stuck too, or the write would succeed by moving them one by one.
        return stuck.has(from) || stuck.has(dirname(from));
      }, folder);
    };
    await atEachRename(write, ({ message }, folder, before) => {
      expect(message).toMatch(/^cannot write the report .*out.r: another program has it open$/);
      expect(contentsOf(folder)).toEqual(before);
    });
  });

  inProcesses("Ctrl-C while one is waited for leaves the previous report", async () => {
    const faultAt = (step) =>
      `if (count === ${step}) process.kill(process.pid, "SIGINT"); if (count >= ${step}) busy()`;
    await atEachRename(
      (step, folder) => writeWith(faultAt(step), folder, "win32"),
      ({ status }, folder, before) => {
        expect([status, contentsOf(folder)]).toEqual([130, before]);
      },
      // Each takes a process.
      THOROUGH ? 1 : 4,
    );
  });

  inProcesses("a kill at any of them leaves one whole report after the next run", async () => {
    // A kill may leave an empty folder for kept files, and then the next is used.
    const reportIn = (folder) =>
      Object.entries(contentsOf(join(folder, "out/r"))).map(([file, text]) => [file.replace("kept-2", "kept"), text]);
    const whole = [reportIn(await folderHolding(OLD)), reportIn(await folderHolding(NEW))];
    // A folder that is open has its files moved one by one, as does one with a file of the user's.
    for (const isOpen of [false, true]) {
      // A kill leaves the disk as it stands, so one process can show every kill, by a copy before each rename.
      const copying = `fs.cpSync("out", "killed/" + count + "/out", { recursive: true }); if (${isOpen} && from.endsWith("r")) busy()`;
      const folder = await folderHolding(OLD);
      expect((await writeWith(copying, folder, "linux")).status).toBe(0);
      const steps = readdirSync(join(folder, "killed"));
      expect(steps.length).toBeGreaterThan(3);
      for (const step of steps) {
        await new Store(join(folder, "killed", step, "out")).check([]);
        expect(whole, step).toContainEqual(reportIn(join(folder, "killed", step)));
      }
    }
  });
});
