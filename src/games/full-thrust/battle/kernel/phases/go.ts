// One ship's go.
import { FROM_REAR, PDAF, WITHDRAWN } from "../../terms";
import { Movement } from "../movement/movement";
import { declareFire } from "../players/declared";
import { planFor } from "../players/fire-plans";
import { pdafTarget } from "../players/pdaf";
import { Queue } from "../players/queue";
import { CHOSEN, chooseTargets } from "../players/targeting";
import { battle, setup } from "../state/battle";
import { Unit } from "../state/fleet";
import { Shot } from "../state/shots";
import * as steps from "../state/steps";
import { Guns } from "../state/systems";
import * as tell from "../state/tell";
import { checkRows, land } from "./attacks";
import { Damage, remove } from "./damage";
import { gunsLeftToFire } from "./held-fire";

/** Returns the target's defence from there. */
function takeBearing(shooter: Unit, target: Unit): i32 {
  const defence = Movement.defence(shooter, target);
  shooter.fleet.salvos++;
  shooter.fleet.inches += Movement.range(shooter, target);
  shooter.fleet.fromAstern += i32((defence & FROM_REAR) !== 0);
  return defence;
}

/** A salvo with all that may come with it. */
function fireInFull(shooter: Unit, target: Unit, shot: Shot, pdaf: bool): void {
  const has = shooter.salvoSteps;
  const defence = has & steps.TAKE_BEARING ? takeBearing(shooter, target) : target.defence();
  const table = shot.at(defence);
  if (has & steps.MARK_SHOTS)
    for (let magazine = shooter.magazines; magazine; magazine = magazine!.next)
      if (shot.includes(magazine.weapons.weapon)) magazine.fired = true;
  if (has & steps.DECLARE_FIRE) declareFire(target, table);
  if (has & steps.TELL_AIM)
    tell.aimed(shooter.id, target.id, changetype<usize>(shot), defence, Movement.range(shooter, target), pdaf);
  if (has & steps.MEET_ARMOUR) land(target, shot, defence);
  else Damage.inflict(target, table);
}

class Salvo {
  @inline
  static fire(shooter: Unit, target: Unit, shot: Shot): void {
    if (!shooter.salvoSteps) Damage.inflict(target, shot.at(target.defence()));
    else fireInFull(shooter, target, shot, false);
  }
}

function firePlanned(unit: Unit): void {
  if (!unit.seen.guns.armed) return;
  const targets = chooseTargets(unit, unit.fleet.side.concentrates ? 1 : unit.seen.guns.firecons);
  if (targets === 0) return;
  const plan = planFor(unit, targets);
  for (let salvo = 0; salvo < plan[0]; salvo++)
    Salvo.fire(unit, CHOSEN[plan[2 + 2 * salvo]], changetype<Shot>(plan[1 + 2 * salvo]));
}

/** For the length of its go, the ship is as if it had only the guns that can still fire. */
function fireWhatIsLeft(unit: Unit): void {
  if (unit.isShrouded) return;
  const all = unit.seen.guns;
  unit.seen.guns = gunsLeftToFire(unit);
  firePlanned(unit);
  unit.seen.guns = all;
}

function firePdaf(ship: Unit): void {
  const target = pdafTarget(ship);
  if (target) fireInFull(ship, target, ship.shipClass.pdafShots[Movement.reach(ship, target) >> setup.arcBits]!, true);
}

/** Marks off the shots that a unit has fired. A weapon with none left is gone, as if a check had taken it. */
export function spendShots(unit: Unit): void {
  if (!unit.magazines) return;
  for (let magazine = unit.magazines; magazine; magazine = magazine!.next) {
    if (!magazine.markOff()) continue;
    const group = magazine.weapons.group;
    if (setup.watched && unit.inPlay) tell.spent(unit.id, group, unit.guns.working[group], magazine.left);
    if (magazine.left === 0) {
      magazine.empty(unit.guns.working[group]);
      while (unit.guns.working[group] > 0) unit.guns = changetype<Guns>(unit.guns.without(group));
    }
    // Even a shot that could do nothing brings nearer the turn when its unit fires something else, or withdraws.
    battle.dangerous = 1;
  }
  if (unit.shipClass.fighter && unit.inPlay && !unit.guns.armed) remove(unit, WITHDRAWN);
  Queue.settle(unit);
}

function finishGo(unit: Unit): void {
  const has = unit.goSteps;
  if (has & steps.SPEND_SHOTS) spendShots(unit);
  if (has & steps.CHECK_ROWS) for (let i = 0; i < unit.fleet.enemy.size; i++) checkRows(unit.fleet.enemy.units[i]);
  if (has & steps.FIRE_PDAF) for (let i = unit.seen.systems.working[PDAF]; i > 0; i--) firePdaf(unit);
}

export class Go {
  @inline
  static take(unit: Unit): void {
    const guns = unit.seen.guns;
    if (unit.firesAtFront && guns.oneSalvo) {
      const target = unit.fleet.enemy.front;
      const shot = guns.broadside(battle.reach).whole;
      if (target) if (shot) Salvo.fire(unit, target, shot);
    } else if (setup.ordnance) fireWhatIsLeft(unit);
    else firePlanned(unit);
    if (unit.goSteps) finishGo(unit);
  }
}
