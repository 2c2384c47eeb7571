import { Forbidden } from "../../../../core/errors.js";
import { cached, total } from "../../../../core/lists.js";
import { fold } from "../../../../dice/roll/fold.js";
import { type OutcomeRoll, outcomeRoll } from "../../../../dice/roll/outcomes.js";
import { beats, highest, lookUp, lowest, type Roll, roll } from "../../../../dice/roll/roll.js";
import { D6 } from "../ruleset.js";
import type { ThrownBattery } from "./rule.js";
import { NO_CHECKS, type Wound } from "./wounds.js";

/*
 * A fighter's ability moves one die of all those thrown, and a fighter checks once for each battery that hurts it.
 * Neither is a sum of dice, and trying every throw would take too long, so a volley is scored in two folds.
 *
 * 1. Each battery's dice fold to a `BatteryResult`: what they did as they fell, and the best `Change` that the
 *    ability's +1 or -1 could make to one of them.
 * 2. Those results fold to a `RunningTotal`, which keeps only the best change so far. It is applied at the end.
 */

export const ABILITIES_NEED_FIXED_DAMAGE = "interceptor and attack need beams whose damage is a fixed number";

/** What moving one die by an ability's ±1 would change. `check` is the dice of a check gained (+) or lost (−). */
interface Change {
  readonly damage: number;
  readonly check: number;
  readonly hits: number;
}

/** What one battery's dice did, and the change that the ±1 would make if it went on this battery. */
interface BatteryResult extends Change {
  readonly change: Change | undefined;
}

/** The +1 goes where it adds most and the −1 where it removes most: damage first, then check dice, then hits. */
function betterChange(modifier: number, a: Change | undefined, b: Change | undefined): Change | undefined {
  if (!a || !b) return a ?? b;
  return modifier * (b.damage - a.damage || b.check - a.check || b.hits - a.hits) > 0 ? b : a;
}

function resultsOf(
  { battery, faces, hitOn, worthOn, damage }: ThrownBattery,
  modifier: number,
): OutcomeRoll<BatteryResult> {
  const checkFor = (boxes: number): number => (boxes > 0 ? battery.checkDice : 0);
  if (modifier === 0 || battery.torpedo) {
    const result = (boxes: number): BatteryResult => ({
      damage: boxes,
      hits: Math.sign(boxes),
      check: checkFor(boxes),
      change: undefined,
    });
    return outcomeRoll((place) => lookUp([damage], (boxes) => place(result(boxes))));
  }
  if (!worthOn) throw new Forbidden(ABILITIES_NEED_FIXED_DAMAGE);
  const start: BatteryResult = { damage: 0, hits: 0, check: 0, change: undefined };
  return outcomeRoll((place) =>
    fold(faces, {
      start,
      step(result, face) {
        const [from, to] = [face - 1, Math.min(D6.sides, Math.max(1, face + modifier)) - 1];
        const change = {
          damage: worthOn[to] - worthOn[from],
          check: 0,
          hits: Math.sign(hitOn[to]) - Math.sign(hitOn[from]),
        };
        const hits = result.hits + Math.sign(hitOn[from]);
        return {
          damage: result.damage + worthOn[from],
          hits,
          check: 0,
          change: betterChange(modifier, result.change, change),
        };
      },
      key: (result) => JSON.stringify(result),
      finish({ damage, hits, change }) {
        const check = checkFor(damage + (change?.damage ?? 0)) - checkFor(damage);
        return place({ damage, hits, check: checkFor(damage), change: change && { ...change, check } });
      },
    }),
  );
}

/** The batteries so far: their damage or hits, the checks that they force, and the best change among them. */
interface RunningTotal {
  readonly amount: number;
  readonly checks: readonly number[];
  readonly change: Change | undefined;
}

/** Sorted, so that the same checks in another order are the same state. A negative check takes one away. */
function withCheck(checks: readonly number[], check: number): readonly number[] {
  if (check === 0) return checks;
  return check > 0 ? [...checks, check].sort((a, b) => a - b) : checks.toSpliced(checks.indexOf(-check), 1);
}

/** 1 when any of the pilot's check dice shows `lostOn` or more. */
function pilotLost(checkDice: Roll, lostOn: number): Roll {
  // How many are thrown is itself rolled, so throw the most, and ask whether the first fatal one is among them.
  const never = Math.max(0, checkDice.high) + 1;
  const fatal = Array.from({ length: never - 1 }, (_, index) =>
    lookUp([roll(D6, "check")], (face) => (face >= lostOn ? index + 1 : never)),
  );
  return lookUp([checkDice, lowest(never, ...fatal)], (thrown, first) => Number(first <= thrown));
}

/** Classic fire that must be seen whole: an ability moves one die of all those thrown, or a fighter is the target. */
export class Volley {
  private readonly results: OutcomeRoll<BatteryResult>[];

  constructor(
    batteries: readonly ThrownBattery[],
    private readonly modifier: number,
  ) {
    this.results = batteries.map((battery) => resultsOf(battery, modifier));
  }

  total(measure: "damage" | "hits"): Roll {
    return this.tally(measure, 0, (amount) => amount);
  }

  /** Checks are left out of wounds that fill `boxes` or take the pilot, since the fighter is gone either way. */
  wounds(boxes: number, lostOn: number): OutcomeRoll<Wound> {
    const hurts = outcomeRoll<Pick<Wound, "damage" | "checks">>((place) =>
      this.tally("damage", boxes, (damage, checks) => place({ damage, checks })),
    );
    const checkDice = lookUp([hurts.roll], (hurt) => total(hurts.outcomes[hurt].checks));
    return outcomeRoll((place) =>
      lookUp([hurts.roll, pilotLost(checkDice, lostOn)], (hurt, lost) => {
        const { damage, checks } = hurts.outcomes[hurt];
        const fatal = lost === 1 && checks.length > 0;
        return place({ damage, penetrating: 0, checks: fatal ? NO_CHECKS : checks, pilotLost: fatal });
      }),
    );
  }

  /** 1 when the volley fills the fighter's boxes or a check takes its pilot. */
  kill(boxes: number, lostOn: number): Roll {
    const FILLED = -1;
    const checkDice = this.tally("damage", boxes, (damage, checks) => (damage >= boxes ? FILLED : total(checks)));
    return highest(beats(0, checkDice), pilotLost(checkDice, lostOn));
  }

  /** The second fold. `boxes` is the fighter's, or 0 when checks are not wanted. */
  private tally(
    measure: "damage" | "hits",
    boxes: number,
    finish: (amount: number, checks: readonly number[]) => number,
  ): Roll {
    const changes = this.results.flatMap(({ outcomes }) => outcomes.flatMap((result) => result.change ?? []));
    // Equal changes share a small number, which keeps the key of a state quick to make.
    const kinds = new Map<string, number>();
    const ids = new Map(changes.map((it) => [it, cached(kinds, JSON.stringify(it), () => kinds.size + 1)]));
    // Past this much damage even a -1 cannot save the fighter, so its checks need not be carried any further.
    const surelyFilled = boxes + changes.reduce((most, change) => Math.max(most, -change.damage), 0);
    return fold<RunningTotal>(
      this.results.map(({ roll }) => roll),
      {
        start: { amount: 0, checks: NO_CHECKS, change: undefined },
        step: (running, value, index) => {
          const result = this.results[index].outcomes[value];
          const amount = running.amount + result[measure];
          const checks = boxes && amount < surelyFilled ? withCheck(running.checks, result.check) : NO_CHECKS;
          return { amount, checks, change: betterChange(this.modifier, running.change, result.change) };
        },
        key({ amount, checks, change }) {
          const packed = amount * (kinds.size + 1) + (change ? (ids.get(change) as number) : 0);
          return checks.length ? `${packed} ${checks}` : packed;
        },
        finish({ amount, checks, change }) {
          const changed = amount + (change?.[measure] ?? 0);
          return finish(changed, changed < boxes ? withCheck(checks, change?.check ?? 0) : NO_CHECKS);
        },
      },
    );
  }
}
