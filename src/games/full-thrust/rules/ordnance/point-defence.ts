// The dice that shoot down fighters, missiles and plasma bolts.
import { repeated } from "../../../../core/lists.js";
import { asRoll, beats, lookUp, pick, type Roll, roll, sum } from "../../../../dice/roll/roll.js";
import { D6 } from "../ruleset.js";
import type { FighterGroup, GroupRules } from "../ships/fighter-group.js";
import type { Defence, Ordnance } from "../ships/weapons.js";

/** In inches: how near an attacker must be to its target, and a ship to a friend that it covers. */
export const CLOSE_BY = 6;

export const ATTACKERS = ["salvo", "heavy", "bolt", "fighters", "heavy fighters"] as const;
export type Attacker = Ordnance | (typeof ATTACKERS)[number];

export interface KillDie {
  /** What each face kills, or takes off a bolt's strength. */
  readonly faces: readonly number[];
  /** The same for the rerolls that a 6 earns, if it earns any. */
  readonly rerolls?: readonly number[];
}

const BEAM = [0, 0, 0, 1, 1, 2];
const SCREENED = [0, 0, 0, 0, 1, 2];
const ON_FIVE = [0, 0, 0, 0, 1, 1];
const ON_SIX = [0, 0, 0, 0, 0, 1];

const againstSwarms = (die: KillDie, heavy = die): Partial<Record<Attacker, KillDie>> => ({
  salvo: die,
  fighters: die,
  "heavy fighters": heavy,
});

/** A system does nothing against an attacker that it lacks here. */
const DICE: Readonly<Record<Defence, Partial<Record<Attacker, KillDie>>>> = {
  pds: {
    ...againstSwarms({ faces: BEAM, rerolls: BEAM }, { faces: SCREENED, rerolls: BEAM }),
    heavy: { faces: ON_FIVE },
    bolt: { faces: ON_SIX },
  },
  beam: { ...againstSwarms({ faces: ON_FIVE, rerolls: ON_FIVE }), heavy: { faces: ON_SIX } },
  kgun: { ...againstSwarms({ faces: ON_FIVE }), heavy: { faces: ON_SIX } },
  scattergun: {
    ...againstSwarms({ faces: [1, 2, 3, 4, 5, 6] }, { faces: [1, 1, 2, 2, 3, 3] }),
    heavy: { faces: repeated(D6.sides, 1) },
    bolt: { faces: BEAM },
  },
};

/** A scattergun that covers a friend does it a box of damage on this face. */
export const STRAY_FACE = 1;

const under = ({ rerolls }: GroupRules, die: KillDie): KillDie => (rerolls ? die : { faces: die.faces });

export function defenceDie(defence: Defence, attacker: Attacker, rules: GroupRules): KillDie | undefined {
  const die = DICE[defence][attacker];
  return die && under(rules, die);
}

export const attackerOf = ({ mods }: FighterGroup): Attacker =>
  mods.includes("heavy") ? "heavy fighters" : "fighters";

/** What a row of faces comes to with +1 on the die. */
export const plusOne = <T>(faces: readonly T[]): T[] => [...faces.slice(1), faces[faces.length - 1]];

/** One fighter's die in a dogfight. */
export function dogfightDie({ type }: FighterGroup, enemy: Attacker, rules: GroupRules): KillDie {
  if (type === "attack" || type === "torpedo") return { faces: ON_SIX };
  const die = defenceDie("pds", enemy, rules) as KillDie;
  return type === "interceptor" ? { ...die, faces: plusOne(die.faces) } : die;
}

/** Each reroll follows a kill, so by then nothing is left to kill. */
const MOST_REROLLS = 10;

const killsOn = (face: Roll, faces: readonly number[]): Roll => lookUp([face], (shown) => faces[shown - 1]);

function rerolled(before: Roll, faces: readonly number[], throwsLeft: number): Roll {
  if (throwsLeft === 0) return asRoll(0);
  const face = roll(D6, "defence");
  return pick(beats(before, D6.sides - 1), [0, sum(killsOn(face, faces), rerolled(face, faces, throwsLeft - 1))]);
}

export function killsOf({ faces, rerolls }: KillDie, face = roll(D6, "defence")): Roll {
  return sum(killsOn(face, faces), rerolls ? rerolled(face, rerolls, MOST_REROLLS) : 0);
}
