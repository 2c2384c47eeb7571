import { cached } from "../../../../core/lists.js";
import { CLOCK } from "../../rules/movement/clock.js";
import {
  brokenBudget,
  carryOut,
  type Handling,
  handlingOf,
  mayRotateFreely,
  type Order,
} from "../../rules/movement/vector-orders.js";
import type { Unit } from "../odds/ranks.js";
import type { Battle } from "../setup/battle.js";

/** The legal orders among which a pilot picks, as seen from a unit facing 12. The first is to do nothing. */
export interface Menu {
  readonly size: number;
  /** How many of the first choices use no thrust. */
  readonly unpowered: number;
  /** Empty orders with a turn stand for free rotation. */
  readonly orders: readonly (readonly Order[])[];
  readonly abeam: Float64Array;
  readonly ahead: Float64Array;
  /** Clock points to starboard. */
  readonly turn: Int32Array;
  /** The longest move. */
  readonly furthest: number;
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

function makeMenu(thrust: number, handling: Handling, mayRotate: boolean): Menu {
  const legal = (orders: Order[]): boolean => !brokenBudget(orders, thrust, handling, mayRotate);
  const places = new Map<string, Map<number, { orders: Order[]; x: number; y: number; facing: number }>>();
  const offer = (orders: Order[], startFacing: number): void => {
    const end = carryOut(orders, startFacing);
    const place = cached(places, `${Math.round(end.x * 1e6)},${Math.round(end.y * 1e6)}`, () => new Map());
    if (!place.has(end.facing)) place.set(end.facing, { orders, ...end });
  };
  for (const turn of mayRotate ? TURNS : [0]) offer([], (turn + CLOCK) % CLOCK);
  for (const orders of worthTrying(thrust, legal)) if (legal(orders)) offer(orders, 0);

  const choices = [...places.values()].flatMap((place) => [...place.values()]);
  return {
    size: choices.length,
    unpowered: mayRotate ? TURNS.length : 1,
    orders: choices.map((choice) => choice.orders),
    abeam: Float64Array.from(choices, (choice) => choice.x),
    ahead: Float64Array.from(choices, (choice) => choice.y),
    turn: Int32Array.from(choices, (choice) => choice.facing),
    furthest: Math.max(...choices.map(({ x, y }) => Math.sqrt(x * x + y * y))),
  };
}

const menus = new Map<string, Menu>();

export const menuFor = (thrust: number, handling: Handling, mayRotate: boolean): Menu =>
  cached(menus, `${thrust} ${handling} ${mayRotate}`, () => makeMenu(thrust, handling, mayRotate));

/** `chase` is `pursue` with a shorter menu. */
export function menuOf({ rules, sides }: Battle, { ship, side }: Unit, thrust: number, isAtRest: boolean): Menu {
  const mayRotate = mayRotateFreely(rules.freeRotation, isAtRest) && (isAtRest || sides[side].pilot !== "chase");
  return menuFor(thrust, handlingOf(ship), mayRotate);
}
