import { InputError } from "../../../core/errors.js";
import { withinLimit } from "../../../core/limits.js";
import { repeated, total } from "../../../core/lists.js";
import { parseCounted } from "../../../core/values.js";
import { listed, type Names, quoted } from "../../../core/words.js";
import { type Part, showParts } from "../../../study/settings.js";
import type { Ship } from "./ship.js";

export interface FleetList {
  /** The one way in which this fleet is written. */
  readonly name: string;
  /** The same without its numbers. */
  readonly classes: string;
  /** How many of each class, as they are written. */
  readonly squadrons: readonly Part[];
  readonly ships: readonly Ship[];
  /** Null when any of its ships has no points. */
  readonly points: number | null;
}

/** Reads `5 destroyer + heavy-cruiser`. The order is kept, for `listed` and `in-order`. */
export function parseFleet(text: string, known: Names<Ship>): FleetList {
  const squadrons: { count: number; ship: Ship }[] = [];
  for (const { count, thing, detail } of parseCounted(text, known)) {
    if (detail) throw new InputError(`${quoted(text)} is not a fleet. Write one as "5 destroyer + heavy-cruiser".`);
    const last = squadrons.at(-1);
    if (last?.ship === thing) last.count += count;
    else squadrons.push({ count, ship: thing });
  }
  withinLimit("ships", total(squadrons.map(({ count }) => count)));
  const ships = squadrons.flatMap(({ count, ship }) => repeated(count, ship));
  const points = total(ships.map((ship) => ship.points ?? Number.NaN));
  const parts = squadrons.map(({ count, ship }) => ({ name: ship.name, count }));
  return {
    name: showParts(parts),
    squadrons: parts,
    classes: squadrons.map(({ ship }) => ship.name).join(" + "),
    ships,
    points: Number.isNaN(points) ? null : points,
  };
}

const plural = (name: string): string =>
  /[^a-z]$/i.test(name) ? name : `${name.replace(/(?<=[^aeiou])y$/, "ie").replace(/(?<=s|x|ch|sh)$/, "e")}s`;

/** `5 destroyer + battleship` as a sentence has it: "5 destroyers and a battleship". */
export const sayFleet = (fleet: string): string =>
  listed(
    fleet
      .split(" + ")
      .map((part) => (/^\d+ /.test(part) ? plural(part) : `${/^[aeiou]/i.test(part) ? "an" : "a"} ${part}`)),
  );

export const sayClasses = (classes: string): string => listed(classes.split(" + ").map(plural));
