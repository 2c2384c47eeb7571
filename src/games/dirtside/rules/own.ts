import { InputError } from "../../../core/errors.js";
import { quoted, suggest } from "../../../core/words.js";
import { exactOdds } from "../../../dice/exact/exact.js";
import type { Given } from "../../../dice/formula/compile.js";
import { lookUp, type Roll } from "../../../dice/roll/roll.js";
import { facesOf } from "../../../study/contract/faces.js";
import { type OwnRule, RuleKey } from "../../../study/definitions/own-rule.js";
import { ARMOUR_TYPES, DIRTSIDE_WEAPONS, type DirtsideRules, FACINGS, OUTCOMES, RANGES, VALIDITY } from "./data.js";
import { martinsDice } from "./dice.js";
import { type Hit, validityOf } from "./hit.js";
import type { DamageRule } from "./rule.js";

export const GIVENS = [
  "size",
  "armour",
  "facing",
  "colours",
  "weapon",
  "range",
  "armour_type",
  "effectiveness",
  "quality",
] as const;

export const HIT_KEY = new RuleKey("hit", "Your own damage rule, as a formula", GIVENS, ["outcome"]);

interface OwnHit {
  readonly rule: OwnRule;
  readonly givens: readonly (readonly [string, Given])[];
}

function resolve(hit: Hit, rules: DirtsideRules): OwnHit {
  const rule = rules.hit as OwnRule;
  const { effectiveness, quality } = martinsDice(hit, rules);
  const givens: Record<(typeof GIVENS)[number], Given> = {
    size: hit.weapon.size,
    armour: hit.armour,
    facing: FACINGS.indexOf(hit.facing),
    colours: { word: validityOf(hit), choices: Object.keys(VALIDITY) },
    weapon: { word: hit.weapon.type.name, choices: DIRTSIDE_WEAPONS.map(({ name }) => name) },
    range: { word: hit.range, choices: RANGES },
    armour_type: { word: hit.armourType, choices: ARMOUR_TYPES },
    effectiveness: { die: effectiveness, label: "effectiveness" },
    quality: { die: quality, label: "quality" },
  };
  return { rule, givens: HIT_KEY.read(rule, givens) };
}

function outcome({ rule, givens }: OwnHit): Roll {
  const { roll, words } = HIT_KEY.compiled(rule, [givens], {}).outputs[0].get("outcome") as {
    roll: Roll;
    words?: readonly string[];
  };
  const wordOf = (value: number): string => words?.[value] ?? `${value}`;
  const placeOf = (value: number): number => OUTCOMES.indexOf(wordOf(value).toLowerCase() as (typeof OUTCOMES)[number]);
  const table = lookUp([roll], placeOf);
  if (table.low >= 0) return table;
  // Its bounds may hold a value that it never comes to.
  const { low, weights } = exactOdds(roll);
  const stray = weights.findIndex((weight, at) => weight > 0 && placeOf(low + at) < 0);
  if (stray < 0) return lookUp([roll], (value) => Math.max(0, placeOf(value)));
  const word = wordOf(low + stray);
  throw new InputError(
    `the hit formula of ${rule.name} can give the outcome ${quoted(word)}. ${suggest(word, OUTCOMES)} Each is a word, in quotes.`,
  );
}

export const OWN_HIT: DamageRule<OwnHit> = {
  keys({ hit }) {
    const { reads } = HIT_KEY.formulaOf(hit as OwnRule);
    return ["params", ...["effectiveness", "quality"].flatMap((die) => (reads.has(die) ? `${die}_dice` : []))];
  },
  resolve,
  outcome,
  show: () => "by formula",
  faces: (_dice, thrown) => facesOf(thrown),
};
