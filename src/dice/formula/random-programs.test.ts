import fc from "fast-check";
import { expect, test } from "vitest";
import { THOROUGH } from "../../testing/helpers.js";
import { compare } from "../../testing/oracles/plain-formula/compare.js";
import { smallPrograms } from "../../testing/oracles/plain-formula/programs.js";
import { FORMS } from "../../testing/oracles/plain-formula/reading.js";

const [PROGRAMS, STEPS] = THOROUGH ? [1500, 15_000] : [600, 6000];

const partsOf = (tree) => (typeof tree === "object" ? [tree, ...Object.values(tree).flatMap(partsOf)] : []);

test("random small programs have the odds and the faults that brute force finds, exactly and in simulation", () => {
  const [verdicts, covered] = [[], new Set()];
  const law = fc.property(smallPrograms, (program) => {
    const { text, verdict, wrong } = compare(program, STEPS);
    expect(wrong, text).toEqual([]);
    verdicts.push(verdict);
    if (verdict === "odds") for (const { form, name } of partsOf(program)) covered.add(form ?? name);
  });
  fc.assert(law, { seed: 1, numRuns: PROGRAMS });

  // The law would hold of programs that were all too long to follow, or that left some of the language out.
  const share = (verdict) => verdicts.filter((it) => it === verdict).length / PROGRAMS;
  expect(share("odds")).toBeGreaterThan(0.7);
  expect(share("limit")).toBeLessThan(0.002);
  expect(share("rounded twice")).toBeLessThan(0.02);
  expect(verdicts).toEqual(expect.arrayContaining(["zero", "uncovered", "negative", "word", "endless"]));
  const suffixes = ["kh", "kl", "dh", "dl", "ro", "rr", "!", "!!", "cs"];
  expect([...FORMS, ...suffixes].filter((it) => !covered.has(it))).toEqual([]);
});
