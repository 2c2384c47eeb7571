import { readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { PAGES, withRulings } from "../scripts/rulings.js";
import { GAMES } from "./games/index.js";
import * as library from "./index.js";
import { shippedScenarios } from "./node/shipped.js";
import { kindsOf } from "./study/contract/game.js";
import { scenarioSchema } from "./study/load/scenario.js";
import { planOf } from "./study/run/plan.js";
import { ROOT, THOROUGH } from "./testing/helpers.js";
import { loader } from "./testing/plans.js";

const read = (file) => readFileSync(join(ROOT, file), "utf8");

describe("the manual", () => {
  test("documents every name that the library exports, and no other", () => {
    const documented = [...read("docs/library.md").matchAll(/^\| `(\w+)[(`]/gm)].map((it) => it[1]);
    expect(documented.sort()).toEqual(Object.keys(library).sort());
  });

  test.each(Object.entries(PAGES))("%s has today's rulings, which `node scripts/rulings.js` writes", (page, lists) => {
    expect(read(page)).toBe(withRulings(read(page), lists));
    expect(() => withRulings(read(page), { ...lists, more: ["A new ruling."] })).toThrow("<!-- rulings: more -->");
  });

  test("lists every setting and metric", () => {
    const pages = ["settings", "columns", "ordnance", "fair-points", "skirmishes", "firefights"];
    const listed = pages.map((page) => read(`docs/${page}.md`)).join("");
    for (const { name } of kindsOf(GAMES)
      .values()
      .flatMap((kind) => [...kind.settings, ...kind.metrics, ...kind.traits])) {
      expect(listed).toContain(
        `\`${name
          .replace(/^blue_/, "red_")
          .replace(/^red_(?!class|ships|units)/, "")
          .replace(/_blue$/, "_red")}\``,
      );
    }
  });
});

describe("shipped scenarios", () => {
  test.each([...shippedScenarios().values()])("%s loads, with no warning about its own definitions", (file) => {
    expect(loader.scenario(loader.open(file), {}).warnings).toEqual([]);
  });

  // CI runs them all in full, through `npm start`.
  const some = ["dirtside-extremes", "fire-control-cap"];
  test.each(some)("%s runs", async (name) => {
    expect((await library.runScenario(name, { trials: 2, workers: 1 })).summary.length).toBeGreaterThan(0);
  });

  test.each(THOROUGH ? shippedScenarios().names() : some)("%s uses every label", async (name) => {
    const { notes } = await planOf(loader.scenario(loader.open(shippedScenarios().get(name)), {}));
    expect(notes.filter((note) => /label/.test(note))).toEqual([]);
  });

  test("the published schema is current, accepts them, and rejects a wrong key", () => {
    expect(JSON.parse(read("docs/scenario.schema.json")), "run: anorak schema > docs/scenario.schema.json").toEqual(
      scenarioSchema(GAMES),
    );
    const validate = new Ajv({ strict: false }).compile(scenarioSchema(GAMES));
    for (const file of shippedScenarios().values())
      expect([validate(parse(readFileSync(file, "utf8"))), validate.errors], file).toEqual([true, null]);
    expect(validate({ kind: "salvo", setup: { plating: 3 } })).toBe(false);
  });
});

test("the library refuses a roll that it cannot build", () => {
  const { die, pick, sum, InputError } = library;
  for (const build of [
    () => die(0),
    () => die("2d6"),
    () => sum(die(6), 0.5),
    () => pick(die(6), [1, 2]),
    () => sum(die(6), 40_000),
  ]) {
    expect(build).toThrow(InputError);
  }
});
