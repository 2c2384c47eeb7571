// One ship's go.
import { PDAF, WITHDRAWN } from "../terms";
import * as ask from "./ask";
import { checkRows, land } from "./attacks";
import { battle, setup } from "./battle";
import { Unit } from "./fleet";
import { Harm, remove } from "./harm";
import { Movement } from "./movement";
import { planFor } from "./plans";
import { Queue } from "./queue";
import { Random } from "./random";
import { Shot } from "./shots";
import { Guns } from "./states";
import { CHOSEN, chooseTargets } from "./targeting";
import * as tell from "./tell";

/** A salvo with all that may come with it. */
function fireInFull(shooter: Unit, target: Unit, shot: Shot, pdaf: bool): void {
  const defence = Movement.defence(shooter, target);
  const table = shot.at(defence);
  for (let magazine = shooter.magazines; magazine; magazine = magazine!.next)
    if (shot.includes(magazine.supply.weapon)) magazine.fired = true;
  if (shooter.fleet.sharesOut) {
    ask.declareFire(target.id, changetype<usize>(table), target.seen.boxes);
    target.underFire = true;
  }
  if (setup.watched)
    tell.aimed(shooter.id, target.id, changetype<usize>(shot), defence, Movement.range(shooter, target), pdaf);
  if (setup.fleetBook) land(target, shot, defence);
  else Harm.inflict(target, table);
}

class Salvo {
  @inline
  static fire(shooter: Unit, target: Unit, shot: Shot): void {
    if (shooter.justThrows) Harm.inflict(target, shot.at(target.defence()));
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

/** Fires at the nearest enemy fighter, chosen at random among equally near ones. */
function firePdaf(ship: Unit): void {
  const enemies = ship.fleet.enemy;
  let nearest: Unit | null = null;
  let tied = 0;
  for (let i = 0; i < enemies.size; i++) {
    const enemy = enemies.units[i];
    if (!enemy.design.fighter || !enemy.seen.active) continue;
    const order = nearest ? Movement.compareRanges(ship, enemy, nearest) : -1;
    if (order < 0) tied = 0;
    if (order <= 0 && (++tied === 1 || Random.below(tied) === 0)) nearest = enemy;
  }
  if (!nearest) return;
  const shot = ship.design.pdafShots[Movement.reach(ship, nearest) >> setup.arcBits];
  if (!shot) return;
  // Next turn it may pick another fighter, and one that it can hurt.
  if (tied > 1) battle.dangerous = 1;
  fireInFull(ship, nearest, shot, true);
}

/** Marks off the shots that a unit has fired. A weapon with none left is gone, as if a check had taken it. */
export function spendShots(unit: Unit): void {
  if (!unit.magazines) return;
  for (let magazine = unit.magazines; magazine; magazine = magazine!.next) {
    if (!magazine.markOff()) continue;
    const group = magazine.supply.group;
    if (setup.watched && unit.active) tell.spent(unit.id, group, unit.guns.working[group], magazine.left);
    if (magazine.left === 0) {
      magazine.empty(unit.guns.working[group]);
      while (unit.guns.working[group] > 0) unit.guns = changetype<Guns>(unit.guns.without(group));
    }
    // Even a shot that could do nothing brings nearer the turn when its unit fires something else, or withdraws.
    battle.dangerous = 1;
  }
  if (unit.design.fighter && unit.active && !unit.guns.armed) remove(unit, WITHDRAWN);
  Queue.settle(unit);
}

function doChores(unit: Unit): void {
  if (!setup.simultaneous) {
    spendShots(unit);
    if (setup.fleetBook) for (let i = 0; i < unit.fleet.enemy.size; i++) checkRows(unit.fleet.enemy.units[i]);
  }
  if (unit.ship.firesPdaf) for (let i = unit.seen.fittings.working[PDAF]; i > 0; i--) firePdaf(unit);
}

export class Go {
  @inline
  static take(unit: Unit): void {
    const guns = unit.seen.guns;
    const enemies = unit.fleet.enemy;
    if (guns.oneSalvo & i32(enemies.queues)) {
      const target = enemies.front;
      const shot = guns.broadside(battle.reach).whole;
      if (target) if (shot) Salvo.fire(unit, target, shot);
    } else firePlanned(unit);
    if (battle.hasChores) doChores(unit);
  }
}
