// Takes the README's picture of the explorer.
import { fileURLToPath } from "node:url";
import { EXPLORER_URL, launch } from "./chromium.js";

const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1280, height: 770 } });
await page.goto(EXPLORER_URL);
await page.locator(".chart svg").waitFor();
await page.screenshot({ path: fileURLToPath(new URL("../docs/explorer.png", import.meta.url)) });
await browser.close();
