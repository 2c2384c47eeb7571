import { deflateRawSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { attempt, InputError } from "../core/errors.js";
import { ask } from "../index.js";
import { packed, unpacked } from "../report/pages/explorer.js";
import { OPTIONS } from "../study/definitions/options.js";
import { fragmentOf, viewOf } from "./link.js";

const PLAIN = { show: "distribution" };
const FILES = [{ name: "ours.yaml", text: "ships: {Lu'Dak: {mass: 10, thrust: 4}} # ünïcode ✓" }];

test("a question's link is readable, and a typed plus is a plus", () => {
  const pairs = [
    ["weapons", "A+3B"],
    ["range", "14"],
  ];
  expect(fragmentOf({ type: "question", kind: "salvo", pairs }, PLAIN, []).fragment).toBe(
    "#salvo?weapons=A%2B3B&range=14",
  );
  expect(viewOf("file:///someone/else/explorer.html#salvo?weapons=A+3B&range=14").view.pairs).toEqual(pairs);
});

test("any question comes back from its link, with its files and how it was looked at", () => {
  const text = fc.string({ unit: "grapheme" });
  const law = fc.property(fc.array(fc.tuple(fc.stringMatching(/^[a-z_.]+$/), text)), (pairs) => {
    const look = { show: "at-most", measure: "hits", cell: 3, watch: { cell: 0, trial: 7, turn: 2 }, over: "rulings" };
    const view = { type: "question", kind: "roll", pairs };
    expect(viewOf(fragmentOf(view, look, FILES).fragment)).toEqual({ view: { ...view, guests: FILES }, look });
  });
  fc.assert(law, { seed: 1 });
});

test("a bare code opens as its link does", () => {
  expect(viewOf(` ${packed(FILES)}\n`).view).toEqual({ type: "file", name: "ours.yaml", guests: FILES });
});

test("a code that is cut short or has any letter changed never gives other files", () => {
  const code = packed(FILES);
  for (let at = 0; at < code.length - 1; at++) {
    expect(() => unpacked(code.slice(0, at))).toThrow(/damaged/);
    const changed = code.slice(0, at) + (code[at] === "A" ? "w" : "A") + code.slice(at + 1);
    expect(attempt(() => unpacked(changed)) ?? FILES).toEqual(FILES);
  }
});

test("a code that is too long, or unpacks to too much, is refused", () => {
  const bomb = Buffer.concat([Buffer.alloc(4), deflateRawSync(Buffer.alloc(50e6))]).toString("base64url");
  for (const code of [bomb, "A".repeat(100_001)]) expect(() => unpacked(code)).toThrow(/too large/);
  expect(packed([{ name: "big", text: "x".repeat(1e6) }])).toBeUndefined();
});

test("any text gives a view or a clear error", () => {
  const pieces = fc.constantFrom(..."#?&=%~.,", "scenario", "study", "~files", "salvo", "%E0", "__proto__", "AAAA");
  const law = fc.property(fc.string({ unit: pieces }), (link) => {
    try {
      expect(viewOf(link).view.type).toMatch(/^(question|file|study|studies|write)$/);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  });
  fc.assert(law, { seed: 2, numRuns: 500 });
});

test.each([
  ["races-dice", 5 * 6],
  ["races-two-to-one", 2 * 7 * 8],
])("a saved link to %s opens as its question, with every cell", async (study, cells) => {
  const { kind, pairs } = viewOf(`#study=${study}`).view;
  const [options, setup] = [true, false].map((wanted) =>
    Object.fromEntries(pairs.filter(([name]) => name in OPTIONS === wanted)),
  );
  const { summary } = await ask(kind, setup, { ...options, trials: 2, workers: 1 });
  expect(summary).toHaveLength(cells);
  if (kind === "battle") expect(summary[0].movement).toBe("line");
});
