import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { progressOf } from "./judging.js";
import { shareOf } from "./luck.js";
import type { Fighter, Side } from "./sides.js";
import type { Attacker, Throws } from "./throws.js";

/** An enemy that has yet to take its go is worth so much more, since a kill also saves that go. */
const YET_TO_GO = 1.25;

/** A unit's threat is never taken to be under this share of what it began with: one that is reloading will fire again. */
const LASTING_THREAT = 0.3;

/** What an attack on a target is worth to the players: more is better, and 0 means that it could change nothing. */
function worthOf(
  throws: Throws,
  side: Side,
  attacker: Attacker,
  target: Fighter,
  range: number,
  moved: number,
): number {
  const { enemy, force } = side;
  const aim = throws.aimOf(attacker, target.state);
  if (throws.shotOf(aim, range, moved).chance === 0) return 0;
  if (force.targeting !== "threat" && force.targeting !== "weakest") return 1;
  const progress = progressOf(throws, aim, range, moved);
  if (force.targeting === "weakest") return 1 / (target.state.hp + 1 - progress / 2);
  return progress * Math.max(enemy.threatOf(target.state), LASTING_THREAT * enemy.threatOf(target.start));
}

/** What one attacker makes of each enemy that is left, in their order. A group's like units mostly share one look. */
export function weighTargets(throws: Throws, side: Side, attacker: Attacker, gap: number, moved: number): void {
  const { left } = side.enemy;
  const { worths, weights } = side;
  const { id } = attacker;
  const yetToGo = side.weighsThreat ? YET_TO_GO : 1;
  let last: Fighter | undefined;
  let worth = 0;
  for (let at = 0; at < left.length; at++) {
    const target = left[at];
    // Like units mostly stand together, and as they began.
    if (last === undefined || target.state !== last.state || target.ahead !== last.ahead || target.like !== last.like) {
      const range = gap - target.ahead;
      const place = worths.find(id, target.state.id, target.like, 2 * range + moved);
      if (place >= 0) worth = worths.values[place];
      else {
        worth = worthOf(throws, side, attacker, target, range, moved);
        worths.set(~place, id, target.state.id, target.like, 2 * range + moved, worth);
      }
      last = target;
    }
    weights[at] = target.hasGone ? worth : worth * yetToGo;
  }
}

/** The target of one attack: of the enemies that it could change, one of those with fewest shots named at them. */
export function targetOf({ enemy, weights, isRandom, takesFirst }: Side, luck: RandomGenerator): Fighter | undefined {
  const { left } = enemy;
  let best = -1;
  let bestWorth = 0;
  let fewest = 1e9;
  for (let at = 0; at < left.length; at++) {
    let worth = weights[at];
    const { named } = left[at];
    if (worth === 0 || named > fewest) continue;
    if (takesFirst && named === 0) return left[at];
    if (isRandom) worth = shareOf(luck);
    if (named < fewest || worth > bestWorth) {
      best = at;
      bestWorth = worth;
      fewest = named;
    }
  }
  return best < 0 ? undefined : left[best];
}
