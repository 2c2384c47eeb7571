import { Forbidden } from "../../../core/errors.js";
import { cached, total } from "../../../core/lists.js";
import { fold } from "../../../dice/fold.js";
import { beats, highest, lookUp, lowest, type Roll, roll } from "../../../dice/roll.js";
import { D6 } from "../ruleset.js";
import type { ClassicBattery } from "./classic.js";
import { hasFixedDamage } from "./damage.js";

export const ABILITIES_NEED_FIXED_DAMAGE = "interceptor and attack need beams whose damage is a fixed number";

/** What moving one die by an ability's ±1 would change. `check` is the dice of a check gained (+) or lost (−). */
interface Change {
  readonly damage: number;
  readonly check: number;
  readonly hits: number;
}

/** How one battery's dice fell, and the change that the ±1 would make if it went on this battery. */
interface Fall extends Change {
  readonly change: Change | undefined;
}

/** A roll whose value is an index into a list of outcomes. */
export interface Listed<Outcome> {
  readonly roll: Roll;
  readonly outcomes: readonly Outcome[];
}

/** What a volley does to a fighter: its damage, and the dice of each check that it forces. */
export interface Wound {
  readonly damage: number;
  readonly checks: readonly number[];
}

function listing<Outcome>(make: (index: (outcome: Outcome) => number) => Roll): Listed<Outcome> {
  const outcomes: Outcome[] = [];
  const known = new Map<string, number>();
  const index = (outcome: Outcome): number => cached(known, JSON.stringify(outcome), () => outcomes.push(outcome) - 1);
  return { roll: make(index), outcomes };
}

/** The +1 goes where it adds most and the −1 where it removes most: damage first, then check dice, then hits. */
function chosen(nudge: number, a: Change | undefined, b: Change | undefined): Change | undefined {
  if (!a || !b) return a ?? b;
  return nudge * (b.damage - a.damage || b.check - a.check || b.hits - a.hits) > 0 ? b : a;
}

function fallsOf({ battery, faces, hitOn, damage }: ClassicBattery, nudge: number): Listed<Fall> {
  const checkFor = (boxes: number): number => (boxes > 0 ? battery.checkDice : 0);
  if (nudge === 0 || battery.torpedo) {
    const fall = (boxes: number): Fall => ({
      damage: boxes,
      hits: Math.sign(boxes),
      check: checkFor(boxes),
      change: undefined,
    });
    return listing((index) => lookUp([damage], (boxes) => index(fall(boxes))));
  }
  if (!hasFixedDamage(battery)) throw new Forbidden(ABILITIES_NEED_FIXED_DAMAGE);
  const worth = hitOn.map((hit) => [0, battery.minor, battery.major][hit]);
  const start: Fall = { damage: 0, hits: 0, check: 0, change: undefined };
  return listing((index) =>
    fold(faces, {
      start,
      step(fall, face) {
        const [from, to] = [face - 1, Math.min(D6.sides, Math.max(1, face + nudge)) - 1];
        const change = {
          damage: worth[to] - worth[from],
          check: 0,
          hits: Math.sign(hitOn[to]) - Math.sign(hitOn[from]),
        };
        const hits = fall.hits + Math.sign(hitOn[from]);
        return { damage: fall.damage + worth[from], hits, check: 0, change: chosen(nudge, fall.change, change) };
      },
      key: (fall) => JSON.stringify(fall),
      finish({ damage, hits, change }) {
        const check = checkFor(damage + (change?.damage ?? 0)) - checkFor(damage);
        return index({ damage, hits, check: checkFor(damage), change: change && { ...change, check } });
      },
    }),
  );
}

interface Running {
  readonly amount: number;
  readonly checks: readonly number[];
  readonly change: Change | undefined;
}

const NO_CHECKS: readonly number[] = [];

function withCheck(checks: readonly number[], check: number): readonly number[] {
  if (check === 0) return checks;
  return check > 0 ? [...checks, check].sort((a, b) => a - b) : checks.toSpliced(checks.indexOf(-check), 1);
}

/** Classic fire that must be seen whole: an ability moves one die of all those thrown, or a fighter is the target. */
export class Volley {
  private readonly falls: Listed<Fall>[];

  constructor(
    batteries: readonly ClassicBattery[],
    private readonly nudge: number,
  ) {
    this.falls = batteries.map((battery) => fallsOf(battery, nudge));
  }

  total(measure: "damage" | "hits"): Roll {
    return this.tally(measure, 0, (amount) => amount);
  }

  /** Checks are left out of wounds that fill `boxes`, since the fighter is gone either way. */
  wounds(boxes: number): Listed<Wound> {
    return listing((index) => this.tally("damage", boxes, (damage, checks) => index({ damage, checks })));
  }

  /** 1 when the volley fills the fighter's boxes or a check takes its pilot. */
  kill(boxes: number, lostOn: number): Roll {
    const FILLED = -1;
    const checkDice = this.tally("damage", boxes, (damage, checks) => (damage >= boxes ? FILLED : total(checks)));
    const never = Math.max(0, checkDice.high) + 1;
    const fatal = Array.from({ length: never - 1 }, (_, index) =>
      lookUp([roll(D6, "check")], (face) => (face >= lostOn ? index + 1 : never)),
    );
    const firstFatal = lowest(never, ...fatal);
    return highest(
      beats(0, checkDice),
      lookUp([checkDice, firstFatal], (thrown, first) => Number(first <= thrown)),
    );
  }

  private tally(
    measure: "damage" | "hits",
    boxes: number,
    finish: (amount: number, checks: readonly number[]) => number,
  ): Roll {
    const changes = this.falls.flatMap(({ outcomes }) => outcomes.flatMap((fall) => fall.change ?? []));
    const kinds = new Map<string, number>();
    const ids = new Map(changes.map((it) => [it, cached(kinds, JSON.stringify(it), () => kinds.size + 1)]));
    const surelyFilled = boxes + changes.reduce((most, change) => Math.max(most, -change.damage), 0);
    return fold<Running>(
      this.falls.map((listed) => listed.roll),
      {
        start: { amount: 0, checks: NO_CHECKS, change: undefined },
        step: (running, value, index) => {
          const fall = this.falls[index].outcomes[value];
          const amount = running.amount + fall[measure];
          const checks = boxes && amount < surelyFilled ? withCheck(running.checks, fall.check) : NO_CHECKS;
          return { amount, checks, change: chosen(this.nudge, running.change, fall.change) };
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
