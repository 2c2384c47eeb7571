import type { Block, Chart } from "../core/blocks.js";
import { capitalised } from "../core/words.js";
import { type Drawing, FIGURE_SCRIPT, FIGURE_STYLE, figureHtml } from "./charts/figure.js";
import { escaped, tableHtml } from "./markup.js";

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
  tr, .verdict, .short { break-inside: avoid; }
  .table { overflow: visible; }
}`;

const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline' 'unsafe-eval'";
function blockHtml(block: Block, drawings: ReadonlyMap<Chart, Drawing>): string {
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
    case "chart":
      return figureHtml(block.chart, drawings.get(block.chart) as Drawing);
    case "table":
      return tableHtml(block);
  }
}

/** One page that needs no network. `drawings` holds each chart, and `libraries` Vega's scripts. */
export function* toHtml(
  title: string,
  blocks: readonly Block[],
  drawings: ReadonlyMap<Chart, Drawing>,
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
<style>${STYLE}${FIGURE_STYLE}
</style>
</head>
<body>
`;
  for (const block of blocks) yield `${blockHtml(block, drawings)}\n`;
  if (drawings.size > 0) {
    for (const script of [...libraries, FIGURE_SCRIPT])
      yield `<script>${script.replace(/<\/(?=script)/gi, "<\\/")}</script>\n`;
  }
  yield "</body>\n</html>\n";
}
