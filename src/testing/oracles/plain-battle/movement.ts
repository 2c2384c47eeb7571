// The ways of moving. Each has three parts, and nothing else in the plain battle knows where a ship is:
//   setUp(red, blue, settings, roll)    puts the ships on the table;
//   move(red, blue, settings, turn)     is a turn's movement, counting from 1;
//   sight(ship, target)                 gives { range, arc, fromRear, coasting }, where `coasting` is the target's.
import { CINEMATIC } from "./cinematic.js";
import { RULES } from "./fire.js";
import { PILOTS } from "./pilots.js";
import { afloat } from "./ships.js";
import { TABLE, tableOf } from "./table.js";
import { VECTOR } from "./vector.js";

const LINE = {
  setUp(red, blue, { range = 36 }) {
    for (const ship of [...red.ships, ...blue.ships]) ship.range = range;
  },
  move(red, blue, { closing, closest }, turn) {
    for (const ship of [...red.ships, ...blue.ships])
      if (turn > 1 && ship.range > closest) ship.range = Math.max(closest, ship.range - closing);
  },
  sight: ({ range }, { coasting }) => ({ range, arc: "F", fromRear: false, coasting }),
};

/** The rules by which orders are given and flown. */
export const FLIGHTS = { cinematic: CINEMATIC, vector: VECTOR };

const byOrders = (flight) => ({
  setUp: TABLE.setUp,
  move(red, blue, settings) {
    const [rules, table] = [RULES[settings.rules], tableOf(settings)];
    const ordersOf = (side, enemy) => {
      const seen = { foes: afloat(enemy), friends: afloat(side).length, rules, table };
      return afloat(side).map((ship) => [ship, PILOTS.ordersOf(side.pilot, flight, ship, seen)]);
    };
    for (const [ship, orders] of [...ordersOf(red, blue), ...ordersOf(blue, red)]) {
      flight.fly(ship, orders);
      if (TABLE.isOff(ship, table)) Object.assign(ship, { isOut: true, hasWithdrawn: true });
    }
  },
  sight: (ship, target) => TABLE.sight(ship, target),
});

export const MOVEMENTS = { line: LINE, cinematic: byOrders(CINEMATIC), vector: byOrders(VECTOR) };
