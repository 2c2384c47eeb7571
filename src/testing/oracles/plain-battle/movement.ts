// The ways of moving. Each has three parts, and nothing else in the plain battle knows where a ship is:
//   setUp(red, blue, settings, roll)    puts the ships on the table;
//   move(red, blue, settings, turn)     is a turn's movement, counting from 1;
//   sight(ship, target)                 gives { range, arc, fromRear, coasting }, where `coasting` is the target's.
import { VECTOR } from "./vector.js";

const LINE = {
  setUp(red, blue, { range }) {
    for (const ship of [...red.ships, ...blue.ships]) ship.range = range;
  },
  move(red, blue, { closing, closest }, turn) {
    for (const ship of [...red.ships, ...blue.ships])
      if (turn > 1 && ship.range > closest) ship.range = Math.max(closest, ship.range - closing);
  },
  sight: ({ range }, { coasting }) => ({ range, arc: "F", fromRear: false, coasting }),
};

export const MOVEMENTS = { line: LINE, vector: VECTOR };
