// The pilots who go ship by ship. Each supposes that the enemy gives no orders, and scores where its own would leave it.
// It sees the table from where it would drift to, as if it faced north.
// A score is a list of figures, of which the first that differs decides. In a full tie the earlier orders are given.
import { along, bearingOf, rangeOf } from "./arcs.js";
import { meanOf, remembered, total } from "./dice.js";
import { reaches, salvoOdds } from "./fire.js";
import { TABLE } from "./table.js";

/** A copy of all that moves, once it has flown these orders. */
export function after(flight, ship, orders) {
  const { x, y, vx, vy, facing, speed, thrust, driveHits, design, hasAdvancedDrive, hasJustTurned } = ship;
  const end = { x, y, vx, vy, facing, speed, thrust, driveHits, design, hasAdvancedDrive, hasJustTurned };
  flight.fly(end, orders);
  return end;
}

function seenFrom(from, { x, y, facing, design, usedThrust, coasting }) {
  const bow = along(from.facing, 1);
  const [east, north] = [x - from.x, y - from.y];
  const [right, ahead] = [east * bow.y - north * bow.x, east * bow.x + north * bow.y];
  return { x: right, y: ahead, facing: facing - from.facing, design, usedThrust, coasting };
}

/** Where each of the orders that a pilot picks among would leave it. */
function endsFor(flight, { design, speed }, choices) {
  return remembered([choices, flight.fly, Boolean(design)], () => {
    const start = { x: 0, y: 0, vx: 0, vy: 0, facing: 0, design, speed };
    const drifted = after(flight, start, flight.none);
    return choices.map((orders) => {
      const end = seenFrom(drifted, after(flight, start, orders));
      return Object.assign(end, { orders, bow: along(end.facing, 1) });
    });
  });
}

function bestOf(options, scoreOf) {
  let best = options[0];
  let highest = scoreOf(best);
  for (const option of options) {
    const score = scoreOf(option);
    let at = 0;
    while (at < score.length - 1 && Math.abs(score[at] - highest[at]) <= 1e-9) at++;
    if (score[at] <= highest[at] + 1e-9) continue;
    best = option;
    highest = score;
  }
  return best;
}

/** All that bears is taken as one salvo, which overrates only a ship whose torpedoes lack a fire control of their own. */
function meanDamage(ship, target, view) {
  const weapons = ship.firecons > 0 ? ship.weapons.filter((weapon) => reaches(weapon, view)) : [];
  return weapons.length > 0 ? meanOf(salvoOdds({ ship, weapons, firecons: ship.firecons }, target, view)) : 0;
}

const SCORES = {
  /** Nose on if it can, and then as far towards the enemy as it can get. Otherwise it only turns. */
  joust(_ship, { nearest }) {
    const range = rangeOf({ x: 0, y: 0 }, nearest);
    const towards = ({ x, y }) => (x * nearest.x + y * nearest.y) / range;
    return (end) => (towards(end.bow) >= Math.SQRT1_2 ? [1, towards(end.bow) + towards(end)] : [0, towards(end.bow)]);
  },

  /** As far from every enemy as this move and a full burn would take it. */
  evade(ship, { enemies }) {
    const thrust = TABLE.thrustOf(ship);
    return ({ x, y, bow }) => {
      const later = { x: x + thrust * bow.x, y: y + thrust * bow.y };
      return [Math.min(...enemies.map((enemy) => rangeOf(later, enemy)))];
    };
  },

  /** The most damage dealt, less its share of the damage taken; then nose on; then nearest; then straightest. */
  pursue(ship, { enemies, nearest, foes, friends, rules }) {
    const view = (from, to, coasting) => Object.assign(TABLE.sight(from, to), { rules, coasting });
    return (end) => {
      const dealt = Math.max(...foes.map((foe, at) => meanDamage(ship, foe, view(end, enemies[at], false))));
      const taken = total(foes, (foe, at) => meanDamage(foe, ship, view(enemies[at], end, end.coasting)));
      const off = Math.abs(bearingOf(end, nearest));
      return [dealt - taken / friends, Number(off <= 45), -rangeOf(end, nearest), -off];
    };
  },
};

/** How far outside the table a ship must go after these orders, by its best way of stopping. To be outside now is worst. */
function overrun(flight, ship, orders, { length, width }) {
  const past = (x, y) => Math.max(0, x - width / 2) + Math.max(0, y - length / 2);
  const end = after(flight, ship, orders);
  const now = past(Math.abs(end.x), Math.abs(end.y));
  if (now > 0) return 1e6 + now;
  let least = Infinity;
  for (const ordersOf of flight.stops) {
    const stopping = after(flight, end, ordersOf(end));
    const furthest = { x: 0, y: 0 };
    for (let turns = 0; turns < 24; turns++) {
      furthest.x = Math.max(furthest.x, Math.abs(stopping.x));
      furthest.y = Math.max(furthest.y, Math.abs(stopping.y));
      if (stopping.speed === 0) break;
      flight.fly(stopping, ordersOf(stopping));
    }
    least = Math.min(least, past(furthest.x, furthest.y));
    if (least === 0) break;
  }
  return least;
}

export const PILOTS = {
  /** All but `drift` keep to the table, which here they know how to do only under cinematic movement. */
  keepsToTable: ({ length }) => length < Infinity,

  ordersOf(pilot, flight, ship, { foes, friends, rules, table }) {
    if (pilot === "drift") return flight.none;
    const drifted = after(flight, ship, flight.none);
    const enemies = foes.map((foe) => seenFrom(drifted, after(flight, foe, flight.none)));
    const nearest = bestOf(enemies, (enemy) => [-rangeOf({ x: 0, y: 0 }, enemy)]);
    const scoreOf = SCORES[pilot](ship, { nearest, enemies, foes, friends, rules });
    const ends = endsFor(flight, ship, flight.ordersFor(ship));
    const wish = bestOf(ends, scoreOf).orders;
    if (!PILOTS.keepsToTable(table) || overrun(flight, ship, wish, table) === 0) return wish;
    return bestOf(ends, (end) => [-overrun(flight, ship, end.orders, table), ...scoreOf(end)]).orders;
  },
};
