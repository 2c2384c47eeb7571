// The table: where ships start, when they have left, and what they see. Its middle is at 0,0, and red starts in the south.
// A unit has x, y, vx, vy and facing, and remembers whether its last orders used thrust.
import { ARCS, bearingOf, rangeOf } from "./arcs.js";

const SPACING = 2;
const JITTER = 3;

/** An open table is one of endless size. */
export function tableOf({ movement, table = movement === "cinematic" ? "72x48" : "open" }) {
  const [length, width] = table === "open" ? [Infinity, Infinity] : table.split("x").map(Number);
  return { length, width };
}

export const TABLE = {
  /** On a table, each fleet starts 6" in from its own end. */
  usualRange: ({ length }) => (length === Infinity ? 36 : length - 2 * 6),

  /** Each ship's number in its line, from the left. The strongest are in the middle, sisters from the left. */
  lineOf(ships) {
    const fromMiddle = (place) => Math.abs(2 * place - (ships.length - 1));
    const places = [...ships.keys()].sort((a, b) => fromMiddle(a) - fromMiddle(b));
    return ships.map((ship) => {
      const ranks = ships.filter(({ name }) => name === ship.name).map(({ rank }) => rank);
      const own = ranks.map((rank) => places[rank]).sort((a, b) => a - b);
      return own[ranks.filter((rank) => rank < ship.rank).length];
    });
  },

  /** The fewest ranks that fit, however the fleets are offset. */
  ranksFor(count, { width }) {
    let ranks = 1;
    while (SPACING * (Math.ceil(count / ranks) - 1) + JITTER > width) ranks++;
    return ranks;
  },

  /** Neighbours in the line fall in behind one another. Ranks close up rather than start off the table. */
  stationsOf(ships, table, range) {
    const ranks = TABLE.ranksFor(ships.length, table);
    const width = SPACING * (Math.ceil(ships.length / ranks) - 1);
    const depth = Math.min(SPACING * (ranks - 1), (table.length - range - JITTER) / 2);
    return TABLE.lineOf(ships).map((place) => ({
      right: SPACING * Math.floor(place / ranks) - width / 2,
      back: ranks > 1 ? (depth * (place % ranks)) / (ranks - 1) : 0,
    }));
  },

  /** `further` and `offset` are the trial's changes to the distance, and to where blue stands from red. */
  place(red, blue, settings, further, offset) {
    const table = tableOf(settings);
    const { range = TABLE.usualRange(table) } = settings;
    for (const [{ ships, speed }, forward, facing] of [
      [red, 1, 0],
      [blue, -1, 6],
    ]) {
      for (const [at, { right, back }] of TABLE.stationsOf(ships, table, range).entries()) {
        const [x, y] = [right - offset / 2, -Math.abs(range + further) / 2 - back];
        Object.assign(ships[at], { x: forward * x, y: forward * y, vx: 0, vy: forward * speed, speed, facing });
      }
    }
  },

  setUp(red, blue, settings, roll) {
    const jitter = () => JITTER * ((2 * (roll(2 ** 30) - 0.5)) / 2 ** 30 - 1);
    TABLE.place(red, blue, settings, jitter(), jitter());
  },

  isOff: ({ x, y }, { length, width }) => Math.abs(x) > width / 2 || Math.abs(y) > length / 2,

  thrustOf: ({ thrust, driveHits }) => [thrust, Math.floor(thrust / 2), 0][driveHits],

  /** Only the Fleet Book lets a battery fire aft. */
  firesAft: (ship) => Boolean(ship.design) && !ship.usedThrust,

  sight(ship, target) {
    const arcOf = ship.design ? ARCS.ofSix : ARCS.ofFour;
    const arc = arcOf(bearingOf(ship, target));
    return {
      range: rangeOf(ship, target),
      arc: arc === "A" && !TABLE.firesAft(ship) ? "none" : arc,
      fromRear: arcOf(bearingOf(target, ship)) === "A",
      coasting: target.coasting,
    };
  },
};
