import type { Roll } from "../../../dice/roll/roll.js";
import type { Faces } from "../../../dice/simulate/replay.js";
import type { Thrown } from "../../../study/contract/kind.js";
import { type DirtsideRules, OUTCOMES } from "./data.js";
import type { Hit } from "./hit.js";

/** The result of a hit on which the firer's own systems fail. It is above every outcome. */
export const VOID = OUTCOMES.length;

/** What a hit can leave behind it. The last is the firer's, and the others the target's. */
export const LASTING = { damaged: 1, immobile: 2, down: 4, destroyed: 8, firerDown: 16 } as const;

/** A way of turning a hit into an outcome. `Dice` is the hit as plain data that holds all which decides its odds. */
export interface DamageRule<Dice = unknown> {
  /** The keys of a house rule that matter to it. */
  keys(rules: DirtsideRules): readonly string[];
  resolve(hit: Hit, rules: DirtsideRules): Dice;
  /** An index into OUTCOMES. Each call throws new dice. */
  outcome(dice: Dice): Roll;
  /** For a rule with a Firer chit: the same, but VOID when one is drawn. */
  outcomeOrVoid?(dice: Dice): Roll;
  /** For a rule that says more than its outcome does: all that the hit does, as LASTING flags added up. */
  lasting?(dice: Dice): Roll;
  show(dice: Dice): string;
  /** Reads what was thrown or drawn on a real table, for one hit after another. */
  faces(dice: Dice, thrown: Thrown): Faces;
}
