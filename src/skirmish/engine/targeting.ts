import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { progressOf } from "./judging.js";
import { shareOf } from "./luck.js";
import type { Fighter, Side } from "./sides.js";
import type { Aim, Throws } from "./throws.js";

/** An enemy that has yet to take its go is worth so much more, since a kill also saves that go. */
const YET_TO_GO = 1.25;

/** A unit's threat is never taken to be under this share of what it began with: one that is reloading will fire again. */
const LASTING_THREAT = 0.3;

/** What an attack on a target is worth to the players: more is better, and 0 means that it could change nothing. */
function worthOf(throws: Throws, side: Side, aim: Aim, target: Fighter, range: number, moved: number): number {
  const { enemy, force } = side;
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
  const { left } = side.enemy;
  const { targeting } = side.force;
  const attacker = throws.attackerOf(unit.acting, side.situation);
  const isRandom = targeting === "random";
  const takesFirst = targeting === "cheapest" || targeting === "in-order";
  const yetToGo = targeting === "threat" ? YET_TO_GO : 1;
  let best: Fighter | undefined;
  let bestWorth = 0;
  let fewest = 1e9;
  for (let at = 0; at < left.length; at++) {
    const target = left[at];
    const { state, seen, named } = target;
    if (named > fewest) continue;
    const range = apart - unit.ahead - target.ahead;
    const place = 2 * range + unit.moved;
    if (seen.attacker !== attacker || seen.state !== state || seen.place !== place) {
      seen.worth = worthOf(throws, side, throws.aimOf(attacker, state), target, range, unit.moved);
      seen.attacker = attacker;
      seen.state = state;
      seen.place = place;
    }
    if (seen.worth === 0) continue;
    if (takesFirst && named === 0) return target;
    const worth = isRandom ? shareOf(luck) : target.hasGone ? seen.worth : seen.worth * yetToGo;
    if (named < fewest || worth > bestWorth) {
      best = target;
      bestWorth = worth;
      fewest = named;
    }
  }
  return best;
}
