import { Names } from "../../../../core/words.js";
import type { Weapon } from "./weapons.js";

/** A user's weapon is in both editions' lists, unless it has an `effect`, which only the Fleet Book reads. */
export type Arsenals = Readonly<Record<"weapons" | "fleetBookWeapons", Names<Weapon>>>;

/** Every name that a setting may use. Where both editions have one, this is the 2nd edition's. */
export const allWeapons = ({ weapons, fleetBookWeapons }: Arsenals): Names<Weapon> =>
  Names.of("weapon", [...weapons.values(), ...fleetBookWeapons.values().filter(({ name }) => !weapons.exactly(name))]);
