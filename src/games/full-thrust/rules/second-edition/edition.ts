import type { Edition } from "../ships/edition.js";
import { ARCS } from "../ships/weapons.js";

export const SECOND_EDITION: Edition = {
  arcs: [...ARCS, "A"],
  arcsIn: (written) => [...written],
  aftFire: () => "never",
  hasArmour: false,
  torpedoesApart: true,
  repairs: false,
  repairParties: () => 0,
};
