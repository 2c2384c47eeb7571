import { counted, grouped } from "../../core/words.js";
import { FALSE_ALARMS } from "../../statistics/agreement.js";
import type { Result } from "../../study/run/run.js";

/** Whether the simulation and the exact odds agree, in words. Undefined unless both were used. */
export function agreementText({ agreement, cells }: Result): string | undefined {
  if (!agreement) return undefined;
  const [first] = agreement.disagreements;
  const alarms = `a false alarm comes up in under 1 report in ${grouped(Math.round(1 / FALSE_ALARMS))}`;
  if (!first) return `Simulation and exact odds agree (${counted(agreement.tests, "comparison")}; ${alarms}).`;
  const { label, event, seen, expected } = first;
  const where = cells.swept.length ? ` at ${cells.describe(label.cell)}` : "";
  const example = `${label.measure} ${event}${where} came up ${seen} of the time, and should come up ${expected}`;
  return `Simulation and exact odds DISAGREE in ${counted(agreement.disagreements.length, "place")}: ${example}. This is a fault in Anorak. Do not rely on these figures.`;
}

/** The same only where they disagree. */
export const disagreementNotes = (result: Result): string[] =>
  result.agreement?.disagreements.length ? [agreementText(result) as string] : [];
