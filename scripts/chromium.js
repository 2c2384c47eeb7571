// The browser for the tests, the benchmark and the screenshot: the one in CHROMIUM, or else one on the PATH.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
  ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
);

export const CHROMIUM = process.env.CHROMIUM ?? onPath.find(existsSync);

export const EXPLORER_URL = new URL("../dist/explorer.html", import.meta.url).href;

const args = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];

export const launch = (more = []) => chromium.launch({ executablePath: CHROMIUM, args: [...args, ...more] });
