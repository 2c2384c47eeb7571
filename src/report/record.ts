export const RECORD = "run.json";
export const GENERATOR = "anorak";

/** What `run.json` must hold for us to treat a folder as our report. */
export interface RunRecord {
  readonly generator: string;
  readonly name: string;
  readonly title: string;
  readonly verdicts: readonly { readonly says: string; readonly verdict: string }[];
  readonly files: readonly string[];
}

/** A name that cannot lead out of its folder. */
export const isPlainName = (name: unknown): name is string =>
  typeof name === "string" && /^[^/\\\p{Cc}]+$/u.test(name) && !/^[. ]+$/.test(name);

/** Undefined for a `run.json` that we did not write. */
export function parseRecord(json: string): RunRecord | undefined {
  try {
    const { generator, name, title, verdicts, files } = JSON.parse(json);
    if (generator !== GENERATOR) return undefined;
    const judged = (verdicts as RunRecord["verdicts"]).map(({ says, verdict }) => ({
      says: `${says}`,
      verdict: `${verdict}`,
    }));
    return {
      generator,
      name: `${name}`,
      title: `${title}`,
      verdicts: judged,
      files: [...files.filter(isPlainName), RECORD],
    };
  } catch {
    return undefined;
  }
}
