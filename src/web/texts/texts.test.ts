import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { plainOf } from "../../input/entry.js";
import { parseYaml } from "../../input/yaml.js";
import { ROOT } from "../../testing/helpers.js";
import { joinedByCommas, splitAtCommas, withoutThousands } from "../choices.js";
import { mentions, withRenamed } from "./names.js";
import { outlineOf, withValue } from "./outline.js";
import { pairsOfScenario, withIncludeRenamed, withPairs, withTexts } from "./scenario.js";
import { pasted, tableOfKey, tableOfSheet } from "./tables.js";

const read = (text) => plainOf(parseYaml(text, "a.yaml"));

const pathsIn = (value, path = []) =>
  typeof value === "string"
    ? [path]
    : [
        path,
        ...Object.entries(value).flatMap(([key, it]) => pathsIn(it, [...path, Array.isArray(value) ? +key : key])),
      ];

test("any value of a study can be changed or added, and every other value and comment stays", () => {
  const text = readFileSync(`${ROOT}/scenarios/fleet-book/fleet-book-movement.yaml`, "utf8");
  const words = fc.constantFrom("5", "a, b", "x: y # z", "{a}", "-1", '14"', "it's", "*", "one\ntwo\n", "- a", "50%");
  const values = fc.oneof(words, fc.array(words, { minLength: 1 }), fc.record({ key: words }));
  const law = fc.property(
    fc.constantFrom(...pathsIn(read(text)).slice(1)),
    values,
    fc.boolean(),
    (at, value, isNew) => {
      const wanted = read(text);
      const outer = at.slice(0, -1).reduce((it, step) => it[step], wanted);
      const step = !isNew ? at.at(-1) : Array.isArray(outer) ? outer.length : "fresh";
      outer[step] = value;
      const edited = withValue(text, [...at.slice(0, -1), step], value);
      expect(read(edited)).toEqual(wanted);
      expect(edited.split("\n")[0]).toBe(text.split("\n")[0]);
    },
  );
  fc.assert(law, { seed: 1, numRuns: 150 });
});

test.each([
  ["a: 1 # one\nb: 2\nc: 3\n", ["b"], "a: 1 # one\nc: 3\n"],
  ["a: {b: 1,   c: 2}\n", ["a", "b"], "a: {c: 2}\n"],
  ["a: {b: 1, c: 2B, C}\n", ["a", "c"], "a: {b: 1}\n"],
  ["claims:\n  - says: x\n    of: {a: 1}\nz: 1\n", ["claims", 0, "of", "a"], "claims:\n  - says: x\nz: 1\n"],
  ["claims:\n  - says: x\n    by: 1\n  - says: y\n", ["claims", 0], "claims:\n  - says: y\n"],
  ["claims:\n  - says: x\nz: 1\n", ["claims", 0], "z: 1\n"],
])("a value is taken out of %j", (text, path, left) => {
  expect(withValue(text, path, undefined)).toBe(left);
});

test("a file with an alias has no controls, since one change would reach two places", () => {
  expect(outlineOf("a: &one {b: 1}\nc: *one\n")).toBeUndefined();
});

test("a form's change to a scenario touches only that setting", () => {
  const text = "kind: salvo\nsetup:\n  Red-Race: [a,b]   # both\n  range: 0..3\nagainst: {rules: classic}\n";
  const pairs = pairsOfScenario(text);
  expect(pairs.map((it) => it.join(" "))).toEqual(["red_race a", "red_race b", "range 0..3", "against rules=classic"]);
  expect(withPairs(text, pairs, [])).toBe(text);
  expect(withPairs(text, withTexts(pairs, "range", "6,12"), [])).toBe(text.replace("0..3", "[6, 12]"));
});

test("an include follows a file's new name, and nothing else does", () => {
  const text = "title: a.csv\ninclude: [data/a.csv, ba.csv]\n";
  expect(withIncludeRenamed(text, "a.csv", "Our fleet.csv")).toBe("title: a.csv\ninclude: [Our fleet.csv, ba.csv]\n");
});

const SHEET = 'Our fleet\n"Name";mass;weapons\n\nalpha; 10 ;"B"\nbeta;20;C';

test("a cell of a spreadsheet is changed in its own row alone", () => {
  const table = tableOfSheet(SHEET);
  expect(table.with(table.head, table.rows.with(1, ["beta", "20", "B;C"]))).toBe(SHEET.replace(/C$/, '"B;C"\n'));
  expect(table.without(0)).toBe(SHEET.replace(/alpha.*\n/, ""));
});

test.each([
  ["a spreadsheet", (text) => tableOfSheet(text ?? SHEET)],
  [
    "YAML",
    (text) =>
      tableOfKey(
        text ?? 'ships:\n  alpha: {mass: " 10 ", weapons: B}\n  beta:\n    mass: 20\n    weapons: C\n',
        "ships",
      ),
  ],
])("rows pasted into %s go by their headings, or else by place", (_, tableOf) => {
  const table = tableOf();
  const rowsAfter = (clipboard, row, columns) =>
    tableOf(pasted(table, table.head, clipboard, row, columns)).rows.map((it) => `${it}`.replaceAll(" ", ""));
  expect(rowsAfter("Thrust\tName\tMass\r\n4\tBeta\t22\r\n6\tgamma\t8\r\n", 0, [0])).toEqual([
    "alpha,10,B,",
    "Beta,22,C,4",
    "gamma,8,,6",
  ]);
  expect(rowsAfter("30\t2B, C\n", 1, [1, 2])).toEqual(["alpha,10,B", "beta,30,2B,C"]);
  expect(() => rowsAfter("30\tB\t4\n", 1, [1, 2])).toThrow("3 columns do not fit");
});

test.each([
  ["1,500", "1500"],
  ["12,000", "12000"],
  ["1,200pts", "1200pts"],
  ["12,500", "12500"],
  ["50,100", "50,100"],
  ["100,200", "100,200"],
  ["6,12,18", "6,12,18"],
])("%s in a box for one number is %s", (typed, read) => {
  expect(withoutThousands(typed)).toBe(read);
});

test("a typed list is not cut at what may be thousands, and the page's own list is never in doubt", () => {
  expect(splitAtCommas("6,12,18")).toEqual(["6", "12", "18"]);
  expect(splitAtCommas("1,500")).toEqual(["1,500"]);
  expect(joinedByCommas(["6", "12"])).toBe("6,12");
  expect(joinedByCommas(["1", "500"])).toBe("1, 500");
});

test("a new name is written wherever the old one names the thing, and nowhere else", () => {
  const naming = (name) => `units: {lord: {extends: ${name}}}
prices: {units: {${name}: 28, knight-errant: 9}}
setup: {red: "3..5 ${name} + 2 black knight", blue: [200pts ${name}, knight-errant]}
cases:
  - {red: ${name}} # one knight
claims:
  - {says: knight, of: {red: 4 ${name}}, above: {blue: 200pts ${name}}}
`;
  expect(read(withRenamed(naming("Knight"), "units", "knight", "holy man"))).toEqual(read(naming("holy man")));
  expect(["knight", "black knight", "black", "lord"].map((it) => mentions(naming("Knight"), "units", it))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});
