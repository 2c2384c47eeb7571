import { parseWhole } from "../../../core/values.js";
import type { CellSettings } from "../../../study/settings/cell-settings.js";
import { counting, explained, inches, type Setting, whole, words, yesNo } from "../../../study/settings/settings.js";
import { type Unused, unusedAmong } from "../../../study/settings/unused.js";
import type { Aim } from "../rules/to-hit.js";
import { COVERS, QUALITIES } from "../rules/to-hit-data.js";
import { ARMOUR_TYPE, FACING, LEVEL, RULES, topLevel, WEAPON } from "./shared.js";
import { unusedByFormula } from "./unused.js";

export const MOST_BARRELS = 20;

const INCHES = {
  ...inches("inches", "The distance to the target"),
  required: true,
  label: "range in inches",
  phrase: "at %",
};
const FIRE_CONTROL = {
  ...words("fire_control", "The firer's fire control, or a GMS's guidance", QUALITIES, "enhanced"),
  phrase: "with % #",
};
const BARRELS = counting(whole("barrels", "The barrels in the mount", 1, MOST_BARRELS, 1), "barrel");
const FAST = { ...yesNo("fast", "The firer moves over half its allowance"), label: "fast movement" };

const SIZE: Setting<number> = {
  ...LEVEL,
  name: "size",
  label: "target size",
  phrase: "with # %",
  help: "The target's size, 1 to 7; add 1 for a walker",
  required: false,
  default: 3,
};
const STEALTH: Setting<number> = {
  ...whole("stealth", "The target's levels of stealth", 0, 0, 0),
  control: (catalog) => ({ type: "number", least: 0, most: topLevel(catalog), whole: true }),
  read: (text, catalog) => parseWhole(text, 0, topLevel(catalog)),
};

const COVER_SAID: Readonly<Record<string, string>> = {
  none: "in the open",
  soft: "in soft cover",
  "hull-down": "hull down",
  "turret-down": "turret down",
};
export const COVER: Setting<Aim["cover"]> = {
  ...explained(words<Aim["cover"]>("cover", "The target's best cover", ["none", ...COVERS], "none"), {
    none: "the target rolls only its signature die",
    soft: "soft cover, or popping up",
    evading: "the target is making evasive moves",
    "hull-down": "hull down, or dug in",
    "turret-down": "the whole vehicle is behind cover",
  }),
  phrase: "with the target %",
  say: (value: string): string => COVER_SAID[value] ?? value,
};

const againstMissiles = (name: string, help: string): Setting<Aim["ecm"]> => ({
  ...words(name, `${help}, against a GMS`, ["none", ...QUALITIES], "none"),
  label: name.toUpperCase(),
  phrase: "with % #",
  say: (value) => (value === "none" ? "no" : value),
});
const ECM = againstMissiles("ecm", "The target's ECM");
const PDS = againstMissiles("pds", "The target's point defence");

export const SHOT_SETTINGS: readonly Setting[] = [
  WEAPON,
  INCHES,
  FIRE_CONTROL,
  BARRELS,
  FAST,
  SIZE,
  STEALTH,
  COVER,
  ECM,
  PDS,
  LEVEL,
  ARMOUR_TYPE,
  FACING,
  RULES,
];

export const aimOf = (given: CellSettings): Aim => ({
  weapon: given.get(WEAPON),
  inches: given.get(INCHES),
  fireControl: given.get(FIRE_CONTROL),
  barrels: given.get(BARRELS),
  fast: given.get(FAST),
  size: given.get(SIZE),
  stealth: given.get(STEALTH),
  cover: given.get(COVER),
  ecm: given.get(ECM),
  pds: given.get(PDS),
});

const UNREAD: Readonly<Record<"gun" | "guided" | "always", { settings: readonly Setting[]; why: string }>> = {
  gun: { settings: [ECM, PDS], why: "ECM and PDS count only against a GMS" },
  guided: { settings: [FAST, SIZE, STEALTH, COVER], why: "a GMS rolls its guidance against ECM and PDS alone" },
  always: { settings: [FIRE_CONTROL, FAST, SIZE, STEALTH, COVER, ECM, PDS], why: "this weapon always hits" },
};

export function unusedInShot(given: CellSettings): Unused[] {
  const { settings, why } = UNREAD[given.get(WEAPON).type.aimed ?? "gun"];
  return [...unusedAmong(given, settings, { why, fix: "fire another weapon" }), ...unusedByFormula(given)];
}
