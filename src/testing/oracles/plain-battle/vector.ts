// Vectored Thrust, from docs/rules.md. A unit has x, y, vx, vy and facing. An order is a code and an amount.
import { ARCS, along, bearingOf, rangeOf } from "./arcs.js";
import { remembered, total } from "./dice.js";
import { afloat } from "./ships.js";

/** Where each push goes, in clock points from the bow. */
const PUSHES = { MD: 0, PS: 3, PR: 6, PP: 9 };
const TURNS = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6];

/** Where orders take a unit from its drift, and how it then faces. `R` is a turn by thrusters, and `F` a free one. */
function carryOut(orders, facing) {
  let [x, y] = [0, 0];
  for (const [code, amount] of orders) {
    if (code in PUSHES) {
      const push = along(facing + PUSHES[code], amount);
      [x, y] = [x + push.x, y + push.y];
    } else facing += amount;
  }
  return { x, y, facing };
}

/** The legal orders that a pilot picks among, each with where it takes a unit that faces north. */
function choicesOf(thrust, isFighter, isAgile) {
  const isLegal = (orders) => {
    const drive = total(orders, ([code, amount]) => (code === "MD" ? amount : 0));
    const thrusters = total(orders, ([code, amount]) => (code === "MD" ? 0 : Math.abs(amount)));
    return drive <= thrust && VECTOR.affords({ thrust, isFighter, isAgile }, drive, thrusters);
  };
  const amounts = Array.from({ length: thrust }, (_, at) => thrust - at);
  const powered = TURNS.flatMap((turn) => [
    ...amounts.map((amount) => [
      ["R", turn],
      ["MD", amount],
    ]),
    ...amounts.map((amount) => [
      ["MD", amount],
      ["R", turn],
    ]),
    ...["PR", "PP", "PS"].map((code) =>
      amounts
        .map((amount) => [
          [code, amount],
          ["R", turn],
        ])
        .find(isLegal),
    ),
  ]).filter((orders) => orders && isLegal(orders));
  return [...VECTOR.freeTurns.map((turn) => [["F", turn]]), ...powered].map((orders) => {
    const end = carryOut(orders, 0);
    return { orders, ...end, bow: along(end.facing, 1) };
  });
}

const drifted = ({ x, y, vx, vy, facing }) => ({ x: x + vx, y: y + vy, facing });

const PILOTS = {
  drift: () => [],

  /**
   * Goes by where it and the nearest enemy would drift to. Of the orders that leave that enemy within 45° of its bow, it
   * takes those whose move and an inch along the new facing come furthest towards it.
   */
  joust(ship, enemies) {
    const from = drifted(ship);
    const nearest = enemies.map(drifted).reduce((a, b) => (rangeOf(from, b) < rangeOf(from, a) ? b : a));
    const aim = along(bearingOf(from, nearest) / 30, 1);
    const towards = ({ x, y }) => x * aim.x + y * aim.y;
    const handling = [VECTOR.thrustOf(ship), ship.hull === "fighter", ship.abilities?.includes("agile")];
    const choices = remembered([VECTOR.affords, VECTOR.freeTurns, ...handling], () => choicesOf(...handling));
    let best = { orders: [], score: -Infinity };
    for (const choice of choices) {
      const score = towards(choice) + towards(choice.bow);
      if (towards(choice.bow) >= Math.SQRT1_2 && score > best.score + 1e-9) best = { orders: choice.orders, score };
    }
    return best.orders;
  },
};

export const VECTOR = {
  freeTurns: TURNS,

  thrustOf: ({ thrust, driveHits }) => [thrust, Math.floor(thrust / 2), 0][driveHits],

  affords({ thrust, isFighter, isAgile }, drive, thrusters) {
    if (!isFighter) return thrusters <= thrust / 2;
    return thrusters === 0 || drive + thrusters <= (isAgile ? thrust : thrust / 2);
  },

  /** Each ship's inches to the right of the middle of its line. The strongest are in the middle, sisters from the left. */
  stationsOf(ships) {
    const places = ships.map((_, at) => 2 * at - (ships.length - 1)).sort((a, b) => Math.abs(a) - Math.abs(b));
    return ships.map((ship) => {
      const ranks = ships.filter(({ name }) => name === ship.name).map(({ rank }) => rank);
      const own = ranks.map((rank) => places[rank]).sort((a, b) => a - b);
      return own[ranks.filter((rank) => rank < ship.rank).length];
    });
  },

  setUp(red, blue, { range }, roll) {
    const upToThree = () => (6 * (roll(2 ** 30) - 0.5)) / 2 ** 30 - 3;
    const [distance, offset] = [range + upToThree(), upToThree()];
    const place = ({ ships, speed }, x, y, facing) => {
      const forward = facing === 0 ? 1 : -1;
      for (const [at, station] of VECTOR.stationsOf(ships).entries())
        Object.assign(ships[at], { x: x + forward * station, y, vx: 0, vy: forward * speed, facing });
    };
    place(red, 0, 0, 0);
    place(blue, offset, distance, 6);
  },

  move(red, blue) {
    const ordersOf = (side, enemy) => afloat(side).map((ship) => [ship, PILOTS[side.pilot](ship, afloat(enemy))]);
    for (const [ship, orders] of [...ordersOf(red, blue), ...ordersOf(blue, red)]) VECTOR.fly(ship, orders);
  },

  fly(ship, orders) {
    const { x, y, facing } = carryOut(orders, ship.facing);
    ship.usedThrust = orders.some(([code]) => code !== "F");
    ship.coasting = !ship.usedThrust && facing === ship.facing;
    ship.facing = facing;
    ship.vx += x;
    ship.vy += y;
    ship.x += ship.vx;
    ship.y += ship.vy;
  },

  /** Only the Fleet Book lets a battery fire aft. */
  firesAft: (ship) => Boolean(ship.design) && !ship.usedThrust,

  sight(ship, target) {
    const arcOf = ship.design ? ARCS.ofSix : ARCS.ofFour;
    const arc = arcOf(bearingOf(ship, target));
    return {
      range: rangeOf(ship, target),
      arc: arc === "A" && !VECTOR.firesAft(ship) ? "none" : arc,
      fromRear: arcOf(bearingOf(target, ship)) === "A",
      coasting: target.coasting,
    };
  },
};
