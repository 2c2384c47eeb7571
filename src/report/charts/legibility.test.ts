import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { inChromium, newPage } from "../../testing/browser.js";
import { anorak, folderWith } from "../../testing/helpers.js";
import { chartFaults } from "../../testing/legibility.js";

const MARKUP = `<img src=x onerror=alert(1)> \\"+alert(2)+\\"`;
const SCENARIOS = {
  salvo: {
    kind: "salvo",
    method: "exact",
    labels: {
      rules: MARKUP,
      fma: "the full metal anorak rules, as first posted",
      supership: "a very large ship indeed",
    },
    setup: { weapons: "A+3B", rules: ["classic", "fma"], hull: ["escort", "supership"], range: "3..30" },
    claims: [{ says: "It misses", metric: "p_zero", above: "10%" }],
    charts: [
      { type: "bar", metric: "p_zero", x: "hull", colour: "rules", subtitle: MARKUP, y_title: MARKUP },
      { type: "line", metric: "p_zero", x: "range", colour: "rules", panels: "hull" },
      { type: "distribution", colour: "rules" },
      { type: "heatmap", x: "range", y: "hull", of: { range: "10..19" } },
    ],
  },
  battle: {
    kind: "battle",
    trials: 60,
    setup: {
      pilot: "pursue",
      red: ["starfury", "3 starfury"],
      blue: ["narn-fighter", "3 narn-fighter"],
      turn_limit: 4,
    },
    charts: [{ type: "heatmap", x: "blue", y: "red" }],
  },
};

inChromium(
  "charts are legible, with no label clipped or touching, on a desktop and a phone, and print wide",
  async () => {
    const names = Object.keys(SCENARIOS);
    const folder = folderWith(
      Object.fromEntries(names.map((name) => [`${name}.json`, JSON.stringify(SCENARIOS[name])])),
    );
    expect((await anorak("run salvo.json battle.json --workers 1 --out out", folder)).status).toBe(0);
    const { page, trouble } = await newPage();
    for (const name of names) {
      await page.emulateMedia({ media: "screen" });
      await page.setViewportSize({ width: 1100, height: 800 });
      await page.goto(pathToFileURL(join(folder, "out", name, "report.html")).href);
      await page.waitForFunction(() => !document.querySelector("figure[data-least]:not(.live)"));
      expect(await page.evaluate(chartFaults, 9.7)).toEqual([]);
      expect((await page.locator("figure svg").first().boundingBox()).height).toBeLessThan(420);

      await page.setViewportSize({ width: 390, height: 800 });
      await page.waitForFunction(() =>
        [...document.querySelectorAll("figure")].every((it) => it.scrollWidth <= it.clientWidth),
      );
      expect(await page.evaluate(chartFaults, 9.7)).toEqual([]);
      expect(await page.locator("figure .narrow svg:visible").count()).toBeGreaterThan(1);
      expect(await page.locator("figure img").count()).toBe(0);

      await page.emulateMedia({ media: "print" });
      expect(await page.locator("figure .narrow:visible, figure .roomy:not(:visible)").count()).toBe(0);
    }
    expect(trouble).toEqual([]);
  },
);
