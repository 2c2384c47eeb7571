import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "csv-stringify/sync";
import { describe, expect, test } from "vitest";
import { anorak, csv, folderWith } from "../../testing/helpers.js";

/** A folder in which each scenario has been run to a report of its own, such as `old/s`. */
async function reportsOf(scenarios, folder = folderWith()) {
  for (const [out, scenario] of Object.entries(scenarios)) {
    writeFileSync(join(folder, "s.json"), JSON.stringify({ charts: [], ...scenario }));
    const { status, stderr } = await anorak(`run s.json --out ${out} --workers 1`, folder);
    expect(status, stderr).toBe(0);
  }
  return folder;
}

async function diff(folder, paths = "old/s new/s") {
  const rows = csv((await anorak(`diff ${paths} --format csv`, folder)).stdout, { cast: true });
  return {
    ...(await anorak(`diff ${paths}`, folder)),
    rows,
    of: (change) => rows.filter((it) => it.change === change),
  };
}

function edit(folder, file, change) {
  writeFileSync(join(folder, file), change(readFileSync(join(folder, file), "utf8")));
}

const opposed = (setup, more) => ({ kind: "opposed", method: "exact", setup, ...more });
const salvo = (setup, more) => ({ kind: "salvo", method: "exact", setup, ...more });

describe("luck", () => {
  const sweep = { weapons: "1..3C", screens: [0, 3], hull: ["escort", "capital"], boxes: 3 };
  const derived = { against: { screens: 0 }, solve: { mean: 2 }, method: "simulate" };

  test("another seed, other trials or exact odds are no change", async () => {
    // In two trials some cells do no damage, and so have no cv.
    const folder = await reportsOf({
      old: salvo(sweep, { ...derived, trials: 20_000 }),
      new: salvo(sweep, { ...derived, trials: 2, seed: 2 }),
      exact: salvo(sweep, { ...derived, method: "both", trials: 10 }),
    });
    for (const paths of ["old/s new/s", "new exact", "exact/s/report.html old/s"]) {
      const { status, stdout, rows } = await diff(folder, paths);
      expect([status, rows]).toEqual([0, []]);
      expect(stdout).toMatch(/^No change.*luck could hide.*Not compared.*sd, cv and median/s);
    }
  });

  test("in battles, a new seed is no change, and a race's new die moves only its own cells", async () => {
    const battle = (beam, seed) => ({
      kind: "battle",
      trials: 1500,
      seed,
      races: { ours: { beam } },
      setup: { movement: "line", red: "frigate", blue: "frigate", red_race: ["earth", "ours"] },
    });
    const folder = await reportsOf({ old: battle("d4", 1), again: battle("d4", 2), new: battle("d12", 3) });
    expect((await diff(folder, "old again")).status).toBe(0);
    const { status, stdout, rows, of } = await diff(folder);
    const [edit, ...moves] = rows;
    expect([status, [...new Set(moves.map((it) => it.red_race))]]).toEqual([1, ["ours"]]);
    expect(edit).toMatchObject({ change: "edit", metric: "races.ours.beam", old: "d4", new: "d12" });
    expect(stdout).toContain("races.ours.beam changed from d4 to d12.");
    expect(of("figure").find(({ metric }) => metric === "p_red").delta).toBeGreaterThan(0);
    expect(stdout).toContain("red_beam changed from d4 to d12, in 1 cell with red_race ours.");
  });
});

describe("an edit", () => {
  test("to a fixed setting is named, with the verdicts and figures that followed", async () => {
    const claim = (says) => ({ says, metric: "p_minor", of: { defence: "d6" }, above: 0.5 });
    const folder = await reportsOf({
      old: opposed({ attack: "d6", defence: ["d4", "d6"] }, { claims: [claim("Likely"), claim("Gone")] }),
      new: opposed({ attack: "d8", defence: ["d6", "d8"] }, { claims: [claim("Fresh"), claim("Likely")] }),
    });
    const { status, stdout, of } = await diff(folder);
    expect(of("verdict")).toMatchObject([{ metric: "Likely", old: "fails", new: "holds" }]);
    expect(of("setting")).toMatchObject([{ metric: "attack", old: "d6", new: "d8" }]);
    // A d6 beats a d6 in 15 throws of 36, and a d8 does in 27 of 48.
    const [old, now, delta] = [15 / 36, 27 / 48, 7 / 48].map((it) => expect.closeTo(it, 12));
    expect(of("figure")).toContainEqual(
      expect.objectContaining({ defence: "d6", metric: "p_minor", old, new: now, delta }),
    );
    expect([...of("cell added"), ...of("cell removed")].map((it) => it.defence)).toEqual(["d8", "d4"]);
    expect([...of("claim added"), ...of("claim removed")].map((it) => it.metric)).toEqual(["Fresh", "Gone"]);
    expect(status).toBe(1);
    expect(stdout).toMatch(/^1 verdict changed; 1 setting changed; 2 of 3 figures moved;.*\n\nVerdicts\n/);
    expect(stdout).toMatch(/chance that one die beats it +41.7% +56.3% +\+14.6 in 100/);
  });

  test("that moves hundreds of figures takes one screen, largest first", async () => {
    const sweep = { weapons: "1..4C", screens: "0..3", crew: ["green", "veteran"] };
    const folder = await reportsOf({ old: salvo(sweep), new: salvo({ ...sweep, beam: "d12" }) });
    const { stdout, of } = await diff(folder);
    const means = of("figure").flatMap(({ metric, delta }) => (metric === "mean" ? Math.abs(delta) : []));
    expect(means).toHaveLength(4 * 4 * 2);
    expect(means.every((size, at) => at === 0 || size <= means[at - 1] + 1e-12)).toBe(true);
    expect(stdout.split("\n").length).toBeLessThan(36);
    expect(stdout).toContain(`${(of("figure").length - 20).toLocaleString("en")} more moved`);
    expect(stdout).toMatch(/^mean damage +4C /m);
    expect(stdout).not.toMatch(/coasting|firecons/);
  });

  test("to the trials that settles a verdict is reported, with a caution", async () => {
    const claims = [{ says: "Likely", metric: "p_minor", above: 0.5 }];
    const run = (trials) => opposed({ attack: "d8", defence: "d6" }, { claims, method: "simulate", trials });
    const { status, stdout } = await diff(await reportsOf({ old: run(2), new: run(1e4) }));
    expect([status, stdout]).toEqual([1, expect.stringMatching(/Undecided → holds: Likely .*may be luck/)]);
  });
});

describe("the files", () => {
  test("an old report has the same cells as today's, even beside a sweep of a setting that it lacks", async () => {
    const setup = { red: "1..2 frigate", blue: "destroyer", rules: ["fma", "classic"], movement: "line" };
    const battle = { kind: "battle", trials: 500, setup };
    const folder = await reportsOf({ old: battle, new: { ...battle, seed: 9 } });
    edit(folder, "old/s/summary.csv", (text) =>
      stringify(
        csv(text).map(({ red_firing_order, blue_firing_order, ...row }) => row),
        { header: true },
      ),
    );
    expect(await diff(folder)).toMatchObject({ status: 0, rows: [] });

    const swept = { kind: "battle", trials: 200, setup: { ...setup, red_firing_order: ["strongest", "listed"] } };
    const { of } = await diff(await reportsOf({ swept }, folder), "old/s swept/s");
    expect(["cell added", "cell removed", "figure"].map((it) => of(it).length)).toEqual([4, 0, 0]);
  });

  test("European style, escaped names and a spreadsheet's saving are no change; damage is refused", async () => {
    const scenario = salvo(
      { weapons: "2B", range: [7.5, 14], attacker: ["=é", "earth"] },
      { races: { "=é": { beam: "d10" } }, method: "both", trials: 100 },
    );
    const folder = await reportsOf({ old: scenario, new: { ...scenario, csv_style: "european" } });
    expect(await diff(folder)).toMatchObject({ status: 0, stderr: "" });

    const original = readFileSync(join(folder, "old/s/summary.csv"), "utf8");
    const saved = (change) => {
      edit(folder, "old/s/summary.csv", () => change(original));
      return anorak("diff old new", folder);
    };
    const asExcel = (text) => {
      const [head, ...lines] = text.trim().split("\n");
      const body = lines.reverse().join("\r\n").replaceAll("false", "FALSCH");
      return Buffer.from(`${head}\r\n${body.replace(/\d\.\d{9,}/g, (it) => Number((+it).toFixed(9)))}`, "latin1");
    };
    expect(await saved(asExcel)).toMatchObject({ status: 0, stderr: expect.stringContaining("saved again") });
    for (const [change, message] of [
      [(text) => text.replace(/\d\.\d{9,}/g, (it) => (+it).toFixed(1)), "a spreadsheet has rounded"],
      [(text) => text.replace(/(.*\n){2}$/, ""), "it has 3 cells, and its run had 4"],
      [(text) => text.replaceAll("'=é", "#NAME?"), "a spreadsheet's error"],
      [(text) => text.slice(0, -200), "not valid CSV"],
      [() => "", "lacks the columns"],
    ])
      expect(await saved(change)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });

  test("folders list the reports added and removed, and what is not a report is refused", async () => {
    const folder = await reportsOf({ old: opposed({ attack: "d6", defence: "d6" }), other: salvo({ weapons: "C" }) });
    for (const copy of ["old/gone", "new/s", "new/fresh", "bare/s"])
      cpSync(join(folder, "old/s"), join(folder, copy), { recursive: true });
    rmSync(join(folder, "bare/s/summary.csv"));
    expect(await diff(folder, "old new")).toMatchObject({
      status: 1,
      rows: [
        { scenario: "fresh", change: "report added" },
        { scenario: "gone", change: "report removed" },
      ],
    });
    for (const [paths, message] of [
      ["old", "name two reports"],
      ["old nowhere", "no report or folder at nowhere"],
      ["old s.json", "s.json is not a report"],
      ["old bare", "has no summary.csv"],
      ["old/s new", `such as ${join("new", "s")}`],
      ["old/s other/s", "no figures in common"],
    ])
      expect(await anorak(`diff ${paths}`, folder)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining(message),
      });
  });
});
