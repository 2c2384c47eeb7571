import { type Block, printable } from "../core/blocks.js";
import { chunked } from "../core/lists.js";
import type { Rows } from "../core/rows.js";
import { pauseIfDue } from "../node/pause.js";
import type { CsvStyle } from "../report/formats/data.js";
import { toMarkdown } from "../report/formats/markdown.js";
import { toTerminal } from "../report/formats/terminal.js";
import type { Warn } from "../study/definitions/definitions.js";

export const FORMATS = ["table", "csv", "json", "markdown"] as const;

export interface Style {
  readonly format?: (typeof FORMATS)[number];
  readonly csv_style?: CsvStyle;
}

let readerHasGone = false;

/** A closed pipe, as after `| head`, ends the printing and nothing else: reports are still written. */
export async function print(pieces: Iterable<string>): Promise<void> {
  for (const chunk of chunked(pieces)) {
    if (readerHasGone) return;
    const error = await new Promise<NodeJS.ErrnoException | null | undefined>((done) =>
      process.stdout.write(chunk, done),
    );
    if (error && error.code !== "EPIPE") throw new Error(`cannot write the output: ${error.message}`);
    readerHasGone = Boolean(error);
    await pauseIfDue();
  }
}

/** Each warning is given once, since several scenarios may include the same file. */
export function warnOnce(): Warn {
  const warned = new Set<string>();
  return (message) => {
    if (!warned.has(message)) process.stderr.write(`${printable(message)}\n`);
    warned.add(message);
  };
}

export const isData = ({ format }: Style): boolean => format === "csv" || format === "json";

/** Prints one thing in the format asked for: as rows for programs, or as blocks for people. */
export async function show(style: Style, rows: () => Rows, blocks: () => readonly Block[]): Promise<void> {
  if (!isData(style)) return print((style.format === "markdown" ? toMarkdown : toTerminal)(blocks()));
  const { toCsv, toJson } = await import("../report/formats/data.js");
  return print(style.format === "csv" ? toCsv(rows(), style.csv_style) : toJson(rows()));
}

export const FOR_MORE = "Add --verbose for every figure and chance.";
