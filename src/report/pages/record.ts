import type { VerdictBlock } from "../../core/blocks.js";
import type { Plan } from "../../study/run/plan.js";

export const RECORD = "run.json";

/** A tuning's report also has its winner's values, a chart of what they do, and its winner's cells. */
export const TUNED_FILE = "tuned.yaml";
export const TUNING_CHART = "before-and-after";
export const CELLS_FILE = "cells.csv";

export const GENERATOR = "anorak";

export const OURS = "Our own claim";

export type Headline = Pick<VerdictBlock, "verdict" | "flips" | "says" | "whose" | "answer" | "caveats">;

/** What `run.json` must hold for us to treat a folder as our report. */
export interface RunRecord {
  readonly generator: string;
  readonly name: string;
  readonly title: string;
  readonly verdicts: readonly { readonly says: string; readonly verdict: string }[];
  /** For the front page. A report of version 1.0 has none of these four, and gets stand-ins. */
  readonly study: string;
  /** The opening paragraph, under the name that saved reports give it. */
  readonly standfirst: string;
  /** Its place among those that lead the front page, if it has one. */
  readonly frontPage?: number;
  readonly headlines: readonly Headline[];
  readonly summary: string;
  readonly files: readonly string[];
  /** The SHA-256 of each file that has no checksum of its own. Version 1 recorded only those of CSV files. */
  readonly digests: ReadonlyMap<string, string>;
  /** Files that the user has changed and that stay, each with the name that ours took instead. */
  readonly yours: ReadonlyMap<string, string>;
}

/** These carry their checksums, since `run.json` must be the same on every machine and their bytes need not be. */
export const hasOwnChecksum = (file: string): boolean => /\.(html|png|json)$/.test(file);

/** A name that cannot lead out of its folder. */
export const isPlainName = (name: unknown): name is string =>
  typeof name === "string" && /^[^/\\\p{Cc}]+$/u.test(name) && !/^[. ]+$/.test(name);

const byFile = (written: object | undefined): Map<string, string> =>
  new Map(Object.entries(written ?? {}).filter((pair) => pair.every(isPlainName)));

/** Undefined for a `run.json` that we did not write. */
export function parseRecord(json: string): RunRecord | undefined {
  try {
    const {
      generator,
      name,
      title,
      verdicts,
      files,
      study = name,
      summary = "Figures only: it judges no claim.",
      ...rest
    } = JSON.parse(json);
    if (generator !== GENERATOR) return undefined;
    const judged = (verdicts as RunRecord["verdicts"]).map(({ says, verdict }) => ({
      says: `${says}`,
      verdict: `${verdict}`,
    }));
    const headlines = ((rest.headlines ?? judged.slice(0, 1)) as Partial<Headline>[]).map((it) => ({
      verdict: `${it.verdict}`,
      flips: it.flips === true || undefined,
      says: `${it.says}`,
      whose: it.whose && `${it.whose}`,
      answer: `${it.answer ?? ""}`,
      caveats: (it.caveats ?? []).map(String),
    }));
    return {
      generator,
      name: `${name}`,
      title: `${title}`,
      verdicts: judged,
      study: `${study}`,
      standfirst: `${rest.standfirst ?? ""}`,
      frontPage: Number(rest.front_page) || undefined,
      headlines,
      summary: `${summary}`,
      files: [...files.filter(isPlainName), RECORD],
      digests: byFile(rest.sha256),
      yours: byFile(rest.yours),
    };
  } catch {
    return undefined;
  }
}

/** Whether a result is that of a tuning's winner. */
export const isTuning = ({ analysisPages }: Pick<Plan, "analysisPages">): boolean => analysisPages?.rows !== undefined;
