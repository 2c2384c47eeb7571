import { parseWhole } from "../../core/values.js";
import type { Names } from "../../core/words.js";
import { replayMeasures } from "../../engine/replay.js";
import type { Catalog } from "../../study/catalog.js";
import type { Given } from "../../study/given.js";
import type { Kind } from "../../study/kind.js";
import { chanceMetric } from "../../study/metrics.js";
import { asIs, rulesSetting, type Setting, whole, words } from "../../study/settings.js";
import { rollOf } from "../../study/trial.js";
import { ARMOUR_TYPES, DIRTSIDE_WEAPONS, type DirtsideRules, FACINGS, OUTCOMES, RANGES } from "./data.js";
import { type Hit, parseSizedWeapon, type SizedWeapon, sizedWeaponNames } from "./hit.js";
import type { DamageRule } from "./rule.js";
import { DIRTSIDE_RULEBOOK, damageRuleOf } from "./rulebook.js";
import { dirtsideRulings, otherDirtsideReadings } from "./rulings.js";

const rulesetsIn = (catalog: Catalog): Names<DirtsideRules> => catalog.rulesets(DIRTSIDE_RULEBOOK);

/** Sizes and armour go as high as the longest `level_dice` of any ruleset. */
const topLevel = (catalog: Catalog): number =>
  Math.max(
    1,
    ...rulesetsIn(catalog)
      .values()
      .map((rules) => rules.levelDice.length),
  );

const WEAPON: Setting<SizedWeapon> = {
  name: "weapon",
  phrase: "%",
  help: "The weapon and its size, such as MDC/3, GMS/H or IAVR",
  required: true,
  control: (catalog) => ({ type: "choice", choices: sizedWeaponNames(topLevel(catalog)) }),
  read: (text, catalog) => parseSizedWeapon(text, topLevel(catalog)),
  write: (weapon) => weapon.name,
};

const LEVEL: Setting<number> = {
  name: "armour",
  phrase: "against # %",
  help: "The armour level at the front, 1 to 7",
  required: true,
  control: (catalog) => ({ type: "number", least: 1, most: topLevel(catalog), whole: true }),
  read: (text, catalog) => parseWhole(text, 1, topLevel(catalog)),
  write: asIs,
  rank: Number,
};

const RANGE = { ...words("range", "The range band", RANGES, "medium"), phrase: "at % #" };
const ARMOUR_TYPE = {
  ...words("armour_type", "The type of armour", ARMOUR_TYPES, "standard"),
  phrase: "with % armour",
};
const FACING = { ...words("facing", "The side that is hit", FACINGS, "front"), phrase: "from the %" };
const RULES: Setting<DirtsideRules> = {
  ...rulesSetting("dice, dice-ranked, chits or a ruleset of yours", rulesetsIn, "dice"),
  hues: { fixed: { chits: "blue", dice: "orange", "dice-ranked": "green" } },
};

function hitOf(given: Given): { rule: DamageRule; dice: unknown } {
  const rules = given.get(RULES);
  const hit: Hit = {
    weapon: given.get(WEAPON),
    range: given.get(RANGE),
    armour: given.get(LEVEL),
    armourType: given.get(ARMOUR_TYPE),
    facing: given.get(FACING),
  };
  const rule = damageRuleOf(rules);
  return { rule, dice: rule.resolve(hit, rules) };
}

const LABELS = {
  destroyed: "chance to destroy",
  damaged: "chance to damage",
  special: "chance of a special hit",
  none: "chance of no effect",
};

export const ARMOUR: Kind = {
  name: "armour",
  aliases: ["armor"],
  summary: "The odds of a Dirtside II hit",
  examples: ["--weapon HKP/3 --armour 3", "--weapon MDC/1..5 --armour 1..7 --rules dice,chits --out tank-tables"],
  form: {
    title: "Armour",
    main: ["weapon", "armour", "range", "facing", "rules"],
    opening: { weapon: "HKP/3", armour: "3" },
  },
  credits: "The opposed dice for Dirtside II damage are by Andrew Martin. Dirtside II is by Ground Zero Games.",
  settings: [WEAPON, RANGE, LEVEL, ARMOUR_TYPE, FACING, RULES],
  traits: [
    {
      ...words(
        "weapon_type",
        "The weapon without its size",
        DIRTSIDE_WEAPONS.map((it) => it.name),
      ),
      from: ["weapon"],
    },
    { ...whole("size", "The weapon's size", 1, "dice"), from: ["weapon"], isSize: true },
  ],
  metrics: OUTCOMES.map((outcome, index) =>
    chanceMetric(`p_${outcome}`, LABELS[outcome], "outcome", (it) => it === index),
  ).reverse(),
  headline: ["p_destroyed", "p_damaged", "p_special", "p_none"],
  measures: [{ name: "outcome", label: "outcome", words: OUTCOMES }],
  banded: [{ setting: "range" }],
  methods: ["exact", "simulate"],
  trials: 1_000_000,
  resolve(given) {
    const { type, size } = given.get(WEAPON);
    const { rule, dice } = hitOf(given);
    return {
      settings: { ...given.values, weapon_type: type.name, size },
      dice: rule.show(dice),
      facts: {},
      trial: rollOf(dice, (thrown) => ({ outcome: rule.outcome(thrown) })),
    };
  },
  alternatives: otherDirtsideReadings(RULES),
  rulings: (cells) => dirtsideRulings(cells.all.map((cell) => cells.givenOf(cell).get(RULES))),
  score(given, thrown) {
    const { rule, dice } = hitOf(given);
    return { outcome: OUTCOMES[replayMeasures({ outcome: rule.outcome(dice) }, rule.faces(dice, thrown)).outcome] };
  },
};
