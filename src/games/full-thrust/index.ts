import type { Game } from "../../study/game.js";
import { FULL_THRUST_RULEBOOK } from "./definitions/rulesets.js";
import { SHIPYARD } from "./definitions/shipyard.js";
import { BATTLE } from "./kinds/battle.js";
import { EXPLOIT } from "./kinds/exploit.js";
import { PRICE } from "./kinds/price.js";
import { SALVO } from "./kinds/salvo.js";
import { LISTS } from "./lists.js";

export const FULL_THRUST: Game = {
  kinds: [SALVO, BATTLE, PRICE, EXPLOIT],
  rulebook: FULL_THRUST_RULEBOOK,
  shelf: SHIPYARD,
  lists: LISTS,
};
