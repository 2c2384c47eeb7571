import type { Game } from "../../study/contract/game.js";
import { FULL_THRUST_RULEBOOK } from "./files/definitions/rulesets.js";
import { SHIPYARD } from "./files/definitions/shipyard.js";
import { PRICED } from "./files/keys/prices.js";
import { LISTS } from "./files/lists.js";
import { PROFILES } from "./files/profiles.js";
import { BATTLE } from "./questions/battle/battle.js";
import { EXPLOIT } from "./questions/exploit/exploit.js";
import { FLY } from "./questions/fly/fly.js";
import { PRICE } from "./questions/price/price.js";
import { SALVO } from "./questions/salvo/salvo.js";

export const FULL_THRUST: Game = {
  title: "Full Thrust",
  kinds: [SALVO, BATTLE, PRICE, EXPLOIT],
  tools: [FLY],
  rulebook: FULL_THRUST_RULEBOOK,
  section: SHIPYARD,
  priced: PRICED,
  lists: LISTS,
  profiles: PROFILES,
};
