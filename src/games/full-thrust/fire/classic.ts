import { lookUp, type Roll, roll, sum } from "../../../dice/roll.js";
import type { Battery } from "../ships/weapons.js";
import { damageOf, type Hits, hasFixedDamage, MAJOR, MISS } from "./damage.js";
import type { ClassicSalvo } from "./salvo.js";

export interface ClassicBattery extends Hits {
  readonly battery: Battery;
  readonly faces: readonly Roll[];
  /** The kind of hit on each face, from 1 up. */
  readonly hitOn: readonly number[];
}

function hitsOnFaces(battery: Battery, salvo: ClassicSalvo): readonly number[] {
  const { toHit, screened } = battery;
  const beamHits = screened ? salvo.screened : salvo.unscreened;
  if (toHit === undefined) return beamHits;
  // Screens that stop such a weapon turn the faces that they stop for beams into misses.
  return beamHits.map((hit, index) => (index + 1 >= toHit && (hit || !salvo.unscreened[index]) ? MAJOR : MISS));
}

/** Each battery's dice, kept apart because a fighter checks once for each battery that hurts it. */
export function classicBatteries(salvos: readonly ClassicSalvo[]): ClassicBattery[] {
  return salvos.flatMap((salvo) =>
    salvo.batteries.map((battery) => {
      const hitOn = hitsOnFaces(battery, salvo);
      const faces = battery.dice.map((die) => roll(die, "weapons"));
      const worth = (face: Roll, values: readonly number[]): Roll =>
        lookUp([face], (shown) => values[hitOn[shown - 1]]);
      const damage = faces.map((face) =>
        hasFixedDamage(battery)
          ? worth(face, [0, battery.minor, battery.major])
          : damageOf(worth(face, [0, 1, 2]), battery),
      );
      return {
        battery,
        faces,
        hitOn,
        damage: sum(...damage),
        hits: sum(...faces.map((face) => worth(face, [0, 1, 1]))),
      };
    }),
  );
}

export const classicHits = (batteries: readonly ClassicBattery[]): Hits => ({
  damage: sum(...batteries.map((battery) => battery.damage)),
  hits: sum(...batteries.map((battery) => battery.hits)),
});

/** The kinds of hit that a battery can score on an unscreened target. */
export const possibleHits = (battery: Battery, salvo: ClassicSalvo): readonly number[] =>
  hitsOnFaces(battery, { ...salvo, screened: salvo.unscreened });
