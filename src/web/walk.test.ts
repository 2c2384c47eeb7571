import { expect } from "vitest";
import { GAMES } from "../games/index.js";
import { inChromium, slowInChromium } from "../testing/browser.js";
import { onOnePage } from "../testing/explorer.js";
import { THOROUGH } from "../testing/helpers.js";
import { fragmentOf } from "./link.js";

const SEED = Number(process.env.ANORAK_WALK_SEED ?? 1);
const STEPS = Number(process.env.ANORAK_WALK_STEPS ?? (THOROUGH ? 10 : 3));
/** A press costs little where the odds are exact. */
const EXACT_STEPS = THOROUGH ? Math.max(STEPS, 30) : STEPS;

/** In the page: presses one thing after another, and gives the presses and the first error or refusal, if any. */
async function walk([seed, steps]) {
  let state = seed;
  const below = (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const rest = () => new Promise((resolve) => setTimeout(resolve, 10));
  const trouble = () => document.querySelector("[role=alert], .refusal")?.textContent;
  const settled = async () => {
    await rest();
    await rest();
    while (!trouble() && !document.querySelector("[data-offers=current]")) await rest();
  };
  const pressed = [];
  const press = async (it) => {
    if (it.tagName === "SELECT") {
      it.selectedIndex = below(it.options.length);
      it.dispatchEvent(new Event("change", { bubbles: true }));
    } else it.click();
    pressed.push(
      `${it.closest("fieldset")?.dataset.setting ?? ""} ${it.ariaLabel ?? ""} ${it.value || it.textContent}`,
    );
    await rest();
  };
  const anyOf = (some) => some[below(some.length)];
  await settled();
  for (let step = 0; step < steps && !trouble(); step++) {
    // The main settings are few, and get two presses in three.
    const isWide = step % 3 === 2;
    document.querySelector(".settings > details").open = isWide;
    await settled();
    const within = isWide ? ".settings" : ".settings > :not(details)";
    await press(anyOf(all(`${within} :is(button, select):enabled`)));
    for (let count = 1 + below(3); count > 0 && document.querySelector(".picking"); count--) {
      const choices = all(".picking .choices button");
      if (choices.length) await press(anyOf(choices));
    }
    const done = document.querySelector(".picking .main:enabled") ?? document.querySelector(".picking button");
    if (done) await press(done);
    await settled();
  }
  return { pressed, trouble: trouble(), link: location.hash };
}

const FORMS = GAMES.flatMap(({ kinds }) => kinds).map(({ form, ...kind }) => ({ ...kind, ...form }));

async function walkThrough({ page, visit }, { name, methods, settings, analysisPages }, opening) {
  const isExact = methods.includes("exact");
  // Line movement spares the first steps a tournament of pilots.
  const cheap = settings.some((it) => it.name === "movement") && { movement: "line" };
  const pairs = Object.entries({ ...opening, ...cheap, ...(!isExact && { trials: "20" }) });
  const steps = isExact && !analysisPages ? EXACT_STEPS : STEPS;
  await visit(fragmentOf({ type: "question", kind: name, pairs }, { show: "distribution" }, []).fragment);
  await page.locator("[data-offers=current]").waitFor();
  const { pressed, trouble, link } = await page.evaluate(walk, [SEED * 7919 + name.length, steps]);
  await visit("#write");
  expect(trouble, `${link} after ${pressed.slice(-4).join("; ")}`).toBeUndefined();
  expect(pressed.length).toBeGreaterThanOrEqual(steps);
}

// Prices and searches keep both cores busy at every step.
inChromium.each(FORMS.filter(({ analysisPages }) => THOROUGH || !analysisPages))(
  "a random walk through the form $title meets no error",
  async (form) => walkThrough(await onOnePage("#write"), form, form.opening),
);

// Units of two games are on offer here, and do not mix.
slowInChromium.each([
  ["Attack", { attacker: "knight", target: "archer" }],
  ["Skirmish", { red: "2 knight", blue: "3 archer", tactics: "advance" }],
])("a random walk through the form %s meets no error with a game of your own", async (title, opening) => {
  const it = await onOnePage("#write");
  await it.button(/A whole game/).click();
  await it.button("Fight these units").waitFor();
  await walkThrough(
    it,
    FORMS.find((form) => form.title === title),
    opening,
  );
});
