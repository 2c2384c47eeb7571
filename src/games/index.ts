import type { Contest } from "../batch/protocol.js";
import type { Game } from "../study/game.js";
import { DICE } from "./dice/index.js";
import { DIRTSIDE } from "./dirtside/index.js";
import { FULL_THRUST } from "./full-thrust/index.js";

export const GAMES: readonly Game[] = [FULL_THRUST, DIRTSIDE, DICE];

export function contestNamed(name: string): Promise<Contest> {
  const load = GAMES.find((game) => game.contests?.[name])?.contests?.[name];
  if (!load) throw new Error(`no game has trials named ${name}`);
  return load();
}
