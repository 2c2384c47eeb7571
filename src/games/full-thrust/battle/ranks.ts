import { groupBy } from "../../../core/lists.js";
import { designsOf } from "./depot.js";
import type { Bands } from "./geometry.js";
import type { Design } from "./guns.js";
import { allBoxesOf, type Battle } from "./setup.js";

/** A side's ships in the order that a battle keeps them. It owes nothing to how the fleet was typed or named. */
export interface Ranked {
  readonly design: Design;
  /** Its place in the side's list of ships. */
  readonly index: number;
  /** Its place in line abreast, from the left. */
  readonly station: number;
}

/** Sums of the same means in another order can differ in their last bits. */
const TIE = 1e-9;

function strongerFirst(a: Design, b: Design): number {
  const [ours, theirs] = [a, b].map(({ intact, ship }) => {
    const byBand = intact.firepower();
    return [Math.max(...byBand), allBoxesOf(ship), ship.screens, ...byBand.toReversed(), ship.firecons, ship.thrust];
  });
  return theirs.map((figure, at) => figure - ours[at]).find((gap) => Math.abs(gap) > TIE) ?? 0;
}

/** Strongest first. The strongest stand in the middle of the line, and sister ships in their order from the left. */
export function rank(battle: Battle, side: number, bands: Bands): Ranked[] {
  const { ships } = battle.sides[side];
  const all = designsOf(battle, side, bands).map((design, index) => ({ index, design }));
  const classes = [...groupBy(all, ({ design }) => design.text)];
  classes.sort(([aText, [a]], [bText, [b]]) => strongerFirst(a.design, b.design) || (aText < bText ? -1 : 1));

  const middle = (ships.length - 1) / 2;
  const stations = [...ships.keys()].sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle));
  return classes.flatMap(([, sisters]) => {
    const own = stations.splice(0, sisters.length).sort((a, b) => a - b);
    return sisters.map((sister, at) => ({ ...sister, station: own[at] }));
  });
}
