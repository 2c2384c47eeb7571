import type { Contest } from "../../../../batch/protocol.js";
import { Fight } from "../bridge/fight.js";
import type { Battle } from "../setup/battle.js";
import { firstShares, sharesIn } from "./tournament.js";

/** With `stylesFrom`, each side flies as it would in that battle, which spares this one its tournament. */
export const BATTLE_CONTEST: Contest<Battle & { readonly stylesFrom?: Battle }> = {
  counter({ stylesFrom, ...battle }, memos, isSketch) {
    const [fight, shares] = [new Fight(battle), isSketch ? firstShares(battle) : sharesIn(stylesFrom ?? battle, memos)];
    return (stretch) => fight.count(stretch, shares);
  },
};
