// A ship that fights without some of what it carries is another ship, and its result would pass for this one's.

import { InputError } from "../../../../core/errors.js";
import { distinct } from "../../../../core/lists.js";
import type { Values } from "../../../../core/rows.js";
import { counted, listed } from "../../../../core/words.js";
import type { CellSettings } from "../../../../study/settings/cell-settings.js";
import { editionOf } from "../../rules/editions/editions.js";
import type { Ship } from "../../rules/ships/ship.js";
import { BATTLE_SETTINGS as BATTLE } from "./settings.js";

const MOST_NAMED = 3;

/** Each ship that carries such things, by name. */
const carriersIn = ([red, blue]: readonly (readonly Ship[])[]): [name: string, things: readonly string[]][] => {
  const of = (ships: readonly Ship[], enemies: readonly Ship[]): [string, readonly string[]][] =>
    distinct(ships).map((ship) => [ship.name, editionOf(ship).unplayedOn(ship, enemies)]);
  return [...new Map([...of(red, blue), ...of(blue, red)].filter(([, things]) => things.length > 0))];
};

/** Refuses such ships, unless the cell says to ignore what they carry. It then gives clauses that say what was left out. */
export function checkUnplayed(given: CellSettings, fleets: readonly (readonly Ship[])[]): string[] {
  const carriers = carriersIn(fleets);
  if (carriers.length === 0) return [];
  const [named, others] = [carriers.slice(0, MOST_NAMED), carriers.slice(MOST_NAMED)];
  if (given.get(BATTLE.unplayed) === "ignore") {
    const more = `${counted(others.length, "more ship")} ${others.length > 1 ? "fight" : "fights"} without ${listed(distinct(others.flatMap(([, things]) => things.map((it) => it.replace(/^\d+ /, "")))))}`;
    return [
      ...named.map(([name, things]) => `${name} fights without its ${listed(things)}`),
      ...(others.length ? [more] : []),
    ];
  }
  const all = named.map(([name, things]) => `${name} carries ${listed(things)}`);
  const more = others.length ? `; and so on for ${counted(others.length, "more ship")}` : "";
  throw new InputError(
    `${all.join("; ")}${more}. Anorak cannot play that yet, so the result would be wrong. Use other ships, or set unplayed to ignore to fight without it.`,
  );
}

/** The setting has no column where there is nothing for it to decide. */
export const unplayedColumn = (fleets: readonly (readonly Ship[])[]): Values =>
  carriersIn(fleets).length ? {} : { unplayed: null };
