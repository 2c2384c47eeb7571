import type { Result } from "../../study/run/run.js";
import { outsideNotes } from "../tables/solutions.js";
import { thresholdCautions } from "../words/thresholds.js";

/** What a reader of a result should know, besides its plan's notes. */
export const resultNotes = (result: Result): string[] => [
  ...thresholdCautions(result),
  ...outsideNotes(result),
  ...(result.analysisPages?.notes(result) ?? []),
];

/** The rulings that bear on a result, without the backticks that the manual sets round what is typed. */
export const rulingsOf = ({ scenario, cells }: Result): string[] =>
  scenario.kind.rulings(cells).map((it) => it.replaceAll("`", ""));
