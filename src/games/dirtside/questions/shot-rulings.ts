import { TIES_RULING } from "../../../dice/roll/ties.js";
import { type Alternative, otherReading } from "../../../study/contract/alternatives.js";
import type { Aim } from "../rules/to-hit.js";
import { TO_HIT, type ToHitRules } from "../rules/to-hit-data.js";
import { RULES } from "./shared.js";

/** Our choices about the roll to hit, and the figures that only one source gives, each with the shots that it bears on. */
export const SHOT_RULINGS: readonly (readonly [ruling: string, bearsOn: (aim: Aim) => boolean])[] = [
  [TIES_RULING, () => true],
  [
    "A range exactly on a band's edge is in the nearer band. Shifts are added up first, and stop at d12. Below d4, or out of range, there is no shot, which counts as no effect.",
    () => true,
  ],
  ["Signature is size less stealth. Only one source gives this.", ({ weapon }) => !weapon.type.aimed],
  ["All of an HEL's range is close range. The sources differ.", ({ weapon }) => weapon.type.name === "HEL"],
  ["Only one source gives the range bands of the HKP/4.", ({ weapon }) => weapon.name === "HKP/4"],
  ["The firer's movement does not count against a GMS's guidance.", ({ weapon }) => weapon.type.aimed === "guided"],
  [
    "With several hits the worst result counts, and a Firer chit voids only its own hit. Each hit draws its own chits from a full pot, which only one source gives.",
    ({ barrels }) => barrels > 1,
  ],
];

const reading = (
  names: readonly [label: string, phrase: string],
  change: (rules: ToHitRules) => Partial<ToHitRules>,
  hasIt: (rules: ToHitRules) => boolean = () => false,
): Alternative =>
  otherReading(
    names,
    [RULES],
    (rules) => ({ ...rules, toHit: { ...rules.toHit, ...change(rules.toHit) } }),
    ({ toHit }) => hasIt(toHit),
  );

export const OTHER_SHOT_READINGS: readonly Alternative[] = [
  reading(
    ["range_bands HEL medium", "if all of an HEL's range is medium range"],
    ({ rangeBands }) => ({ rangeBands: { ...rangeBands, HEL: [0, ...rangeBands.HEL] } }),
    // A house rule that gives its own bands has settled the matter.
    ({ rangeBands }) => rangeBands.HEL !== TO_HIT.rangeBands.HEL,
  ),
  reading(["fast lowers guidance", "if moving fast lowers a GMS's guidance"], () => ({ fastLowersGuidance: true })),
  reading(["two damaged results destroy", "if two damaging hits from one shot destroy"], () => ({
    severalHits: "damage-adds",
  })),
  reading(["a Firer chit voids every hit", "if a Firer chit voids the whole shot"], () => ({
    severalHits: "firer-voids-all",
  })),
];
