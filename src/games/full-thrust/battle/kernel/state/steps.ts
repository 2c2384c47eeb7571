// The rules that only some units need. Each runs only if the unit has its bit, and a unit with no bits takes the short
// path, so no list of exceptions has to be kept in step with the rules.

/** With each salvo that it fires. */
export const TAKE_BEARING = 1 << 0;
export const MARK_SHOTS = 1 << 1;
export const DECLARE_FIRE = 1 << 2;
export const TELL_AIM = 1 << 3;
export const MEET_ARMOUR = 1 << 4;

/** With each hit that it takes, even one that fills no row. */
export const CHECK_FIGHTER = 1 << 0;
export const TELL_HIT = 1 << 1;

/** At the end of its go. */
export const SPEND_SHOTS = 1 << 0;
export const CHECK_ROWS = 1 << 1;
export const FIRE_PDAF = 1 << 2;

export function stepIf(applies: bool, step: i32): i32 {
  return applies ? step : 0;
}
