import { NAME_FIELDS } from "../../../core/plain.js";
import { replayMeasures } from "../../../dice/simulate/replay.js";
import type { Kind } from "../../../study/contract/kind.js";
import type { CellSettings } from "../../../study/settings/cell-settings.js";
import { words } from "../../../study/settings/settings.js";
import { rollOf } from "../../../study/sweep/trial.js";
import { OUTCOMES, RANGES } from "../rules/data.js";
import type { DamageRule } from "../rules/rule.js";
import { damageRuleOf } from "../rules/rulebook.js";
import { dirtsideCredits, dirtsideRulings, otherDirtsideReadings } from "./rulings.js";
import {
  ARMOUR_TYPE,
  FACING,
  hitAtAnyRange,
  LEVEL,
  OUTCOME,
  OUTCOME_METRICS,
  RULES,
  rulesetsOf,
  WEAPON,
  weaponTraits,
} from "./shared.js";
import { unusedByFormula } from "./unused.js";

const RANGE = { ...words("range", "The range band", RANGES, "medium"), phrase: "at % #" };

function hitOf(given: CellSettings): { rule: DamageRule; dice: unknown } {
  const rules = given.get(RULES);
  const rule = damageRuleOf(rules);
  return { rule, dice: rule.resolve({ ...hitAtAnyRange(given), range: given.get(RANGE) }, rules) };
}

export const ARMOUR: Kind = {
  name: "armour",
  aliases: ["armor"],
  summary: "The odds of a Dirtside II hit",
  examples: ["--weapon HKP/3 --armour 3", "--weapon MDC/1..5 --armour 1..7 --rules dice,chits --out tank-tables"],
  form: {
    title: "Armour",
    main: ["weapon", "armour", "range", "facing", "rules"],
    opening: { weapon: "HKP/3", armour: "3" },
    leading: ["rules"],
  },
  credits: (cells) => dirtsideCredits(rulesetsOf(cells)),
  settings: [WEAPON, RANGE, LEVEL, ARMOUR_TYPE, FACING, RULES],
  traits: weaponTraits("size"),
  metrics: OUTCOME_METRICS,
  headline: ["p_destroyed", "p_damaged", "p_special", "p_none"],
  measures: [OUTCOME],
  banded: [{ setting: "range" }],
  labelFields: NAME_FIELDS,
  methods: ["exact", "simulate"],
  trials: 1_000_000,
  resolve(given) {
    const { type, size } = given.get(WEAPON);
    const { rule, dice } = hitOf(given);
    return {
      settings: { ...given.values, weapon_type: type.name, size },
      dice: rule.show(dice),
      facts: {},
      unused: unusedByFormula(given, RANGE),
      trial: rollOf(dice, (thrown) => ({ outcome: rule.outcome(thrown) })),
    };
  },
  alternatives: otherDirtsideReadings(RULES),
  rulings: (cells) => dirtsideRulings(rulesetsOf(cells)),
  score(given, thrown) {
    const { rule, dice } = hitOf(given);
    return { outcome: OUTCOMES[replayMeasures({ outcome: rule.outcome(dice) }, rule.faces(dice, thrown)).outcome] };
  },
};
