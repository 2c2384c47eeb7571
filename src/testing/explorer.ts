import { readFileSync } from "node:fs";
import { afterAll, expect, onTestFailed, onTestFinished } from "vitest";
import { EXPLORER_URL } from "../../scripts/chromium.js";
import { newPage } from "./browser.js";
import { THOROUGH } from "./helpers.js";

/** The explorer at some link. The test fails if the page logs anything, raises a dialog, or asks for anything else. */
export async function explorer(fragment = "", { url = EXPLORER_URL, whenDone, ...options } = {}) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const { page, trouble } = await newPage({ permissions, ...options }, whenDone);
  page.setDefaultTimeout(120_000);
  page.on("request", (request) => {
    const asked = request.url();
    if (!/^(blob|data):/.test(asked) && !request.isNavigationRequest()) trouble.push(`request: ${asked}`);
  });
  onTestFinished(() => expect(trouble).toEqual([]));
  await page.goto(url + fragment);

  const button = (name) => page.getByRole("button", { name, exact: typeof name === "string" });
  /** Waits for the finished answer that says this. */
  const shows = async (text) => {
    await page.locator(".answer:not(.stale)").filter({ hasText: text }).waitFor();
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

/**
 * Stands in for `explorer` in tests that can take turns on one page, and so finds whatever drafts and pins the last one
 * left. Loading the page is most of a short test's work. In the thorough run, each test has a page of its own.
 */
export function sharedExplorer() {
  let [shared, close] = [];
  const forget = () => {
    shared = undefined;
    return close?.();
  };
  afterAll(forget);
  return async (fragment = "") => {
    if (THOROUGH) return explorer(fragment);
    onTestFailed(forget);
    if (!shared) {
      shared = await explorer(fragment, { whenDone: (it) => (close = it) });
      return shared;
    }
    const { trouble, visit } = shared;
    onTestFinished(() => expect(trouble).toEqual([]));
    // This page has no answer, so the last test's cannot be taken for the next one's.
    await visit("#write");
    await visit(fragment || "#salvo?weapons=C");
    return shared;
  };
}
