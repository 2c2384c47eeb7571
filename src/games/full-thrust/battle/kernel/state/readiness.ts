import { blankList, List } from "./list";
import { ShipClass } from "./setup";

/** What a ship has to keep track of in a battle with ordnance. The lists are by group of weapons. */
@unmanaged
export class Readiness {
  /** The shots in each magazine or rack, and the turn on which a bolt launcher can next fire. */
  shots: List<i32>;
  readyOn: List<i32>;
  /** This turn: how many guns have fired as point defence, and how many were working then. */
  defended: List<i32>;
  outOf: List<i32>;
  /** As the enemy sees it this turn: its point defence, the attackers sent at it, and the damage expected of them. */
  guard: i32 = 0;
  attackers: i32 = 0;
  spokenFor: f64 = 0;

  constructor(private shipClass: ShipClass) {
    this.shots = blankList<i32>(shipClass.groups);
    this.readyOn = blankList<i32>(shipClass.groups);
    this.defended = blankList<i32>(shipClass.groups);
    this.outOf = blankList<i32>(shipClass.groups);
  }

  reset(): void {
    for (let launcher = this.shipClass.launchers; launcher; launcher = launcher!.next) {
      this.shots[launcher.store] = launcher.shots;
      this.readyOn[launcher.group] = 0;
    }
  }

  startTurn(): void {
    for (let gun = this.shipClass.defenceGuns; gun; gun = gun!.next) this.defended[gun.group] = 0;
    this.attackers = 0;
    this.spokenFor = 0;
  }
}
