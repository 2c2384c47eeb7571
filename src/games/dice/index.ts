import type { Game } from "../../study/game.js";
import { OPPOSED } from "./opposed.js";

/** Dice that belong to no one game. */
export const DICE: Game = { kinds: [OPPOSED] };
