import { InputError } from "../../../../core/errors.js";
import { cached, total } from "../../../../core/lists.js";
import { quoted, tidy } from "../../../../core/words.js";
import type { FullThrustRules } from "../ruleset.js";
import type { Ship } from "../ships/ship.js";
import { CLOCK, TOLERANCE, toWholeSpeed } from "./clock.js";
import { HEADING_X, HEADING_Y, onClock } from "./headings.js";
import type { Fix, Handled, Helm, Move, Orders } from "./movement.js";

export interface Order {
  readonly code: "MD" | "RP" | "RS" | "PP" | "PS" | "PR" | "F";
  readonly amount: number;
}

/** The way that each kind of thrust pushes, in clock points from the facing. */
const PUSHES: Partial<Record<Order["code"], number>> = { MD: 0, PS: 3, PR: 6, PP: 9 };

type Handling = "ship" | "fighter" | "agile" | "fleet-book";

function handlingOf({ hull, abilities, fleetBook }: Handled): Handling {
  if (hull !== "fighter") return fleetBook ? "fleet-book" : "ship";
  return abilities.includes("agile") ? "agile" : "fighter";
}

const halved = (thrust: number): number => Math.floor(thrust / 2);

const mayRotateFreely = (rule: FullThrustRules["freeRotation"], atRest: boolean): boolean =>
  rule === "coasting" || (rule === "at-rest" && atRest);

/** Reads one turn's orders, such as `RS3 MD3`. */
export function parseOrders(text: string): Order[] {
  const source = tidy(text).toUpperCase();
  const pattern = /(MD|RP|RS|PP|PS|PR|F) ?(\d{1,6})(?![\d.])[ ,]*/y;
  const orders: Order[] = [];
  while (pattern.lastIndex < source.length && source !== "-") {
    const rest = source.slice(pattern.lastIndex);
    const found = pattern.exec(source);
    if (!found)
      throw new InputError(
        `${quoted(rest)} is not an order. Use MDn, RPn, RSn, PPn, PSn, PRn or Fn, with n a whole number. Orders such as +2 P1 need movement set to cinematic.`,
      );
    const order = { code: found[1] as Order["code"], amount: Number(found[2]) };
    if (order.code === "F" && (order.amount < 1 || order.amount > CLOCK)) {
      throw new InputError(`F${order.amount} is not a facing. Use a clock point, F1 to F${CLOCK}.`);
    }
    orders.push(order);
  }
  return orders;
}

const showOrders = (orders: readonly Order[]): string => orders.map(({ code, amount }) => `${code}${amount}`).join(" ");

/** Says which budget the orders break, if any. */
function brokenBudget(
  orders: readonly Order[],
  thrust: number,
  handling: Handling,
  mayRotate: boolean,
): string | undefined {
  const spent = (counts: (code: string) => boolean): number =>
    total(orders.filter(({ code }) => counts(code)).map(({ amount }) => amount));
  const drive = spent((code) => code === "MD");
  const [rotations, pushes] = ["R", "P"].map((sort) => orders.filter(({ code, amount }) => code[0] === sort && amount));
  const rotating = handling === "fleet-book" ? rotations.length : spent((code) => code[0] === "R");
  const thrusters = rotating + spent((code) => code[0] === "P");
  if (handling === "fleet-book" && Math.max(rotations.length, pushes.length) > 1)
    return "a Fleet Book ship may make one rotation and one push a turn";
  if (spent((code) => code === "F")) {
    if (drive + thrusters > 0) return "free rotation (F) is only for a unit that applies no thrust that turn";
    if (!mayRotate) return "these rules do not allow this unit free rotation (F) now";
  }
  if (drive > thrust) return `the main drive budget is ${thrust}, and these orders use ${drive}`;
  if (handling === "ship" || handling === "fleet-book") {
    if (thrusters <= halved(thrust)) return undefined;
    return `a ship's thruster budget is half its thrust, ${halved(thrust)}, and these orders use ${thrusters}`;
  }
  const budget = handling === "agile" ? thrust : halved(thrust);
  if (thrusters === 0 || drive + thrusters <= budget) return undefined;
  const whose = handling === "agile" ? "an agile fighter's" : "once it uses a thruster, a fighter's";
  const share = handling === "agile" ? "its thrust" : "half its thrust";
  return `${whose} budget for main drive and thrusters together is ${share}, ${budget}, and these orders use ${drive + thrusters}`;
}

/** Where orders take a unit, beyond its drift, and how it ends up facing. */
function carryOut(orders: readonly Order[], startFacing: number): { x: number; y: number; facing: number } {
  let [x, y, facing] = [0, 0, startFacing];
  for (const { code, amount } of orders) {
    const push = PUSHES[code];
    if (push === undefined) {
      facing = onClock(code === "F" ? amount : facing + (code === "RS" ? amount : -amount));
    } else {
      x += amount * HEADING_X[onClock(facing + push)];
      y += amount * HEADING_Y[onClock(facing + push)];
    }
  }
  return { x, y, facing };
}

const hasWholeSpeeds = ({ fleetBook }: FullThrustRules): boolean => fleetBook !== undefined;

function fly(ship: Ship, written: readonly string[], startSpeed: number, rules: FullThrustRules): Fix[] {
  let [x, y, vx, vy, facing] = [0, 0, 0, startSpeed, 0];
  return written.map(parseOrders).map((orders, turn) => {
    const atRest = Math.abs(vx) + Math.abs(vy) < TOLERANCE;
    const fault = brokenBudget(orders, ship.thrust, handlingOf(ship), mayRotateFreely(rules.freeRotation, atRest));
    if (fault) throw new InputError(`turn ${turn + 1}, ${showOrders(orders)}, is illegal for ${ship.name}: ${fault}.`);
    const move = carryOut(orders, facing);
    [vx, vy, facing] = [vx + move.x, vy + move.y, move.facing];
    [x, y] = [x + vx, y + vy];
    const speed = Math.sqrt(vx * vx + vy * vy);
    const scale = hasWholeSpeeds(rules) ? toWholeSpeed(speed) : 1;
    [vx, vy] = [vx * scale, vy * scale];
    const kept = hasWholeSpeeds(rules) ? Math.round(speed * scale) : speed;
    return { x, y, speed: kept, facing: facing || CLOCK, orders: showOrders(orders) };
  });
}

/** Smallest turns first, so that a pilot with nothing to gain turns least. */
const TURNS = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6];

/** Turn then burn, burn then turn, and the longest push in each direction before a turn. */
function* worthTrying(thrust: number, legal: (orders: Order[]) => boolean): Generator<Order[]> {
  for (const turn of TURNS) {
    const rotate: Order[] = turn ? [{ code: turn > 0 ? "RS" : "RP", amount: Math.abs(turn) }] : [];
    yield rotate;
    for (let amount = 1; amount <= thrust; amount++) {
      yield [...rotate, { code: "MD", amount }];
      yield [{ code: "MD", amount }, ...rotate];
    }
    for (const code of ["PR", "PP", "PS"] as const) {
      let amount = thrust;
      while (amount > 0 && !legal([{ code, amount }, ...rotate])) amount--;
      if (amount > 0) yield [{ code, amount }, ...rotate];
    }
  }
}

function moves(ship: Handled, { thrust, speed }: Helm, { freeRotation }: FullThrustRules): Move[] {
  const mayRotate = mayRotateFreely(freeRotation, speed === 0);
  const legal = (orders: Order[]): boolean => !brokenBudget(orders, thrust, handlingOf(ship), mayRotate);
  const found = new Map<string, Move>();
  const offer = (orders: Order[], startFacing: number): void => {
    const { x, y, facing: turn } = carryOut(orders, startFacing);
    const show = (facing: number): string => showOrders(startFacing ? [{ code: "F", amount: facing }] : orders);
    const move = { show, abeam: x, ahead: y, gainAbeam: x, gainAhead: y, turn, speed: 0, isPowered: orders.length > 0 };
    cached(found, `${Math.round(x * 1e6)},${Math.round(y * 1e6)},${turn}`, () => move);
  };
  for (const turn of mayRotate ? TURNS : [0]) offer([], onClock(turn));
  for (const orders of worthTrying(thrust, legal)) if (legal(orders)) offer(orders, 0);
  return [...found.values()];
}

export const VECTOR_ORDERS: Orders = {
  help: "MDn main drive; RPn and RSn rotate; PPn, PSn and PRn push; Fn turns to clock point n without thrust",
  facesCourse: false,
  hasWholeSpeeds,
  moves,
  fly,
};
