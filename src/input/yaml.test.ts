import { describe, expect, test } from "vitest";
import { plainOf } from "./entry.js";
import { parseYaml } from "./yaml.js";

const read = (source) => plainOf(parseYaml(source, "f.yaml"));

describe("tabs", () => {
  test.each([
    ["alone", "a:\n\tb:\n\t\tc: 1\n\td: 2", { a: { b: { c: "1" }, d: "2" } }],
    ["alone, under a dash", "a:\n\t- b: 1\n\t\tc: 2", { a: [{ b: "1", c: "2" }] }],
    ["before spaces", "a:\n\t- b: 1\n\t  c: 2", { a: [{ b: "1", c: "2" }] }],
    ["in one section, and spaces in another", "a:\n\tb: 1\nc:\n    d: 2", { a: { b: "1" }, c: { d: "2" } }],
    ...[2, 4, 8].map((width) => [
      `that line up only with ${width} spaces`,
      `a:\n${" ".repeat(width)}b: 1\n\tc: 2`,
      { a: { b: "1", c: "2" } },
    ]),
    ["in a list of quoted text", 'a:\n\t- "b"\n    - "c"', { a: ["b", "c"] }],
    ["in an inner list", "a:\n    b:\n        - c\n\t- d", { a: { b: ["c", "d"] } }],
    ["before a comment", "a:\n    b:\n\t# c: 1\n      d: 2", { a: { b: { d: "2" } } }],
    ["in JSON", '{\n  "a": {\n\t"b": 1\n    },\n\t\t"c": 2\n}', { a: { b: "1" }, c: "2" }],
    ["within brackets", "a: {\n    b: 1,\n\tc: 2\n}", { a: { b: "1", c: "2" } }],
    ["in a block of text", "a: |\n  b:\n\tc: 1\nd: 2", { a: "b:\nc: 1\n", d: "2" }],
    ["inside a value", 'a:\n\tb: "x\ty"', { a: { b: "x\ty" } }],
  ])("%s", (_, source, wanted) => {
    expect(read(source)).toEqual(wanted);
  });

  test.each([
    ["a:\n  b:\n\tc: 1", 3],
    ["a:\n  b:\n    c: 1\n\td: 2", 4],
    ["a:\n  b: |\n    text\n\tc: 2", 4],
    ["a:\n  - b\n\t- c", 3],
  ])("whose width changes the meaning are refused: %j", (source, line) => {
    expect(() => read(source)).toThrow(new RegExp(`f.yaml:${line}:1: tabs and spaces are mixed`));
  });

  test("that line up at no width are refused", () => {
    expect(() => read("a:\n   b: 1\n\tc: 2")).toThrow(/f.yaml:3:\d+: this is not valid YAML/);
  });
});

describe("inside braces", () => {
  test.each([
    ["{a: 2B, C, b: 1}", { a: "2B, C", b: "1" }],
    ["{a: 1,200, b: 92,5}", { a: "1,200", b: "92,5" }],
    ["{a: 1, b:2, c:1,200}", { a: "1", b: "2", c: "1,200" }],
    ["{a: B, 2A:FP, PT:F, b:2A:F}", { a: "B, 2A:FP, PT:F", b: "2A:F" }],
    ['{a:"x, y"}', { a: "x, y" }],
    ["{a: 1, b: , c: 2,}", { a: "1", b: "", c: "2" }],
  ])("%s", (source, wanted) => {
    expect(read(source)).toEqual(wanted);
  });
});

describe("<<", () => {
  const merging = (keys) => read(`a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {${keys}}`).c;

  test.each([
    ["<<: *a, y: 3", { x: "1", y: "3" }],
    ["Y: 3, <<: *a", { x: "1", Y: "3" }],
    ["<<: [*a, *b]", { x: "1", y: "1", z: "2" }],
    ["<<: *b, <<: *a", { x: "1", y: "2", z: "2" }],
  ])("%s", (keys, wanted) => {
    expect(merging(keys)).toEqual(wanted);
  });

  test("needs a map", () => {
    expect(() => merging("<<: a")).toThrow("as in <<: *base");
  });
});

describe("curly quotes", () => {
  test.each([
    ["a: “Zoë’s: #1, [x]” # note", { a: "Zoë’s: #1, [x]" }],
    ["a: ‘b: c’", { a: "b: c" }],
    ["a: „b“", { a: "b" }],
    ["a: “”", { a: "" }],
    ["a: “c:\\new”", { a: "c:\\new" }],
    ["- “*b”\n- [“c, d”, ‘e’]", ["*b", ["c, d", "e"]]],
    ["“a”: {“b”: “c”}", { a: { b: "c" } }],
    ["{“a”:“b, c”,“d”:[1],“e”:2}", { a: "b, c", d: ["1"], e: "2" }],
    ['a: "b, “c”, d"\ne: “f: g”', { a: "b, “c”, d", e: "f: g" }],
  ])("stand for straight ones: %j", (source, wanted) => {
    expect(read(source)).toEqual(wanted);
  });

  test.each([
    ['a: "“b”"', "“b”"],
    ["a: 'b: “c: d”, e'", "b: “c: d”, e"],
    ["a: b, “c, d”, e", "b, “c, d”, e"],
    ["a: “b”, “c”", "“b”, “c”"],
    ["a: “b” wins", "“b” wins"],
    ["a: b - ‘c’", "b - ‘c’"],
    ["a: |-\n  “b: c”", "“b: c”"],
    ["a: >-\n  b: “c”\n  - ‘d’", "b: “c” - ‘d’"],
  ])("stay text: %j", (source, a) => {
    expect(read(source)).toEqual({ a });
  });

  test("move no column", () => {
    expect(parseYaml("[“a: \\”, b]", "f.yaml").items[1].place).toMatchObject({ line: 1, column: 10 });
  });
});
