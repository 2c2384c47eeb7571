import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { shippedScenarios } from "../node/shipped.js";
import { packed } from "../report/pages/explorer.js";
import { inChromium, slowInChromium } from "../testing/browser.js";
import { explorer, onOnePage } from "../testing/explorer.js";
import { anorak, folderWith, THOROUGH } from "../testing/helpers.js";

const SHEET = "name;mass;thrust;weapons;screens;pdaf\r\nHypérion;32;4;A+3B;1;1\r\n";
const DUEL =
  "title: Our duel\nkind: battle\ntrials: 300\ninclude: data/fleet.csv\nsetup: {red: Hypérion, blue: frigate, movement: line}\n";

inChromium("a scenario that lists values is tuned, and its values can be saved", async () => {
  const { page, shows, open } = await explorer("#write");
  const claim = "{says: Escorts can be hurt, metric: mean, above: 5}";
  await open({
    "hulls.yaml": `kind: salvo\nsetup: {weapons: 3B, hull: escort}\ntune: {rulesets.fma.hull_dice.escort: d6..d12}\nclaims: [${claim}]\n`,
  });
  await shows(/Make fma's escort hull die a d8.*The near rivals/s);
  expect(await page.getByText("tuned.yaml").count()).toBeGreaterThan(0);
});

inChromium("opened files are used, survive a reload, and go with a link to another browser", async () => {
  const { page, button, shows, open, clipboard, text } = await explorer("#write");
  await open({
    "fleet.csv": Buffer.from(SHEET, "latin1"),
    "duel.yaml": DUEL,
    "private.yaml": "races: {secret: {beam: d4}}",
  });
  await shows(/Our duel.*228/s);
  await (await text()).fill(DUEL.replace("Our duel", "Edited").replace("frigate", "frigat"));
  expect(await page.locator(".cm-lintRange-error").textContent()).toBe("frigat");
  await page.getByRole("textbox").fill(DUEL.replace("Our duel", "Edited"));
  await shows("Edited");
  await page.reload();
  await shows("Edited");
  await button("Copy link").click();

  const other = await explorer("#write");
  await other.page.getByRole("textbox").fill(await clipboard());
  await other.button("Open").click();
  await other.shows(/Edited.*228/s);
  expect(await other.drafts()).toEqual([]);
  await other.button("Keep as a draft").click();
  expect((await other.drafts()).map(([key]) => key.split(":").at(-1))).toEqual(["duel.yaml", "fleet.csv"]);

  await page.evaluate(() => (location.hash = "#battle?red=Hypérion&blue=frigate&movement=line&trials=300"));
  await shows(/Red's points228/);
});

inChromium("a reload that crosses with a change of address still shows the latest edit", async () => {
  const { page, shows, open, text } = await explorer("#write");
  const titled = (title) => `title: ${title}\nkind: opposed\nsetup: {attack: d8, defence: d6}\n`;
  await open({ "mine.yaml": titled("First") });
  await shows("First");
  await page.waitForURL(/#scenario=/);
  const before = page.url();
  await (await text()).fill(titled("Second"));
  await shows("Second");
  await page.waitForURL((url) => url.href !== before);
  // This is what the browser loads then.
  await Promise.all([
    page.waitForEvent("load"),
    page.evaluate((url) => {
      history.replaceState(null, "", url);
      history.replaceState = () => {};
      location.reload();
    }, before),
  ]);
  await shows("Second");
});

inChromium("a file in another code page says which was assumed, and the remedy", async () => {
  const { page, open } = await onOnePage();
  const sheet = "name,mass,thrust,weapons,screens,pdaf\r\nАврора,32,4,A+3B,1,1\r\n";
  const told = async (name, bytes) => {
    await open({ [name]: bytes });
    return page.getByText(`Opened ${name}.`).textContent();
  };
  expect(await told("avrora.csv", iconv.encode(sheet, "cp1251"))).toMatch(
    /Windows-1252, which gives "Àâðîðà".*save it as UTF-8/,
  );
  expect(await told("unicode.csv", sheet)).not.toContain("Windows-1252");
});

inChromium("a stranger's link gives a clear message, runs no script and overwrites no draft", async () => {
  const { page, button, visit, shows, open, drafts } = await explorer("#write");
  await open({ "mine.yaml": "kind: opposed\nsetup: {attack: d8, defence: d6}\n" });
  await shows("Mine");
  const before = await drafts();
  const evil = "<img src=x onerror=alert(1)></script>";
  const text = `title: "${evil}"\nkind: roll\nlabels: {d6: "${evil}"}\nsetup: {formula: [d6, d8]}\n`;
  const code = packed([{ name: "mine.yaml", text }]);
  for (const [fragment, message] of [
    [`#scenario=${code.slice(0, -9)}`, "damaged"],
    [`#scenario=${"A".repeat(150_000)}`, "too large"],
    ["#salvo?weapons=%E0%A4%A", "damaged"],
    ["#draft=theirs.yaml", "another browser"],
    [`#${evil}`, "Unknown kind"],
    ["#salvo?weapons=A&__proto__=1", "__proto__"],
    ["#salvo?weapons=A&include=/etc/hosts", "no file named hosts"],
    ["#study=../x", "no file named x"],
  ]) {
    await visit(fragment);
    await page.getByRole("alert").filter({ hasText: message }).waitFor();
  }
  await visit(`#scenario=${code}`);
  await shows(evil);
  await page.locator(".chart svg").first().waitFor();
  expect(await page.locator("#app img").count()).toBe(0);
  expect(await drafts()).toEqual(before);
  await button("Text").click();
  await page.getByRole("textbox").pressSequentially("#");
  expect(await drafts()).toEqual([[expect.stringContaining("mine-2.yaml"), expect.stringContaining(evil)], ...before]);
});

slowInChromium("a draft that never ends locks nobody out", async () => {
  const { page, open } = await explorer("#write");
  await open({ "endless.yaml": "kind: battle\ntrials: 1e12\nsetup: {red: frigate, blue: frigate}" });
  await page.getByRole("status").getByText("A first look").waitFor();
  await page.waitForURL(/#scenario=/);
  // A tab that has crashed could not tidy up, and a second tab finds things as it left them.
  const second = await page.context().newPage();
  await second.goto(page.url());
  await second.getByRole("status").getByText("did not finish last time").waitFor();
  await second.getByRole("button", { name: "Text" }).click();
  await second.getByRole("textbox").fill("kind: opposed\nsetup: {attack: d8, defence: d6}");
  await second.locator(".answer").getByText("Endless").waitFor();
});

inChromium("every shipped study opens and runs", { timeout: 900_000 }, async () => {
  const { page, visit, shows } = await onOnePage("#studies");
  await page.locator(".cards a").first().waitFor();
  const links = await page.locator(".cards a").evaluateAll((all) => all.map((it) => [it.hash, it.textContent]));
  const shipped = shippedScenarios().values();
  expect(links).toHaveLength(shipped.length);
  // CI runs them all in full through `npm start`, on the same engines. A study of many battles takes minutes to come to
  // its first answer, so here it need only get to work.
  const isSample = (hash) => (THOROUGH ? /taming-the-jackpot|tables$/ : /dirtside-tables$/).test(hash);
  for (const [hash, title] of links.filter(([it]) => THOROUGH || isSample(it))) {
    await visit("#write");
    await visit(hash);
    if (isSample(hash)) await shows(title);
    else
      await page.getByRole("heading", { level: 1, name: title }).or(page.locator("progress[value]")).first().waitFor();
  }
});

slowInChromium("explore writes a page that opens on a scenario, and reports link to theirs", async () => {
  const folder = folderWith({
    "duel.yaml": DUEL.replace("Our duel", () => "</script>$& duel"),
    "data/fleet.csv": SHEET,
  });
  expect((await anorak("explore duel.yaml --out site/page.html --no-open", folder)).status).toBe(0);
  const urlOf = (path) => pathToFileURL(join(folder, path)).href;
  await (await explorer("", { url: urlOf("site/page.html") })).shows(/<\/script>\$& duel.*228/s);

  await anorak("run duel.yaml salvo-torpedoes --trials 200", folder);
  expect(readFileSync(join(folder, "reports/index.html"), "utf8")).toContain('<a href="explorer.html">');
  expect(readFileSync(join(folder, "reports/salvo-torpedoes/report.html"), "utf8")).toContain("../explorer.html#s");
  const { page, shows, download } = await explorer("", { url: urlOf("reports/duel/report.html") });
  await page.getByRole("link", { name: "Open this in the explorer" }).click();
  await shows("duel");
  expect(await download("Figures (CSV)")).toBe(readFileSync(join(folder, "reports/duel/summary.csv"), "utf8"));
});

test("explore replaces only a page of its own, and refuses a scenario that does not load", async () => {
  const folder = folderWith({ "explorer.html": "mine", "bad.yaml": "kind: chess" });
  expect(await anorak("explore --no-open", folder)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("will not be replaced"),
  });
  expect((await anorak("explore bad.yaml --out a.html --no-open", folder)).status).toBe(2);
  expect([readFileSync(join(folder, "explorer.html"), "utf8"), existsSync(join(folder, "a.html"))]).toEqual([
    "mine",
    false,
  ]);
  for (const study of ["jackpot", "races"]) await anorak(`explore ${study} --out b.html --no-open`, folder);
  expect(readFileSync(join(folder, "b.html"), "utf8")).toContain('{"study":"races"}');
});

inChromium("neither Undo nor Back brings in another text for a draft", async () => {
  const { page, shows, open, drafts, text } = await explorer("#write");
  const ship = (mass) => `ships: {mine: {mass: ${mass}, thrust: 0, weapons: C, ftl: no}}`;
  await open({ "a.yaml": "kind: opposed\nsetup: {attack: d8, defence: d6}\n" });
  await page.getByRole("heading", { name: "a.yaml" }).waitFor();
  await text();
  await open({ "b.yaml": ship(10) });
  await shows("defines 1 ship");
  const before = await drafts();
  await page.getByRole("textbox").press("Control+z");
  expect(await drafts()).toEqual(before);

  await page.evaluate(() => (location.hash = "#battle?red=mine&blue=scout&movement=line&trials=100"));
  await page.waitForURL(/~files=/);
  await page.getByRole("link", { name: "Write" }).click();
  await page.getByRole("button", { name: "b.yaml" }).click();
  await page.getByRole("textbox").fill(ship(16));
  await page.goBack();
  await page.goBack();
  // Two points a mass for the hull, and five for a C battery with three arcs.
  await shows("Red's points37");
});

inChromium("a fleet in an ftLibShip file is priced, and fights", async () => {
  const { page, shows, open } = await onOnePage();
  const ship = { name: "Lu'Dak", mass: 10, hull: { points: 3, rows: 4 }, systems: [{ name: "fireControl" }] };
  await open({
    "fleet.json": JSON.stringify({
      name: "Ours",
      ships: [{ ...ship, weapons: [{ name: "beam", class: 1, leftArc: "F", numArcs: 6 }] }],
    }),
  });
  // Mass 10, three hull boxes at 2, a fire control at 4 and a class 1 beam at 3.
  await shows("Lu'Dak23");
  await page.evaluate(
    () => (location.hash = "#battle?red=2%20Lu'Dak&blue=Lu'Dak&rules=fleet-book&movement=line&trials=100"),
  );
  await shows("Red's points46");
});
