import { skirmishes } from "../skirmish/index.js";
import type { Game } from "../study/contract/game.js";
import { DICE } from "./dice/index.js";
import { DIRTSIDE } from "./dirtside/index.js";
import { FIREFIGHTS } from "./dirtside/questions/firefight.js";
import { FULL_THRUST } from "./full-thrust/index.js";
import { OWN } from "./own/index.js";
import { RULES_MAKERS } from "./skirmish-rules.js";

const SKIRMISHES = skirmishes([OWN, FIREFIGHTS], RULES_MAKERS, /^(full.?thrust|ft\d?$|fleet.?book)/i);

export const GAMES: readonly Game[] = [FULL_THRUST, DIRTSIDE, DICE, SKIRMISHES];
