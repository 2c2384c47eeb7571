import type { Game } from "../study/contract/game.js";
import { DICE } from "./dice/index.js";
import { DIRTSIDE } from "./dirtside/index.js";
import { FULL_THRUST } from "./full-thrust/index.js";

export const GAMES: readonly Game[] = [FULL_THRUST, DIRTSIDE, DICE];
