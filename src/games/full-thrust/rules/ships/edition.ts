import type { FleetBookRules, FullThrustRules } from "../ruleset.js";

/** All that sets one edition apart. Code asks this, and not which edition is in play. */
export interface Edition {
  /** In the order in which the battle kernel numbers them. */
  readonly arcs: readonly string[];
  /** The arcs into which a mount fires, from the way that they are written. */
  arcsIn(written: string): readonly string[];
  aftFire(rules: FullThrustRules): FleetBookRules["aftFire"];
  /** Whether damage meets armour, and its checks wait until the attack is over. */
  readonly hasArmour: boolean;
  /** Whether torpedoes need a fire control of their own. */
  readonly torpedoesApart: boolean;
  readonly repairs: boolean;
  /** The most parties that can share one repair, or 0. */
  repairParties(rules: FullThrustRules): number;
}
