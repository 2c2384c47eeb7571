// One trial, fought again and written down.
import { mixOf } from "../../balance/sides/scores.js";
import { RESULTS } from "../../balance/sides/sides.js";
import { Fight } from "./fight.js";
import { styleIn } from "./plans.js";
import type { RulesMakers, Stats } from "./rules.js";
import { farthestIn, type Skirmish } from "./setup.js";
import { storeFor } from "./store.js";
import { SAYINGS } from "./styles.js";
import { sharesIn } from "./trials.js";

/** A unit's stats before and after. */
export type Changed = readonly [before: Stats, after: Stats];

/** Units go by their places in the story's list. */
type Happening =
  | { readonly event: "turn" | "break"; readonly side: number }
  | { readonly event: "move"; readonly unit: number; readonly inches: number }
  | {
      readonly event: "attack";
      readonly unit: number;
      readonly target: number;
      readonly range: number;
      readonly own: Changed;
      /** Undefined for a shot at a wreck. */
      readonly struck: Changed | undefined;
    }
  | { readonly event: "upkeep"; readonly unit: number; readonly own: Changed }
  | { readonly event: "lost"; readonly unit: number; readonly hasFled: boolean };

export type SkirmishEvent = Happening & { readonly turn: number };

export interface Story {
  readonly trial: number;
  readonly units: readonly {
    readonly side: number;
    readonly like: number;
    readonly number: number;
    readonly stats: Stats;
    /** The inches that its side's plan let it move, if it had more. */
    readonly keptTo: number | undefined;
  }[];
  /** How each side played. */
  readonly styles: readonly string[];
  readonly events: readonly SkirmishEvent[];
  readonly result: (typeof RESULTS)[number];
  readonly turns: number;
}

/** `trial` counts from 1. */
export function storyOf(makers: RulesMakers, skirmish: Skirmish, key: Int32Array, trial: number): Story {
  const shares = sharesIn(makers, skirmish);
  const events: SkirmishEvent[] = [];
  let turn = 0;
  const tell = (happening: Happening): void => void events.push({ ...happening, turn });
  const fight = new Fight(storeFor(makers, skirmish.rules, farthestIn(skirmish)).forTrial(), skirmish, {
    turn(now, side) {
      turn = now;
      tell({ event: "turn", side });
    },
    broke: (side) => tell({ event: "break", side }),
    move: (unit, inches) => tell({ event: "move", unit, inches }),
    attack: (unit, target, range, was, is, aimedAt, struck) =>
      tell({
        event: "attack",
        unit,
        target,
        range,
        own: [was.stats, is.stats],
        struck: struck && [aimedAt.stats, struck.stats],
      }),
    upkeep(unit, was, is) {
      if (is !== was) tell({ event: "upkeep", unit, own: [was.stats, is.stats] });
    },
    lost: (unit, hasFled) => tell({ event: "lost", unit, hasFled }),
  });
  const result = RESULTS[fight.run(key, trial - 1, shares.map(mixOf))];
  return {
    trial,
    units: fight.sides.flatMap((own, side) =>
      own.all.map(({ like, number, start }) => ({
        side,
        like,
        number,
        stats: start.stats,
        keptTo: fight.keptTo(side, like),
      })),
    ),
    styles: fight.plans.map((plan) => SAYINGS[styleIn(plan)]),
    events,
    result,
    turns: fight.kernel.turns(),
  };
}
