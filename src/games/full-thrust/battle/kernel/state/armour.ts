import { blankList, List } from "./list";

/** One unit's layers of armour, outermost first. */
@unmanaged
export class Armour {
  /** In all its layers. */
  left: i32 = 0;
  private layers: List<i32>;

  constructor(
    readonly count: i32,
    private fresh: List<i32>,
  ) {
    this.layers = blankList<i32>(count);
    this.reset();
  }

  reset(): void {
    this.left = 0;
    for (let layer = 0; layer < this.count; layer++) {
      this.layers[layer] = this.fresh[layer];
      this.left += this.fresh[layer];
    }
  }

  /** The first layer that has boxes, or one past the last. */
  outermost(): i32 {
    let layer = 0;
    while (layer < this.count && this.layers[layer] === 0) layer++;
    return layer;
  }

  /** Fills each layer in turn, from this one inwards. */
  soak(from: i32, damage: i32): void {
    this.mark(from, damage, damage);
  }

  /** A piercing hit leaves one box on each layer. */
  pierce(damage: i32): void {
    this.mark(0, damage, 1);
  }

  private mark(from: i32, damage: i32, mostALayer: i32): void {
    let rest = damage;
    for (let layer = from; layer < this.count; layer++) {
      const stopped = min(this.layers[layer], min(rest, mostALayer));
      this.layers[layer] -= stopped;
      rest -= stopped;
    }
    this.left -= damage - rest;
  }
}
