// One trial, fought again and written down.
import { RESULTS } from "../../balance/sides/sides.js";
import { Fight } from "./fight.js";
import { SAYINGS, sayingOf } from "./plans.js";
import type { RulesMakers, Stats } from "./rules.js";
import { farthestIn, type Skirmish } from "./setup.js";
import type { Fighter } from "./sides.js";
import { storeFor } from "./store.js";
import { mixesOf, play, sharesIn } from "./trials.js";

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
  const fight = new Fight(storeFor(makers, skirmish.rules, farthestIn(skirmish)).forTrial(), skirmish);
  const all = fight.sides.flatMap((side) => side.all);
  const events: SkirmishEvent[] = [];
  const tell = (happening: Happening): void => void events.push({ ...happening, turn: fight.turn });
  const placeOf = (unit: Fighter): number => all.indexOf(unit);
  fight.observer = {
    turn: (first) => tell({ event: "turn", side: fight.sides.indexOf(first) }),
    broke: (side) => tell({ event: "break", side: fight.sides.indexOf(side) }),
    move: (unit, inches) => tell({ event: "move", unit: placeOf(unit), inches }),
    attack: (unit, target, range, [own, struck], isWasted) =>
      tell({
        event: "attack",
        unit: placeOf(unit),
        target: placeOf(target),
        range,
        own: [own.stats, unit.acting.stats],
        struck: isWasted ? undefined : [struck.stats, target.state.stats],
      }),
    upkeep(unit, before) {
      if (unit.state !== before) tell({ event: "upkeep", unit: placeOf(unit), own: [before.stats, unit.state.stats] });
    },
    lost: (unit, hasFled) => tell({ event: "lost", unit: placeOf(unit), hasFled }),
  };
  const result = RESULTS[play(fight, key, trial - 1, mixesOf(shares))];
  return {
    trial,
    units: fight.sides.flatMap((own, side) =>
      own.all.map(({ like, number, start }) => ({ side, like, number, stats: start.stats })),
    ),
    styles: fight.sides.map(({ plan }) => SAYINGS[sayingOf(plan)]),
    events,
    result,
    turns: fight.turn,
  };
}
