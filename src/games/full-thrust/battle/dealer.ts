import type { Allotment, Shot } from "./armoury.js";
import type { Guns } from "./guns.js";
import type { Targets } from "./targets.js";

/**
 * Deals beams to targets at different ranges or in different arcs. It is the usual deal, except that a battery
 * goes only to a salvo whose target it can reach, and counts the dice that it has there.
 */
export class Dealer {
  /** For each salvo, the place of its target. Set these, then deal. */
  readonly aims: number[] = [];
  /** For each salvo, its shot, or null when no battery was left for it. */
  readonly shots: (Shot | null)[] = [];
  private readonly allotments: Allotment[] = [];
  /** For each group of weapons, the most dice that it has at any salvo's target; 0 once it is dealt. */
  private readonly dice: number[] = [];

  constructor(private readonly targets: Targets) {}

  /** How many beam batteries can reach any of the targets. */
  batteriesInRange(guns: Guns): number {
    let batteries = 0;
    for (let group = 0; group < guns.design.groups.length; group++) {
      let place = 0;
      while (place < this.targets.count && this.diceAt(place, group) === 0) place++;
      if (place < this.targets.count) batteries += guns.working[group];
    }
    return batteries;
  }

  deal(guns: Guns, salvos: number, firecons: number): void {
    const { allotments, dice, aims } = this;
    const groups = guns.design.groups.length;
    for (let salvo = 0; salvo < salvos; salvo++) allotments[salvo] = guns.design.armoury.empty;
    for (let group = 0; group < groups; group++) {
      dice[group] = 0;
      for (let salvo = 0; salvo < salvos; salvo++) dice[group] = Math.max(dice[group], this.diceAt(aims[salvo], group));
    }
    for (;;) {
      let next = 0;
      for (let group = 1; group < groups; group++) if (dice[group] > dice[next]) next = group;
      if (dice[next] === 0) break;
      dice[next] = 0;
      for (let battery = 0; battery < guns.working[next]; battery++) this.dealOne(next, salvos);
    }

    let spare = firecons;
    for (let salvo = 0; salvo < salvos; salvo++) if (allotments[salvo].dice > 0) spare--;
    for (let salvo = 0; salvo < salvos; salvo++) {
      const first = salvo === 0;
      this.shots[salvo] = allotments[salvo].dice
        ? allotments[salvo].shot(first ? 1 + spare : 1, first ? guns.design.nudge : 0)
        : null;
    }
  }

  private diceAt(place: number, group: number): number {
    const battery = this.targets.broadsides[place].byGroup[group];
    return battery && !battery.torpedo ? battery.dice.length : 0;
  }

  private dealOne(group: number, salvos: number): void {
    const { allotments, aims } = this;
    let fewest = -1;
    for (let salvo = 0; salvo < salvos; salvo++) {
      if (this.diceAt(aims[salvo], group) > 0 && (fewest < 0 || allotments[salvo].dice < allotments[fewest].dice))
        fewest = salvo;
    }
    const battery = this.targets.broadsides[aims[fewest]].byGroup[group];
    if (battery) allotments[fewest] = allotments[fewest].with(battery);
  }
}
