// What point defence, dogfights, missiles, bolts and fighter groups throw, from docs/ordnance.md.
// An attacker is { sort, strength }. Its sort is "salvo", "heavy", "bolt" or "group".
import { beamDie } from "./fleet-book.js";

const TABLE = [0, 0, 0, 1, 1, 2];
const SCREENED = [0, 0, 0, 0, 1, 2];
const CLASSIC = [TABLE, SCREENED, [0, 0, 0, 0, 1, 1], [0, 0, 0, 0, 0, 1]];
const ON_FIVE = [0, 0, 0, 0, 1, 1];

const times = (count, each) => Array.from({ length: count }, each);

const warhead = (damage) => [
  { damage: Math.ceil(damage / 2), depth: 0 },
  { damage: Math.floor(damage / 2), depth: 1 },
];

/** Only a natural 6 rolls again, and then with no screens and no bonus. */
function killsOn(first, again, roll, plus = 0) {
  let face = roll(6);
  let kills = first[Math.min(5, face + plus - 1)];
  while (again && face === 6) {
    face = roll(6);
    kills += again[face - 1];
  }
  return kills;
}

export const ORDNANCE_DICE = {
  canHurt: (defence, { sort }) => sort !== "bolt" || defence === "pds" || defence === "scattergun",

  /** `isBook` is false under the 2nd edition. */
  defence(defence, { sort, isHeavy }, isBook, roll) {
    if (sort === "heavy") return Number(defence === "scattergun" || roll(6) >= (defence === "pds" ? 5 : 6));
    if (sort === "bolt") return defence === "pds" ? Number(roll(6) === 6) : TABLE[roll(6) - 1];
    if (defence === "scattergun") return isHeavy ? Math.ceil(roll(6) / 2) : roll(6);
    if (defence === "pds") return killsOn(isHeavy ? SCREENED : TABLE, isBook && TABLE, roll);
    return killsOn(ON_FIVE, defence === "beam" && ON_FIVE, roll);
  },

  dogfight({ type }, { isHeavy }, isBook, roll) {
    if (type === "attack" || type === "torpedo") return Number(roll(6) === 6);
    return killsOn(isHeavy ? SCREENED : TABLE, isBook && TABLE, roll, Number(type === "interceptor"));
  },

  onTarget: ({ sort, strength }, roll) => (sort === "salvo" ? roll(6) : strength),

  /** The hits of one missile, one point of a bolt's strength, or one fighter. */
  hit({ sort, type }, screens, isBook, roll) {
    if (sort === "salvo") return warhead(roll(6));
    if (sort === "heavy") return warhead(roll(6) + roll(6) + roll(6));
    if (sort === "bolt" || type === "torpedo") {
      const face = roll(6);
      return sort === "bolt" ? [{ damage: face > 6 - screens ? 0 : face, depth: 0 }] : warhead(face >= 4 ? face : 0);
    }
    if (!isBook) return [{ damage: CLASSIC[screens][roll(6) - 1], depth: 0 }];
    return beamDie(screens, roll, Number(type === "attack"));
  },

  hits: (attacker, count, screens, isBook, roll) =>
    times(count, () => ORDNANCE_DICE.hit(attacker, screens, isBook, roll)).flat(),
};
