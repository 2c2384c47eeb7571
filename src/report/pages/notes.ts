import type { Result } from "../../study/run/run.js";
import { outsideNotes } from "../tables/solutions.js";
import { thresholdCautions } from "../words/thresholds.js";

/** What a reader of a result should know, besides its plan's notes. */
export const resultNotes = (result: Result): string[] => [
  ...thresholdCautions(result),
  ...outsideNotes(result),
  ...(result.analysisPages?.notes(result) ?? []),
];
