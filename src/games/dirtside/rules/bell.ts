import { type Die, d, showDie } from "../../../dice/roll/die.js";
import { highest, lookUp, pick, type Roll, roll, sum } from "../../../dice/roll/roll.js";
import { facesOf } from "../../../study/contract/faces.js";
import { type DirtsideRules, OUTCOMES, type Outcome } from "./data.js";
import { type Hit, levelDiceOf, scaleOf, validityOf } from "./hit.js";
import { type DamageRule, LASTING } from "./rule.js";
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

/** `onTie` is what each face of the tie die comes to, and `onKill` what the higher attack does. No effect is 0. */
function thrown({ impact, size, level }: ThreeDice, onTie: readonly number[], onKill: number): Roll {
  const attack = highest(roll(impact, "impact"), roll(size, "size"));
  const belowLevelOrAbove = lookUp([attack, roll(level, "armour")], (higher, armour) => 1 + Math.sign(higher - armour));
  return pick(belowLevelOrAbove, [0, pick(sum(roll(d(onTie.length), "tie"), -1), onTie), onKill]);
}

const bellOutcome = (dice: ThreeDice): Roll =>
  thrown(
    dice,
    dice.tieRoll.map((outcome) => OUTCOMES.indexOf(outcome)),
    OUTCOMES.indexOf("destroyed"),
  );

/** A 1 that does nothing puts the firer's systems down. The lower special faces immobilise, and the others put the target's down. */
function lastingBell(dice: ThreeDice): Roll {
  const specials = dice.tieRoll.flatMap((outcome, face) => (outcome === "special" ? face : []));
  const onTie = dice.tieRoll.map((outcome, face) => {
    if (outcome === "none") return face === 0 ? LASTING.firerDown : 0;
    if (outcome !== "special") return LASTING[outcome];
    return specials.indexOf(face) < specials.length / 2 ? LASTING.immobile : LASTING.down;
  });
  return thrown(dice, onTie, LASTING.destroyed);
}

const SHORTHANDS = new Map([
  ["attack", ["impact", "size"]],
  ["defence", ["armour"]],
]);

export const BELL: DamageRule<ThreeDice> = {
  keys: () => ["level_dice", "impact_dice", "tie_roll", "rear_shift"],
  resolve: threeDice,
  outcome: bellOutcome,
  lasting: lastingBell,
  show: ({ impact, size, level }) => `${showDie(impact)} and ${showDie(size)} against ${showDie(level)}`,
  faces: (_dice, thrown) => facesOf(spelledOut(thrown, SHORTHANDS)),
};
