import { readFileSync } from "node:fs";
import { expect, onTestFinished } from "vitest";
import { EXPLORER_URL } from "../../scripts/chromium.js";
import { newPage } from "./browser.js";

/** The explorer at some link. The test fails if the page logs anything, raises a dialog, or asks for anything else. */
export async function explorer(fragment = "", { url = EXPLORER_URL, ...options } = {}) {
  const { page, trouble } = await newPage({ permissions: ["clipboard-read", "clipboard-write"], ...options });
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
