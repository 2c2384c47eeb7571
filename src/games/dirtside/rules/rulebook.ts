import { whileReading } from "../../../core/errors.js";
import { withinLimit } from "../../../core/limits.js";
import { mapValues, total } from "../../../core/lists.js";
import { parseWhole } from "../../../core/values.js";
import { showDie } from "../../../dice/roll/die.js";
import { count, DIE, numbered, some, TIES } from "../../../input/fields.js";
import { described, oneOf, type RecordOf, record, recordOf, scalar, shared } from "../../../input/shape.js";
import type { Rulebook } from "../../../study/definitions/catalog.js";
import { PARAMS, paramsOf, withParams } from "../../../study/definitions/own-rule.js";
import { BELL } from "./bell.js";
import { CHITS } from "./chits.js";
import {
  ARMOUR_TYPES,
  type ChitPot,
  COLOURS,
  DIRTSIDE_RULES,
  type DirtsideRules,
  IMPACTS,
  MOST_LEVELS,
  OUTCOMES,
  SPECIAL_CHITS,
  VALIDITY,
  type Validity,
} from "./data.js";
import { FOUR_DICE } from "./dice.js";
import { GIVENS, HIT_KEY, OWN_HIT } from "./own.js";
import type { DamageRule } from "./rule.js";
import { extendedToHit, TO_HIT_KEYS } from "./to-hit-keys.js";

const DAMAGE_RULES: Readonly<Record<DirtsideRules["damage"], DamageRule>> = {
  dice: FOUR_DICE,
  "dice-ranked": FOUR_DICE,
  chits: CHITS,
  bell: BELL,
  own: OWN_HIT,
};

export const damageRuleOf = ({ damage }: Pick<DirtsideRules, "damage">): DamageRule => DAMAGE_RULES[damage];

const CHIT_VALUES = Array.from({ length: 10 }, (_, value) => `${value}`);

const chits = count(0, "chits");
const colour = shared("chits", numbered(CHIT_VALUES, chits, some(chits, CHIT_VALUES.length)));

const KEYS = {
  hit: HIT_KEY.shape,
  params: PARAMS,
  ties: TIES,
  level_dice: described("The die for each size and armour level, from 1 up", some(DIE, MOST_LEVELS)),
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
  impact_dice: recordOf(IMPACTS, DIE),
  tie_roll: described("Under bell, what each face of the die that settles a tie does", some(oneOf(OUTCOMES))),
  ...TO_HIT_KEYS,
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
  givens: GIVENS,
  game: "dirtside",
  shipped: DIRTSIDE_RULES,
  keys: KEYS,
  keysThatMatter: (rules) => ["hit", ...Object.keys(TO_HIT_KEYS), ...damageRuleOf(rules).keys(rules)],
  valuesOf: ({ toHit, chitPot, ...rules }) => ({
    params: paramsOf(rules.hit),
    ties: rules.ties,
    level_dice: rules.levelDice.map(showDie),
    effectiveness_dice: mapValues(rules.effectivenessDice, showDie),
    quality_dice: mapValues(rules.qualityDice, showDie),
    rear_shift: rules.rearShift,
    chit_pot: { ...chitPot, ...Object.fromEntries(COLOURS.map((name) => [name, { ...chitPot[name] }])) },
    impact_dice: mapValues(rules.impactDice, showDie),
    tie_roll: rules.tieRoll,
    fire_control_dice: mapValues(toHit.fireControlDice, showDie),
    signature_dice: toHit.signatureDice.map(showDie),
    cover_dice: mapValues(toHit.coverDice, showDie),
    ecm_dice: mapValues(toHit.ecmDice, showDie),
    pds_dice: mapValues(toHit.pdsDice, showDie),
    range_bands: toHit.rangeBands,
  }),
  extend: (parent, changes, catalog) => ({
    ...parent,
    damage: changes.hit ? "own" : parent.damage,
    hit: withParams([[HIT_KEY, HIT_KEY.extended(parent.hit, parent.name, changes.hit, catalog)]], changes.params)[0],
    ties: changes.ties ?? parent.ties,
    levelDice: changes.level_dice ?? parent.levelDice,
    effectivenessDice: { ...parent.effectivenessDice, ...changes.effectiveness_dice },
    qualityDice: { ...parent.qualityDice, ...changes.quality_dice },
    rearShift: changes.rear_shift ?? parent.rearShift,
    chitPot: potOf(changes, parent.chitPot),
    impactDice: { ...parent.impactDice, ...changes.impact_dice },
    tieRoll: changes.tie_roll ?? parent.tieRoll,
    toHit: extendedToHit(parent.toHit, changes),
  }),
};
