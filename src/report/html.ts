import { type Block, type Chart, printable, type TableBlock } from "../core/blocks.js";
import { capitalised } from "../core/words.js";

const STYLE = `
body { font: 16px/1.5 Arimo, Arial, Helvetica, sans-serif; color: #1a1a1a; background: #fff; max-width: 68rem; margin: 2rem auto; padding: 0 1rem; }
h1 { line-height: 1.2; }
h2 { margin-top: 2.2rem; border-bottom: 1px solid #ccc; }
h3 { margin: 1.4rem 0 .4rem; font-size: 1rem; }
p, li { max-width: 50rem; overflow-wrap: anywhere; }
.verdict { border-left: 6px solid #777; padding: .1rem 0 .1rem 1rem; margin: 1rem 0; }
.verdict p { margin: .2rem 0; }
.verdict p + p { color: #444; font-size: .9rem; }
.holds { border-color: #0072b2; } .fails { border-color: #d55e00; } .mixed { border-color: #e69f00; }
figure { margin: 1.8rem 0; }
figure svg { max-width: 100%; height: auto; }
.vega-embed { max-width: 100%; }
.table { overflow-x: auto; }
table { border-collapse: collapse; font-size: .9rem; font-variant-numeric: tabular-nums; }
th, td { padding: .2rem .6rem; text-align: left; border-bottom: 1px solid #ddd; }
th { border-bottom: 2px solid #555; vertical-align: bottom; }
td.figure { white-space: nowrap; }
.figure { text-align: right; }
tbody tr:nth-child(even) { background: #f5f5f5; }
pre { white-space: pre-wrap; background: #f5f5f5; padding: .6rem; }
@media print {
  body { margin: 0; max-width: none; font-size: 10pt; }
  table { font-size: 8.5pt; }
  th, td { padding: .1rem .35rem; }
  h1, h2, h3 { break-after: avoid; }
  figure, tr, .verdict, .short { break-inside: avoid; }
  figure svg { max-height: 90vh; }
  .table { overflow: visible; }
}`;

/** The charts are already on the page as SVG. This redraws them to add tooltips. */
const TOOLTIPS = `
for (const figure of document.querySelectorAll("figure")) {
  const spec = JSON.parse(figure.nextElementSibling.textContent);
  vegaEmbed(figure, spec, { renderer: "svg", actions: false }).then(() => figure.classList.add("live"));
}`;

const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline' 'unsafe-eval'";
const ROWS_ON_A_PAGE = 40;

const ENTITIES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
const escaped = (words: string): string => printable(words).replace(/[&<>"]/g, (mark) => ENTITIES[mark]);

function tableHtml({ head, rows, figures }: TableBlock): string {
  const row = (cells: readonly string[], tag: string): string =>
    `<tr>${cells.map((cell, at) => `<${tag}${figures[at] ? ' class="figure"' : ""}>${escaped(cell)}</${tag}>`).join("")}</tr>`;
  const body = rows.map((cells) => row(cells, "td")).join("\n");
  const style = rows.length <= ROWS_ON_A_PAGE ? "table short" : "table";
  return `<div class="${style}"><table><thead>${row(head, "th")}</thead><tbody>\n${body}\n</tbody></table></div>`;
}

function blockHtml(block: Block, drawings: ReadonlyMap<Chart, string>): string {
  switch (block.type) {
    case "heading":
      return `<h${block.level}>${escaped(block.text)}</h${block.level}>`;
    case "text":
      return `<p>${escaped(block.text)}</p>`;
    case "command":
      return `<pre>${escaped(block.text)}</pre>`;
    case "list":
      return `<ul>${block.items.map((item) => `<li>${escaped(item)}</li>`).join("\n")}</ul>`;
    case "verdict": {
      const says = `<p><strong>${capitalised(block.verdict)}:</strong> ${escaped(block.says)}</p>`;
      return `<div class="verdict ${block.verdict}">${says}<p>${escaped(block.evidence)}</p></div>`;
    }
    case "chart": {
      const spec = JSON.stringify(block.chart.spec).replace(/</g, "\\u003c");
      const figure = `<figure aria-label="${escaped(block.chart.title)}">${drawings.get(block.chart)}</figure>`;
      return `${figure}<script type="application/json">${spec}</script>`;
    }
    case "table":
      return tableHtml(block);
  }
}

/** One page that needs no network. `drawings` holds each chart as SVG, and `libraries` Vega's scripts. */
export function* toHtml(
  title: string,
  blocks: readonly Block[],
  drawings: ReadonlyMap<Chart, string>,
  libraries: readonly string[],
): Generator<string> {
  yield `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<link rel="icon" href="data:,">
<title>${escaped(title)}</title>
<style>${STYLE}
</style>
</head>
<body>
`;
  for (const block of blocks) yield `${blockHtml(block, drawings)}\n`;
  if (drawings.size > 0) {
    for (const script of [...libraries, TOOLTIPS])
      yield `<script>${script.replace(/<\/(?=script)/gi, "<\\/")}</script>\n`;
  }
  yield "</body>\n</html>\n";
}
