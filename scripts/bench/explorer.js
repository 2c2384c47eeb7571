import { statSync } from "node:fs";
import { median } from "simple-statistics";
import { CHROMIUM, EXPLORER_URL, launch } from "../chromium.js";
import { report } from "./measure.js";

const EDITS = 21;
const BATTLES = 5;

/** In the page: milliseconds from a click until the frame with the new figure, and until that with the new chart. */
async function timeEdit(screens) {
  const changeOf = (read) => {
    const before = read();
    return new Promise((resolve) => {
      const look = () => (read() === before ? requestAnimationFrame(look) : resolve(performance.now() - start));
      requestAnimationFrame(look);
    });
  };
  const changes = [() => document.querySelector("h1").textContent, () => document.querySelector(".chart svg")].map(
    changeOf,
  );
  const group = [...document.querySelectorAll("fieldset")].find((it) => it.firstChild.textContent === "Screens");
  const start = performance.now();
  group.querySelectorAll(".chips button")[screens].click();
  return Promise.all(changes);
}

/** In the page: milliseconds from a click on Battle, whose form opens on a table, until its first figures. */
function timeBattle() {
  const start = performance.now();
  [...document.querySelectorAll(".kinds button")].find((it) => it.textContent === "Battle").click();
  return new Promise((resolve) => {
    const look = () =>
      document.querySelector("[data-figure=p_red]") ? resolve(performance.now() - start) : requestAnimationFrame(look);
    look();
  });
}

/** Each round has a new page, so that no worker or tournament is ready. */
async function timeFirstBattle(browser) {
  const times = [];
  for (let round = 0; round < BATTLES; round++) {
    const page = await browser.newPage();
    await page.goto(EXPLORER_URL);
    await page.locator(".chart svg").waitFor();
    await page.waitForTimeout(500);
    times.push(await page.evaluate(timeBattle));
    await page.close();
  }
  return median(times);
}

export async function benchExplorer() {
  const megabytes = statSync(new URL(EXPLORER_URL)).size / 1e6;
  report("The explorer's size", `${megabytes.toFixed(1)} MB`, "3 MB", megabytes < 3);
  if (!CHROMIUM) return report("An edit in the explorer", "no Chromium was found", "100 ms");
  const browser = await launch();
  const page = await browser.newPage();
  await page.goto(EXPLORER_URL);
  await page.locator(".chart svg").waitFor();
  const times = [];
  for (let edit = 0; edit < EDITS; edit++) {
    await page.waitForTimeout(300);
    times.push(await page.evaluate(timeEdit, edit % 4));
  }
  await page.close();
  const battle = await timeFirstBattle(browser);
  await browser.close();
  const [figures, chart] = [0, 1].map((at) => median(times.map((it) => it[at])));
  report(
    "An edit in the explorer",
    `${figures.toFixed(0)} ms, and its chart ${chart.toFixed(0)} ms`,
    "100 ms",
    figures < 100,
  );
  report("A first answer to a battle on a table", `${battle.toFixed(0)} ms`, "1 s", battle < 1000);
}
