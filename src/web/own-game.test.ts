import { expect } from "vitest";
import { inChromium, slowInChromium } from "../testing/browser.js";
import { explorer, onOnePage } from "../testing/explorer.js";

slowInChromium("a game that is started in the page can be watched, and its units priced", async () => {
  const { page, button, shows, visit } = await explorer("#write");
  await button(/A whole game of your own/).click();
  await shows("Four knights are favourites");
  await visit("#skirmish?red=2 knight&blue=3 archer + 2 spearman&trials=500");
  await shows("chance that red wins");
  await button("Watch").first().click();
  await button("Next turn").click();
  expect(await page.locator(".roster").innerText()).toMatch(/Red knight 1\s+\d of 2 hp/);
  await visit("#price?units=knight,spearman,ogre&trials=1000");
  await shows("forces of equal points");
  expect(await button("Fair points for units").getAttribute("aria-pressed")).toBe("true");
  expect(await button("Fair points").getAttribute("aria-pressed")).toBe("false");
});

const GAME = `games:
  brawl: {stats: {skill: 4}, attack: out damage = d6 >= my.skill, cost: 4 * (7 - my.skill)}
units:
  imp: {cost: 5, skill: 5}
  orc: {cost: 10, skill: 4}
  ogre: {cost: 20, skill: 3}
`;
const STUDY = `${GAME}kind: attack
setup: {attacker: orc, target: imp, range: 1}
claims:
  - {says: It hits two times in three, metric: mean, equals: 0.667, within: 0.01}
`;
const PRICES = "prices: {units: {orc: 13, ogre: 21}}\n";

/** The game's file is in hand. */
async function withGame(files, start = onOnePage) {
  const it = await start("#write");
  await it.open(files);
  await it.button("Controls").click();
  const cell = (name) => it.page.getByRole("textbox", { name, exact: true });
  const pointsAre = (...all) =>
    expect
      .poll(() => it.page.locator(".sheet .points:not(.stale)").allTextContents(), { timeout: 60_000 })
      .toEqual(all);
  const textOf = async (name) => (await it.drafts()).find(([key]) => key.endsWith(name))[1].slice(1);
  return { ...it, cell, pointsAre, textOf };
}

inChromium("a cost that a price list overrules is crossed out, and counts once the list is put away", async () => {
  const { page, button, cell, pointsAre } = await withGame({ "game.yaml": GAME, "prices.yaml": PRICES });
  await cell("orc: cost").fill("55");
  await pointsAre("5", "13", "21");
  expect(await page.locator(".overruled input").evaluateAll((all) => all.map((it) => it.value))).toEqual(["55", "20"]);
  await button("Stop using prices.yaml").click();
  await pointsAre("5", "55", "20");
  expect(await page.locator(".overruled").count()).toBe(0);
});

inChromium("the study and the price list follow a unit that is renamed or removed", async () => {
  const { button, cell, shows, pointsAre, textOf } = await withGame({ "game.yaml": STUDY, "prices.yaml": PRICES });
  await pointsAre("5", "13", "21");
  // On its way, the name is empty, and then the imp's.
  await cell("Unit 2: name").fill("");
  await cell("Unit 2: name").pressSequentially("impaler");
  await shows("An impaler against an imp");
  expect(await textOf("game.yaml")).toBe(STUDY.replaceAll("orc", "impaler"));
  await button("Remove ogre").click();
  await pointsAre("5", "13");
  expect(await textOf("prices.yaml")).toBe("prices: {units: {impaler: 13}}\n");
  await button("Undo").click();
  await pointsAre("5", "13", "21");

  await button("Remove imp").click();
  await button("Remove the study, and keep the rest").click();
  await shows("This file defines 1 game and 2 units");
});

// Hitting on 3 in place of 4 is worth 4 by the game's formula.
inChromium.each([
  ["its cost", {}, ["5", "14", "20"], /orc: {cost: 14, skill: 3}/],
  ["a listed price", { "prices.yaml": PRICES }, ["5", "17", "21"], /tuned:\s+units.orc.skill: 3/],
])("applied changes move %s as the tuning did", async (_, files, points, written) => {
  const { button, shows, pointsAre, textOf } = await withGame({
    "game.yaml": `${STUDY}tune: {units.orc.skill: 2..5}\n`,
    ...files,
  });
  await button("Apply these changes").click();
  await shows(/Holds\s*It hits/);
  await pointsAre(...points);
  expect(await textOf("game.yaml")).toMatch(written);
});

inChromium("the questions about units open on your own game, and never mix it with another", async () => {
  // A shared page would remember what other tests asked.
  const files = { "game.yaml": `${GAME}  elf: {cost: 9}\n` };
  const { page, button, chip, shows, visit, offered } = await withGame(files, explorer);
  await page.getByRole("link", { name: "Ask" }).click();
  await offered();
  await button("Attack").click();
  await shows("game: brawl");
  await offered();
  expect(await page.getByRole("group", { name: "Rules", exact: true }).count()).toBe(0);

  // With no attacker named, each target meets those of its own game.
  await visit("#attack?target=light-tank,orc&range=1");
  await shows(/light-tank.*orc/s);
  await chip("Game", "brawl").click();
  await page.locator(".remark").waitFor();
  expect(await page.locator(".remark").textContent()).toMatch(/^To fit this/);

  await visit("#price?game=brawl&type=unit&trials=100");
  await offered();
  await button(/^Units: /).click();
  const names = await page.locator(".choices button[value]").evaluateAll((all) => all.map((it) => it.value));
  expect(names).toEqual(["imp", "orc", "ogre", "elf"]);
  await button("Close").click();
});
