import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { generatorFor } from "../../batch/generator.js";
import { type Counts, pointsOf } from "./model.js";

/** Two fleets, and how far red's points are from what was wanted, as a share. */
export interface Pairing {
  readonly red: Counts;
  readonly blue: Counts;
  readonly miss: number;
}

/** A fleet mixes so many classes of unit, as a player's would. */
const CLASSES = { fewest: 2, most: 4 };
/** A fleet's points lie within this share of the budget, less what is left over. */
const LATITUDE = 0.1;
/** Half a per cent in points is worth about one win in 100. */
const NEAR_ENOUGH = 0.005;
const TRIES = { red: 12, blue: 60 };

/** Draws mixed fleets at random. */
export class RandomFleets {
  private readonly random: RandomGenerator;

  constructor(
    seed: number,
    key: string,
    private readonly mostUnits: number,
  ) {
    this.random = generatorFor(seed, key);
  }

  /** Evenly between -1 and 1. */
  offset(): number {
    return 2 * uniformFloat64(this.random) - 1;
  }

  /**
   * Red has a unit of the `featured` class, and about `ratio` times blue's points. Of the pairings that are `wanted`,
   * this is the first that is near enough, or else the nearest.
   */
  pairing(
    [redCosts, blueCosts]: readonly (readonly number[])[],
    budget: number,
    { featured, ratio }: { featured: number; ratio: number },
    wanted: (red: Counts, blue: Counts) => boolean,
  ): Pairing | undefined {
    let best: Pairing | undefined;
    for (let attempt = 0; attempt < TRIES.red; attempt++) {
      // A few large units make few totals, so the later tries look further from the budget.
      const latitude = LATITUDE * (attempt < TRIES.red / 2 ? 1 : 3);
      const red = this.fleet(redCosts, budget * (1 + latitude * this.offset()), featured);
      const target = pointsOf(red, redCosts) / ratio;
      for (let tries = 0; tries < TRIES.blue; tries++) {
        const blue = this.fleet(blueCosts, target * (1 + (tries % 4 === 3 ? LATITUDE : NEAR_ENOUGH)));
        const miss = Math.abs(pointsOf(blue, blueCosts) / target - 1);
        if ((best && miss >= best.miss) || !wanted(red, blue)) continue;
        best = { red, blue, miss };
        if (miss <= NEAR_ENOUGH) return best;
      }
    }
    return best;
  }

  private oneOf(places: readonly number[]): number {
    return places[uniformInt(this.random, 0, places.length - 1)];
  }

  /** Picks some classes, and adds units of them at random while any is affordable. It has one unit at least. */
  private fleet(costs: readonly number[], points: number, featured?: number): Counts {
    // A price list draws millions of fleets, so this makes few arrays.
    const affordable: number[] = [];
    for (let at = 0; at < costs.length; at++) if (costs[at] <= points) affordable.push(at);
    const first = featured ?? (affordable.length ? this.oneOf(affordable) : costs.indexOf(Math.min(...costs)));
    const fewest = costs.length > CLASSES.most ? CLASSES.fewest : 1;
    const size = Math.min(affordable.length, uniformInt(this.random, fewest, CLASSES.most));
    let classes = [first];
    while (classes.length < size) {
      const next = this.oneOf(affordable);
      if (!classes.includes(next)) classes.push(next);
    }

    const counts = costs.map((_, at) => Number(at === first));
    let left = points - costs[first];
    const isAffordable = (at: number): boolean => costs[at] <= left;
    for (let units = 1; units < this.mostUnits; units++) {
      if (!classes.every(isAffordable)) classes = classes.filter(isAffordable);
      if (classes.length === 0) break;
      const next = this.oneOf(classes);
      counts[next]++;
      left -= costs[next];
    }
    return counts;
  }
}
