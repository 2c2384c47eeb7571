import type { RulesMakers } from "../skirmish/engine/rules.js";
import { firefightRules } from "./dirtside/firefight/rules.js";
import { ownRules } from "./own/rules.js";

export const RULES_MAKERS: RulesMakers = { own: ownRules, dirtside: firefightRules };
