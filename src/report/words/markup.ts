import { printable, type TableBlock } from "../../core/blocks.js";
import { total } from "../../core/lists.js";

const ROWS_ON_A_PAGE = 40;
const LETTERS_ON_A_PHONE = 44;
const LETTERS_IN_SMALL_TYPE = 60;

const ENTITIES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
export const escaped = (words: string): string => printable(words).replace(/[&<>"]/g, (mark) => ENTITIES[mark]);

/** A word in place of a figure, such as "impossible", which a phone may break in two. */
const isWord = (cell: string): boolean => /^[a-z]{7,}$/.test(cell);

export function tableHtml({ head, rows, figures }: TableBlock): string {
  const longestWord = (text: string): number => Math.max(...text.split(" ").map(({ length }) => length));
  const least = head.map((name, at) =>
    rows.reduce(
      (most, row) => Math.max(most, figures[at] && isWord(row[at]) ? 5 : longestWord(row[at])),
      longestWord(name),
    ),
  );
  const wide = total(least) + head.length > LETTERS_IN_SMALL_TYPE;
  const tight = !wide && total(least) + 1.5 * head.length > LETTERS_ON_A_PHONE;
  const marks = (tag: string, at: number, cell: string): string =>
    (figures[at] ? ` class="figure${tag === "td" && isWord(cell) ? " word" : ""}"` : "") +
    (wide && tag === "td" ? ` data-head="${escaped(head[at])}"` : "");
  const row = (cells: readonly string[], tag: string): string =>
    `<tr>${cells.map((cell, at) => `<${tag}${marks(tag, at, cell)}>${escaped(cell)}</${tag}>`).join("")}</tr>`;
  const body = rows.map((cells) => row(cells, "td")).join("\n");
  const style = rows.length <= ROWS_ON_A_PAGE ? "table short" : "table";
  return `<div class="${style}${wide ? " wide" : tight ? " tight" : ""}"><table><thead>${row(head, "th")}</thead><tbody>\n${body}\n</tbody></table></div>`;
}

/** A page from after its doctype to the start of its body. It may load nothing but what `policy` allows. */
export const pageTop = (title: string, policy: string, style: string): string => `<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; ${policy}">
<link rel="icon" href="data:,">
<title>${escaped(title)}</title>
<style>${style}
</style>
</head>
<body>
`;

export const PAGE_END = "</body>\n</html>\n";
