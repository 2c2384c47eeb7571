// Marks off damage, and makes the checks that it forces.
import { DESTROYED, ESCAPED, LEFT_TABLE, PILOT_LOST, STRUCK, WITHDRAWN } from "../../terms";
import { Queue } from "../players/queue";
import { battle, setup } from "../state/battle";
import { Unit } from "../state/fleet";
import { D6_SIDES, Random } from "../state/random";
import { damageIn, Table, Wound } from "../state/shots";
import { CHECK_FIGHTER, TELL_HIT } from "../state/steps";
import * as tell from "../state/tell";
import { Check } from "./checks";

export function remove(unit: Unit, fate: i32): void {
  unit.fate = fate;
  unit.nextMark = unit.boxes;
  unit.fleet.left--;
  unit.fleet.withdrawn += i32(fate === WITHDRAWN || fate === LEFT_TABLE || fate === STRUCK);
  unit.fleet.offTable += i32(fate === LEFT_TABLE || fate === ESCAPED);
  unit.fleet.escaped += i32(fate === ESCAPED);
  Queue.leave(unit);
  if (setup.watched) tell.lost(unit.id, fate);
}

/** Damage has taken a unit's last box, or has landed on one that was already gone. */
export function overkill(target: Unit, damage: i32): void {
  target.fleet.enemy.overkill += target.inPlay ? -target.hullLeft() : damage;
  if (target.inPlay) remove(target, DESTROYED);
}

/** The one more die of a threshold check, on which a ship surrenders. */
export function testColours(ship: Unit, strikesOn: i32): void {
  if (1 + Random.below(D6_SIDES) >= strikesOn) remove(ship, STRUCK);
}

function woundFighter(fighter: Unit, wound: Wound): void {
  if (wound.pilotLost) remove(fighter, PILOT_LOST);
  for (let i = 0; i < wound.checkCount && fighter.inPlay; i++) {
    Check.systems(fighter, wound.checks[i], setup.fighterLostOn);
    if (!fighter.guns.armed) remove(fighter, WITHDRAWN);
  }
}

function takeEffect(target: Unit, table: Table, outcome: i32): void {
  if (target.hitSteps & TELL_HIT) tell.landed(damageIn(outcome), target.inPlay ? max(0, target.boxes) : 0, 0, 0);
  if (target.isOut || target.boxes <= 0) {
    overkill(target, damageIn(outcome));
    return;
  }
  if (target.hitSteps & CHECK_FIGHTER) woundFighter(target, table.woundOf(outcome));
  Damage.checkEachRow(target);
}

export class Damage {
  /** Under the 2nd edition: a check for each row that has been filled. */
  @inline
  static checkEachRow(ship: Unit): void {
    const shipClass = ship.shipClass;
    while (ship.inPlay && ship.boxes <= ship.nextMark) {
      const row = ship.rowsFilled++;
      Check.systems(ship, 1, shipClass.lostOns[row]);
      ship.nextMark = shipClass.marks[ship.rowsFilled];
      if (shipClass.strikeOns) testColours(ship, shipClass.strikeOns![row]);
    }
  }

  /** Under the 2nd edition, where a check follows at once on each full row. */
  @inline
  static inflict(target: Unit, table: Table): void {
    const outcome = table.draw();
    battle.dangerous |= i32(table.canHurt);
    target.boxes -= damageIn(outcome);
    if (target.boxes <= target.nextMark || target.hitSteps) takeEffect(target, table, outcome);
    Queue.settle(target);
  }
}
