import { InputError } from "../../../../core/errors.js";
import { total } from "../../../../core/lists.js";
import { quoted, tidy } from "../../../../core/words.js";
import type { FullThrustRules } from "../ruleset.js";
import type { Ship } from "../ships/ship.js";
import { CLOCK, TOLERANCE } from "./clock.js";
import { HEADING_X, HEADING_Y, onClock } from "./headings.js";
import type { Fix, Orders } from "./movement.js";

export interface Order {
  readonly code: "MD" | "RP" | "RS" | "PP" | "PS" | "PR" | "F";
  readonly amount: number;
}

/** The way that each kind of thrust pushes, in clock points from the facing. */
const PUSHES: Partial<Record<Order["code"], number>> = { MD: 0, PS: 3, PR: 6, PP: 9 };

export type Handling = "ship" | "fighter" | "agile";

export const handlingOf = (ship: Pick<Ship, "hull" | "abilities">): Handling =>
  ship.hull !== "fighter" ? "ship" : ship.abilities.includes("agile") ? "agile" : "fighter";

export const halved = (thrust: number): number => Math.floor(thrust / 2);

export const mayRotateFreely = (rule: FullThrustRules["freeRotation"], atRest: boolean): boolean =>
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
        `${quoted(rest)} is not an order. Use MDn, RPn, RSn, PPn, PSn, PRn or Fn, with n a whole number.`,
      );
    const order = { code: found[1] as Order["code"], amount: Number(found[2]) };
    if (order.code === "F" && (order.amount < 1 || order.amount > CLOCK)) {
      throw new InputError(`F${order.amount} is not a facing. Use a clock point, F1 to F${CLOCK}.`);
    }
    orders.push(order);
  }
  return orders;
}

export const showOrders = (orders: readonly Order[]): string =>
  orders.map(({ code, amount }) => `${code}${amount}`).join(" ");

/** Says which budget the orders break, if any. */
export function brokenBudget(
  orders: readonly Order[],
  thrust: number,
  handling: Handling,
  mayRotate: boolean,
): string | undefined {
  const spent = (counts: (code: string) => boolean): number =>
    total(orders.filter(({ code }) => counts(code)).map(({ amount }) => amount));
  const drive = spent((code) => code === "MD");
  const thrusters = spent((code) => code !== "MD" && code !== "F");
  if (spent((code) => code === "F")) {
    if (drive + thrusters > 0) return "free rotation (F) is only for a unit that applies no thrust that turn";
    if (!mayRotate) return "these rules do not allow this unit free rotation (F) now";
  }
  if (drive > thrust) return `the main drive budget is ${thrust}, and these orders use ${drive}`;
  if (handling === "ship") {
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
export function carryOut(orders: readonly Order[], startFacing: number): { x: number; y: number; facing: number } {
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

/** Flies a unit from rest at 0,0 facing 12, and gives where it is after each turn. */
function fly(ship: Ship, written: readonly string[], rules: FullThrustRules): Fix[] {
  let [x, y, vx, vy, facing] = [0, 0, 0, 0, 0];
  return written.map(parseOrders).map((orders, turn) => {
    const atRest = Math.abs(vx) + Math.abs(vy) < TOLERANCE;
    const fault = brokenBudget(orders, ship.thrust, handlingOf(ship), mayRotateFreely(rules.freeRotation, atRest));
    if (fault) throw new InputError(`turn ${turn + 1}, ${showOrders(orders)}, is illegal for ${ship.name}: ${fault}.`);
    const move = carryOut(orders, facing);
    [vx, vy, facing] = [vx + move.x, vy + move.y, move.facing];
    [x, y] = [x + vx, y + vy];
    return { x, y, speed: Math.sqrt(vx * vx + vy * vy), facing: facing || CLOCK, orders: showOrders(orders) };
  });
}

export const VECTOR_ORDERS: Orders = {
  help: "MDn main drive; RPn and RSn rotate; PPn, PSn and PRn push; Fn turns to clock point n without thrust",
  fly,
};
