// Missiles, bolts and groups that have found one ship, against its PDS. Battles draw on these same rolls one by one.
import { repeated, total } from "../../../../core/lists.js";
import { counted } from "../../../../core/words.js";
import { beats, highest, lookUp, pick, type Roll, sum } from "../../../../dice/roll/roll.js";
import { editionOf } from "../editions/editions.js";
import { type Fire, fireMeasures, mostDamage } from "../fire/fire.js";
import type { Hits } from "../fire/rule.js";
import type { FullThrustRules } from "../ruleset.js";
import { ATTACKERS, defenceDie, type KillDie, killsOf } from "./point-defence.js";
import { oneHit, onTarget, type Strike } from "./strikes.js";

/** One attacker, resolved to dice. */
export interface Attack extends Pick<Strike, "attacker" | "strength"> {
  /** The die of each PDS that fires at it. */
  readonly defences: readonly KillDie[];
  readonly hit: Fire;
}

/** The PDS are dealt evenly, and any that are left over go to missiles first. */
export function attacksOf(strikes: readonly Strike[], pds: number, screens: number, rules: FullThrustRules): Attack[] {
  const { groups } = editionOf(rules);
  const ordered = strikes.toSorted((a, b) => ATTACKERS.indexOf(a.attacker) - ATTACKERS.indexOf(b.attacker));
  return ordered.map((strike, at) => ({
    attacker: strike.attacker,
    strength: strike.strength,
    defences: repeated(
      Math.ceil((pds - at) / strikes.length) + 0,
      defenceDie("pds", strike.attacker, groups) as KillDie,
    ),
    hit: oneHit(strike, screens, rules),
  }));
}

/** The missiles, strength or fighters that get past point defence. */
export function survivorsOf(attack: Attack): Roll {
  const kills = sum(...attack.defences.map((die) => killsOf(die)));
  return highest(
    0,
    sum(
      onTarget(attack),
      lookUp([kills], (all) => -Math.min(all, attack.strength)),
    ),
  );
}

/** Only the survivors throw their dice. */
export function attackMeasures(attack: Attack): Required<Pick<Hits, "damage" | "hits" | "penetrating">> {
  const survivors = survivorsOf(attack);
  const dice = Array.from({ length: attack.strength }, (_, at) => ({
    isThrown: beats(survivors, at),
    scored: fireMeasures(attack.hit),
  }));
  const all = (measure: keyof Hits): Roll =>
    sum(...dice.map(({ isThrown, scored }) => pick(isThrown, [0, scored[measure] ?? 0])));
  return { damage: all("damage"), hits: all("hits"), penetrating: all("penetrating") };
}

export const mostOfAttacks = (attacks: readonly Attack[]): number =>
  total(attacks.map(({ strength, hit }) => strength * mostDamage(hit)));

export function showAttack({ attacker, strength, defences }: Attack): string {
  const what = {
    salvo: `d${strength} missiles`,
    heavy: "a heavy missile",
    bolt: `a bolt of strength ${strength}`,
    fighters: counted(strength, "fighter"),
    "heavy fighters": counted(strength, "heavy fighter"),
  }[attacker];
  return defences.length > 0 ? `${what} against ${defences.length} PDS` : what;
}
