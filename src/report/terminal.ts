import { type Block, printable, type TableBlock, wrap } from "../core/blocks.js";
import { capitalised } from "../core/words.js";

/** Fixed, so that output is the same bytes in any window. */
const WIDTH = 100;

function* tableLines({ head, rows, figures }: TableBlock): Generator<string> {
  const widths = head.map((name, column) =>
    rows.reduce((most, row) => Math.max(most, row[column].length), name.length),
  );
  const line = (cells: readonly string[]): string =>
    cells
      .map((cell, column) => (figures[column] ? cell.padStart(widths[column]) : cell.padEnd(widths[column])))
      .join("  ")
      .trimEnd();
  yield line(head);
  yield line(widths.map((width, column) => (head[column] ? "-" : " ").repeat(width)));
  for (const row of rows) yield line(row);
}

function linesOf(block: Block): Iterable<string> {
  switch (block.type) {
    case "table":
      return tableLines(block);
    case "list":
      return block.items.map((item) => `  ${item}`);
    case "verdict": {
      const label = `  ${capitalised(block.verdict)}:`.padEnd(13);
      return [
        label + block.says,
        ...wrap(block.evidence, WIDTH - label.length).map((line) => " ".repeat(label.length) + line),
      ];
    }
    case "chart":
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
