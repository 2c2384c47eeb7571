import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { onTestFinished, test } from "vitest";

const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
  ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
);
const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
const args = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];

/** A test that needs Chromium. Outside CI, it is skipped without one. */
export const inChromium = test.skipIf(!executablePath && !process.env.CI);

/** One browser serves all the tests of a process, and ends with it. */
let browser = null;

/** A page that is closed after the test, and every message, error and dialog that it has raised. */
export async function newPage() {
  browser ??= await chromium.launch({ executablePath, args });
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  const trouble = [];
  for (const event of ["console", "pageerror", "dialog"]) page.on(event, (it) => trouble.push(`${event}: ${it}`));
  return { page, trouble };
}
