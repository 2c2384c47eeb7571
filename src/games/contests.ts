import type { Contests } from "../batch/protocol.js";
import { goContest } from "../skirmish/engine/go.js";
import { skirmishContest } from "../skirmish/engine/trials.js";
import { BATTLE_CONTEST } from "./full-thrust/battle/tournament/tournament.js";
import { RULES_MAKERS } from "./skirmish-rules.js";

/** The games' own kinds of trial. They are listed apart from the games, so that a worker loads nothing else. */
export const CONTESTS: Contests = {
  battle: BATTLE_CONTEST,
  skirmish: skirmishContest(RULES_MAKERS),
  attack: goContest(RULES_MAKERS),
};
