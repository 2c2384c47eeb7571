import type { Contest } from "../../../batch/protocol.js";
import { Fight } from "./fight.js";
import type { Battle } from "./setup.js";

export const BATTLE_CONTEST: Contest<Battle> = {
  counter(battle) {
    const fight = new Fight(battle);
    return (stretch) => fight.count(stretch);
  },
};
