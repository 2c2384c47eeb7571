import { type Block, badgeOf, heading, printable, type VerdictBlock } from "../../core/blocks.js";

/** Keeps text as text. An underscore inside a word is no markup, so names like p_red stay readable. */
export const escapeMarkdown = (words: string): string =>
  printable(words)
    .replace(/\s+/g, " ")
    .replace(/[\\`*[\]|~$#]|(?<![a-z\d])_|_(?![a-z\d])|:(?=\/\/)|(?<=www)\./gi, "\\$&")
    .replace(/&/g, "&amp;")
    .replace(/</g, "&lt;")
    .replace(/>/g, "&gt;");

/** The same for text at the start of a line, where more marks have a meaning. */
const opening = (words: string): string =>
  escapeMarkdown(words.trim())
    .replace(/^[-+=]/, "\\$&")
    .replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");

const row = (cells: readonly string[]): string => `| ${cells.join(" | ")} |`;

function verdictParts({ verdict, flips, says, whose, answer, caveats, details }: VerdictBlock): string[] {
  const credit = whose ? ` (${escapeMarkdown(whose)})` : "";
  const more = [...caveats, ...details].join(" ");
  return [
    `**${escapeMarkdown(badgeOf({ verdict, flips }))}:** ${escapeMarkdown(says)}${credit}`,
    ...(answer ? [opening(answer)] : []),
    ...(more ? [`> ${opening(more)}`] : []),
  ];
}

function* linesOf(block: Block): Generator<string> {
  switch (block.type) {
    case "heading":
      yield `${"#".repeat(block.level)} ${escapeMarkdown(block.text)}`;
      break;
    case "text":
      yield opening(block.text);
      break;
    case "command":
      // Indented code has no fence that a name could close.
      yield `    ${printable(block.text).replace(/\n/g, "\n    ")}`;
      break;
    case "list":
      for (const item of block.items) yield `- ${opening(item)}`;
      break;
    case "links":
      yield block.links
        .flatMap(({ text, markdown }) => (markdown ? `[${escapeMarkdown(text)}](${markdown})` : []))
        .join(" ·\n");
      break;
    case "fold":
      // Folding would take raw HTML, which not every reader of Markdown allows.
      yield [...toMarkdown([heading(block.title), ...block.blocks])].join("").trimEnd();
      break;
    case "verdict":
      yield verdictParts(block).join("\n\n");
      break;
    case "chart":
      yield `![${escapeMarkdown(block.chart.title)}](${block.chart.name}.svg)`;
      break;
    case "table":
      yield row(block.head.map(escapeMarkdown));
      yield row(block.figures.map((figure) => (figure ? "---:" : "---")));
      for (const cells of block.rows) yield row(cells.map(escapeMarkdown));
  }
}

export function* toMarkdown(blocks: readonly Block[]): Generator<string> {
  const shown = blocks.filter((it) => it.type !== "links" || it.links.some(({ markdown }) => markdown));
  for (const [index, block] of shown.entries()) {
    if (index > 0) yield "\n";
    for (const line of linesOf(block)) yield `${line}\n`;
  }
}
