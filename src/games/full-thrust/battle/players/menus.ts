import { cached } from "../../../../core/lists.js";
import { CLOCK } from "../../rules/movement/clock.js";
import { HEADING_X, HEADING_Y } from "../../rules/movement/headings.js";
import type { Helm, Move, Orders, Stop } from "../../rules/movement/movement.js";
import { keep } from "../odds/cache-size.js";
import type { ShipClass } from "../odds/guns.js";

/** The legal orders among which a pilot picks. */
export interface Menu {
  readonly moves: readonly Move[];
  stops(): readonly Stop[];
}

const menus = new Map<string, Menu>();

/** Unless its pilot `spins`, a unit that is moving has no free rotation. */
export function menuOf(orders: Orders, { ship, shotCache }: ShipClass, helm: Helm, spins: boolean): Menu {
  const own = shotCache.conditions.rules;
  const rules = spins || own.freeRotation === "never" ? own : { ...own, freeRotation: "at-rest" as const };
  const handling = [ship.hull === "fighter", ship.abilities.includes("agile"), ship.fleetBook?.advancedDrive];
  return cached(menus, `${orders.facesCourse} ${handling} ${rules.freeRotation} ${Object.values(helm)}`, () => {
    const moves = orders.moves(ship, helm, rules);
    keep(200 * moves.length);
    return { moves, stops: () => orders.stops?.(ship, helm) ?? [] };
  });
}

export const forgetMenus = (): void => menus.clear();

/** For each facing and each way of stopping: how far it goes in each direction on the table. */
export const roomsOf = (menu: Menu): Record<"left" | "right" | "down" | "up", number>[] => {
  const stops = menu.stops();
  return Array.from({ length: CLOCK }, (_, facing) =>
    stops.map((stop) => {
      const xs = stop.map(([abeam, ahead]) => ahead * HEADING_X[facing] + abeam * HEADING_Y[facing]);
      const ys = stop.map(([abeam, ahead]) => ahead * HEADING_Y[facing] - abeam * HEADING_X[facing]);
      return { left: -Math.min(...xs), right: Math.max(...xs), down: -Math.min(...ys), up: Math.max(...ys) };
    }),
  ).flat();
};
