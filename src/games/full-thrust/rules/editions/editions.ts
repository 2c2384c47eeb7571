import { attempt, InputError } from "../../../../core/errors.js";
import { parseCounted } from "../../../../core/values.js";
import { type Names, nearestTo, quoted, wordKey } from "../../../../core/words.js";
import { FLEET_BOOK } from "../fleet-book/edition.js";
import { SECOND_EDITION } from "../second-edition/edition.js";
import { type Arsenals, allWeapons } from "../ships/arsenal.js";
import type { Edition } from "../ships/edition.js";
import type { Pricing } from "../ships/prices.js";
import { arcsOf, type Ship } from "../ships/ship.js";
import type { ShipSpec } from "../ships/spec.js";
import type { Mount, Weapon } from "../ships/weapons.js";

/** Oldest first. */
export const EDITIONS: readonly Edition[] = [SECOND_EDITION, FLEET_BOOK];

/** Of a ruleset or a ship. They are plain data, so that they can be hashed and sent to workers. */
export const editionOf = ({ fleetBook }: { readonly fleetBook?: object }): Edition =>
  fleetBook ? FLEET_BOOK : SECOND_EDITION;

export const arsenalsOf = (weaponsOf: (edition: Edition) => Names<Weapon>): Arsenals =>
  Object.fromEntries(EDITIONS.map((it) => [it.arsenal, weaponsOf(it)])) as Arsenals;

/** The oldest that can fire it. */
export const editionOfWeapon = ({ effect }: Weapon): Edition => (effect ? FLEET_BOOK : SECOND_EDITION);

/** Each edition's in turn, so a name that both have comes twice. */
export const everyWeapon = (arsenals: Arsenals): Weapon[] =>
  EDITIONS.flatMap((edition) => arsenals[edition.arsenal].values().filter((it) => editionOfWeapon(it) === edition));

/** In `2B:F, P` the comma has parted an arc from its weapon. */
function checkPartedArcs(spec: Pick<ShipSpec, "edition" | "weapons">, stores: Arsenals): void {
  const parted = /(?:^|\+)([^+:]+):([FPSA/]+(?: ?\+ ?[FPSA]{1,2}(?= ?\+|$))+)/i.exec(spec.weapons ?? "");
  if (!parted) return;
  const [mount, arcs] = [parted[1].trim(), parted[2].split(/ ?\+ ?/)];
  const stray = arcs.slice(1).find((arc) => !allWeapons(stores).exactly(arc));
  if (!stray) return;
  const hasThreeArcs = spec.edition !== "fleet-book" && attempt(() => parseCounted(mount, stores.weapons));
  const meant = hasThreeArcs ? arcs.filter((arc) => !/a/i.test(arc)).join("") : arcs.join("/");
  throw new InputError(
    `weapons: a comma or a plus starts another weapon, and ${quoted(stray)} is not one. Write the arcs together, as ${mount}:${meant}.`,
  );
}

/** A misspelt weapon should be set beside those of the edition that was meant. */
function meantBy(term: string, known: Names<Weapon>): string[] {
  const word = term.trim().replace(/^\d+ ?(x )?|:.*$/gi, "");
  const [system] = /^(pds|pdaf|adfc|adaf)$/i.exec(word) ?? [];
  if (system)
    throw new InputError(`weapons: ${system} has a key of its own. Write ${system.toLowerCase()}: and how many.`);
  const meant =
    known.names().find((name) => name.length > 3 && wordKey(word).startsWith(name)) ?? nearestTo(word, known.names());
  return meant ? [meant] : [];
}

/** A ship that does not say is of the oldest edition that has all its weapons. */
export function editionOfSpec(spec: Pick<ShipSpec, "edition" | "weapons">, stores: Arsenals): Edition {
  checkPartedArcs(spec, stores);
  const known = allWeapons(stores);
  const namesIn = (text: string): string[] | undefined =>
    attempt(() => parseCounted(text, known))?.map(({ thing }) => thing.name);
  const text = spec.weapons ?? "";
  const names =
    namesIn(text) ?? (spec.edition ? [] : text.split("+").flatMap((term) => namesIn(term) ?? meantBy(term, known)));
  const missingFrom = ({ arsenal }: Edition): string | undefined =>
    names.find((name) => !stores[arsenal].exactly(name));
  const edition = EDITIONS.find((it) => (spec.edition ? it.name === spec.edition : !missingFrom(it))) ?? FLEET_BOOK;
  const missing = missingFrom(edition);
  if (missing) throw new InputError(`weapons: ${edition.lacks(missing)}.`);
  return edition;
}

export const firesAhead = (mount: Mount, ship: Ship): boolean =>
  editionOf(ship).arcsIn(arcsOf(mount, ship.hull)).includes("F");

export const pointsOf = (ship: Ship, pricing: Pricing): number | null => editionOf(ship).pointsOf(ship, pricing);

/** The ship with its points counted one way or the other. */
export function pricedBy(ship: Ship, pricing: Pricing): Ship {
  const points = pointsOf(ship, pricing);
  return points === ship.points ? ship : { ...ship, points };
}
