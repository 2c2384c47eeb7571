import { expect } from "vitest";
import { inBothBrowsers, inChromium, slowInChromium } from "../testing/browser.js";
import { explorer, onOnePage } from "../testing/explorer.js";

const LINE = "movement=line&trials=100";

inBothBrowsers(
  "other rules bring weapons and ships of their own, and Add offers only what goes with them",
  async (browser) => {
    const { page, button, chip, shows, visit, offered, pick } = await onOnePage(
      "#salvo?weapons=A&crew=veteran",
      browser,
    );
    await chip("Rules", "fleet-book").click();
    await shows("rules: fleet-book");
    expect(await page.locator(".remark").textContent()).toMatch(/Weapons is now beam3.*Crew was reset/);

    await visit(`#battle?red=frigate&blue=scout&${LINE}`);
    await shows("Red fleet: a frigate");
    await chip("Rules", "fleet-book").click();
    await shows("4 fb-destroyers");
    await offered();
    await button("Red fleet: add another kind").click();
    const names = await page.locator(".choices button").evaluateAll((all) => all.map((it) => it.value));
    expect([names.length > 5, names.filter((it) => !it.startsWith("fb-"))]).toEqual([true, []]);
    await button("Close").click();
    await pick("Red fleet: add another kind", "fb-frigate");
    await shows("and a fb-frigate");
  },
);

inChromium("a form leaves out weapons, figures and columns that cannot work", async () => {
  const { page, button, visit, shows, offered } = await onOnePage("#shot?weapon=HKP/3&inches=30&armour=3");
  await offered();
  await button("Weapon: HKP/3").click();
  await page.getByRole("searchbox").fill("hkp");
  expect((await page.locator(".choices button").allTextContents()).map((it) => it.trim())).toEqual([
    "HKP/3",
    "HKP/4",
    "HKP/5",
  ]);
  await button("Close").click();

  await visit("#salvo?weapons=C&screens=0..1&range=6,12&rows=screens");
  await shows("over 4 cases");
  const optionsOf = (name) =>
    page.getByRole("combobox", { name }).evaluate((it) => [...it.options].map(({ value }) => value));
  expect(await optionsOf("Table columns")).toEqual(["", "range"]);
  expect(await optionsOf(/^Figure/)).toContain("p_zero");
  expect(await optionsOf(/^Figure/)).not.toContain("p_kill");
});

slowInChromium("steppers and Compare start from numbers, and Compare ends where it began", async () => {
  const { page, button, chip, shows, offered } = await onOnePage("#salvo?weapons=C&range=0.1&hull=capital");
  await button("Raise Range").click();
  await button("Lower Range").click();
  expect(await page.getByRole("textbox", { name: "Range" }).inputValue()).toBe("0.1");
  await page.getByText("More settings").click();
  await button("Raise Boxes").click();
  await shows("boxes: 1");
  await button("Reset Boxes").click();
  await offered();
  await button("Compare Boxes").click();
  await page.waitForURL(/boxes=1,2/);
  await button("Compare Hull").click();
  await chip("Hull", "escort").click();
  await button("Compare Hull").click();
  await page.waitForURL(/hull=capital&/);
  await button("Compare Crew").click();
  await page.getByRole("link", { name: "Cantwell's salvo" }).click();
  expect(await button("Compare Crew").getAttribute("aria-pressed")).toBe("false");
  await page.getByRole("textbox", { name: "Range" }).fill("6");
  await page.getByRole("link", { name: "Print a table" }).click();
  await button("Weapon: MDC/1, MDC/2, MDC/3, MDC/4, MDC/5").click();
  await button("Clear").click();
  await button("All of HVC").click();
  await button(/^Use these/).click();
  await page.waitForURL(/weapon=HVC\/\d,HVC/);
});

slowInChromium("a list is chosen whole, and a number may be typed as the page prints it", async () => {
  const { page, button, visit } = await onOnePage(`#price?ships=frigate,destroyer&budget=300&${LINE}`);
  await button("Ships: frigate, destroyer").click();
  await button("Clear").click();
  await page.locator("button[value=scout]").click();
  expect(await button("Choose 2 or more").isDisabled()).toBe(true);
  await page.locator("button[value=corvette]").click();
  await button("Use these 2").click();
  await page.getByRole("textbox", { name: "Budget" }).fill("1,500");
  await page.waitForURL(/ships=scout,corvette&budget=1500&/);
  await visit("#exploit?mass=6-10");
  await page.getByRole("group", { name: "Mass" }).getByText("6..10").waitFor();
});

slowInChromium("a form claims no die that its races lack, and gives points by the pricing in play", async () => {
  const { page, button, visit, shows, offered } = await onOnePage(
    `#battle?red=scout&blue=scout&red_race=narn,vorlon&${LINE}`,
  );
  await shows("2 pairings");
  for (const name of ["red_beam", "red_ecm"])
    expect(await page.locator(`[data-setting=${name}] .chips [aria-pressed=true]`).count()).toBe(0);
  await visit(`#battle?red=fb-battleship&blue=fb-frigate&pricing=cpv&${LINE}`);
  await shows("CPV");
  await offered();
  const total = await page.locator(".total").first().textContent();
  await button("Blue fleet: kind 1: fb-frigate").click();
  // Its NPV is 399.
  expect([total, await page.locator("button[value=fb-battleship] small").textContent()]).toEqual([
    expect.not.stringContaining("399"),
    total,
  ]);
});

inBothBrowsers("Enter makes a new line, and takes no completion that was not chosen", async (browser) => {
  const { page, button, text, drafts } = await onOnePage("#write", browser);
  await button(/A fire rule/).click();
  const editor = await text();
  await editor.fill("");
  for (const line of ["title: My new fleet", "screens: no", "roll = 2d6! + fire"]) {
    await editor.pressSequentially(line);
    await page.getByRole("listbox").waitFor();
    if (line.endsWith("fire")) await page.getByRole("option", { name: "firecons" }).waitFor();
    // CodeMirror ignores a key that comes hard on the heels of its list.
    await page.waitForTimeout(100);
    await editor.press("Enter");
  }
  expect((await drafts())[0][1].replace(/^ +/gm, "")).toBe("ytitle: My new fleet\nscreens: no\nroll = 2d6! + fire\n");
});

inChromium("an old answer is never given as the present one", async () => {
  const { page, button, shows } = await onOnePage(`#battle?red=frigate&blue=scout&${LINE}`);
  await page.setViewportSize({ width: 390, height: 700 });
  await shows("Red wins");
  expect(await page.locator(".total").first().textContent()).toBe("65 pts");
  await page.getByRole("textbox", { name: "Red fleet: how many frigate" }).fill("9999");
  await page.locator(".wrong[data-setting=red] .mistake").waitFor();
  expect(await page.locator(".total").count()).toBe(0);
  expect(await page.locator(".actions").evaluate((it) => it.inert)).toBe(true);

  await page.setViewportSize({ width: 1280, height: 500 });
  await page.evaluate(() => scrollTo(0, 600));
  expect((await page.getByRole("alert").boundingBox()).y).toBeGreaterThanOrEqual(0);
  await page.setViewportSize({ width: 390, height: 700 });

  // The page itself cancels, since a first look could come before a click from outside.
  const said = await page.getByRole("textbox", { name: "Red fleet: how many frigate" }).evaluate(async (box) => {
    const rest = () => new Promise((resolve) => setTimeout(resolve));
    box.value = "2";
    box.dispatchEvent(new Event("input"));
    await rest();
    document.querySelector(".status button").click();
    await rest();
    return [document.querySelector(".glance").textContent, document.querySelectorAll(".total").length];
  });
  expect(said).toEqual([expect.stringContaining("Stopped, with no answer"), 0]);
  await button("Run").click();
  await shows("2 frigates");
});

slowInChromium("cases open from a table, a bar or the keyboard, and Back and Escape close what is open", async () => {
  // A page of its own, since a comparison that another test has pinned would come first among the charts.
  const { page, button, shows, fromMenu, saved, visit } = await explorer(
    "#salvo?weapons=C&hull=escort,capital&rows=hull",
  );
  await shows("fire controls: 1");
  expect(await page.locator(".answer").textContent()).not.toMatch(/firecons|false/);
  const opens = async (act, name) => {
    await act();
    await page.getByRole("dialog", { name }).waitFor();
    await page.goBack();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    expect(page.url()).toContain("rows=hull");
  };
  await opens(() => page.locator("td.figure button").last().click(), /capital/);
  await opens(() => page.locator(".opens .mark-rect.role-mark path").first().click(), /escort/);
  await page.getByRole("combobox", { name: /open its case/ }).press("ArrowDown");
  await opens(() => button("Open the case").press("Enter"), /capital/);
  await opens(() => button("Rulings").click(), /Rulings/);

  await page.locator(".menu > summary").click();
  await page.keyboard.press("Escape");
  expect(await page.locator(".menu[open]").count()).toBe(0);
  const [file] = await Promise.all([page.waitForEvent("download"), fromMenu("Figures (CSV)")]);
  expect(file.suggestedFilename()).toBe("salvo-C-summary.csv");
  expect(
    `${await saved(() =>
      button(/^Download SVG/)
        .first()
        .click(),
    )}`,
  ).toContain("rules: fma");

  await visit("#shot?weapon=HKP/3&inches=300&armour=3");
  await shows("The chance to destroy is 0%.");
  await visit("#roll?formula=d6");
  await shows("3.50");
  expect(await page.locator(".answer > .help").textContent()).toBe("Exact odds.");
});

slowInChromium("the address is written no more often than Safari allows, and ends up right", async () => {
  const { page } = await explorer("#salvo?weapons=C");
  await page.clock.install();
  const writes = await page.evaluate(() => {
    let count = 0;
    for (const name of ["pushState", "replaceState"]) {
      const write = history[name].bind(history);
      history[name] = (...all) => write(...all, count++);
    }
    const [one, other] = document.querySelectorAll(".examples a");
    for (let click = 0; click < 150; click++) (click % 2 ? one : other).click();
    document.querySelector(".examples a:nth-of-type(3)").click();
    return count;
  });
  expect(writes).toBeLessThan(100);
  await page.clock.runFor(33_000);
  await page.waitForURL(/#armour/);
});

slowInChromium("a first look without the pilots' tournament says so, and cannot be pinned or watched", async () => {
  const { page } = await onOnePage("#write");
  const looks = await page.evaluate(() => {
    const seen = new Map();
    location.hash = "#battle?red=2%20corvette&blue=frigate&trials=100";
    return new Promise((resolve) => {
      new MutationObserver((_, observer) => {
        const answer = document.querySelector(".answer");
        if (answer) seen.set(answer.querySelector("h1").textContent, answer.querySelector(".actions").inert);
        if (!answer || !document.querySelector("[data-status=done]")) return;
        observer.disconnect();
        resolve([...seen]);
      }).observe(document.body, { subtree: true, childList: true, attributes: true });
    });
  });
  expect(looks.map(([said, isInert]) => [said.includes("yet to choose their styles"), isInert])).toEqual([
    [true, true],
    [false, false],
  ]);
});
