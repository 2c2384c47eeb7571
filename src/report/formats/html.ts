import { type Block, badgeOf, type Chart, type VerdictBlock } from "../../core/blocks.js";
import { type Drawing, FIGURE_SCRIPT, FIGURE_STYLE, figureHtml } from "../charts/figure.js";
import { escaped, PAGE_END, pageTop, tableHtml } from "../words/markup.js";

const STYLE = `
body { font: 16px/1.5 Arimo, Arial, Helvetica, sans-serif; color: #1a1a1a; background: #fff; max-width: 64rem; margin: 1rem auto 3rem; padding: 0 1rem; overflow-wrap: break-word; }
h1 { line-height: 1.15; font-size: 1.9rem; margin: .4rem 0 .8rem; }
h2 { margin-top: 2.2rem; border-bottom: 1px solid #ccc; font-size: 1.3rem; line-height: 1.3; }
h3 { margin: 1.4rem 0 .4rem; font-size: 1rem; }
a { color: #005a8c; }
p, li { max-width: 52rem; }
h1 + p, .intro { margin: -.4rem 0 .6rem; max-width: none; font-size: .9rem; color: #444; }
nav p { margin: 0; font-size: .9rem; }
body > nav:first-child { display: flex; flex-wrap: wrap; gap: 0 1.5rem; }
.verdict { border-left: 6px solid var(--tone); padding: .1rem 0 .1rem .9rem; margin: .9rem 0; --tone: #666; }
.verdict p { margin: .2rem 0; max-width: none; }
.verdict strong { color: var(--tone); }
.leads { background: #f5f7f9; padding: .5rem .9rem; }
.leads .says { font-size: 1.1em; font-weight: bold; line-height: 1.35; }
.whose { font-size: .8rem; font-weight: normal; color: #555; white-space: nowrap; }
.caveat, .verdict details { color: #444; font-size: .9rem; }
.holds { --tone: #00639b; } .fails { --tone: #b04a00; } .mixed { --tone: #8a6100; }
summary { cursor: pointer; color: #005a8c; }
.fold { margin: 1rem 0; }
.fold > summary { font-size: 1.1rem; font-weight: bold; }
.table { overflow-x: auto; }
.table + .table { margin-top: 1.25rem; }
table { border-collapse: collapse; font-size: .9rem; font-variant-numeric: tabular-nums; }
th, td { padding: .2rem .6rem; text-align: left; border-bottom: 1px solid #ddd; }
th { border-bottom: 2px solid #555; vertical-align: bottom; }
td.figure { white-space: nowrap; }
.figure { text-align: right; }
tbody tr:nth-child(even) { background: #f5f5f5; }
pre { white-space: pre-wrap; background: #f5f5f5; padding: .6rem; }
@media (max-width: 720px) {
  body { font-size: 15px; line-height: 1.4; padding: 0 .7rem; }
  h1 { font-size: 1.4rem; }
  table { font-size: .8rem; }
  th, td { padding: .2rem .3rem; }
  td.figure, .whose { white-space: normal; }
  td.word { overflow-wrap: anywhere; }
  .tight table { font-size: .68rem; }
  .tight th, .tight td { padding-inline: .15rem; }
  /* A table that is too wide for a phone is shown a row at a time, with each figure under its heading. */
  .wide thead { display: none; }
  .wide table, .wide tbody { display: block; }
  .wide tr { display: grid; grid-template-columns: repeat(auto-fill, minmax(7rem, 1fr)); border-bottom: 1px solid #bbb; }
  .wide td { border: 0; text-align: left; }
  .wide td:first-child { grid-column: 1 / -1; font-weight: bold; }
  .wide td::before { content: attr(data-head); display: block; color: #555; font-size: .7rem; font-weight: normal; }
}
/* Charts are made for paper. The filter turns their white into the page's colour, and keeps each hue. */
@media screen and (prefers-color-scheme: dark) {
  :root { color-scheme: dark; }
  body { color: #e8eaed; background: #1a1a1a; }
  a, summary { color: #7cc0ea; }
  h1 + p, .intro, .whose, .caveat, .verdict details, .wide td::before { color: #b4bac2; }
  h2, td, .wide tr, body article + article { border-color: #3d434a; }
  th, body section { border-color: #8b9099; }
  .leads, pre, tbody tr:nth-child(even) { background: #24272b; }
  .verdict { --tone: #a9b0b9; }
  .holds { --tone: #6cb8ee; } .fails { --tone: #ff9f80; } .mixed { --tone: #e6c36a; }
  figure svg, article img { filter: invert(.898) hue-rotate(180deg); }
}
@media print {
  body { margin: 0; max-width: none; font-size: 10pt; }
  nav { display: none; }
  table { font-size: 8.5pt; }
  th, td { padding: .1rem .35rem; }
  h1, h2, h3, summary { break-after: avoid; }
  tr, .verdict, .short { break-inside: avoid; }
  details::details-content { content-visibility: visible; }
  .table { overflow: visible; }
}`;

export const headOf = (title: string, policy: string, style: string): string =>
  `<!doctype html>\n${pageTop(title, `style-src 'unsafe-inline'; ${policy}`, STYLE + style)}`;

const paragraph = (words: string, style?: string): string =>
  `<p${style ? ` class="${style}"` : ""}>${escaped(words)}</p>`;

/** A headline shows its caveats. Any other claim folds them away with the rest of its detail. */
function verdictHtml({ verdict, flips, says, whose, answer, caveats, details, table, leads }: VerdictBlock): string {
  const credit = whose ? ` <span class="whose">${escaped(whose)}</span>` : "";
  const folded = [...(leads ? [] : caveats), ...details];
  const parts = [
    `<p class="says"><strong>${escaped(badgeOf({ verdict, flips }))}:</strong> ${escaped(says)}${credit}</p>`,
    answer && paragraph(answer),
    leads && caveats.length > 0 && paragraph(caveats.join(" "), "caveat"),
    folded.length > 0 &&
      `<details><summary>Detail</summary>${paragraph(folded.join(" "))}${table ? tableHtml(table) : ""}</details>`,
  ];
  return `<div class="verdict ${escaped(verdict)}${leads ? " leads" : ""}">${parts.filter(Boolean).join("")}</div>`;
}

export function blockHtml(block: Block, drawings: ReadonlyMap<Chart, Drawing>): string {
  switch (block.type) {
    case "heading":
      return `<h${block.level}>${escaped(block.text)}</h${block.level}>`;
    case "text":
      return paragraph(block.text);
    case "command":
      return `<pre>${escaped(block.text)}</pre>`;
    case "list":
      return `<ul>${block.items.map((item) => `<li>${escaped(item)}</li>`).join("\n")}</ul>`;
    case "links":
      return `<nav>${block.links.map(({ text, html }) => `<p><a href="${html}">${escaped(text)}</a></p>`).join("\n")}</nav>`;
    case "fold": {
      const inner = block.blocks.map((it) => blockHtml(it, drawings));
      return `<details class="fold"><summary>${escaped(block.title)}</summary>\n${inner.join("\n")}\n</details>`;
    }
    case "verdict":
      return verdictHtml(block);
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
  yield headOf(title, "img-src data:; script-src 'unsafe-inline' 'unsafe-eval'", FIGURE_STYLE);
  for (const block of blocks) yield `${blockHtml(block, drawings)}\n`;
  for (const script of drawings.size > 0 ? [...libraries, FIGURE_SCRIPT] : []) {
    yield `<script>${script.replace(/<\/(?=script)/gi, "<\\/")}</script>\n`;
  }
  yield PAGE_END;
}
