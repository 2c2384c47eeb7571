import { type Die, showDie } from "../../../dice/roll/die.js";
import { beats, highest, lookUp, lowest, pick, type Roll, roll, sum } from "../../../dice/roll/roll.js";
import { type Ties, toBeat } from "../../../dice/roll/ties.js";
import { facesOf } from "../../../study/contract/faces.js";
import { type DirtsideRules, OUTCOMES } from "./data.js";
import { bandOf, type Hit, levelDiceOf, meetsSpecialArmour, scaleOf } from "./hit.js";
import type { DamageRule } from "./rule.js";
import { spelledOut } from "./thrown.js";

/** A hit resolved to Martin's four dice. */
interface FourDice {
  readonly effectiveness: Die;
  readonly scale: number;
  readonly size: Die;
  readonly quality: Die;
  readonly level: Die;
  readonly ranked: boolean;
  readonly ties: Ties;
}

const BY_DICE_THAT_BEAT = (["none", "damaged", "destroyed"] as const).map((outcome) => OUTCOMES.indexOf(outcome));

export const martinsDice = (hit: Hit, rules: DirtsideRules): Pick<FourDice, "effectiveness" | "quality"> => ({
  effectiveness: rules.effectivenessDice[hit.weapon.type.valid[bandOf(hit)]],
  quality: rules.qualityDice[meetsSpecialArmour(hit) ? hit.armourType : "standard"],
});

function fourDice(hit: Hit, rules: DirtsideRules): FourDice {
  return {
    ...martinsDice(hit, rules),
    ...levelDiceOf(hit, rules),
    scale: scaleOf(hit),
    ranked: rules.damage === "dice-ranked",
    ties: rules.ties,
  };
}

function diceOutcome(dice: FourDice): Roll {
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

function showFourDice({ effectiveness, scale, size, quality, level }: FourDice): string {
  const scaled = scale > 1 ? " doubled" : scale < 1 ? " halved" : "";
  return `${showDie(effectiveness)}${scaled} and ${showDie(size)} against ${showDie(quality)} and ${showDie(level)}`;
}

const PAIRS = new Map([
  ["attack", ["effectiveness", "size"]],
  ["defence", ["quality", "level"]],
]);

export const FOUR_DICE: DamageRule<FourDice> = {
  keys: () => ["ties", "level_dice", "effectiveness_dice", "quality_dice", "rear_shift"],
  resolve: fourDice,
  outcome: diceOutcome,
  show: showFourDice,
  faces: (_dice, thrown) => facesOf(spelledOut(thrown, PAIRS)),
};
