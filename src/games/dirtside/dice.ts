import { Forbidden } from "../../core/errors.js";
import { type Die, d, showDie } from "../../dice/die.js";
import { beats, highest, lookUp, lowest, pick, type Roll, roll, sum } from "../../dice/roll.js";
import { type Ties, toBeat } from "../../dice/ties.js";
import type { Faces } from "../../engine/replay.js";
import { facesOf } from "../../study/faces.js";
import type { Thrown } from "../../study/kind.js";
import { type DirtsideRules, OUTCOMES } from "./data.js";
import { bandOf, type Hit, levelStruck, meetsSpecialArmour, scaleOf } from "./hit.js";
import type { DamageRule } from "./rule.js";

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
  const { levelDice } = rules;
  if (Math.max(hit.weapon.size, hit.armour) > levelDice.length) {
    throw new Forbidden(`the level_dice of ${rules.name} stop at size and armour ${levelDice.length}`);
  }
  const level = levelStruck(hit, rules);
  return {
    ...martinsDice(hit, rules),
    scale: scaleOf(hit),
    size: levelDice[hit.weapon.size - 1],
    level: levelDice[level - 1] ?? d(levelDice[0].sides, levelDice[0].plus + level - 1),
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

/** "attack 5 7" is short for "effectiveness 5; size 7". */
function fourFaces(thrown: Thrown): Faces {
  const named = new Map<string, readonly string[]>();
  for (const [label, faces] of thrown) {
    const [first, second] = PAIRS.get(label) ?? [];
    if (first) named.set(first, faces.slice(0, 1)).set(second, faces.slice(1));
    else named.set(label, faces);
  }
  return facesOf(named);
}

export const FOUR_DICE: DamageRule<FourDice> = {
  keys: () => ["ties", "level_dice", "effectiveness_dice", "quality_dice", "rear_shift"],
  resolve: fourDice,
  outcome: diceOutcome,
  show: showFourDice,
  faces: (_dice, thrown) => fourFaces(thrown),
};
