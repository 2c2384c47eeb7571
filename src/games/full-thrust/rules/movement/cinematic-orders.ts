// Full Thrust's own movement: a ship has a course and a whole speed, and faces the way that it is going.
import { InputError } from "../../../../core/errors.js";
import { distinct } from "../../../../core/lists.js";
import { counted, quoted, tidy } from "../../../../core/words.js";
import type { Ship } from "../ships/ship.js";
import { CLOCK } from "./clock.js";
import { HEADING_X, HEADING_Y, onClock } from "./headings.js";
import type { Fix, Handled, Helm, Move, Orders, Stop } from "./movement.js";

/** A change of speed, and a turn in clock points to starboard. */
interface Order {
  readonly change: number;
  readonly turn: number;
}

function mostTurn({ fleetBook }: Handled, { thrust, hasJustTurned }: Helm): number {
  if (!fleetBook) return Math.ceil(thrust / 2);
  if (fleetBook.advancedDrive) return thrust;
  return thrust === 1 ? Number(!hasJustTurned) : Math.floor(thrust / 2);
}

/** Says which limit an order breaks, if any. */
function brokenLimit({ change, turn }: Order, ship: Handled, helm: Helm): string | undefined {
  const [spent, most] = [Math.abs(change) + Math.abs(turn), mostTurn(ship, helm)];
  if (spent > helm.thrust) return `it has thrust ${helm.thrust}, and these orders use ${spent}`;
  if (Math.abs(turn) > most)
    return most === 0
      ? "with thrust 1 it may not turn two turns running"
      : `it may turn ${counted(most, "point")} at most`;
  return helm.speed + change < 0 ? `its speed is ${helm.speed}, and cannot go below 0` : undefined;
}

/** Half the turn, half the move, and then the rest of each. The first halves round down. */
function carryOut(speed: number, course: number, turn: number): [x: number, y: number] {
  const [midway, end] = [course + Math.trunc(turn / 2), course + turn].map(onClock);
  const first = Math.floor(speed / 2);
  return [HEADING_X, HEADING_Y].map((step) => first * step[midway] + (speed - first) * step[end]) as [number, number];
}

const showOrder = ({ change, turn }: Order): string =>
  [change && `${change > 0 ? "+" : ""}${change}`, turn && `${turn > 0 ? "S" : "P"}${Math.abs(turn)}`]
    .filter(Boolean)
    .join(" ");

/** Reads one turn's orders, such as `+2 P1`. */
function parseOrder(text: string): Order {
  const source = tidy(text).toUpperCase();
  const parts = source === "-" ? [] : (source.match(/[-+PS] ?\d{1,6}(?![\d.])|[^ ,]+/g) ?? []);
  const odd = parts.find((part) => !/^([-+PS] ?\d+|0)$/.test(part));
  if (odd)
    throw new InputError(
      `${quoted(odd)} is not an order. Use +n or -n to change speed, and Pn or Sn to turn, with n a whole number.`,
    );
  const amountOf = (up: string, down: string, what: string): number => {
    const [part = `${up}0`, again] = parts.filter(([sign]) => sign === up || sign === down);
    if (again) throw new InputError(`${quoted(text.trim())} has two ${what}. Put a semicolon between turns.`);
    return (part[0] === up ? 1 : -1) * Number(part.slice(1)) + 0;
  };
  return { change: amountOf("+", "-", "changes of speed"), turn: amountOf("S", "P", "turns") };
}

function fly(ship: Ship, turns: readonly string[], startSpeed: number): Fix[] {
  let [x, y, course] = [0, 0, 0];
  let helm: Helm = { thrust: ship.thrust, speed: startSpeed, hasJustTurned: false };
  return turns.map(parseOrder).map((order, at) => {
    const fault = brokenLimit(order, ship, helm);
    if (fault) throw new InputError(`turn ${at + 1}, ${showOrder(order)}, is illegal for ${ship.name}: ${fault}.`);
    helm = { ...helm, speed: helm.speed + order.change, hasJustTurned: order.turn !== 0 };
    const [dx, dy] = carryOut(helm.speed, course, order.turn);
    [x, y, course] = [x + dx, y + dy, onClock(course + order.turn)];
    return { x, y, speed: helm.speed, facing: course || CLOCK, orders: showOrder(order) };
  });
}

/** Past half a circle, the other way round is shorter. */
const usefulTurn = (ship: Handled, helm: Helm): number => Math.min(CLOCK / 2, mostTurn(ship, helm));

const hardestBraking = ({ thrust, speed }: Helm, turn: number): number => 0 - Math.min(speed, thrust - Math.abs(turn));

/** Every turn, with none, half or all of the thrust that is left, either way. Small orders come first. */
function moves(ship: Handled, helm: Helm): Move[] {
  const sizes = Array.from({ length: usefulTurn(ship, helm) + 1 }, (_, size) => size);
  return distinct(sizes.flatMap((size) => [size, 0 - size])).flatMap((turn) => {
    const spare = helm.thrust - Math.abs(turn);
    const half = Math.ceil(spare / 2);
    return distinct([0, 0 - Math.min(half, helm.speed), half, hardestBraking(helm, turn), spare]).map(
      (change): Move => {
        const speed = helm.speed + change;
        const [abeam, ahead] = carryOut(speed, 0, turn);
        return {
          show: () => showOrder({ change, turn }),
          abeam,
          ahead: ahead - helm.speed,
          gainAbeam: speed * HEADING_X[onClock(turn)],
          gainAhead: speed * HEADING_Y[onClock(turn)] - helm.speed,
          turn: onClock(turn),
          speed,
          isPowered: change !== 0 || turn !== 0,
        };
      },
    );
  });
}

/** By then a ship that is still moving has gone round in a circle, or is far past any edge. */
const LONGEST_STOP = 2 * CLOCK;

/** Braking straight ahead, or turning hard either way and braking with what is left. */
function stops(ship: Handled, start: Helm): Stop[] {
  return [0, -1, 1].map((side) => {
    const places: [number, number][] = [[0, 0]];
    for (let [helm, course] = [start, 0]; helm.speed > 0 && places.length <= LONGEST_STOP; ) {
      const turn = side * usefulTurn(ship, helm);
      helm = { ...helm, speed: helm.speed + hardestBraking(helm, turn), hasJustTurned: turn !== 0 };
      const [[x, y], [dx, dy]] = [places[places.length - 1], carryOut(helm.speed, course, turn)];
      places.push([x + dx, y + dy]);
      course += turn;
    }
    return places;
  });
}

export const CINEMATIC_ORDERS: Orders = {
  help: "+n and -n change speed; Pn and Sn turn n points to port or starboard",
  facesCourse: true,
  hasWholeSpeeds: () => true,
  moves,
  stops,
  fly,
};
