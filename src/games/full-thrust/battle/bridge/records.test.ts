import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compileKernel } from "../../../../../scripts/kernel.js";
import { battleFor } from "../../../../testing/battles.js";
import { THOROUGH } from "../../../../testing/helpers.js";
import { sharesIn } from "../tournament/tournament.js";
import { Bridge } from "./bridge.js";
import { COMPILED } from "./compiled.js";
import { Fight } from "./fight.js";

/** Swaps each plain field of a class with the next, two by two. */
const withFieldsSwapped = (source) =>
  source.replace(/^( {2}\w+: [^=\n]+;\n)((?: {2}\/\*\*.*\n)?)( {2}\w+: [^=\n]+;\n)/gm, "$3$2$1");

// It compiles a second kernel.
test.runIf(THOROUGH)("swapping the fields of the kernel's records changes no result", async () => {
  const { wasm, layouts } = await compileKernel("src/games/full-thrust/battle/kernel/index.ts", (name) =>
    /state.(setup|shots|systems|bands)\.ts$/.test(name) ? withFieldsSwapped(readFileSync(name, "utf8")) : undefined,
  );
  for (const name of ["Setup", "Side", "ShipClass", "Menu", "Choices", "Table", "Column", "Wound", "Guns", "Broadside"])
    expect(layouts[name].fields, name).not.toEqual(COMPILED.layouts[name].fields);

  const swapped = new Bridge({ base64: wasm.toString("base64"), layouts });
  const stretch = { key: new Int32Array(8).fill(3), first: 0, trials: 100 };
  for (const setup of [
    { red: "3 destroyer + heavy-cruiser", blue: "battleship + 2 frigate", movement: "line" },
    { pilot: "standoff", red: "2 destroyer", blue: "heavy-cruiser" },
    { pilot: "pursue", red: "3 starfury", blue: "vt-frigate", movement: "vector" },
    { pilot: "pursue", red: "3 fb-destroyer", blue: "fb-heavy-cruiser", movement: "vector", fire: "simultaneous" },
  ]) {
    const battle = await battleFor(setup);
    const countIn = (bridge) => new Fight(battle, { bridge }).count(stretch, sharesIn(battle));
    expect(countIn(swapped)).toEqual(countIn(undefined));
  }
});

test("a record with a field too few or too many is a fault", () => {
  const { memory } = new Bridge().records;
  expect(() => memory.record("Column", { threshold: 1, below: 2 })).toThrow("Column needs above");
  expect(() => memory.record("Column", { threshold: 1, below: 2, above: 3, beside: 4 })).toThrow("has no beside");
});
