// Cinematic movement. A ship's facing is its course. An order is { change, turn }: of speed, and in points to starboard.
import { along } from "./arcs.js";
import { remembered } from "./dice.js";
import { TABLE } from "./table.js";

/** Fleet Book ships with other drives, under a scenario's keys. */
export const REFITS = {
  "slow-sidewinder": { extends: "sidewinder", thrust: 1 },
  "nimble-lancer": { extends: "lancer", advanced_drive: true },
};

/** From 0 outwards, starboard first. */
const turnsUpTo = (most) => Array.from({ length: 2 * most + 1 }, (_, at) => (at % 2 ? (at + 1) / 2 : 0 - at / 2));

const sharpest = (ship) => Math.min(6, CINEMATIC.mostTurn(ship));

const braking = (ship, turn) => 0 - Math.min(ship.speed, TABLE.thrustOf(ship) - Math.abs(turn));

/** What a pilot picks among: each turn with none, half or all of the thrust that is left, either way. */
const ordersFor = (thrust, mostTurn, speed) =>
  turnsUpTo(mostTurn).flatMap((turn) => {
    const spare = thrust - Math.abs(turn);
    const changes = [0, -Math.ceil(spare / 2), Math.ceil(spare / 2), -spare, spare];
    return [...new Set(changes.map((it) => Math.max(it, -speed)))].map((change) => ({ change, turn }));
  });

export const CINEMATIC = {
  none: { change: 0, turn: 0 },

  read(text) {
    const amount = (pattern) => Number(text.match(pattern)?.[1] ?? 0);
    return { change: amount(/([-+]\d+)/), turn: amount(/S(\d+)/) - amount(/P(\d+)/) };
  },

  mostTurn(ship) {
    const thrust = TABLE.thrustOf(ship);
    if (!ship.design) return Math.ceil(thrust / 2);
    if (ship.hasAdvancedDrive) return thrust;
    if (thrust === 1) return ship.hasJustTurned ? 0 : 1;
    return Math.floor(thrust / 2);
  },

  isLegal: (ship, { change, turn }) =>
    Math.abs(change) + Math.abs(turn) <= TABLE.thrustOf(ship) &&
    Math.abs(turn) <= CINEMATIC.mostTurn(ship) &&
    ship.speed + change >= 0,

  /** The two legs of a move, each a turn and then a straight run. */
  legsOf(speed, turn) {
    const points = Math.sign(turn) * Math.floor(Math.abs(turn) / 2);
    const inches = Math.floor(speed / 2);
    return [
      { points, inches },
      { points: turn - points, inches: speed - inches },
    ];
  },

  fly(ship, { change, turn }) {
    ship.speed += change;
    for (const { points, inches } of CINEMATIC.legsOf(ship.speed, turn)) {
      ship.facing += points;
      const step = along(ship.facing, inches);
      ship.x += step.x;
      ship.y += step.y;
    }
    ({ x: ship.vx, y: ship.vy } = along(ship.facing, ship.speed));
    ship.hasJustTurned = turn !== 0;
    ship.usedThrust = change !== 0 || turn !== 0;
    ship.coasting = !ship.usedThrust;
  },

  ordersFor(ship) {
    const facts = [TABLE.thrustOf(ship), sharpest(ship), ship.speed];
    return remembered([ordersFor, ...facts], () => ordersFor(...facts));
  },

  /** A pilot's three ways of stopping: braking straight ahead, or with what a hard turn either way leaves. */
  stops: [0, -1, 1].map((side) => (ship) => {
    const turn = side * sharpest(ship);
    return { change: braking(ship, turn), turn };
  }),
};
