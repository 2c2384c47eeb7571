import { uniformInt } from "pure-rand/distribution/uniformInt";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import type { Named } from "../arena.js";
import type { DesignSpace } from "../designs/design-space.js";

const MOST_STEPS = 6;
const TRIES_FOR_EACH = 20;

/** So many different legal designs, if there are that many: each is a few random steps from where a search would start. */
export function randomDesigns<Design, Unit extends Named>(
  space: DesignSpace<Design, Unit>,
  count: number,
  isWanted: (unit: Unit) => boolean,
  random: RandomGenerator,
): Unit[] {
  const legal = (designs: readonly Design[]): Design[] => designs.filter((it) => space.isLegal(it));
  const oneOf = (designs: readonly Design[]): Design | undefined =>
    designs.length ? designs[uniformInt(random, 0, designs.length - 1)] : undefined;
  const seeds = legal(space.seeds());
  const units = new Map<string, Unit>();
  for (let tries = 0; seeds.length > 0 && units.size < count && tries < TRIES_FOR_EACH * count; tries++) {
    let design = oneOf(seeds) as Design;
    for (let steps = uniformInt(random, 0, MOST_STEPS); steps > 0; steps--)
      design = oneOf(legal(space.neighbours(design))) ?? design;
    const unit = space.unitOf(design);
    if (isWanted(unit)) units.set(space.keyOf(design), unit);
  }
  return [...units.values()];
}
