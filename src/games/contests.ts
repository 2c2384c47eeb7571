import type { Contests } from "../batch/protocol.js";
import { BATTLE_CONTEST } from "./full-thrust/battle/tournament/contest.js";

/** The games' own kinds of trial. They are listed apart from the games, so that a worker loads nothing else. */
export const CONTESTS: Contests = { battle: BATTLE_CONTEST };
