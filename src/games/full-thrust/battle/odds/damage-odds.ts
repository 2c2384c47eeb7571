import { convolve, type Odds, topOf } from "../../../../dice/odds/odds.js";

/** A ship with many fire controls meets new sums of salvos without end, so past this they are all forgotten. */
const MOST_SUM_BYTES = 16e6;
let sumBytes = 0;
const withSums: DamageOdds[] = [];

/** The damage that some salvos may do to one target, in the forms that doctrine and pilots ask for. */
export class DamageOdds {
  readonly mean: number;
  /** By damage. */
  readonly chances: readonly number[];
  /** The mean of min(damage, boxes), by boxes. */
  private readonly useful: Float64Array;
  private readonly sums = new Map<DamageOdds, DamageOdds>();

  /** `odds` must start at 0 damage. */
  constructor(private readonly odds: Odds) {
    this.chances = odds.weights;
    this.useful = new Float64Array(topOf(odds) + 1);
    let atLeast = 0;
    for (let boxes = topOf(odds); boxes > 0; boxes--) {
      atLeast += odds.weights[boxes - odds.low] ?? 0;
      this.useful[boxes] = atLeast;
    }
    for (let boxes = 1; boxes < this.useful.length; boxes++) this.useful[boxes] += this.useful[boxes - 1];
    this.mean = this.useful[this.useful.length - 1];
  }

  /** Roughly, what it takes to keep. */
  get bytes(): number {
    return 600 + 16 * this.useful.length;
  }

  private static forgetSums(): void {
    for (const odds of withSums.splice(0)) odds.sums.clear();
    sumBytes = 0;
  }

  against(boxes: number): number {
    return this.useful[Math.min(boxes, this.useful.length - 1)];
  }

  plus(other: DamageOdds): DamageOdds {
    return this.sums.get(other) ?? this.addUp(other);
  }

  private addUp(other: DamageOdds): DamageOdds {
    const sum = new DamageOdds(convolve(this.odds, other.odds));
    sumBytes += sum.bytes;
    if (sumBytes > MOST_SUM_BYTES) DamageOdds.forgetSums();
    if (this.sums.size === 0) withSums.push(this);
    this.sums.set(other, sum);
    return sum;
  }
}
