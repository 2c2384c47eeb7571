import { printable, type TableBlock } from "../core/blocks.js";

const ROWS_ON_A_PAGE = 40;

const ENTITIES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
export const escaped = (words: string): string => printable(words).replace(/[&<>"]/g, (mark) => ENTITIES[mark]);

export function tableHtml({ head, rows, figures }: TableBlock): string {
  const row = (cells: readonly string[], tag: string): string =>
    `<tr>${cells.map((cell, at) => `<${tag}${figures[at] ? ' class="figure"' : ""}>${escaped(cell)}</${tag}>`).join("")}</tr>`;
  const body = rows.map((cells) => row(cells, "td")).join("\n");
  const style = rows.length <= ROWS_ON_A_PAGE ? "table short" : "table";
  return `<div class="${style}"><table><thead>${row(head, "th")}</thead><tbody>\n${body}\n</tbody></table></div>`;
}
