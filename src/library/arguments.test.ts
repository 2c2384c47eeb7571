import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import * as library from "../index.js";
import { folderWith, ROOT } from "../testing/helpers.js";

const { ask, beats, die, exact, highest, InputError, lowest, pick, runScenario, simulate, sum } = library;
const D6 = die(6);
const DUEL = { attack: "d6", defence: "d6" };
const FLAG = /(^|[\s"`(])--[a-z]/;

const faultOf = (call) =>
  (async () => call())().then(
    () => undefined,
    (error) => error,
  );

test.each([
  [() => die(), /die needs a number of sides.* got nothing/],
  [() => die([0, 1]), /got an array. For faces of your own/],
  [() => die(2.5), /got 2.5/],
  [() => die(2, 6), /die takes 1 argument, but got 2/],
  [() => sum([D6]), /sum needs a roll .* got an array/],
  [() => highest(D6, "d6"), /got the text "d6"/],
  [() => lowest(D6, null), /lowest needs .* got null/],
  [() => beats(D6), /the defence of beats .* got nothing/],
  [() => beats(D6, D6, D6), /beats takes 2 arguments/],
  [() => pick(D6, null), /pick needs an array of options, but got null/],
  [() => pick(beats(D6, 3), 0, 1), /pick needs an array/],
  [() => pick(0, []), /at least one option/],
  [() => pick(0, [1, "two"]), /each option of pick/],
  [() => exact({ op: "die", inputs: [], low: 1, high: 1e9 }), /A roll must come from/],
  [() => exact(structuredClone(D6)), /cannot be copied/],
  [() => exact(D6, { trials: 10 }), /exact takes 1 argument/],
  [() => simulate(D6, { trails: 10 }), /unknown key "trails" in options. Did you mean "trials"/],
  [() => simulate(D6, 10), /options needs an object .* got 10/],
  [() => simulate(D6, { trials: null }), /trials: "null" is not accepted/],
  [() => ask(), /ask needs a kind/],
  [() => ask("opposed", null), /settings needs an object .* got null/],
  [() => ask("opposed", { ...DUEL, attack: null }), /attack: a value is missing/],
  [() => ask("opposed", { ...DUEL, attack: new Set(["d6"]) }), /settings.attack needs .* class Set/],
  [() => ask("opposed", DUEL, new Map([["trials", 5]])), /options needs .* class Map/],
  [() => ask("opposed", DUEL, { out: null }), /out needs the path of a folder/],
  [() => ask("opposed", DUEL, { Out: "x" }), /out needs the path of a folder/],
  [() => ask("opposed", DUEL, { per: "attack" }), /per goes with solve/],
  [() => ask("opposed", DUEL, { out: folderWith({ "README.md": "Mine" }) }), /will not be replaced/],
  [() => runScenario(), /runScenario needs a path/],
  [() => runScenario([]), /scenario needs an object .* got an array/],
  [() => runScenario({ kind: "opposed", setup: DUEL, title: () => "" }), /scenario.title .* got a function/],
])("%s is refused with its cause", async (call, cause) => {
  const fault = await faultOf(call);
  expect(fault).toBeInstanceOf(InputError);
  expect(fault.message).toMatch(cause);
  expect(fault.message).not.toMatch(FLAG);
});

test("no argument of any function gives another sort of error", async () => {
  const circle = {};
  circle.self = circle;
  const odd = [undefined, null, Number.NaN, -1, 1e300, 5n, true, "", "\0", Symbol("odd"), () => 1, [], [[]]];
  odd.push(new Array(2), Object.create(null), { inputs: [] }, circle, new Date(0), Promise.resolve());
  const calls = {
    die: [6],
    sum: [D6, 1],
    highest: [D6, 1],
    lowest: [D6, 1],
    beats: [D6, 1],
    pick: [0, [1]],
    exact: [D6],
    simulate: [D6, { trials: 1, seed: 1, workers: 1 }],
    ask: ["opposed", DUEL, { method: "exact", against: undefined, solve: undefined, include: undefined }],
    runScenario: [{ kind: "opposed", setup: DUEL, claims: undefined, ships: undefined }, { method: "exact" }],
  };
  expect([...Object.keys(calls), "InputError"].sort()).toEqual(Object.keys(library).sort());
  for (const [name, call] of Object.entries(library)) {
    const args = calls[name] ?? [];
    for (const [at, good] of args.entries()) {
      const keys = good.constructor === Object && good !== D6 ? Object.keys(good) : [];
      for (const bad of odd.flatMap((value) => [value, ...keys.map((key) => ({ ...good, [key]: value }))])) {
        const fault = await faultOf(() => call(...args.with(at, bad)));
        if (fault) expect(fault, `${name}: ${fault.stack}`).toBeInstanceOf(InputError);
      }
    }
  }
});

test("what has one natural meaning is taken", () => {
  expect(exact(sum(...[4, "6", "d8+1"].map(die))).mean).toBeCloseTo(2.5 + 3.5 + 5.5, 12);
  expect([sum(), 3].map(exact).map(({ mean }) => mean)).toEqual([0, 3]);
  const faces = [0, 0, 3];
  expect(exact(pick(sum(die(faces.length), -1), faces)).mean).toBeCloseTo(1, 12);
});

test("outside cli/, no message advises a flag", () => {
  const files = readdirSync(join(ROOT, "src"), { recursive: true }).filter(
    (file) => /(?<!\.test)\.ts$/.test(file) && !/^(cli|testing)\b/.test(file),
  );
  const advice = files.flatMap((file) =>
    readFileSync(join(ROOT, "src", file), "utf8")
      // Comments, the examples of a command's help, and a whole command that a report or a starter offers for copying.
      .replace(/\/\*.*?\*\/|\/\/[^\n]*|\bexamples: \[.*?\],\n/gs, "")
      .split("\n")
      .filter(
        (line) =>
          /["`](.*[\s(])?--[a-z]/.test(line) && !/forShell|"anorak \w+"|`anorak \$\{|^# +anorak |style="/.test(line),
      )
      .map((line) => `${file}: ${line.trim()}`),
  );
  expect(advice).toEqual([]);
});
