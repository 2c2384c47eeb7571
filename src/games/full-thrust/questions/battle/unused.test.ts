import { expect, test } from "vitest";
import { houseRule } from "../../../../testing/helpers.js";

const CLASSIC = { extends: "classic" };
const ARMOURED = { ...CLASSIC, total: "out damage = max(0, damage - 1)" };
const totalWith = (term) => ({ ...CLASSIC, total: `out damage = damage + ${term}` });
const FLAT = { extends: "fma", salvo: "out damage = count((dice)d6 > 3)", total: ARMOURED.total };

test.each([
  [{ crew: "veteran" }, ARMOURED, "use crew in the total formula", totalWith("d(crew)")],
  [{ rear: true }, ARMOURED, "use rear in the total formula", totalWith("rear")],
  [{ ecm: "d8" }, ARMOURED, "use ecm in the total formula", totalWith("sides(ecm)")],
  [{ beam: "d10" }, ARMOURED, "use fma or rules that extend it", { ...ARMOURED, extends: "fma" }],
  [
    { beam: "d10" },
    FLAT,
    "use a salvo formula that reads beam",
    { ...FLAT, salvo: "out damage = count((dice)d(beam) > 3)" },
  ],
  [
    { crew: "veteran" },
    CLASSIC,
    "use fma or a salvo formula that reads crew",
    { ...CLASSIC, salvo: "out damage = (dice)d(crew)" },
  ],
])("%j under %j is refused, and counts after the fix: %s", async (setting, rules, fix, mended) => {
  const mean = async (ruleset, more) => (await houseRule("salvo", ruleset, { weapons: "3C", ...more })).mean;
  await expect(mean(rules, setting)).rejects.toThrow(`Leave it out, or ${fix}.`);
  expect(await mean(mended, setting)).not.toBeCloseTo(await mean(mended), 2);
});
