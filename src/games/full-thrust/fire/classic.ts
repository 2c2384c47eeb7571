import { repeated, total } from "../../../core/lists.js";
import { showDice } from "../../../dice/die.js";
import { lookUp, type Roll, roll, sum } from "../../../dice/roll.js";
import { D6 } from "../ruleset.js";
import { allHits, damageOf, hasFixedDamage, MAJOR, MISS, mostFrom } from "./damage.js";
import type { Battery, FireRule, Salvo, ThrownBattery } from "./rule.js";

interface ClassicSalvo extends Salvo {
  /** The kind of hit on each face, for weapons that screens stop and for those that they do not. */
  readonly screened: readonly number[];
  readonly unscreened: readonly number[];
}

function hitsOnFaces(battery: Battery, salvo: ClassicSalvo): readonly number[] {
  const { toHit, screened } = battery;
  const beamHits = screened ? salvo.screened : salvo.unscreened;
  if (toHit === undefined) return beamHits;
  // Screens that stop such a weapon turn the faces that they stop for beams into misses.
  return beamHits.map((hit, index) => (index + 1 >= toHit && (hit || !salvo.unscreened[index]) ? MAJOR : MISS));
}

/** Each battery's dice, kept apart because a fighter checks once for each battery that hurts it. */
function thrown(salvos: readonly ClassicSalvo[]): ThrownBattery[] {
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

function show(salvo: ClassicSalvo): string {
  const dice = salvo.batteries.flatMap((battery) => battery.dice);
  const [{ toHit, screened }] = salvo.batteries;
  const alike = salvo.batteries.every((battery) => battery.toHit === toHit && battery.screened === screened);
  const needs = toHit ?? (screened ? salvo.screened : salvo.unscreened).findIndex((hit) => hit > 0) + 1;
  return `${showDice(dice)}${alike && needs ? `, hitting on ${needs}${needs < dice[0].sides ? "+" : ""}` : ""}`;
}

export const CLASSIC_FIRE: FireRule<ClassicSalvo> = {
  keys: ["fighter_check"],
  screens: "hits",
  readsCrews: false,
  fighters: { thrown },
  arm: (dice, toHit) => ({ dice: repeated(dice.length, D6), toHit }),
  aim: ({ batteries }, _crew, target, { screenHits }) => ({
    batteries,
    screened: screenHits[target.screens],
    unscreened: screenHits[0],
  }),
  score: (salvos) => allHits(thrown(salvos)),
  mostDamage(salvo) {
    const noScreens = { ...salvo, screened: salvo.unscreened };
    return total(salvo.batteries.map((battery) => mostFrom(battery, hitsOnFaces(battery, noScreens))));
  },
  show,
};
