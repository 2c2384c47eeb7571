import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, onTestFinished, test } from "vitest";
import { EXPLORER_URL } from "../../scripts/chromium.js";
import { GAMES } from "../games/index.js";
import { kindsOf } from "../study/contract/game.js";
import { inChromium, slowInChromium } from "../testing/browser.js";
import { explorer, onOnePage } from "../testing/explorer.js";
import { anorak, folderWith, ROOT, THOROUGH, wordsOf } from "../testing/helpers.js";
import { planFor } from "../testing/plans.js";

async function served() {
  const page = readFileSync(new URL(EXPLORER_URL));
  const server = createServer((_, response) => response.setHeader("content-type", "text/html").end(page));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/explorer.html`;
}

const seriousFaults = async (page) =>
  (await new AxeBuilder({ page }).setLegacyMode().exclude(".chart svg").analyze()).violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);

test("the page is under 3 MB", () => {
  expect(statSync(new URL(EXPLORER_URL)).size).toBeLessThan(3e6);
});

const JOBS = {
  // The figures are the posts' own, and those of the reference tables. A battle's depend on its pilots.
  "Cantwell's salvo": /The mean damage is 4\.27.*d12 \+ 5d8 against d6\+2/,
  "Check a claim": /Holds\s*FMA's results are more of a jackpot/,
  "Print a table": /MDC\/316\.3%11\.5%8\.6%/,
  "Compare races": /minbari[6-9]\d\.\d%/,
};

async function doJobs({ page, shows, download }, jobs) {
  for (const job of jobs) {
    // The page opens on this one.
    if (job !== "Cantwell's salvo") await page.getByRole("link", { name: job }).click();
    await shows(JOBS[job]);
    await page.locator(".chart svg").first().waitFor();
    if (THOROUGH || job === "Cantwell's salvo") expect(await seriousFaults(page), job).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), job).toBe(true);
    if (job === "Print a table") expect(await download("Sheet to print (HTML)")).toMatch(/<td[^>]*>16\.3%/);
  }
}

slowInChromium("the jobs, from a file, on a desktop in light colours", async () => {
  await doJobs(await explorer(), Object.keys(JOBS));
});

inChromium("the jobs, from a site, on a phone in dark colours", async () => {
  const phone = { url: await served(), viewport: { width: 360, height: 740 }, colorScheme: "dark" };
  await doJobs(await explorer("", phone), THOROUGH ? Object.keys(JOBS) : ["Cantwell's salvo", "Print a table"]);
});

/** Smaller questions than those that the forms open on, which take seconds. */
const SMALL = {
  battle: "red=2%20frigate&blue=destroyer&range=24&turn_limit=6",
  price: "ships=corvette,frigate&budget=150",
  exploit: "mass=6&weapons=B&blue=frigate&budget=100",
};

const KINDS = kindsOf(GAMES).values();

inChromium.each(KINDS.filter(({ name }) => THOROUGH || ["roll", "battle"].includes(name)))(
  "$name has a form, and gives the figures of its command and of its scenario file",
  async ({ name, form }) => {
    const { page, button, visit, shows, download, fromMenu, clipboard } = await onOnePage();
    await button(form.title).click();
    await page.waitForURL(new RegExp(`#${name}`));
    if (SMALL[name]) await visit(`#${name}?${SMALL[name]}`);
    await page.locator("summary", { hasText: "Trials and other" }).evaluate((it) => (it.parentElement.open = true));
    await page.getByRole("textbox", { name: "Trials" }).fill("500");
    await page.getByRole("textbox", { name: "Seed" }).fill("7");
    await shows(/500 .*seed 7/);
    const figures = await download("Figures (CSV)");
    await fromMenu("Copy the command");
    const [, ...words] = wordsOf(await clipboard());
    expect(words[0]).toBe(name);
    expect((await anorak([...words, "--format", "csv"])).stdout).toBe(figures);
    const folder = folderWith({ "saved.yaml": await download("Scenario file (YAML)") });
    expect((await anorak("run saved.yaml --format csv", folder)).stdout).toBe(figures);
  },
);

test.each(KINDS)("the form for $name opens on a question that can be asked", async ({ name, form }) => {
  expect((await planFor(name, form.opening)).cells.all).not.toEqual([]);
});

inChromium("results follow each edit, a pin stays beside them, and a link and Back restore the view", async () => {
  const { page, button, chip, shows, saved } = await onOnePage("#salvo?weapons=C&rules=classic");
  await shows("The mean damage is 0.67");
  await button("Pin").click();
  await chip("Screens", "1").click();
  await shows(/Screens was set to 1.*Mean damage0\.670\.50-0\.17/s);
  await button("At most").click();
  await page.locator(".chart svg", { hasText: "at most each value" }).filter({ hasText: "before" }).waitFor();
  // Against level 1 screens a die does 0, 0, 0, 0, 1 or 2.
  expect(await page.locator(".spread tbody tr").nth(1).textContent()).toBe("116.7%33.3%83.3%");
  expect(
    (
      await saved(() =>
        button(/^Download PNG/)
          .last()
          .click(),
      )
    )
      .subarray(1, 4)
      .toString(),
  ).toBe("PNG");
  expect(
    `${await saved(() =>
      button(/^Download SVG/)
        .last()
        .click(),
    )}`,
  ).toMatch(/^<svg.*at most/s);
  expect(
    JSON.parse(
      await saved(() =>
        button(/^Download Vega-Lite/)
          .last()
          .click(),
      ),
    ).$schema,
  ).toContain("vega-lite");
  await page.waitForURL(/#salvo\?weapons=C&rules=classic&screens=1&~show=at-most$/);
  await page.goBack();
  await shows("The mean damage is 0.67");
  await page.goForward();
  await page.reload();
  await shows("The mean damage is 0.50");
  expect(await button("At most").getAttribute("aria-pressed")).toBe("true");
  await button("Rulings").click();
  await page.getByRole("dialog").getByText("ties go to the defender").waitFor();
});

inChromium("any setting can compare, and a heat map's cell opens its distribution", async () => {
  const { page, button, chip, shows } = await onOnePage("#salvo?weapons=C&rules=classic&screens=0..3");
  await button("Compare Hull").click();
  await chip("Hull", "escort").click();
  await shows("over 8 cases");
  await page.locator(".opens .mark-rect.role-mark path").last().click({ force: true });
  await page
    .getByRole("dialog", { name: /cruiser hulls with screens at level 3/ })
    .getByText("83.3%")
    .first()
    .waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("textbox", { name: "Range" }).fill("far");
  await page.getByRole("group", { name: "Range" }).getByText('"far"').waitFor();
});

inChromium("a formula's params become controls, and its mistakes are marked in place", async () => {
  const { page, button, shows } = await onOnePage("#roll?formula=d6");
  const editor = page.getByRole("textbox", { name: "Formula" });
  await editor.fill("param bonus = 1; d6 + bonus");
  await button("Raise Bonus").click();
  await shows("The mean result is 5.50");
  await editor.fill("d6 + bonsu");
  expect(await page.locator(".cm-lintRange-error").textContent()).toBe("bonsu");
  await editor.fill("");
  await editor.pressSequentially("high");
  await page.getByRole("option", { name: /highest/ }).click();
  await editor.pressSequentially("2d6, 1)");
  await shows("The mean result is 4.47");
});

inChromium("a battle has running points, swaps sides, and can be stepped through to its end", async () => {
  const { page, button, shows } = await onOnePage(
    "#battle?red=2%20destroyer&blue=battleship&red_race=narn&movement=line&trials=500",
  );
  await button("Raise Red fleet: how many destroyer").click();
  await page.getByRole("group", { name: "Red fleet" }).getByText("276 pts").waitFor();
  await button("⇅ Swap sides").click();
  await shows(/Red fleet: a battleship; blue fleet: 3 destroyers.*blue's race: narn/);
  await button("Watch").click();
  await page.locator(".roster").getByText("24 of 24 boxes").waitFor();
  expect(await page.locator(".map .piece").count()).toBe(4);
  await button("Next turn").click();
  await page.getByText('The range is 36".').waitFor();
  await page.getByRole("slider").press("End");
  const [, winner] = /(Red|Blue) wins on turn/.exec(await page.locator(".turn").textContent());
  expect(await page.locator(`.roster .${winner === "Red" ? "blue" : "red"}:not(.lost)`).count()).toBe(0);
  if (THOROUGH) expect(await seriousFaults(page)).toEqual([]);
});

inChromium("a battle is fought on a table unless told otherwise, and is watched on it", async () => {
  const { page, button, shows } = await onOnePage(`#battle?${SMALL.battle}&trials=100`);
  await shows(/Red .* It fired from \d+" on average/s);
  await button("Watch").click();
  await button("Next turn").click();
  const { width, height } = await page.locator(".map .edges").evaluate((it) => {
    const { width, height } = it.getBBox();
    return { width, height };
  });
  expect(Math.max(width, height) / Math.min(width, height)).toBeCloseTo(72 / 48, 2);
  expect(await page.locator(".map .piece").count()).toBe(3);
});

inChromium.each([
  ["trials", "#battle?red=9%20destroyer&blue=2%20battleship&movement=line&trials=1e10", "A first look"],
  ["exact odds", "#roll?formula=param%20n=1;sum(for%20a,b%20in%20pairs(5d20,5d20):max(n,a-b))&n=1..15", "Working"],
])("long work on %s can be cancelled, and a new answer follows", async (_, fragment, doing) => {
  const { page, button, shows } = await onOnePage(fragment);
  await button("Salvo").waitFor();
  await page.getByRole("status").getByText(doing).waitFor();
  await button("Cancel").click();
  await page.getByRole("status").getByText("Stopped").waitFor();
  await page.getByRole("link", { name: "Cantwell's salvo" }).click();
  await shows("The mean damage is 4.27");
});

inChromium("what is typed stays as it was typed, and the keyboard can do all of it", async () => {
  const { page, button, shows } = await onOnePage(
    "#battle?red=destroyer&blue=frigate&red_race=narn&movement=line&trials=100",
  );
  const count = page.getByRole("textbox", { name: "Red fleet: how many destroyer" });
  await count.fill("");
  await count.pressSequentially("3x");
  await count.press("Backspace");
  await count.press("ArrowUp");
  await shows("Red fleet: 4 destroyers");
  await page.getByText("More settings").click();
  await page.getByRole("textbox", { name: "Range" }).pressSequentially("6,12,18");
  await page.waitForURL(/range=6,12,18$/);
  await button("Reset Range").press("Enter");
  expect(await page.evaluate(() => document.activeElement.querySelector("legend").textContent)).toBe("Range");
});

inChromium("swapping sides swaps the options that name one", async () => {
  const { page, button } = await onOnePage(
    "#battle?red=1..3%20frigate&blue=scout&red_race=narn,earth&against=red_race%3Dnarn&solve=p_red%3D0.5&movement=line&trials=100",
  );
  await button("⇅ Swap sides").click();
  await page.waitForURL(/blue_race=narn,earth&against=blue_race%3Dnarn&solve=p_blue%3D0.5/);
});

inChromium("a param that is changed in the text overrules its control, and a pin has every measure", async () => {
  const { page, button, shows } = await onOnePage("#roll?formula=param%20bonus%3D1;d6%2Bbonus&bonus=4");
  await shows("The mean result is 7.50");
  await page.getByRole("textbox", { name: "Formula" }).fill("param bonus = 2; d6 + bonus");
  await shows("The mean result is 5.50");
  await page.getByRole("link", { name: "Cantwell's salvo" }).click();
  await shows("The mean damage is 4.27");
  await button("Pin").click();
  await page.getByRole("combobox", { name: "The distribution of" }).selectOption("hits");
  await page.locator(".chart svg", { hasText: /hits/i }).filter({ hasText: "before" }).waitFor();
});

slowInChromium("the manual's first example gives the figures that it prints", async () => {
  const manual = readFileSync(`${ROOT}/docs/explorer.md`, "utf8");
  const [, before, after] = /mean damage is (\d\.\d+).*?the salvo does (\d\.\d+)/s.exec(manual);
  const { button, chip, shows } = await explorer();
  await shows(`The mean damage is ${before}`);
  await button("Pin").click();
  await chip("Screens", "1").click();
  await shows(`Mean damage${before}${after}`);
});
