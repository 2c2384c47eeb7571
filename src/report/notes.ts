import type { Result } from "../study/run.js";
import { outsideNotes } from "./solutions.js";
import { thresholdCautions } from "./thresholds.js";

/** What a reader of a result should know, besides its plan's notes. */
export const resultNotes = (result: Result): string[] => [
  ...thresholdCautions(result),
  ...outsideNotes(result),
  ...(result.telling?.notes(result) ?? []),
];
