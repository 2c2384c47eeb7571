import { readFileSync } from "node:fs";
import { expect, onTestFailed, onTestFinished } from "vitest";
import { EXPLORER_URL } from "../../scripts/chromium.js";
import { newPage } from "./browser.js";

/** The explorer at some link. The test fails if the page logs anything, raises a dialog, or asks for anything else. */
export async function explorer(fragment = "", { url = EXPLORER_URL, whenDone, ...options } = {}) {
  const permissions = options.browser === "firefox" ? [] : ["clipboard-read", "clipboard-write"];
  const { page, trouble } = await newPage({ permissions, ...options }, whenDone);
  page.setDefaultTimeout(Number(process.env.ANORAK_PATIENCE ?? 120_000));
  page.on("request", (request) => {
    const asked = request.url();
    if (!/^(blob|data):/.test(asked) && !request.isNavigationRequest()) trouble.push(`request: ${asked}`);
  });
  onTestFinished(() => expect(trouble).toEqual([]));
  await page.goto(url + fragment);

  const button = (name) => page.getByRole("button", { name, exact: typeof name === "string" });
  /** Waits for the finished answer that says this. */
  const shows = async (text) => {
    await page
      .locator(".answer:not(.stale)")
      .filter({ hasText: text })
      .waitFor()
      .catch(async (cause) => {
        const said = await page.locator("[role=status], [role=alert], .answer").allTextContents();
        throw new Error(`${page.url().slice(0, 300)} says: ${said.join("\n")}\n${trouble.join("\n")}`, { cause });
      });
    await page.locator("[data-status=done]").waitFor({ state: "attached" });
  };
  const saved = async (act) => {
    const [download] = await Promise.all([page.waitForEvent("download"), act()]);
    return readFileSync(await download.path());
  };
  const fromMenu = async (label) => {
    await page.locator(".menu > summary").click();
    await button(label).click();
  };
  return {
    page,
    trouble,
    visit: (link) => page.evaluate((it) => (location.hash = it), link),
    button,
    shows,
    saved,
    fromMenu,
    /** The editor of the file in hand. */
    text: async () => {
      await button("Text").click();
      return page.getByRole("textbox", { name: "The file's text" });
    },
    /** Waits until every choice has been tried against the question. */
    offered: () => page.locator("[data-offers=current]").waitFor(),
    pick: async (opener, name) => {
      await button(opener).click();
      await page.getByRole("searchbox").fill(name);
      await page.getByRole("dialog").locator(`button[value="${name}"]`).click();
    },
    chip: (setting, value) =>
      page.getByRole("group", { name: setting, exact: true }).getByRole("button", { name: value, exact: true }),
    download: async (label) => `${await saved(() => fromMenu(label))}`,
    clipboard: () => page.evaluate(() => navigator.clipboard.readText()),
    drafts: () =>
      page.evaluate(() =>
        Object.entries(localStorage)
          .filter(([key]) => key.includes("draft"))
          .sort(),
      ),
    open: (files) =>
      page
        .locator("input[type=file]")
        .setInputFiles(
          Object.entries(files).map(([name, text]) => ({ name, mimeType: "", buffer: Buffer.from(text) })),
        ),
  };
}

/** By browser. They serve all the tests of a process. */
const shared = new Map();

async function forget() {
  for (const { page } of shared.values()) await page.context().close();
  shared.clear();
}

/**
 * Stands in for `explorer` in tests that can take turns on one page, since loading it is most of a short test's work.
 * Each starts with no drafts, but finds any pins that the last one left.
 */
export async function onOnePage(fragment = "", browser = "chromium") {
  onTestFailed(forget);
  // This page has no answer, so no work goes on, and the last test's answer cannot be taken for the next one's.
  onTestFinished(() => shared.get(browser)?.visit("#write"));
  if (!shared.has(browser)) {
    shared.set(browser, await explorer(fragment, { browser, whenDone() {} }));
    return shared.get(browser);
  }
  const { page, trouble, visit } = shared.get(browser);
  onTestFinished(() => expect(trouble).toEqual([]));
  await page.getByRole("heading", { name: "Write your own" }).waitFor();
  await page.evaluate(() => {
    localStorage.clear();
    dispatchEvent(new StorageEvent("storage"));
  });
  await page.setViewportSize({ width: 1280, height: 720 });
  await visit(fragment || "#salvo?weapons=C");
  return shared.get(browser);
}
