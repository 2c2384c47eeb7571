import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { InputError } from "../../core/errors.js";
import { counted, grouped, Names, quoted } from "../../core/words.js";
import { kindsOf } from "../../study/contract/game.js";
import { formFor } from "../../study/contract/shared-name.js";
import { baseName, type Host } from "../../study/load/host.js";
import type { KindDescription } from "../../study/settings/description.js";
import { parseRecord, type RunRecord } from "../pages/record.js";
import { RUN_AGAIN, readSummary, type Summary } from "./summary-file.js";

export const SUMMARY = "summary.csv";

/** A report that was written earlier, by this version or another. */
export interface Saved extends Summary, Pick<RunRecord, "verdicts"> {
  readonly kind: KindDescription;
  /** The columns that its scenario set. The others are defaults, or follow from these, as a die does from a race. */
  readonly chosen: ReadonlySet<string>;
  /** All that it was asked, under the keys of a scenario file. */
  readonly inputs: object;
  /** The metric that it charts. */
  readonly metric: string;
  /** Whether summary.csv is no longer the bytes that we wrote. */
  readonly resaved: boolean;
}

interface Recorded {
  readonly cells?: number;
  readonly inputs?: { kind?: string; setup?: object; cases?: object; vary?: object; metric?: string };
  readonly sha256?: Readonly<Record<string, string>>;
}

const keysIn = ({ setup, cases, vary }: Recorded["inputs"] = {}): string[] =>
  [setup, cases, vary].flat().flatMap((it) => Object.keys(it ?? {}));

function chosenIn(kind: KindDescription, inputs: Recorded["inputs"]): Set<string> {
  const settings = Names.of("setting", kind.settings);
  return new Set(keysIn(inputs).flatMap((key) => settings.find(key)?.sets ?? settings.find(key)?.name ?? key));
}

/** `json` is a `run.json` of ours, and `bytes` are those of the summary `file` beside it. */
export function readSaved(json: string, bytes: Uint8Array, file: string, { games, warn }: Host): Saved {
  const { verdicts } = parseRecord(json) as RunRecord;
  const { cells, inputs, sha256: digests }: Recorded = JSON.parse(json);
  const named = kindsOf(games).find(`${inputs?.kind}`);
  const kind = named && formFor(named, keysIn(inputs));
  if (!kind)
    throw new InputError(`cannot compare ${file}: this Anorak does not know the kind ${quoted(`${inputs?.kind}`)}.`);
  const summary = readSummary(bytes, file, kind);
  const resaved = digests?.[baseName(file)] !== bytesToHex(sha256(bytes));
  if (resaved && cells && cells !== summary.count) {
    const counts = `it has ${counted(summary.count, "cell")}, and its run had ${grouped(cells)}`;
    throw new InputError(`cannot compare ${file}: ${counts}. ${RUN_AGAIN}`);
  }
  if (resaved && digests)
    warn(
      `${file} has been saved again since Anorak wrote it. Whatever was edited or rounded there counts as a change.`,
    );
  return {
    ...summary,
    verdicts,
    kind,
    inputs: inputs ?? {},
    chosen: chosenIn(kind, inputs),
    metric: `${inputs?.metric}`,
    resaved,
  };
}
