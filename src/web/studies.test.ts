import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { inChromium, slowInChromium } from "../testing/browser.js";
import { explorer, onOnePage } from "../testing/explorer.js";
import { anorak, folderWith, ROOT } from "../testing/helpers.js";

const STUDY = `# Mine
kind: salvo
method: exact
setup:
  weapons: C
  rules: classic
  screens: [0, 1] # two levels
against: screens=0
claims:
  - says: A die does over 0.4
    metric: mean
    above: 0.4
  - { says: Level 1 helps, metric: mean, of: { screens: 1 }, below: { screens: 0 } }
charts:
  - { type: bar, x: screens, of: { screens: 1 } }
`;

inChromium("a study is edited with controls, and shows before and after with the edit and the verdicts", async () => {
  const { page, button, chip, open, shows, drafts } = await onOnePage("#write");
  await open({ "mine.yaml": STUDY });
  await button("Controls").click();
  await shows(/Holds\s*A die does over/);
  await button("Pin").click();
  await page.getByText("This result is pinned").waitFor();
  // Against screens of level 0, 1 and 2 a die does 4/6, 3/6 and 2/6.
  await chip("Screens", "2").click();
  await chip("Screens", "1").click();
  await shows('The claim "Level 1 helps" is not judged');
  const compared = page.getByRole("region", { name: "Before and after" });
  expect(await compared.textContent()).toMatch(
    /Screens changed from 0, 1 to 0, 2.*A die does over 0.4holdsmixed.*00\.670\.67none2-0\.3310\.50-/s,
  );
  await compared.locator(".chart svg").filter({ hasText: "before" }).filter({ hasText: "after" }).waitFor();
  expect(await page.locator(".answer").textContent()).toMatch(/Chart 1 is left out.*Exact odds\./s);

  await page.getByText("For screens 1").click();
  await chip("Claim 2: Screens", "2").click();
  await chip("Claim 2: Screens", "1").click();
  await page.getByRole("textbox", { name: "Claim 2: gap" }).fill("0.5");
  await shows(/Fails\s*Level 1 helps/);
  await button("Add a claim").click();
  await page.getByRole("combobox", { name: "Claim 3: relation" }).selectOption("below");
  await page.getByRole("textbox", { name: "Claim 3: its words" }).fill("Under 1, always");
  await shows(/Holds\s*Under 1, always/);
  expect((await drafts())[0][1].slice(1)).toBe(
    STUDY.replace("[0, 1]", "[0, 2]").replace(
      "screens: 1 }, below: { screens: 0 } }",
      'screens: 2 }, below: { screens: 0 }, by: 0.5 }\n  - { says: "Under 1, always", metric: mean, below: 1 }',
    ),
  );
  await button("Unpin").click();
});

slowInChromium("a question becomes a study, and stays exact", async () => {
  const { button, shows } = await onOnePage("#roll?formula=param%20bonus%3D1;d6%2Bbonus");
  await shows("4.50");
  await button("Make a study").click();
  await button("Controls").click();
  await button("Raise Bonus").click();
  await shows(/5\.50.*Exact odds\./s);
});

slowInChromium(
  "a copy of a shipped study keeps its verdicts when a setting that a chart names is changed",
  async () => {
    const { page, button, chip, shows } = await onOnePage("#study=jackpot");
    await button("Edit a copy").click();
    await button("Controls").click();
    for (const crew of ["regular", "green", "veteran"]) await chip("Crew", crew).click();
    await page.locator(".answer:not(.stale)").getByText("Crew changed from green, veteran to regular.").waitFor();
    await shows(/is left out/);
    const claims = readFileSync(join(ROOT, "scenarios/jackpot/jackpot.yaml"), "utf8").match(/says:/g);
    expect(await page.locator(".verdict").count()).toBe(claims.length);
  },
);

const logOf = (page) => page.locator(".story").textContent();

inChromium(
  "a battle is watched in one click, on a phone too, and its link holds the pairing, trial and turn",
  async () => {
    const fleets = "red=fb-carrier%2Bfb-missile-cruiser&blue=2..3%20fb-destroyer&range=36&pilot=pursue&trials=20";
    const { page, button, shows, visit } = await onOnePage(`#battle?${fleets}`);
    await page.setViewportSize({ width: 390, height: 740 });
    await shows("both pairings");
    await button("Watch").click();
    await page.getByRole("combobox", { name: "The pairing to watch" }).selectOption("1");
    await page.locator(".roster").getByText("Blue fb-destroyer 3").waitFor();
    const title = page.getByRole("dialog").getByRole("heading");
    const typical = await title.textContent();
    await button("Another").click();
    await title.filter({ hasNotText: new RegExp(`^${typical}$`) }).waitFor();
    await page.locator(".roster").getByText("42 of 42 boxes, 9 of 9 armour").click();
    expect(await page.locator(".arcs path").count()).toBeGreaterThan(2);
    while (
      !(await page.locator(".map .marker").count()) &&
      !/wins|stalemate/.test(await page.locator(".turn").textContent())
    )
      await button("Next turn").click();
    expect(await page.locator(".map .marker").count()).toBeGreaterThan(0);
    expect(await page.locator(".map .group").count()).toBeGreaterThan(0);

    const names = await page
      .locator(".map .name text")
      .evaluateAll((all) => all.map((it) => [it.textContent, it.getBoundingClientRect().toJSON()]));
    const log = await logOf(page);
    expect(names.length).toBeGreaterThan(5);
    for (const [name, a] of names) {
      expect(log).toContain(name);
      const hidden = names.filter(
        ([, b]) => a !== b && Math.min(a.right, b.right) - Math.max(a.left, b.left) > 4 && Math.abs(a.top - b.top) < 10,
      );
      expect(hidden, name).toEqual([]);
    }
    expect((await page.locator(".map .piece path").first().boundingBox()).height).toBeGreaterThan(12);
    const [next, line] = await Promise.all(
      [button("Next turn"), page.locator(".log li").first()].map((it) => it.boundingBox()),
    );
    expect([next.y < line.y, line.y + line.height < 740]).toEqual([true, true]);

    await page.waitForURL(/~watch=1\.\d+\.[1-9]/);
    const link = new URL(page.url()).hash;
    await visit("#battle?red=scout&blue=scout&movement=line&closing=0&range=99&trials=20");
    await shows("stalemate");
    expect(await page.getByRole("dialog").count()).toBe(0);
    await button("Watch").click();
    await page.getByRole("slider").press("End");
    await page.getByText("no attack can ever do damage again").waitFor();
    await visit(link);
    await expect.poll(() => logOf(page), { timeout: 120_000 }).toBe(log);
  },
);

slowInChromium("a report follows dark mode, and links to its figures and to the battle that it tells", async () => {
  const folder = folderWith({
    "duel.yaml": "kind: battle\ntrials: 200\nsetup: {red: 1..3 frigate, blue: 2 frigate + scout, movement: line}\n",
  });
  await anorak("run duel.yaml", folder);
  const url = pathToFileURL(join(folder, "reports/duel/report.html")).href;
  const { page, button, trouble } = await explorer("", { url, colorScheme: "dark" });
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  expect(await background()).toBe("rgb(26, 26, 26)");
  const figures = await page.getByRole("link", { name: "Figures (CSV)" }).evaluate((it) => it.href);
  expect(readFileSync(new URL(figures), "utf8")).toContain("p_red");
  const [, trial, ending] = /trial (\d+), (.*)/.exec(
    await page.getByRole("heading", { name: "A typical trial" }).textContent(),
  );

  const endsSo = async () => {
    await page.getByRole("dialog", { name: `Trial ${trial}` }).waitFor();
    await page.getByRole("slider").press("End");
    await page.locator(".turn").getByText(ending).waitFor();
    await button("Close").click();
  };
  await page.getByRole("link", { name: "Watch this battle" }).first().click();
  await endsSo();
  await button("Watch").click();
  await endsSo();
  await page.getByRole("link", { name: "Reports" }).click();
  await page.waitForURL(/index\.html/);
  expect(trouble.splice(0)).toEqual([expect.stringContaining("duel/small.svg")]);
  expect(await background()).toBe("rgb(26, 26, 26)");
});
