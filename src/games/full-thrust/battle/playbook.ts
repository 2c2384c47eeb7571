import { FirePlan } from "./doctrine.js";
import type { Unit } from "./fleet.js";
import type { Movement } from "./movement.js";

import { MOST_TARGETS, notePlan, recallPlan, type Salvo, salvoBefore, situation } from "./plans.js";

const BOX_BITS = 16;

/** Finds a ship's salvos: among the plans made before if it can, or else by its doctrine. */
export class Playbook {
  private readonly plan: FirePlan;

  constructor(
    private readonly movement: Movement,
    units: readonly Unit[],
    joins: boolean,
  ) {
    this.plan = new FirePlan(movement, units, joins);
  }

  salvosFor(shooter: Unit, chosen: readonly Unit[], count: number): Salvo | null {
    const { seeksBest, sharesOut } = shooter.fleet;
    // Fire that is already declared would be part of the situation, and is hardly ever the same twice.
    if (sharesOut || count > MOST_TARGETS) return this.workOut(shooter, chosen, count);
    const { guns } = shooter.seen;
    situation[0] = 2 * count + seeksBest;
    for (let place = 0; place < count; place++) {
      const target = chosen[place];
      situation[1 + 2 * place] = guns.broadside(this.movement.reach(shooter, target)).id;
      situation[2 + 2 * place] = (this.movement.defence(shooter, target) << BOX_BITS) | (seeksBest * target.seen.boxes);
    }
    return recallPlan(1 + 2 * count) ?? notePlan(this.workOut(shooter, chosen, count));
  }

  private workOut(shooter: Unit, chosen: readonly Unit[], count: number): Salvo | null {
    const { plan } = this;
    plan.make(shooter, chosen, count);
    let salvos: Salvo | null = null;
    for (let at = plan.count - 1; at >= 0; at--)
      salvos = salvoBefore(salvos, plan.shots[at], chosen.indexOf(plan.victims[at]));
    return salvos;
  }
}
