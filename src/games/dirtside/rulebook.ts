import { whileReading } from "../../core/errors.js";
import { withinLimit } from "../../core/limits.js";
import { total } from "../../core/lists.js";
import { parseWhole } from "../../core/values.js";
import { showDie } from "../../dice/die.js";
import { count, DIE, numbered, some, TIES } from "../../input/fields.js";
import { described, type RecordOf, record, recordOf, scalar, shared } from "../../input/shape.js";
import type { Rulebook } from "../../study/catalog.js";
import { PARAMS } from "../../study/own-rule.js";
import { CHITS } from "./chits.js";
import {
  ARMOUR_TYPES,
  type ChitPot,
  COLOURS,
  DIRTSIDE_RULES,
  type DirtsideRules,
  SPECIAL_CHITS,
  VALIDITY,
  type Validity,
} from "./data.js";
import { FOUR_DICE } from "./dice.js";
import { HIT_KEY, OWN_HIT } from "./own.js";
import type { DamageRule } from "./rule.js";

const DAMAGE_RULES: Readonly<Record<DirtsideRules["damage"], DamageRule>> = {
  dice: FOUR_DICE,
  "dice-ranked": FOUR_DICE,
  chits: CHITS,
  own: OWN_HIT,
};

export const damageRuleOf = (rules: DirtsideRules): DamageRule => DAMAGE_RULES[rules.damage];

const CHIT_VALUES = Array.from({ length: 10 }, (_, value) => `${value}`);

const chits = count(0, "chits");
const colour = shared("chits", numbered(CHIT_VALUES, chits, some(chits, CHIT_VALUES.length)));

const KEYS = {
  hit: HIT_KEY.shape,
  params: PARAMS,
  ties: TIES,
  level_dice: described("The die for each size and armour level, from 1 up", some(DIE, 20)),
  effectiveness_dice: recordOf(Object.keys(VALIDITY) as Validity[], DIE),
  quality_dice: recordOf(ARMOUR_TYPES, DIE),
  rear_shift: described(
    "Levels of armour lost at the rear",
    scalar((text) => Math.abs(parseWhole(text, -20, 20))),
  ),
  chit_pot: record({
    red: colour,
    yellow: colour,
    green: colour,
    boom: chits,
    mobility: chits,
    target: chits,
    firer: chits,
  }),
};

function potOf({ chit_pot: changes = {} }: RecordOf<typeof KEYS>, parent: ChitPot): ChitPot {
  const pot = {
    ...Object.fromEntries(COLOURS.map((name) => [name, changes[name]?.(parent[name], 0) ?? parent[name]])),
    ...Object.fromEntries(SPECIAL_CHITS.map((name) => [name, changes[name] ?? parent[name]])),
  };
  whileReading("chit_pot", undefined, () => withinLimit("chits", total(Object.values(pot).flat())));
  return pot as ChitPot;
}

export const DIRTSIDE_RULEBOOK: Rulebook<DirtsideRules, typeof KEYS> = {
  game: "dirtside",
  shipped: DIRTSIDE_RULES,
  keys: KEYS,
  keysThatMatter: (rules) => ["hit", ...damageRuleOf(rules).keys(rules)],
  listsOf: ({ levelDice }) => ({ level_dice: levelDice.map(showDie) }),
  extend: (parent, changes, catalog, warn) => ({
    ...parent,
    damage: changes.hit ? "own" : parent.damage,
    hit: HIT_KEY.extended(
      parent.hit,
      { name: parent.name, source: changes.hit, params: changes.params },
      catalog,
      warn,
    ),
    ties: changes.ties ?? parent.ties,
    levelDice: changes.level_dice ?? parent.levelDice,
    effectivenessDice: { ...parent.effectivenessDice, ...changes.effectiveness_dice },
    qualityDice: { ...parent.qualityDice, ...changes.quality_dice },
    rearShift: changes.rear_shift ?? parent.rearShift,
    chitPot: potOf(changes, parent.chitPot),
  }),
};
