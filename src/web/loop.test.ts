// The whole design loop, as a new user would go through it.
import { expect } from "vitest";
import { inBothBrowsers, inChromium, slowInChromium } from "../testing/browser.js";
import { onOnePage } from "../testing/explorer.js";

const SCREENS = [
  ["a desktop", 1280],
  ["a phone", 390],
];

/** Set ANORAK_SHOTS to a folder, to look at every screen. */
function checking(page, name) {
  let count = 0;
  return async () => {
    expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
    expect(await page.getByRole("alert").count()).toBe(0);
    if (!process.env.ANORAK_SHOTS) return;
    await page.waitForTimeout(1500);
    await page.screenshot({ path: `${process.env.ANORAK_SHOTS}/${name}-${++count}.png` });
  };
}

/** Fewer trials than a user would have, and no tournament of styles. */
async function withTrials({ page }, trials) {
  await page.locator(".settings").waitFor();
  await page.evaluate(() => {
    const styles = document.querySelectorAll(":is([data-setting=tactics], [data-setting=pilot]) button");
    [...styles].find((it) => /advance|pursue/.test(it.textContent) && !it.disabled)?.click();
  });
  await page.locator("summary", { hasText: "Trials and other" }).evaluate((it) => (it.parentElement.open = true));
  await page.getByRole("textbox", { name: "Trials" }).fill(trials);
}

slowInChromium.each(SCREENS)("from an empty page to a priced game of your own, on %s", async (_, width) => {
  const it = await onOnePage("#write");
  const { page, button, shows, drafts } = it;
  const check = checking(page, `game-${width}`);
  await page.setViewportSize({ width, height: 800 });
  await check();
  await button(/A whole game/).click();
  await button("Controls").click();
  await withTrials(it, "200");
  // Militia hit on 5 or 6, and other militia have no save. With 1 added to the die, they hit on 4 too.
  const firstCell = page
    .getByRole("region", { name: "Attack table" })
    .locator(":not(.stale) > .table td.figure")
    .first();
  await firstCell.getByText("0.33").waitFor();
  const formula = page.getByRole("textbox", { name: "border-war: attack" });
  await formula.fill("hit = range <= my.reach and d6 + 1 >= my.skill\nout damage = hit and d6 < target.save");
  await firstCell.getByText("0.50").waitFor();
  await check();

  await button("Add a unit").click();
  await page.getByRole("textbox", { name: "Unit 7: name" }).fill("troll");
  await page.getByRole("textbox", { name: "troll: cost" }).fill("");
  // The game's formula: 2 x 4 x (9 - 6) + 2 x 3 x (7 - 4) + (6 + 1) / 3 - 4, with the division rounded down.
  await page.locator(".sheet td.points:not(.stale)").last().getByText("40").waitFor();
  await check();

  await button("Find their fair points").click();
  await withTrials(it, "1000");
  await button("Use these prices").click();
  await page.getByText("This uses own-game.yaml and prices.yaml").waitFor();
  await button("Use these prices").scrollIntoViewIfNeeded();
  await check();
  const [, price] = /knight: ([\d.]+)/.exec((await drafts()).find(([key]) => key.endsWith("prices.yaml"))[1]);

  await button("Skirmish").click();
  await withTrials(it, "200");
  await it.chip("Game", "border-war").click();
  await it.pick(/^Red.*kind 1/, "knight");
  await shows("4 knights");
  expect(Number(await page.locator("[data-figure=points_red] dd").textContent())).toBeCloseTo(4 * price, 0);
  await button("Watch").click();
  await button("Next turn").click();
  await page.locator(".strip .map .name").getByText("knight 4").waitFor();
  await check();
});

const ours = "name,mass,thrust,weapons,screens,pdaf\nHyperion,32,4,A+3B,1,1\n";
const theirs = "ships: {G'Quan: {mass: 30, thrust: 4, weapons: 2A+B, screens: 1}}";

async function shipsToWatching(it, width) {
  const { page, button, open, shows } = it;
  const check = checking(page, `ships-${width}`);
  await page.setViewportSize({ width, height: 800 });
  await open({ "ours.csv": ours, "theirs.yaml": theirs });
  await shows("defines 1 ship");
  await check();
  await button("Fight these ships").click();
  await withTrials(it, "50");
  await shows(/Hyperion.*G'Quan.*50 trials/s);
  await check();
  await button("Watch").click();
  await page.getByRole("slider").press("End");
  await page
    .locator(".turn")
    .getByText(/wins|destruction|stalemate/)
    .waitFor();
  expect((await page.locator(".map .name text").allTextContents()).sort()).toEqual(["G'Quan", "Hyperion"]);
  await check();
}

inBothBrowsers("from two ship files to a watched battle, on a phone", async (browser) =>
  shipsToWatching(await onOnePage("#write", browser), 390),
);

slowInChromium("from two ship files to a watched battle, on a desktop", async () =>
  shipsToWatching(await onOnePage("#write"), 1280),
);

slowInChromium("a design that a search finds is fought, and a second search keeps the first's", async () => {
  const { page, button, shows, visit, drafts } = await onOnePage("#write");
  for (const [at, mass] of [6, 8].entries()) {
    await visit(`#exploit?mass=${mass}&weapons=B&blue=frigate&budget=100&range=24&trials=300&pilot=pursue`);
    await button("Fight this design").click();
    await withTrials({ page }, "100");
    await shows(new RegExp(`design-${at + 1}s?; blue fleet: a frigate.*range: 24`, "s"));
  }
  expect((await drafts()).map(([, text]) => text.split("\n")[1].split(",").slice(0, 2).join())).toEqual([
    "design-1,6",
    "design-2,8",
  ]);
});

const STUDY = `kind: salvo
method: exact
rulesets:
  mine: { extends: fma, params: { bonus: 0 }, salvo: "param bonus = 0; out damage = d6 + bonus" }
setup: { weapons: C, rules: mine }
claims:
  - { says: It does five and a half, metric: mean, equals: 5.5, within: 0.1 }
`;

inChromium("a study is tuned, and the changes are written into it", async () => {
  const { page, button, open, shows, drafts } = await onOnePage("#write");
  const check = checking(page, "tuning");
  await open({ "mine.yaml": STUDY });
  await shows(/Fails\s*It does five/);
  await button("Tune this").click();
  await page.getByRole("checkbox", { name: "Mine's bonus, now 0" }).check();
  // This formula reads no hull die.
  expect(await page.getByRole("dialog").getByRole("checkbox").count()).toBe(1);
  await check();
  await button("Start tuning").click();
  await button("Apply these changes").waitFor();
  await check();
  await button("Apply these changes").click();
  await shows(/rulesets\.mine\.params\.bonus changed from 0 to 2.*It does five and a halffailsholds/s);
  expect((await drafts())[0][1]).toBe(`n${STUDY.replace("bonus: 0", "bonus: 2")}`);
  await check();
});
