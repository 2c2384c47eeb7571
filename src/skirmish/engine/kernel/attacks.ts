// The rules of attacking.
import { added, after, attackerOf, isIdle, shotOf } from "./odds";
import { blue, Fighter, NOBODY, ONE_SHOT, red, Side } from "./sides";
import { NO_CHANGE, State } from "./states";
import { targetOf } from "./targeting";
import * as tell from "./tell";
import { trial } from "./trial";

/** A shot that a group has named. They are used again and again. */
@unmanaged
class Named {
  unit: Fighter = NOBODY;
  target: Fighter = NOBODY;
  state: State = changetype<State>(0);
  next: Named | null = null;
}

const WORK_OF_AN_ATTACK = 8;

const firstNamed = new Named();

export function look(): void {
  red.look(trial.turn);
  blue.look(trial.turn);
}

export function lose(side: Side, unit: Fighter, hasFled: bool): void {
  side.remove(unit);
  if (hasFled) side.fled++;
  else if (trial.firstKill === 0) trial.firstKill = trial.turn;
  if (!trial.isAtOnce) look();
  if (trial.isWatched) tell.lost(unit.place, hasFled);
}

/** Under simultaneous fire the enemy may have changed the attacker too, and then the two changes add up. */
function changeAttacker(unit: Fighter, change: i32): void {
  const before = unit.acting;
  unit.acting = after(before, change);
  if (unit.state === before) unit.become(unit.acting);
  else if (unit.acting !== before) unit.become(added(unit.state, before, unit.acting));
}

/** A shot at a wreck is thrown at the state that was named, for what it costs the attacker. */
function strike(side: Side, unit: Fighter, target: Fighter, state: State): void {
  const range = trial.range - unit.ahead - target.ahead;
  const before = unit.acting;
  const thrown = shotOf(attackerOf(side, before), state, range, unit.moved);
  if (!thrown) return;
  trial.hasFought = true;
  const outcome = thrown.roll();
  const isWasted = !target.isIn;
  if (!isWasted) {
    target.become(after(state, outcome.target));
    if (!trial.isAtOnce) target.acting = target.state;
  }
  if (outcome.my !== NO_CHANGE) changeAttacker(unit, outcome.my);
  if (trial.isWatched)
    tell.attack(unit.place, target.place, range, before.id, unit.acting.id, state.id, isWasted ? -1 : target.state.id);
  if (!isWasted && target.state.hp <= 0) {
    side.overkill -= target.state.hp;
    lose(side.enemy, target, false);
  }
  if (unit.isIn && unit.state.hp <= 0) lose(side, unit, false);
}

/** A group names all its targets before it rolls. */
export function attackWith(side: Side, leader: Fighter): void {
  let free = firstNamed;
  for (let unit = leader; unit && unit !== leader.afterGroup; unit = unit.next) {
    if (!unit.isGoing) continue;
    unit.goes = 1;
    for (let left = unit.acting.attacks; left > 0 && unit.acting.hp > 0; left--) {
      const attacker = attackerOf(side, unit.acting);
      if (isIdle(attacker)) break;
      trial.work += WORK_OF_AN_ATTACK + side.enemy.left;
      const target = targetOf(side, attacker, trial.range - unit.ahead, unit.moved);
      if (!target) break;
      if (!trial.isInGroups) {
        strike(side, unit, target, target.state);
        continue;
      }
      target.standing -= ONE_SHOT;
      free.unit = unit;
      free.target = target;
      free.state = target.state;
      if (!free.next) free.next = new Named();
      free = changetype<Named>(free.next);
    }
  }
  for (let shot = firstNamed; shot !== free; shot = changetype<Named>(shot.next)) {
    const target = shot.target;
    target.forgetShots();
    if (shot.unit.acting.hp > 0) strike(side, shot.unit, target, target.isIn ? target.state : shot.state);
  }
}
