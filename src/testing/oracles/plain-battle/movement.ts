// The ways of moving. Each has these parts, and nothing else in the plain battle knows where a ship is:
//   setUp(red, blue, settings, roll)    puts the ships on the table;
//   move(red, blue, settings, turn, meanwhile)   is a turn's movement, counting from 1, with a step after the orders;
//   sight(ship, target)                 gives { range, arc, fromRear, coasting }, where `coasting` is the target's;
//   foresight                           is what players can tell before the move.
import { ARCS, bearingOf, rangeOf } from "./arcs.js";
import { CINEMATIC } from "./cinematic.js";
import { RULES, reaches } from "./fire.js";
import { after, PILOTS } from "./pilots.js";
import { afloat } from "./ships.js";
import { TABLE, tableOf } from "./table.js";
import { VECTOR } from "./vector.js";

const bears = (ship, view) => ship.weapons.some((weapon) => reaches(weapon, view));

const LINE = {
  setUp(red, blue, { range = 36 }) {
    for (const ship of red.ships) Object.assign(ship, { range, x: 0, y: -range / 2, facing: 0 });
    for (const ship of blue.ships) Object.assign(ship, { range, x: 0, y: range / 2, facing: 6 });
  },
  move(red, blue, { closing, closest }, turn, meanwhile) {
    const { range } = red.ships[0];
    if (turn > 1 && range > closest) LINE.setUp(red, blue, { range: Math.max(closest, range - closing) });
    meanwhile?.();
  },
  foresight: {
    drifted: (ship) => ship,
    arcOf: () => "F",
    wouldBear: (ship, enemy) => bears(ship, LINE.sight(ship, enemy)),
  },
  sight: ({ range }, { coasting }) => ({ range, arc: "F", fromRear: false, coasting }),
};

/** The rules by which orders are given and flown. */
export const FLIGHTS = { cinematic: CINEMATIC, vector: VECTOR };

const byOrders = (flight) => ({
  setUp: TABLE.setUp,
  move(red, blue, settings, _turn, meanwhile) {
    const [rules, table] = [RULES[settings.rules], tableOf(settings)];
    const ordersOf = (side, enemy) => {
      const seen = { foes: afloat(enemy), friends: afloat(side).length, rules, table };
      return afloat(side).map((ship) => [ship, PILOTS.ordersOf(side.pilot, flight, ship, seen)]);
    };
    const all = [...ordersOf(red, blue), ...ordersOf(blue, red)];
    for (const [ship, orders] of all) ship.orders = orders;
    meanwhile?.();
    for (const [ship, orders] of all) {
      flight.fly(ship, orders);
      if (TABLE.isOff(ship, table)) Object.assign(ship, { isOut: true, hasWithdrawn: true });
    }
  },
  sight: (ship, target) => TABLE.sight(ship, target),
  foresight: {
    drifted: (ship) => after(flight, ship, flight.none),
    ordered: (ship) => after(flight, ship, ship.orders),
    arcOf: (ship, place) => (rangeOf(ship, place) < 1e-9 ? "F" : ARCS.ofSix(bearingOf(ship, place))),
    wouldBear: (ship, enemy) =>
      bears(ship, TABLE.sight(after(flight, ship, ship.orders), after(flight, enemy, flight.none))),
  },
});

export const MOVEMENTS = { line: LINE, cinematic: byOrders(CINEMATIC), vector: byOrders(VECTOR) };
