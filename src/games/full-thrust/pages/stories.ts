import { streamKey } from "../../../batch/batch.js";
import type { Cell } from "../../../study/cells.js";
import type { Plan } from "../../../study/plan.js";
import { replayTrial, type Story } from "../battle/replay.js";

/** The trial that the batch counted under this number, fought again from the same seed. */
export function storyOf({ seed }: Plan, { work }: Cell, trial: number): Story {
  const subject = work.subject();
  if (!("battle" in subject)) throw new Error("only a battle can be replayed");
  return replayTrial(subject.battle, streamKey(seed, work.key), trial);
}
