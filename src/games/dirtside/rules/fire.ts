import { attempt, InputError } from "../../../core/errors.js";
import { counted } from "../../../core/words.js";
import { asRoll, highest, lookUp, type Measures, pick, type Roll, sum } from "../../../dice/roll/roll.js";
import { replayMeasures } from "../../../dice/simulate/replay.js";
import { facesOf } from "../../../study/contract/faces.js";
import type { Thrown } from "../../../study/contract/kind.js";
import { type DirtsideRules, OUTCOMES, type Outcome } from "./data.js";
import type { Hit } from "./hit.js";
import { VOID } from "./rule.js";
import { damageRuleOf } from "./rulebook.js";
import { spelledOut } from "./thrown.js";
import { type Aim, bandsOf, barrelHits, rangeOf, showToHit, type ToHit, toHitOf } from "./to-hit.js";
import type { ToHitRules } from "./to-hit-data.js";

/** A whole shot as plain data: the roll to hit, and the dice that the damage rule throws for each hit. */
export interface Fire {
  readonly toHit: ToHit;
  readonly damage: DirtsideRules["damage"];
  readonly dice: unknown;
  readonly severalHits: ToHitRules["severalHits"];
}

export interface NoShot {
  readonly why: string;
}

const [NONE, DAMAGED, DESTROYED] = (["none", "damaged", "destroyed"] as const).map((it) => OUTCOMES.indexOf(it));

export function fireOf(
  aim: Aim,
  hit: Omit<Hit, "range">,
  rules: DirtsideRules,
  range = rangeOf(aim, rules.toHit),
): Fire | NoShot {
  if (!range) return { why: `the range is past the ${aim.weapon.name}'s ${bandsOf(aim.weapon, rules.toHit).at(-1)}"` };
  const toHit = toHitOf(aim, range, rules.toHit);
  if (!toHit) return { why: "the firer's die falls below a d4" };
  const rule = damageRuleOf(rules);
  const { severalHits } = rules.toHit;
  // A reading that cannot matter stays out of the data, so that `robust` sees that the dice are the same.
  const matters = aim.barrels > 1 && (severalHits !== "firer-voids-all" || rule.outcomeOrVoid !== undefined);
  const dice = rule.resolve({ ...hit, range }, rules);
  return { toHit, damage: rules.damage, dice, severalHits: matters ? severalHits : "worst" };
}

const COMBINED: Readonly<Record<Fire["severalHits"], (results: Roll[]) => Roll>> = {
  worst: (results) => highest(...results),
  "damage-adds": (results) =>
    results.reduce((before, next) =>
      lookUp([before, next], (a, b) => (a === DAMAGED && b === DAMAGED ? DESTROYED : Math.max(a, b))),
    ),
  "firer-voids-all": (results) => lookUp([highest(...results)], (worst) => (worst === VOID ? NONE : worst)),
};

export function fireMeasures(fire: Fire | null): Measures {
  if (!fire) return { hits: asRoll(0), outcome: asRoll(NONE) };
  const { outcome, outcomeOrVoid = outcome } = damageRuleOf(fire);
  const ofHit = fire.severalHits === "firer-voids-all" ? outcomeOrVoid : outcome;
  const hits = barrelHits(fire.toHit);
  const results = hits.map((hit) => pick(hit, [NONE, ofHit(fire.dice)]));
  return { hits: sum(...hits), outcome: COMBINED[fire.severalHits](results) };
}

export const showFire = (fire: Fire): string => `${showToHit(fire.toHit)}, then ${damageRuleOf(fire).show(fire.dice)}`;

/** Scores what was thrown on a real table. Only the barrels that hit have damage dice. */
export function scoreFire(fire: Fire, thrown: Thrown): { hits: number; outcome: Outcome } {
  const targets = fire.toHit.target.map(([label]) => label);
  const named = [...spelledOut(thrown, new Map(targets.length ? [["target", targets]] : []))];
  const isToHit = ([label]: (typeof named)[number]): boolean => label === "firer" || targets.includes(label);
  const aimed = facesOf(new Map(named.filter(isToHit)));
  const struck = damageRuleOf(fire).faces(fire.dice, new Map(named.filter((it) => !isToHit(it))));
  const measures = fireMeasures(fire);
  try {
    const { hits, outcome } = replayMeasures(measures, new Map([...aimed, ...struck]));
    return { hits, outcome: OUTCOMES[outcome] };
  } catch (error) {
    const hits = attempt(() => replayMeasures({ hits: measures.hits }, aimed).hits);
    if (!(error instanceof InputError) || hits === undefined) throw error;
    const advice = hits
      ? `The shot scores ${counted(hits, "hit")}, and each hit needs its own damage dice or chits.`
      : "The shot misses, so give only the dice to hit.";
    throw new InputError(`${error.message} ${advice}`);
  }
}
