import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { inChromium, newPage } from "../../testing/browser.js";
import { anorak, folderWith } from "../../testing/helpers.js";

const EXAMPLE =
  "salvo --weapons 1..8C --hull escort,cruiser,capital --crew green,regular,veteran --rows weapons --columns hull";

async function sheetOf(line, folder = folderWith()) {
  const run = await anorak(`${line} --sheet s.html`, folder);
  expect(run.status, run.stderr).toBe(0);
  const path = join(folder, "s.html");
  const html = readFileSync(path, "utf8");
  const all = (tag) => [...html.matchAll(new RegExp(`<${tag}\\b[^>]*>(.*?)</${tag}>`, "gs"))].map((it) => it[1]);
  return { ...run, path, html, all };
}

inChromium("it prints on the pages that it says, and fits a phone", async () => {
  const [small, large] = [
    await sheetOf(EXAMPLE),
    await sheetOf(`${EXAMPLE} --screens 0..3 --range 6,12 --rear false,true`),
  ];
  expect(small.stderr).toContain("(one page)");
  const { page } = await newPage();
  for (const [{ path }, pages] of [
    [large, Number(/\((\d+) pages\)/.exec(large.stderr)[1])],
    [small, 1],
  ]) {
    await page.goto(pathToFileURL(path).href);
    for (const format of ["A4", "Letter"])
      expect((await page.pdf({ format })).toString("latin1").match(/\/Type\s*\/Page\b/g)).toHaveLength(pages);
  }
  // Letter is 11 inches tall, at 96 pixels to the inch.
  expect((await page.locator("article").boundingBox()).height).toBeGreaterThan(0.8 * 11 * 96);
  await page.setViewportSize({ width: 390, height: 800 });
  const spilling = () => [...document.querySelectorAll("html, .table")].filter((it) => it.scrollWidth > it.clientWidth);
  expect(await page.evaluate(spilling)).toEqual([]);
});

test("without rows and columns it has the swept settings, or else the summary", async () => {
  const grid = await sheetOf("opposed --attack d6,d8 --defence d4..d8");
  expect(grid.all("th").slice(1)).toEqual(["d6", "d8"]);
  // A d6 fails to beat a d4 in 10 throws of 24, and a d8 in 10 of 32.
  expect(grid.all("td").slice(0, 3)).toEqual(["d4", "41.7%", "31.3%"]);
  expect((await sheetOf("opposed --attack d6 --defence d4,d6")).all("td")).toContain("58.3%");
  expect((await sheetOf("opposed --attack d6 --defence d4")).all("td")).toContain("58.3%");
  expect((await sheetOf("opposed --attack d6 --defence d4 --trials 100")).html).toContain("95% margin");
});

test("a table too large for a page is cut, and loses no figure", async () => {
  const tall = await sheetOf("salvo --weapons C --range 1..120 --rows range");
  expect(tall.all("table").length).toBeGreaterThan(1);
  expect(tall.all("td").filter((_, at) => at % 2 === 0)).toEqual(Array.from({ length: 120 }, (_, at) => `${at + 1}`));
  const wide = await sheetOf("salvo --weapons 1..30C --range 1..2 --rows range --columns weapons");
  expect(wide.all("table").length).toBeGreaterThan(1);
  expect(wide.all("td").filter((it) => it.includes("."))).toHaveLength(60);
});

test("scenarios share a sheet, each with its own tables, and users' text stays text", async () => {
  const markup = "</title><script>alert(1)</script>";
  const scenario = (title) =>
    JSON.stringify({
      kind: "salvo",
      title,
      races: { "<b>x": { beam: "d6" } },
      setup: { weapons: ["C", "B"], attacker: ["<b>x", "earth"], screens: [0, 1] },
      tables: [{ rows: "attacker", columns: "screens", of: { weapons: "B" } }],
    });
  const folder = folderWith({ "a.json": scenario(markup), "b.json": scenario("Second") });
  const { all, html } = await sheetOf("run a.json b.json --method exact --format csv", folder);
  expect([all("h1").length, all("table").length, all("article").length]).toEqual([2, 2, 1]);
  expect(all("td")).toContain("&lt;b&gt;x");
  expect(html).not.toMatch(/<script|<b>|http:|https:/);
});

test("it replaces only its own sheet, and refuses a bad path before simulating", async () => {
  const folder = folderWith({ "mine.html": "Mine", "folder.html/x": "" });
  await sheetOf("salvo --weapons C", folder);
  expect((await sheetOf("salvo --weapons 2C", folder)).html).toContain("Weapons: 2C");
  for (const [flags, message] of [
    ["--sheet mine.html", "not a sheet that Anorak wrote"],
    ["--sheet folder.html", "not a sheet that Anorak wrote"],
    ["--sheet mine.html/s.html", "cannot write"],
    ["--sheet s.pdf", "ends in .html"],
    ["--sheet", "ends in .html"],
    ["--sheet a.html --sheet b.html", "one file name"],
  ]) {
    const run = await anorak(`battle --red scout --blue scout --trials 1e12 ${flags}`, folder);
    expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  }
  expect(readdirSync(folder).sort()).toEqual(["folder.html", "mine.html", "s.html"]);
  expect(readFileSync(join(folder, "mine.html"), "utf8")).toBe("Mine");
});

test("the flag is not confused with its neighbours", async () => {
  const folder = folderWith();
  const line = "battle --red scout --blue scout --pilot joust --trials 5 --Sheets new/s.html --seeds 7 --speeds 3";
  expect((await anorak(line, folder)).status).toBe(0);
  expect(readFileSync(join(folder, "new/s.html"), "utf8")).toMatch(/speed: 3&quot;.*seed 7/s);
  expect((await anorak("salvo --weapons C --shet s.html")).stderr).toContain('Did you mean "--sheet"');
});
