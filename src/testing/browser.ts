import { onTestFinished, test } from "vitest";
import { CHROMIUM, FIREFOX, launch, launchFirefox } from "../../scripts/chromium.js";
import { THOROUGH } from "./helpers.js";

/** A test that needs Chromium. Outside CI, it is skipped without one. */
export const inChromium = test.skipIf(!CHROMIUM && !process.env.CI);

/** One that only the thorough run makes. */
export const slowInChromium = THOROUGH ? inChromium : test.skip;

/** A test that the thorough run makes in Firefox too. It is given the browser's name. */
export function inBothBrowsers(name, run) {
  inChromium(name, () => run("chromium"));
  test.skipIf(!THOROUGH || (!FIREFOX && !process.env.CI))(`${name}, in Firefox`, () => run("firefox"));
}

/** Each new window would otherwise load the pages of its address bar, which takes a third of a short test's time. */
const BARE = [
  "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess",
  "--disable-gpu",
];

/** One of each serves all the tests of a process, and ends with it. */
const browsers = {};

/** A page that is closed after the test, and every message, error and dialog that it has raised. */
export async function newPage({ browser = "chromium", ...options } = {}, whenDone = onTestFinished) {
  browsers[browser] ??= await (browser === "firefox" ? launchFirefox() : launch(BARE));
  const page = await (await browsers[browser].newContext(options)).newPage();
  whenDone(() => page.context().close());
  const trouble = [];
  for (const event of ["console", "pageerror", "dialog"]) page.on(event, (it) => trouble.push(`${event}: ${it}`));
  return { page, trouble };
}
