import { onTestFinished, test } from "vitest";
import { CHROMIUM, launch } from "../../scripts/chromium.js";

/** A test that needs Chromium. Outside CI, it is skipped without one. */
export const inChromium = test.skipIf(!CHROMIUM && !process.env.CI);

/** One browser serves all the tests of a process, and ends with it. */
let browser = null;

/** A page that is closed after the test, and every message, error and dialog that it has raised. */
export async function newPage(options = {}) {
  browser ??= await launch();
  const page = await (await browser.newContext(options)).newPage();
  onTestFinished(() => page.context().close());
  const trouble = [];
  for (const event of ["console", "pageerror", "dialog"]) page.on(event, (it) => trouble.push(`${event}: ${it}`));
  return { page, trouble };
}
