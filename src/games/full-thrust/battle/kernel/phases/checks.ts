import { HANDFUL } from "../../terms";
import { setup } from "../state/battle";
import { Unit } from "../state/fleet";
import { Random } from "../state/random";
import { Guns, OtherSystems, State } from "../state/systems";
import * as tell from "../state/tell";

function show(unit: Unit, guns: Guns, systems: OtherSystems, dice: i32, lostOn: i32): void {
  tell.checking(unit.id, dice, lostOn);
  tell.knockedOut(changetype<usize>(guns), changetype<usize>(unit.guns));
  tell.knockedOut(changetype<usize>(systems), changetype<usize>(unit.systems));
}

export class Check {
  /** Each system rolls `dice` d6, and is lost if any shows `lostOn` or more. The guns roll first. */
  @inline
  static systems(unit: Unit, dice: i32, lostOn: i32): void {
    const guns = unit.guns;
    const systems = unit.systems;
    if (guns.dice + systems.dice <= HANDFUL) {
      const lost = Check.losses(guns.dice + systems.dice, dice, lostOn);
      unit.guns = changetype<Guns>(guns.after(lost & ((1 << guns.dice) - 1)));
      unit.systems = changetype<OtherSystems>(systems.after(lost >> guns.dice));
    } else {
      unit.guns = changetype<Guns>(Check.inHandfuls(guns, dice, lostOn));
      unit.systems = changetype<OtherSystems>(Check.inHandfuls(systems, dice, lostOn));
    }
    if (setup.watched) show(unit, guns, systems, dice, lostOn);
  }

  @inline
  private static inHandfuls(start: State, dice: i32, lostOn: i32): State {
    let state = start;
    // From the last handful back, so that the first systems of every state on the way are still those of the start.
    for (let first = (start.dice - 1) & -HANDFUL; first > 0; first -= HANDFUL)
      state = state.withoutEach(start.rolling, first, Check.losses(min(HANDFUL, start.dice - first), dice, lostOn));
    return state.after(Check.losses(min(HANDFUL, start.dice), dice, lostOn));
  }

  /** A bit for each of a handful of systems, which is set if it is lost. */
  @inline
  private static losses(systems: i32, dice: i32, lostOn: i32): i32 {
    let lost = Random.atLeast(lostOn);
    if (dice > 1) for (let die = 1; die < dice; die++) lost |= Random.atLeast(lostOn);
    return lost & ((1 << systems) - 1);
  }
}
