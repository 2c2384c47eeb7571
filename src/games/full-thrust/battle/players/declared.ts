import type { DamageOdds } from "../odds/damage-odds.js";
import { TIE } from "../terms.js";

/** A ship stays on a target that is under fire while its salvo keeps this share of its worth there. */
const WORTH_STAYING = 0.9;

/** The fire that has been declared at one target this turn, as the chance of each number of boxes that it will leave. */
export class Declared {
  private any = false;
  private readonly left: Float64Array;

  constructor(boxes: number) {
    this.left = new Float64Array(boxes + 1);
  }

  clear(): void {
    this.any = false;
  }

  /** `boxes` are the target's at the start of the turn, here and below. */
  add({ chances }: DamageOdds, boxes: number): void {
    const { left } = this;
    if (!this.any) left.fill(0)[boxes] = 1;
    this.any = true;
    // Upwards, so that each new chance is made from old ones. No fire is worth anything at 0 boxes, so that is not kept.
    for (let after = 1; after <= boxes; after++) {
      let chance = 0;
      const most = Math.min(chances.length - 1, boxes - after);
      for (let damage = 0; damage <= most; damage++) chance += chances[damage] * left[after + damage];
      left[after] = chance;
    }
  }

  /** The mean damage of more fire, short of overkill. */
  worthOf(fire: DamageOdds, boxes: number): number {
    return this.any ? this.worthAfter(fire, boxes) : fire.against(boxes);
  }

  /** The share of a salvo's worth that the declared fire leaves, or 1 if that is enough to stay on this target. */
  openingFor(fire: DamageOdds, boxes: number): number {
    const share = fire.mean > 0 ? this.worthOf(fire, boxes) / fire.against(boxes) : 1;
    return share >= WORTH_STAYING - TIE ? 1 : share;
  }

  private worthAfter(fire: DamageOdds, boxes: number): number {
    let worth = 0;
    for (let after = 1; after <= boxes; after++) worth += this.left[after] * fire.against(after);
    return worth;
  }
}
