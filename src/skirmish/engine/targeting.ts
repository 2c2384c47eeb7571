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

/** The target of one attack: of the enemies that it could change, one of those with fewest shots named at them. */
export function targetOf(
  throws: Throws,
  side: Side,
  unit: Fighter,
  apart: number,
  luck: RandomGenerator,
): Fighter | undefined {
  const attacker = throws.attackerOf(unit.acting, side.situation);
  if (attacker.isIdle) return undefined;
  const { left } = side.enemy;
  const { worths, isRandom, takesFirst } = side;
  const { id } = attacker;
  const { moved } = unit;
  const gap = apart - unit.ahead;
  const yetToGo = side.weighsThreat ? YET_TO_GO : 1;
  let best: Fighter | undefined;
  let bestWorth = 0;
  let last: Fighter | undefined;
  let place = 0;
  let fewest = 1e9;
  for (let at = 0; at < left.length; at++) {
    const target = left[at];
    const { named } = target;
    if (named > fewest) continue;
    // Like units mostly stand together, and as they began.
    if (last === undefined || target.state !== last.state || target.ahead !== last.ahead || target.like !== last.like) {
      const range = gap - target.ahead;
      place = worths.find(id, target.state.id, target.like, 2 * range + moved);
      if (place < 0) {
        place = ~place;
        const found = worthOf(throws, side, attacker, target, range, moved);
        worths.set(place, id, target.state.id, target.like, 2 * range + moved, found);
      }
      last = target;
    }
    let worth = worths.values[place];
    if (worth === 0) continue;
    if (takesFirst && named === 0) return target;
    if (isRandom) worth = shareOf(luck);
    else if (!target.hasGone) worth *= yetToGo;
    if (named < fewest || worth > bestWorth) {
      best = target;
      bestWorth = worth;
      fewest = named;
    }
  }
  return best;
}
