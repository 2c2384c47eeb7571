import type { Contest } from "../../../../batch/protocol.js";
import { Fight } from "../bridge/fight.js";
import type { Battle } from "../setup/battle.js";
import { sharesIn } from "./tournament.js";

export const BATTLE_CONTEST: Contest<Battle> = {
  counter(battle, memos) {
    const [fight, shares] = [new Fight(battle), sharesIn(battle, memos)];
    return (stretch) => fight.count(stretch, shares);
  },
};
