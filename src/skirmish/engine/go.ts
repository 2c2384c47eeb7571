// One unit's go at another: all its attacks, each as the last left things.
import type { Contest } from "../../batch/protocol.js";
import { InputError } from "../../core/errors.js";
import { cached } from "../../core/lists.js";
import { blank, type Odds } from "../../dice/odds/odds.js";
import { luckOf, shareOf } from "./luck.js";
import type { Circumstances, RulesData, RulesMakers, Stats } from "./rules.js";
import type { Outcome, State, Throw } from "./states.js";
import { rulesOf } from "./store.js";
import { Throws, TooManyThrows } from "./throws.js";

export interface Go {
  readonly rules: RulesData;
  readonly attacker: Stats;
  readonly target: Stats;
  readonly at: Circumstances;
}

/** What becomes of the target. */
export const FATES = ["unchanged", "changed", "lost"] as const;

interface SoFar {
  readonly attacker: State;
  /** Once it is lost, as it last stood. */
  readonly target: State;
  readonly damage: number;
  readonly isLost: boolean;
}

const MOST = { throws: 10_000, bytes: 100e6, steps: 5e6 };

class Attacks {
  readonly start: SoFar;
  private readonly throws: Throws;

  constructor(
    makers: RulesMakers,
    private readonly go: Go,
  ) {
    this.throws = new Throws(rulesOf(makers, go.rules), go.at.range, () => {
      if (this.throws.effort > MOST.throws || this.throws.states.bytes > MOST.bytes) throw new TooManyThrows();
    });
    const [attacker, target] = [go.attacker, go.target].map((stats) => this.throws.states.of(stats));
    this.start = { attacker, target, damage: 0, isLost: false };
  }

  /** Undefined when it can do no more. */
  next({ attacker, target }: SoFar): Throw | undefined {
    if (attacker.hp <= 0) return undefined;
    const { throws } = this;
    const { at } = this.go;
    const shot = throws.shotOf(throws.aimOf(throws.attackerOf(attacker, at), target), at.range, at.moved);
    return shot.chance > 0 ? shot.thrown : undefined;
  }

  after(before: SoFar, outcome: Outcome): SoFar {
    const { states } = this.throws;
    const struck = states.after(before.target, outcome.target);
    const isLost = before.isLost || struck.hp <= 0;
    return {
      attacker: states.after(before.attacker, outcome.my),
      target: isLost ? before.target : struck,
      damage: before.damage + Math.max(0, before.target.hp - struck.hp),
      isLost,
    };
  }

  /** Each measure's weights, for some ends of the go. */
  tally(mostDamage: number): { counts: Record<string, Odds>; add(end: SoFar, weight: number): void } {
    const { target } = this.start;
    const counts = { damage: blank(0, mostDamage), hp_lost: blank(0, target.hp), fate: blank(0, FATES.length - 1) };
    const add = (end: SoFar, weight: number): void => {
      counts.damage.weights[end.damage] += weight;
      counts.hp_lost.weights[end.isLost ? target.hp : Math.max(0, target.hp - end.target.hp)] += weight;
      counts.fate.weights[end.isLost ? 2 : Number(end.target !== target)] += weight;
    };
    return { counts, add };
  }
}

export function exactGo(makers: RulesMakers, go: Go): Record<string, Odds> {
  const attacks = new Attacks(makers, go);
  let ends = [{ end: attacks.start, chance: 1 }];
  let steps = 0;
  for (let made = 0; made < attacks.start.attacker.attacks; made++) {
    const next = new Map<string, (typeof ends)[number]>();
    const add = (end: SoFar, chance: number): void => {
      if (++steps > MOST.steps)
        throw new InputError("this go has too many outcomes to work out. Give it fewer attacks.");
      const key = `${end.attacker.id} ${end.target.id} ${end.damage} ${end.isLost}`;
      cached(next, key, () => ({ end, chance: 0 })).chance += chance;
    };
    for (const { end, chance } of ends) {
      const thrown = attacks.next(end);
      if (!thrown) add(end, chance);
      for (const outcome of thrown?.outcomes ?? []) add(attacks.after(end, outcome), chance * outcome.chance);
    }
    ends = [...next.values()];
  }
  const { counts, add } = attacks.tally(ends.reduce((most, { end }) => Math.max(most, end.damage), 0));
  for (const { end, chance } of ends) add(end, chance);
  return counts;
}

export const goContest = (makers: RulesMakers): Contest<Go> => ({
  counter(go) {
    const attacks = new Attacks(makers, go);
    const mostDamage = exactGo(makers, go).damage.weights.length - 1;
    return ({ key, first, trials }) => {
      const { counts, add } = attacks.tally(mostDamage);
      for (let trial = first; trial < first + trials; trial++) {
        const luck = luckOf(key, trial);
        let end = attacks.start;
        for (let left = end.attacker.attacks; left > 0; left--) {
          const thrown = attacks.next(end);
          if (thrown) end = attacks.after(end, thrown.at(shareOf(luck)));
        }
        add(end, 1);
      }
      return { counts };
    };
  },
});
