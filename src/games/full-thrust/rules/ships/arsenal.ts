import { attempt, InputError } from "../../../../core/errors.js";
import { parseCounted } from "../../../../core/values.js";
import { Names, quoted } from "../../../../core/words.js";
import type { Edition } from "../ruleset.js";
import type { ShipSpec } from "./spec.js";
import type { Weapon } from "./weapons.js";

/** A user's weapon is in both editions' lists, unless it has an `effect`, which only the Fleet Book reads. */
export interface Arsenals {
  readonly weapons: Names<Weapon>;
  readonly fleetBookWeapons: Names<Weapon>;
}

export const arsenalOf = (stores: Arsenals, edition: Edition): Names<Weapon> =>
  edition === "fleet-book" ? stores.fleetBookWeapons : stores.weapons;

/** Every name that a setting may use. Where both editions have one, this is the 2nd edition's. */
export const allWeapons = ({ weapons, fleetBookWeapons }: Arsenals): Names<Weapon> =>
  Names.of("weapon", [...weapons.values(), ...fleetBookWeapons.values().filter(({ name }) => !weapons.exactly(name))]);

export const wrongEdition = (weapon: string, edition: Edition): string =>
  edition === "fleet-book"
    ? `${weapon} is a 2nd-edition weapon, and the Fleet Book's beams are beam1 to beam4`
    : `${weapon} is a Fleet Book weapon, which needs fleet-book rules and a Fleet Book ship`;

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

/** A ship that does not say is the Fleet Book's if one of its weapons is. */
export function editionOf(spec: Pick<ShipSpec, "edition" | "weapons">, stores: Arsenals): Edition {
  checkPartedArcs(spec, stores);
  const known = allWeapons(stores);
  const names = (attempt(() => parseCounted(spec.weapons ?? "", known)) ?? []).map(({ thing }) => thing.name);
  const edition = spec.edition ?? (names.every((name) => stores.weapons.exactly(name)) ? "second" : "fleet-book");
  const odd = names.find((name) => !arsenalOf(stores, edition).exactly(name));
  if (odd) throw new InputError(`weapons: ${wrongEdition(odd, edition)}.`);
  return edition;
}
