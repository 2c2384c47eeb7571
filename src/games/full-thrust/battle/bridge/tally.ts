import type { Contest } from "../../../../batch/protocol.js";
import type { Battle } from "../setup/battle.js";
import { Fight } from "./fight.js";

export const BATTLE_CONTEST: Contest<Battle> = {
  counter(battle) {
    const fight = new Fight(battle);
    return (stretch) => fight.count(stretch);
  },
};
