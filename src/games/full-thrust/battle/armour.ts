import { total } from "../../../core/lists.js";

/** One unit's layers of armour. Each method marks off what the armour stops, and returns what reaches the hull. */
export class Armour {
  /** In all its layers. */
  left = 0;
  readonly whole: number;
  /** Outermost first. */
  private readonly fresh: Int32Array;
  private readonly layers: Int32Array;

  constructor(innermostFirst: readonly number[]) {
    this.fresh = Int32Array.from(innermostFirst).reverse();
    this.layers = this.fresh.slice();
    this.whole = total(innermostFirst);
  }

  reset(): void {
    for (let layer = 0; layer < this.layers.length; layer++) this.layers[layer] = this.fresh[layer];
    this.left = this.whole;
  }

  /** The first layer that has boxes, or one past the last. */
  outermost(): number {
    let layer = 0;
    while (layer < this.layers.length && this.layers[layer] === 0) layer++;
    return layer;
  }

  /** Fills each layer in turn, from this one inwards. */
  soak(from: number, damage: number): number {
    return this.mark(from, damage, damage);
  }

  /** A piercing hit leaves one box on each layer. */
  pierce(damage: number): number {
    return this.mark(0, damage, 1);
  }

  private mark(from: number, damage: number, mostALayer: number): number {
    const { layers } = this;
    let rest = damage;
    for (let layer = from; layer < layers.length; layer++) {
      const stopped = Math.min(layers[layer], rest, mostALayer);
      layers[layer] -= stopped;
      rest -= stopped;
    }
    this.left -= damage - rest;
    return rest;
  }
}
