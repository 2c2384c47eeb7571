import { parseWhole } from "../../../core/values.js";
import type { Names } from "../../../core/words.js";
import type { Catalog } from "../../../study/definitions/catalog.js";
import type { CellSettings } from "../../../study/settings/cell-settings.js";
import { chanceMetric, type Measure, type Metric } from "../../../study/settings/metrics.js";
import { asIs, rulesSetting, type Setting, type Trait, whole, words } from "../../../study/settings/settings.js";
import type { Cells } from "../../../study/sweep/cells.js";
import { ARMOUR_TYPES, DIRTSIDE_WEAPONS, type DirtsideRules, FACINGS, OUTCOMES } from "../rules/data.js";
import { type Hit, parseSizedWeapon, type SizedWeapon, sizedWeaponNames } from "../rules/hit.js";
import { DIRTSIDE_RULEBOOK } from "../rules/rulebook.js";

// The settings, traits and figures that `armour` and `shot` share.

const rulesetsIn = (catalog: Catalog): Names<DirtsideRules> => catalog.rulesets(DIRTSIDE_RULEBOOK);

/** Sizes and armour go as high as the longest `level_dice` of any ruleset. */
export const topLevel = (catalog: Catalog): number =>
  Math.max(
    1,
    ...rulesetsIn(catalog)
      .values()
      .map((rules) => rules.levelDice.length),
  );

export const WEAPON: Setting<SizedWeapon> = {
  name: "weapon",
  phrase: "%",
  help: "The weapon and its size, such as MDC/3, GMS/H or IAVR",
  required: true,
  control: (catalog) => ({ type: "choice", choices: sizedWeaponNames(topLevel(catalog)) }),
  read: (text, catalog) => parseSizedWeapon(text, topLevel(catalog)),
  write: (weapon) => weapon.name,
};

export const LEVEL: Setting<number> = {
  name: "armour",
  phrase: "against # %",
  help: "The armour level at the front, 1 to 7",
  required: true,
  control: (catalog) => ({ type: "number", least: 1, most: topLevel(catalog), whole: true }),
  read: (text, catalog) => parseWhole(text, 1, topLevel(catalog)),
  write: asIs,
  rank: Number,
};

export const ARMOUR_TYPE = {
  ...words("armour_type", "The type of armour", ARMOUR_TYPES, "standard"),
  phrase: "with % armour",
};
export const FACING = { ...words("facing", "The side that is hit", FACINGS, "front"), phrase: "from the %" };
export const RULES: Setting<DirtsideRules> = {
  ...rulesSetting("dice, dice-ranked, chits, bell or a ruleset of yours", rulesetsIn, "dice"),
  hues: { fixed: { chits: "blue", dice: "orange", "dice-ranked": "green", bell: "purple" } },
};

export const hitAtAnyRange = (given: CellSettings): Omit<Hit, "range"> => ({
  weapon: given.get(WEAPON),
  armour: given.get(LEVEL),
  armourType: given.get(ARMOUR_TYPE),
  facing: given.get(FACING),
});

export const rulesetsOf = (cells: Cells): DirtsideRules[] => cells.all.map((cell) => cells.settingsOf(cell).get(RULES));

export const weaponTraits = (size: string): Trait[] => [
  {
    ...words(
      "weapon_type",
      "The weapon without its size",
      DIRTSIDE_WEAPONS.map((it) => it.name),
    ),
    from: ["weapon"],
  },
  { ...whole(size, "The weapon's size", 1, "dice"), from: ["weapon"], isSize: true },
];

const LABELS = {
  destroyed: "chance to destroy",
  damaged: "chance to damage",
  special: "chance of a special hit",
  none: "chance of no effect",
};

export const OUTCOME: Measure = { name: "outcome", label: "outcome", words: OUTCOMES };

export const OUTCOME_METRICS: readonly Metric[] = OUTCOMES.map((outcome, index) =>
  chanceMetric(`p_${outcome}`, LABELS[outcome], "outcome", (it) => it === index),
).reverse();
