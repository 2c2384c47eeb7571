import { Forbidden } from "../../core/errors.js";
import { type Die, d, showDie } from "../../dice/die.js";
import { type Ties, toBeat } from "../../dice/opposed.js";
import { beats, highest, lookUp, lowest, pick, type Roll, roll, sum } from "../../dice/roll.js";
import { type DirtsideRules, OUTCOMES } from "./data.js";
import { bandOf, type Hit, levelStruck, meetsSpecialArmour, scaleOf } from "./hit.js";

/** A hit resolved to Martin's four dice. */
export interface FourDice {
  readonly effectiveness: Die;
  readonly scale: number;
  readonly size: Die;
  readonly quality: Die;
  readonly level: Die;
  readonly ranked: boolean;
  readonly ties: Ties;
}

const BY_DICE_THAT_BEAT = (["none", "damaged", "destroyed"] as const).map((outcome) => OUTCOMES.indexOf(outcome));

export function fourDice(hit: Hit, rules: DirtsideRules): FourDice {
  const { levelDice } = rules;
  if (Math.max(hit.weapon.size, hit.armour) > levelDice.length) {
    throw new Forbidden(`the level_dice of ${rules.name} stop at size and armour ${levelDice.length}`);
  }
  const level = levelStruck(hit, rules);
  return {
    effectiveness: rules.effectivenessDice[hit.weapon.type.valid[bandOf(hit)]],
    scale: scaleOf(hit),
    size: levelDice[hit.weapon.size - 1],
    quality: rules.qualityDice[meetsSpecialArmour(hit) ? hit.armourType : "standard"],
    level: levelDice[level - 1] ?? d(levelDice[0].sides, levelDice[0].plus + level - 1),
    ranked: rules.damage === "dice-ranked",
    ties: rules.ties,
  };
}

export function diceOutcome(dice: FourDice): Roll {
  const thrown = roll(dice.effectiveness, "effectiveness");
  const effectiveness = dice.scale === 1 ? thrown : lookUp([thrown], (face) => Math.ceil(face * dice.scale));
  const attack = [effectiveness, roll(dice.size, "size")];
  const defence = [roll(dice.quality, "quality"), roll(dice.level, "level")];
  const higher = toBeat(highest(...defence), dice.ties);
  const wins = dice.ranked
    ? [beats(highest(...attack), higher), beats(lowest(...attack), toBeat(lowest(...defence), dice.ties))]
    : attack.map((die) => beats(die, higher));
  return pick(sum(...wins), BY_DICE_THAT_BEAT);
}

export function showFourDice({ effectiveness, scale, size, quality, level }: FourDice): string {
  const scaled = scale > 1 ? " doubled" : scale < 1 ? " halved" : "";
  return `${showDie(effectiveness)}${scaled} + ${showDie(size)} against ${showDie(quality)} + ${showDie(level)}`;
}
