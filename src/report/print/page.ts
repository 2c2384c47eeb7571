import type { Result } from "../../study/run/run.js";
import { escaped, PAGE_END, pageTop, tableHtml } from "../words/markup.js";
import { partOf } from "./contents.js";
import {
  airOf,
  type CardRow,
  fit,
  GAP,
  LANDSCAPE,
  type Layout,
  MARGIN,
  noteSize,
  PORTRAIT,
  titleSize,
  UNDER,
} from "./fit.js";
import { ABOVE, BESIDE, LINE } from "./measure.js";

/** How every sheet starts. Only a file that does is ever replaced. */
export const SHEET_START = "<!doctype html>\n<!-- Anorak wrote this sheet, and may replace it. -->\n";

/** A screen shows the pages as they will print, unless it is too narrow. Then the tables stand one under another. */
const styleOf = (layout: Layout): string => `
@page { margin: ${MARGIN}mm;${layout.paper === LANDSCAPE ? " size: landscape;" : ""} }
body { font: ${layout.size}pt/${LINE} Arial, Arimo, "Liberation Sans", Helvetica, sans-serif; color: #000; background: #fff; margin: 0; overflow-wrap: anywhere; }
article { width: ${layout.paper.width}pt; margin: 0 auto; }
article + article { break-before: page; }
h1, h2, p { margin: 0 0 ${UNDER}em; }
h1 { font-size: ${titleSize(layout.size)}pt; }
h2 { font-size: 1em; }
p, footer { font-size: ${noteSize(layout.size)}pt; color: #333; }
p.own { font-size: 1em; color: #000; }
header { padding-bottom: ${GAP / 2}em; break-after: avoid; }
footer { white-space: nowrap; overflow: hidden; text-overflow: ellipsis; }
.shelf { display: grid; grid-template-columns: repeat(${layout.columns}, minmax(0, 1fr)); column-gap: ${GAP}em; padding-bottom: ${GAP}em; break-inside: avoid; }
section { grid-column: span var(--span); }
section p { margin: ${UNDER}em 0 0; }
table { width: 100%; border-spacing: 0; font-size: 1em; font-variant-numeric: tabular-nums; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
th, td { padding: ${(ABOVE + airOf(layout) / 2).toFixed(3)}em ${BESIDE}em; white-space: pre; text-align: left; }
th { border-bottom: 1pt solid #000; vertical-align: bottom; }
td:first-child { font-weight: bold; }
.figure { text-align: right; }
tbody tr:nth-child(even) { background: #ececec; }
@media screen { article { padding: 24px 0; } article + article { border-top: 1px dashed #999; } }
@media screen and (max-width: ${layout.paper.width + 30}pt) {
  body { font-size: 16px; }
  article { width: auto; padding: 12px; }
  h1 { font-size: 22px; }
  p, footer { font-size: 13px; }
  .shelf { display: block; padding: 0; }
  section { margin-bottom: 1.2em; }
  .table { overflow-x: auto; font-size: clamp(11px, (100vw - 24px) / var(--ems), 16px); }
  th, td { padding-block: .3em; white-space: normal; overflow-wrap: normal; }
  .wide table, .wide tbody, .wide thead, .wide th:first-child { display: block; font-size: 15px; }
  .wide th { display: none; }
  .wide tr { display: grid; grid-template-columns: repeat(auto-fill, minmax(5.2em, 1fr)); }
  .wide td { text-align: left; overflow-wrap: anywhere; }
  .wide tr > :first-child { grid-column: 1 / -1; }
  .wide td + td::before { content: attr(data-head); display: block; color: #444; font-size: 12px; }
}`;

const notesHtml = (notes: readonly string[]): string => notes.map((note) => `<p>${escaped(note)}</p>`).join("");

function cardRowHtml({ part, opens, cards }: CardRow): string {
  const own = part.text.map((line) => `<p class="own">${escaped(line)}</p>`).join("");
  const header = opens ? `<header><h1>${escaped(part.title)}</h1>${own}${notesHtml(part.notes)}</header>\n` : "";
  const sections = cards.map(({ card: { heading, table, notes, width }, span }) => {
    const inside = (heading && `<h2>${escaped(heading)}</h2>`) + tableHtml(table) + notesHtml(notes);
    return `<section style="--span: ${span}; --ems: ${width.toFixed(1)}">${inside}</section>\n`;
  });
  return `${header}<div class="shelf">\n${sections.join("")}</div>\n`;
}

/** A quick reference to print: titles, the designer's own text, fixed settings and tables. It has no script and needs no network. */
export function sheetOf(results: readonly Result[]): { html: string; pages: number } {
  const parts = results.map(partOf);
  const layout = fit(parts, results.some(({ scenario }) => scenario.options.landscape) ? LANDSCAPE : PORTRAIT);
  const pages = layout.pages.map((cardRows, at, { length }) => {
    const footer =
      length > 1 ? `<footer>Page ${at + 1} of ${length}: ${escaped(cardRows[0].part.title)}</footer>\n` : "";
    return `<article>\n${cardRows.map(cardRowHtml).join("")}${footer}</article>\n`;
  });
  const titles = parts.map(({ title }) => title).join("; ");
  const top = pageTop(titles, "img-src data:; style-src 'unsafe-inline'", styleOf(layout));
  const html = SHEET_START + top + pages.join("") + PAGE_END;
  return { html, pages: pages.length };
}
