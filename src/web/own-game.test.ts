import { expect } from "vitest";
import { slowInChromium } from "../testing/browser.js";
import { explorer } from "../testing/explorer.js";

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
