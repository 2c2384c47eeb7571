import { expect } from "vitest";
import { packed, unpacked } from "../report/pages/explorer.js";
import { inBothBrowsers, inChromium, slowInChromium } from "../testing/browser.js";
import { explorer, onOnePage } from "../testing/explorer.js";

const FLEET = "name,mass,thrust,weapons,screens,pdaf\nhyperion,32,4,A+3B,1,1\n";
const LINE = "movement=line&trials=100";
const DUEL = "kind: battle\ntrials: 100\nsetup: {red: hyperion, blue: scout, movement: line}\n";
const prices = (points) => `prices: {ships: {hyperion: ${points}}}`;

inBothBrowsers("every screen sees the same files, and the newest wins", async (browser) => {
  const { page, open, shows, visit } = await onOnePage("#write", browser);
  await open({ "fleet.csv": FLEET });
  await shows("hyperion228");
  await open({ "prices.yaml": prices(300) });
  await shows("This file defines 1 price");
  await open({ "prices (1).yaml": prices(310) });
  await page.getByRole("heading", { name: "prices (1).yaml" }).waitFor();
  await open({ "variant.yaml": "ships: {elite: {extends: hyperion, cost: 250}}" });
  await shows("elite250");
  await open({ "duel.yaml": DUEL });
  await shows(/Duel.*310/s);
  await page.waitForURL(() => page.url().includes("#scenario=") && unpacked(page.url().split("=")[1]).length > 1);
  // The older prices and the variant play no part, so they stay at home.
  expect(unpacked(page.url().split("=")[1]).map(({ name }) => name)).toEqual([
    "duel.yaml",
    "fleet.csv",
    "prices (1).yaml",
  ]);

  await open({ "again.yaml": "ships: {elite: {extends: hyperion, cost: 260}}" });
  await shows("elite260");
  await visit(`#battle?red=elite&blue=scout&${LINE}`);
  await shows("Red's points260");
});

inChromium("a broken file stops only what uses it, and is mended where it opens", async () => {
  const { page, button, open, shows, visit, text } = await onOnePage("#write");
  await open({ "broken.yaml": "ships: {scout: {mass: lots}}" });
  await page.getByRole("alert").getByText("lots").waitFor();
  await page.getByRole("link", { name: "Ask" }).click();
  await page.getByRole("link", { name: "Cantwell's salvo" }).click();
  await shows("The mean damage is 4.27");
  await page.getByText("Left out for a mistake: broken.yaml").waitFor();

  // The shipped scout must not stand in for the user's own.
  await visit(`#battle?red=frigate&blue=scout&${LINE}`);
  await button("Use my files instead").click();
  await page.getByRole("alert").getByText("lots").waitFor();
  await button("Do without it").click();
  await shows("Red wins");

  await open({ "hit.dice": "d6 + bonsu" });
  await page.getByRole("alert").getByText("bonsu").first().waitFor();
  await (await text()).fill("d6 + 1");
  await shows("The mean result is 4.50");
});

const renamed = async ({ page, button, trouble }, name) => {
  page.once("dialog", (dialog) => dialog.accept(name));
  await button("Rename").click();
  expect(trouble.splice(0)).toEqual([expect.stringContaining("dialog")]);
};

slowInChromium("a file that is renamed or opened again keeps its sort, its scenario and its old text", async () => {
  const it = await onOnePage("#write");
  const { page, button, open, shows, drafts } = it;
  await open({ "Fleet.csv": FLEET, "duel.yaml": `${DUEL}include: Fleet.csv\n` });
  await shows("228");
  await open({ "Fleet.csv": FLEET.replace("32", "34") });
  await page.getByText("is kept as Fleet-older.csv").waitFor();
  await renamed(it, "Earth fleet");
  await page.getByRole("heading", { name: "Earth fleet.csv" }).waitFor();
  expect(await drafts()).toEqual([
    ["anorak:draft:Earth fleet.csv", `y${FLEET.replace("32", "34")}`],
    ["anorak:draft:Fleet-older.csv", `n${FLEET}`],
    ["anorak:draft:duel.yaml", `n${DUEL}include: Earth fleet.csv\n`],
  ]);
  await page.getByRole("link", { name: "Write" }).click();
  await button(/duel.yaml/).click();
  await shows("Duel");
});

inChromium("with storage full, no draft is lost and none is said to be kept", async () => {
  const it = await onOnePage("#write");
  const { page, open, shows, drafts, saved, button } = it;
  await open({ "a.csv": FLEET });
  await shows("228");
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1; size >>= 1)
      try {
        localStorage.setItem(`${key++}`, "x".repeat(size));
        size <<= 1;
      } catch {}
  });
  await renamed(it, `${"long".repeat(30)}.csv`);
  await page.getByRole("alert").getByText("is still a.csv").waitFor();
  await open({ "b.csv": FLEET.replace("hyperion", "omega") });
  await page.getByRole("alert").getByText("no room to keep b.csv").waitFor();
  expect(await page.getByText("Opened b.csv").count()).toBe(0);
  expect(await drafts()).toEqual([["anorak:draft:a.csv", `y${FLEET}`]]);
  expect(`${await saved(() => button("Download b.csv").click())}`).toContain("omega");

  await page.evaluate(() => localStorage.removeItem("0"));
  await page
    .getByRole("textbox", { name: "omega: mass" })
    .or(page.getByRole("textbox", { name: "text" }))
    .fill(FLEET);
  await expect.poll(async () => (await drafts()).length).toBe(2);
});

inChromium("a link shows what its sender saw, whatever files its receiver has", async () => {
  const { page, button, open, shows, visit } = await onOnePage("#write");
  await open({ "fleet.csv": FLEET, "mine.yaml": "prices: {ships: {frigate: 99, hyperion: 99}}" });
  await page.getByText("Opened").waitFor();
  await visit(`#battle?red=hyperion&blue=scout&${LINE}&~files=${packed([{ name: "fleet.csv", text: FLEET }])}`);
  await shows("Red's points228");
  await visit(`#battle?red=frigate&blue=scout&${LINE}`);
  await shows("Red's points65");
  await button("Use my files instead").click();
  await shows("Red's points99");
});

slowInChromium("a window that a link opened stays as it is when the draft is edited in another", async () => {
  const { page, open, shows } = await explorer("#write");
  await open({ "fleet.csv": FLEET });
  await page.waitForURL(/#scenario=/);
  const second = await page.context().newPage();
  await second.goto(page.url());
  await second.locator(".answer").getByText("228").waitFor();
  await page.getByRole("textbox", { name: "hyperion: pdaf" }).fill("0");
  await shows("hyperion225");
  await second.getByText("not one of your drafts").waitFor();
  expect(await second.locator(".answer:not(.stale)").textContent()).toContain("hyperion228");
});

inBothBrowsers("ships are edited in a grid that takes a paste, and their points follow", async (browser) => {
  const { page, button, open, drafts } = await onOnePage("#write", browser);
  await open({ "mine.yaml": "# Ours\nships:\n  one: {mass: 10, thrust: 0, weapons: C, ftl: no} # slow\n" });
  await button("Controls").click();
  const points = () => page.locator(".sheet td.points:not(.stale)").allTextContents();
  // Two points a mass for the hull, and five for a C battery with three arcs.
  await expect.poll(points, { timeout: 60_000 }).toEqual(["25"]);
  await page.getByRole("textbox", { name: "one: mass" }).fill("16");
  await page.getByRole("textbox", { name: "Ship 1: name" }).evaluate((cell) => {
    const clipboardData = { getData: () => "Name\tMass\tThrust\tWeapons\tFTL\r\ntwo\t12\t0\t2C\tno\r\n" };
    cell.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
  });
  await expect.poll(points, { timeout: 60_000 }).toEqual(["37", "34"]);
  await button("Undo").click();
  expect((await drafts())[0][1]).toBe("y# Ours\nships:\n  one: {mass: 16, thrust: 0, weapons: C, ftl: no} # slow\n");
});

/** A hull of this mass with one beam, as a ship builder saves it. */
const saved = (mass) =>
  JSON.stringify({
    name: "A1",
    mass,
    hull: { points: 4, rows: 4 },
    systems: [{ name: "fireControl" }],
    weapons: [{ name: "beam", class: 1, leftArc: "F", numArcs: 6 }],
  });

inChromium("of two ships of one name, the one in hand is fought, and a new name lets them meet", async () => {
  const { page, button, open, shows } = await onOnePage("#write");
  const totals = async () => {
    await page.locator(".total:not(.stale)").nth(1).waitFor();
    return page.locator(".total").allTextContents();
  };
  await open({ "large.json": saved(40), "small.json": saved(10) });
  await page.getByText("small.json also defines A1").waitFor();
  await button("Fight these ships").click();
  // The mass, 2 for each box, 4 for the fire control and 3 for the beam.
  expect(await totals()).toEqual(["55 pts", "55 pts"]);
  await page.getByText("This is the A1 of large.json, which is newer than the one of small.json").waitFor();
  await page.goBack();
  await button("Call this one large").click();
  await shows("large");
  await button("Fight these ships").click();
  expect(await totals()).toEqual(["55 pts", "25 pts"]);
});
