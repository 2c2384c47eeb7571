import type { Chart } from "../../core/blocks.js";
import { escaped } from "../markup.js";

export const FIGURE_STYLE = `
figure { margin: 1.4rem 0; }
figure svg { max-width: 100%; height: auto; }
.vega-embed { max-width: 100%; }
@media print {
  figure { break-inside: avoid; }
  figure svg { max-height: 90vh; }
}`;

/** The charts are already on the page as SVG. This redraws them to add tooltips. */
export const FIGURE_SCRIPT = `
for (const figure of document.querySelectorAll("figure")) {
  const spec = JSON.parse(figure.nextElementSibling.textContent);
  vegaEmbed(figure, spec, { renderer: "svg", actions: false }).then(() => figure.classList.add("live"));
}`;

/** A chart as it was drawn. */
export interface Drawing {
  readonly svg: string;
  readonly png: Uint8Array;
}

export function figureHtml(chart: Chart, { svg }: Drawing): string {
  const spec = JSON.stringify(chart.spec).replace(/</g, "\\u003c");
  return `<figure aria-label="${escaped(chart.title)}">${svg}</figure><script type="application/json">${spec}</script>`;
}
