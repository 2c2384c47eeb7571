import { InputError } from "../../core/errors.js";
import { type Die, showDice, showPool } from "../../dice/roll/die.js";
import { digitDie } from "../../dice/roll/digits.js";
import { parseDice } from "../../dice/roll/notation.js";
import { beats, highest, type Measures, roll, sum } from "../../dice/roll/roll.js";
import { TIES_RULING } from "../../dice/roll/ties.js";
import { replayMeasures } from "../../dice/simulate/replay.js";
import { facesOf } from "../../study/contract/faces.js";
import type { Kind } from "../../study/contract/kind.js";
import type { CellSettings } from "../../study/settings/cell-settings.js";
import { chanceMetric } from "../../study/settings/metrics.js";
import type { Setting } from "../../study/settings/settings.js";
import { rollOf } from "../../study/sweep/trial.js";

function readDice(text: string): Die[] {
  const dice = parseDice(text);
  for (const { sides } of dice) {
    const digits = digitDie(sides);
    if (digits)
      throw new InputError(
        `${digits.meanings} Use roll, with (${digits.sum}) for the digits or d(${sides}) for the one die.`,
      );
  }
  return dice;
}

const diceSetting = (name: string, help: string): Setting<Die[]> => ({
  name,
  help,
  required: true,
  control: () => ({ type: "dice" }),
  read: readDice,
  write: (dice) => showDice(dice, " "),
});

const ATTACK = diceSetting("attack", "The attacker's dice, apart by spaces, such as d8 2d10 d12+2");
const DEFENCE = diceSetting("defence", "The defender's dice; each attack die must beat the highest of them");

interface Pools {
  readonly attack: readonly Die[];
  readonly defence: readonly Die[];
}

const poolsOf = (given: CellSettings): Pools => ({ attack: given.get(ATTACK), defence: given.get(DEFENCE) });

/** How many attack dice beat the highest defence die. */
function measuresOf({ attack, defence }: Pools): Measures {
  const score = highest(...defence.map((die) => roll(die, "defence")));
  return { hits: sum(...attack.map((die) => beats(roll(die, "attack"), score))) };
}

const said = (how: string, dice: readonly Die[]): string => `${dice.length > 1 ? `${how} ` : ""}${showPool(dice)}`;

export const OPPOSED: Kind = {
  name: "opposed",
  summary: "The odds of any opposed roll",
  examples: ['--attack "d8 d12" --defence d4..d12', '--attack 2d8 --defence d6+2 --rolled "attack 7 3; defence 4"'],
  form: { title: "Opposed roll", main: ["attack", "defence"], opening: { attack: "d8 d12", defence: "d8" } },
  credits: "The FMA system of opposed rolls is by Ground Zero Games.",
  settings: [ATTACK, DEFENCE],
  traits: [],
  metrics: [
    chanceMetric("p_none", "chance that no die beats the defence", "hits", (hits) => hits === 0),
    chanceMetric("p_minor", "chance that one die beats it", "hits", (hits) => hits === 1),
    chanceMetric("p_major", "chance that two or more beat it", "hits", (hits) => hits >= 2),
  ],
  headline: ["p_none", "p_minor", "p_major"],
  measures: [{ name: "hits", label: "dice that beat the defence" }],
  methods: ["exact", "simulate"],
  trials: 1_000_000,
  resolve(given) {
    const pools = poolsOf(given);
    const dice = `${said("each of", pools.attack)} against ${said("the highest of", pools.defence)}`;
    return { settings: given.values, dice, facts: {}, trial: rollOf(pools, measuresOf) };
  },
  rulings: () => [TIES_RULING],
  score(given, thrown) {
    const { hits } = replayMeasures(measuresOf(poolsOf(given)), facesOf(thrown));
    return { hits, outcome: ["none", "minor"][hits] ?? "major" };
  },
};
