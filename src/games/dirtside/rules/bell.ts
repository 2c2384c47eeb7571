import { type Die, d, showDie } from "../../../dice/roll/die.js";
import { highest, lookUp, pick, type Roll, roll, sum } from "../../../dice/roll/roll.js";
import { facesOf } from "../../../study/contract/faces.js";
import { type DirtsideRules, OUTCOMES, type Outcome } from "./data.js";
import { type Hit, levelDiceOf, scaleOf, validityOf } from "./hit.js";
import type { DamageRule } from "./rule.js";
import { spelledOut } from "./thrown.js";

/** A hit resolved to Brian Bell's three dice. */
interface ThreeDice {
  readonly impact: Die;
  readonly size: Die;
  readonly level: Die;
  readonly tieRoll: readonly Outcome[];
}

function threeDice(hit: Hit, rules: DirtsideRules): ThreeDice {
  const scale = scaleOf(hit);
  const impact = rules.impactDice[scale > 1 ? "doubled" : scale < 1 ? "halved" : validityOf(hit)];
  return { impact, ...levelDiceOf(hit, rules), tieRoll: rules.tieRoll };
}

function bellOutcome({ impact, size, level, tieRoll }: ThreeDice): Roll {
  const attack = highest(roll(impact, "impact"), roll(size, "size"));
  const belowLevelOrAbove = lookUp([attack, roll(level, "armour")], (higher, armour) => 1 + Math.sign(higher - armour));
  const onTie = pick(
    sum(roll(d(tieRoll.length), "tie"), -1),
    tieRoll.map((outcome) => OUTCOMES.indexOf(outcome)),
  );
  return pick(belowLevelOrAbove, [OUTCOMES.indexOf("none"), onTie, OUTCOMES.indexOf("destroyed")]);
}

const SHORTHANDS = new Map([
  ["attack", ["impact", "size"]],
  ["defence", ["armour"]],
]);

export const BELL: DamageRule<ThreeDice> = {
  keys: () => ["level_dice", "impact_dice", "tie_roll", "rear_shift"],
  resolve: threeDice,
  outcome: bellOutcome,
  show: ({ impact, size, level }) => `${showDie(impact)} and ${showDie(size)} against ${showDie(level)}`,
  faces: (_dice, thrown) => facesOf(spelledOut(thrown, SHORTHANDS)),
};
