// The browsers for the tests, the benchmark and the screenshot: those in CHROMIUM and FIREFOX, or else on the PATH.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, firefox } from "playwright-core";

const onPath = (...names) =>
  process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

export const CHROMIUM = process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome");
export const FIREFOX = process.env.FIREFOX ?? onPath("firefox-esr", "firefox");

export const EXPLORER_URL = new URL("../dist/explorer.html", import.meta.url).href;

const args = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];

export const launch = (more = []) => chromium.launch({ executablePath: CHROMIUM, args: [...args, ...more] });

/** A stock Firefox is driven over WebDriver BiDi. Playwright 1.66 sends it a command that ESR 153 lacks. */
export const launchFirefox = () => firefox.launch({ channel: "moz-firefox", executablePath: FIREFOX });
