import stringWidth from "string-width";
import { type Block, badgeOf, evidenceIn, printable, type TableBlock, wrap } from "../../core/blocks.js";
import { cached } from "../../core/lists.js";

/** Fixed, so that output is the same bytes in any window. */
const WIDTH = 100;

/** Latin letters, and the signs and bars that our own figures use: each takes one column. */
const NARROW = /^[ -~\u00ae-\u017f–—…−≤≥\u2580-\u259f]*$/;

/** string-width is slow on anything but ASCII, so it is spared our figures, and sees each name only once. */
function measurer(): (cell: string) => number {
  const known = new Map<string, number>();
  return (cell) => (NARROW.test(cell) ? cell.length : cached(known, cell, () => stringWidth(printable(cell))));
}

function* tableLines({ head, rows, figures }: TableBlock): Generator<string> {
  const widthOf = measurer();
  const widths = head.map((name, column) =>
    rows.reduce((most, row) => Math.max(most, widthOf(row[column])), widthOf(name)),
  );
  const padded = (cell: string, column: number): string => {
    const padding = " ".repeat(widths[column] - widthOf(cell));
    return figures[column] ? padding + cell : cell + padding;
  };
  const line = (cells: readonly string[]): string => cells.map(padded).join("  ").trimEnd();
  yield line(head);
  yield line(widths.map((width, column) => (head[column] ? "-" : " ").repeat(width)));
  for (const row of rows) yield line(row);
}

const MARGIN = "  Undecided: ".length;

/** Words wrapped beside a label in the margin. No words give no lines. */
export function hanging(label: string, words: string): string[] {
  if (`  ${label} `.length > MARGIN) return [`  ${label}`, ...hanging("", words)];
  return wrap(words, WIDTH - MARGIN)
    .filter(Boolean)
    .map((line, at) => `  ${at ? "" : label}`.padEnd(MARGIN) + line);
}

function linesOf(block: Block): Iterable<string> {
  switch (block.type) {
    case "table":
      return tableLines(block);
    case "list":
      return block.items.map((item) => `  ${item}`);
    case "verdict":
      return [...hanging(`${badgeOf(block)}:`, block.says), ...hanging("", evidenceIn(block))];
    case "fold":
      return block.blocks.flatMap((it) => [...linesOf(it)]);
    case "chart":
    case "links":
      return [];
    default:
      return [block.text];
  }
}

export function* toTerminal(blocks: readonly Block[]): Generator<string> {
  for (const [index, block] of blocks.entries()) {
    if (index > 0 && !(blocks[index - 1].type === "heading" && block.type !== "heading")) yield "\n";
    for (const line of linesOf(block)) yield `${printable(line)}\n`;
  }
}
