// How players size up an attack.
import type { Aim, Throws } from "./throws.js";

/** What a change to a target is worth when it shows in no hp, such as a shaken crew, as a share of a kill. */
const MERE_CHANGE = 0.01;

/** A throw with more outcomes than this is judged by its own harm. */
const MOST_LOOKED_PAST = 40;

/** The share of a kill that an attack is worth. It looks one attack ahead, since a shield that is down shows only then. */
export function progressOf(throws: Throws, aim: Aim, range: number, moved: number): number {
  const shot = throws.shotOf(aim, range, moved);
  if (shot.progress >= 0) return shot.progress;
  const { outcomes } = shot.thrown;
  let next = 0;
  if (shot.chance > 0 && outcomes.length <= MOST_LOOKED_PAST && outcomes.some(({ target }) => target?.stats.length)) {
    for (const { chance, target } of outcomes) {
      const after = throws.states.after(aim.target, target);
      if (after.hp <= 0) continue;
      const { harm } = throws.shotOf(throws.aimOf(aim.attacker, after), range, moved);
      next += chance * harm * Math.min(1, after.hp / aim.target.hp);
    }
  }
  shot.progress = Math.max(shot.harm, (shot.harm + next) / 2) + MERE_CHANGE * shot.chance;
  return shot.progress;
}

/** The longest range at which it can change its target, or 0. */
export function reachOf(throws: Throws, aim: Aim, moved: number): number {
  if (aim.reach[moved] < 0) {
    let range = throws.farthest;
    while (range > 0 && throws.shotOf(aim, range, moved).chance === 0) range = aim.bands.nearest[range] - 1;
    aim.reach[moved] = range;
  }
  return aim.reach[moved];
}

/** Its progress at the range that suits it best. */
export function peakOf(throws: Throws, aim: Aim): number {
  let peak = 0;
  for (let range = throws.farthest; range > 0; range = aim.bands.nearest[range] - 1)
    peak = Math.max(peak, progressOf(throws, aim, range, 0));
  return peak;
}
