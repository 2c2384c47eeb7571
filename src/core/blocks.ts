import { capitalised, UNPRINTABLE } from "./words.js";

export interface TableBlock {
  readonly type: "table";
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** For each column, whether it holds figures, which are set to the right. */
  readonly figures: readonly boolean[];
  /** For each entry, the place in the sweep of the cell that it is a figure of, for a front that can open one. */
  readonly cells?: readonly (readonly (number | undefined)[])[];
}

export interface Chart {
  /** Its files' name. */
  readonly name: string;
  readonly title: string;
  readonly spec: object;
  /** The same for a phone. Only a browser draws it. */
  readonly narrow?: object;
  /** For a page's lead chart: a small version for the front page, which is written as SMALL_CHART. */
  readonly small?: object;
}

export interface VerdictBlock {
  readonly type: "verdict";
  readonly verdict: string;
  /** Set if it changes under another fair model of players, or another reading of a ruling. */
  readonly flips?: true;
  readonly says: string;
  readonly whose?: string;
  /** The verdict and its figure, in one sentence. */
  readonly answer: string;
  /** Sentences that a reader of the answer should not miss, and then the rest. */
  readonly caveats: readonly string[];
  readonly details: readonly string[];
  readonly table?: TableBlock;
  /** Whether it is a headline. */
  readonly leads?: boolean;
}

export const badgeOf = ({ verdict, flips }: Pick<VerdictBlock, "verdict" | "flips">): string =>
  `${capitalised(verdict)}${flips ? ", but not in every model" : ""}`;

export const evidenceIn = ({ answer, caveats, details }: VerdictBlock): string =>
  [answer, ...caveats, ...details].join(" ");

/** A link to another page, which has an address for each form. They must be encoded already. */
export interface Link {
  readonly text: string;
  readonly html: string;
  /** Absent for a page that is not committed with the Markdown. */
  readonly markdown?: string;
}

/** A piece of a page, in plain text. Each way of showing a page does its own escaping. */
export type Block =
  | { readonly type: "heading"; readonly text: string; readonly level: 1 | 2 | 3 }
  | { readonly type: "text"; readonly text: string }
  | { readonly type: "command"; readonly text: string }
  | { readonly type: "list"; readonly items: readonly string[] }
  | { readonly type: "links"; readonly links: readonly Link[] }
  | { readonly type: "fold"; readonly title: string; readonly blocks: readonly Block[] }
  | VerdictBlock
  | { readonly type: "chart"; readonly chart: Chart }
  | TableBlock;

export const heading = (text: string, level: 1 | 2 | 3 = 2): Block => ({ type: "heading", text, level });

export const text = (words: string): Block => ({ type: "text", text: words });

export const list = (items: readonly string[]): Block => ({ type: "list", items });

export const chartBlock = (chart: Chart): Block => ({ type: "chart", chart });

/** A section that a page keeps closed until it is wanted. It cannot hold a chart. */
export const fold = (title: string, blocks: readonly Block[]): Block => ({ type: "fold", title, blocks });

/** The first `labels` columns are words, and the rest figures. */
export const table = (head: readonly string[], rows: readonly (readonly string[])[], labels: number): TableBlock => ({
  type: "table",
  head,
  rows,
  figures: head.map((_, column) => column >= labels),
});

/** A heading and its blocks, or nothing when there are none. */
export const section = (title: string, blocks: readonly Block[]): Block[] =>
  blocks.length ? [heading(title), ...blocks] : [];

export function wrap(words: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of words.split(/\s+/)) {
    if (lines.length && lines[lines.length - 1].length + word.length < width) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** Users' text must not drive a terminal, or break an XML reader. */
export const printable = (words: string): string => words.replace(UNPRINTABLE, "\ufffd");
