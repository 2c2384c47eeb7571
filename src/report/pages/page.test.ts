import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { inChromium, newPage } from "../../testing/browser.js";
import { anorak, csv, folderWith, THOROUGH } from "../../testing/helpers.js";

const MARKUP = "</script><img src=x onerror=alert(1)> [a](b) | *c* \"'+alert(2)+'\" $& \u001b[31m";
const SHIP = `=<b>x"'|datum.y`;
const hostile = JSON.stringify({
  kind: "battle",
  title: MARKUP,
  description: `# ${MARKUP}`,
  study: MARKUP,
  labels: { blue: MARKUP, scout: MARKUP },
  trials: 100,
  ships: { [SHIP]: { mass: 10, thrust: 4, weapons: "B" } },
  setup: { pilot: "pursue", red: [SHIP, "frigate"], blue: [SHIP, "scout"], movement: "vector" },
  claims: [{ says: MARKUP, whose: MARKUP, caveat: MARKUP, metric: "p_red", above: 0.5 }],
});

async function reportOf(line, name, files) {
  const folder = folderWith(files);
  const run = await anorak(`${line} --out out`, folder);
  expect(run.status, run.stderr).toBe(0);
  const path = (file) => join(folder, "out", name, file);
  return { ...run, path, read: (file) => readFileSync(path(file), "utf8"), files: readdirSync(path("")) };
}

describe("in Chromium", () => {
  inChromium.each([
    ["run s.json", "s", { "s.json": hostile }],
    ...(THOROUGH ? [["salvo --weapons 1..4C --beam d4..d12 --method both --trials 1e4", "salvo", {}]] : []),
  ])("%s draws every chart with tooltips, no error and no request", async (line, name, files) => {
    const report = await reportOf(line, name, files);
    const { page, trouble } = await newPage();
    page.on("request", (request) => request.isNavigationRequest() || trouble.push(request.url()));
    await page.goto(pathToFileURL(report.path("report.html")).href);
    const charts = report.files.filter((file) => file.endsWith(".png")).length;
    await page.waitForFunction((count) => document.querySelectorAll("figure.live svg").length === count, charts);
    await page.locator("figure .mark-rect.role-mark path").first().hover({ force: true });
    expect(await page.locator("#vg-tooltip-element.visible").innerText()).toMatch(
      /^(Mean damage|Chance that red wins): /,
    );
    expect(await page.locator("img, b").count()).toBe(0);
    const cutOff = await page.evaluate(() =>
      [...document.querySelectorAll("figure text")]
        .filter((text) => {
          const [inner, outer] = [text, text.ownerSVGElement].map((it) => it.getBoundingClientRect());
          return (
            text.textContent.endsWith("…") ||
            inner.left < outer.left ||
            inner.right > outer.right ||
            inner.bottom > outer.bottom
          );
        })
        .map((text) => text.textContent),
    );
    expect([charts > 3, cutOff, trouble]).toEqual([true, [], []]);
  });

  inChromium("every link from the front page leads to a page that fits a phone, with its answer on top", async () => {
    const wide = {
      kind: "battle",
      study: MARKUP,
      trials: 20,
      setup: { movement: "line", red: "1..2 destroyer", blue: "3..9 corvette" },
      claims: [{ says: "Destroyers win", metric: "p_red", above: 0.5 }],
      charts: [{ type: "line", x: "blue_ships", colour: "red" }],
      tables: [{ rows: "red", columns: "blue" }],
    };
    const files = {
      "a #1 50%.json": JSON.stringify(wide),
      "s.json": JSON.stringify({ ...JSON.parse(hostile), charts: [] }),
    };
    const { path } = await reportOf('run "a #1 50%.json" s.json', "s", files);
    const { page, trouble } = await newPage();
    await page.setViewportSize({ width: 390, height: 844 });
    const pages = new Set([pathToFileURL(path("../index.html")).href]);
    for (const url of pages) {
      await page.goto(url);
      const found = await page.evaluate(() => {
        for (const fold of document.querySelectorAll("details.fold")) fold.open = true;
        return {
          links: [...document.links].map(({ href }) => href),
          spilling: [...document.querySelectorAll("html, .table")].filter((it) => it.scrollWidth > it.clientWidth)
            .length,
          intruders: document.querySelectorAll("b, img:not([src$='small.svg'])").length,
          broken: [...document.images].filter((image) => image.naturalWidth === 0).length,
          answered: document.querySelector(".verdict").getBoundingClientRect().top < innerHeight,
        };
      });
      expect(found, url).toMatchObject({ spilling: 0, intruders: 0, broken: 0, answered: true });
      // The explorer has its own tests.
      for (const link of found.links.filter((it) => !it.includes("explorer.html"))) {
        if (link.endsWith(".csv")) expect(readFileSync(new URL(link), "utf8")).toContain(",method,trials,");
        else pages.add(link);
      }
    }
    expect([pages.size, trouble]).toEqual([3, []]);
  });
});

test("users' text stays text in every output", async () => {
  const { stdout, read, files } = await reportOf("run s.json", "s", { "s.json": hostile });
  expect(stdout).toContain("<img");
  expect(stdout).not.toContain("\u001b");
  expect(csv(read("summary.csv"))[0].red).toBe(`'${SHIP}`);
  const prose = (read("README.md") + read("../README.md").replace(/^<!--.*/, "")).replace(/^ {4}anorak .*$/gm, "");
  expect(prose).not.toMatch(/<[a-z/]|(?<!\\)\[a\]|(?<!\\)\*c/);
  for (const file of files.filter((it) => it.endsWith(".svg"))) expect(read(file)).not.toMatch(/<(b|img|script)\b/);
  for (const file of files.filter((it) => it.endsWith(".vl.json")))
    expect(read(file)).not.toMatch(/"(expr|signal|calculate|filter|test|\w+Expr)":/);
});

test("axes run in game order, whatever order the values were given in", async () => {
  const { read } = await reportOf("salvo --weapons C --beam d10,d4,d12 --crew veteran,green", "salvo");
  const labels = [...read("mean-by-beam-heatmap.svg").matchAll(/>(d\d+|green|veteran)</g)].map((it) => it[1]);
  expect(labels).toEqual(["d4", "d10", "d12", "green", "veteran"]);
});

test("the break-even lies on the line between the packs either side, and its replay command works", async () => {
  const { read } = await reportOf(
    'battle --movement line --red "3..5 destroyer" --blue battleship --trials 2000 --solve p_red=0.5',
    "battle",
  );
  const rows = csv(read("summary.csv"), { cast: true });
  const [three, four] = ["3 destroyer", "4 destroyer"].map((red) => rows.find((row) => row.red === red).p_red);
  const ships = 3 + (0.5 - three) / (four - three);
  expect(csv(read("break-even.csv"), { cast: true })).toMatchObject([
    { break_even: expect.closeTo(ships, 9), points_ratio: expect.closeTo((ships * 92) / 447, 9) },
  ]);
  const [, ending, command] = /biggest upset: trial \d+, (.*)\n\n {4}anorak (.*)/.exec(read("README.md"));
  expect((await anorak(command)).stdout).toContain(`: ${ending}.`);
});

test.each([
  "salvo --weapons C --range 40",
  "salvo --weapons 1..45C --screens 0..1 --against screens=0",
  "salvo --weapons 2C --hull fighter --trials 1",
  "armour --weapon IAVR --armour 1",
  "opposed --attack d4 --defence d4+9,d6+9",
  "battle --movement line --red scout --blue scout --range 99 --closing 0 --trials 5",
  "battle --red starfury,scout --blue scout --crew green,veteran --red-crew green --pilot pursue --trials 50 --metric points_red",
])("the default charts cope with %s", async (line) => {
  const { files } = await reportOf(line, line.split(" ")[0]);
  expect(files.filter((file) => file.endsWith(".png")).length).toBeGreaterThan(1);
});
