import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { progressOf } from "./judging.js";
import { shareOf } from "./luck.js";
import type { Fighter, Side } from "./sides.js";
import type { Throws } from "./throws.js";

/** An enemy that has yet to take its go is worth so much more, since a kill also saves that go. */
const YET_TO_GO = 1.25;

/** A unit's threat is never taken to be under this share of what it began with: one that is reloading will fire again. */
const LASTING_THREAT = 0.3;

/** The target of one attack: of the enemies that it could change, one of those with fewest shots named at them. */
export function targetOf(
  throws: Throws,
  side: Side,
  unit: Fighter,
  apart: number,
  luck: RandomGenerator,
): Fighter | undefined {
  const { enemy } = side;
  const { targeting } = side.force;
  const attacker = throws.attackerOf(unit.acting, side.situation);
  const takesFirst = targeting === "cheapest" || targeting === "in-order";
  let best: Fighter | undefined;
  let bestWorth = 0;
  let before: Fighter | undefined;
  let progress = 0;
  for (const target of enemy.left) {
    if (best !== undefined && target.named > best.named) continue;
    const { state } = target;
    // Like units mostly stand together, in the list as on the field.
    if (before === undefined || before.state !== state || before.ahead !== target.ahead) {
      const aim = throws.aimOf(attacker, state);
      const range = apart - unit.ahead - target.ahead;
      const shot = throws.shotOf(aim, range, unit.moved);
      if (takesFirst || targeting === "random") progress = shot.chance;
      else progress = shot.progress >= 0 ? shot.progress : progressOf(throws, aim, range, unit.moved);
    }
    before = target;
    if (progress === 0) continue;
    if (takesFirst && target.named === 0) return target;
    let worth = 0;
    if (targeting === "threat") {
      const threat = Math.max(enemy.threatOf(state), LASTING_THREAT * enemy.threatOf(target.start));
      worth = progress * threat * (target.hasGone ? 1 : YET_TO_GO);
    } else if (targeting === "weakest") worth = progress / 2 - state.hp;
    else if (targeting === "random") worth = shareOf(luck);
    if (best === undefined || target.named < best.named || worth > bestWorth) {
      best = target;
      bestWorth = worth;
    }
  }
  return best;
}
