import type { FleetBookRules } from "../ruleset.js";
import type { Edition } from "../ships/edition.js";
import { arcsIn, SIX_ARCS } from "../ships/six-arcs.js";

export const FLEET_BOOK: Edition = {
  arcs: SIX_ARCS,
  arcsIn,
  aftFire: ({ fleetBook }) => (fleetBook as FleetBookRules).aftFire,
  hasArmour: true,
  torpedoesApart: false,
  repairs: true,
  repairParties: ({ fleetBook }) => (fleetBook as FleetBookRules).repairParties,
};
