import type { Chart } from "../../core/blocks.js";
import { quoted } from "../../core/words.js";
import { escaped } from "../words/markup.js";
import { NARROW, SPACING } from "./style.js";

/** A chart may be shrunk to this share of its size, which leaves its smallest figures legible, but not on a phone. */
const LEAST_SCALE = 0.88;
const PHONE = 480;

/**
 * Without scripts, a chart that is too wide scrolls within its figure. Paper always gets the wide one. Classes are
 * doubled to outweigh the style that Vega-Embed adds.
 */
export const FIGURE_STYLE = `
figure { margin: 1.4rem 0; overflow-x: auto; }
figure svg { display: block; max-width: 100%; height: auto; }
figure .vega-embed { max-width: 100%; }
figure .narrow.narrow { display: none; }
#vg-tooltip-element { white-space: pre-line; max-width: min(22rem, 80vw); }
@media screen {
  figure .roomy svg { min-width: var(--least); }
  figure.slim .roomy.roomy { display: none; }
  figure.slim .narrow.narrow { display: block; }
}
@media print {
  figure { break-inside: avoid; overflow: visible; }
  figure svg { max-height: 90vh; }
}`;

/** The wide charts are already on the page as SVG. This draws whichever version fits, with tooltips. */
export const FIGURE_SCRIPT = `
for (const figure of document.querySelectorAll("figure[data-least]")) {
  const specs = JSON.parse(figure.nextElementSibling.textContent);
  const drawn = {};
  const draw = async () => {
    const room = figure.clientWidth;
    if (room === 0 || matchMedia("print").matches) return;
    const version = specs.narrow && room < Number(figure.dataset.least) ? "narrow" : "roomy";
    const columns = version === "narrow" ? Math.max(1, Math.floor(room / ${NARROW.width + SPACING})) : 0;
    if (drawn[version] !== columns) {
      drawn[version] = columns;
      const spec = columns && specs.narrow.concat ? { ...specs.narrow, columns } : specs[version];
      await vegaEmbed(figure.querySelector("." + version), spec, { renderer: "svg", actions: false });
    }
    figure.classList.toggle("slim", version === "narrow");
    figure.classList.add("live");
  };
  let last = Promise.resolve();
  new ResizeObserver(() => { last = last.then(draw); }).observe(figure);
}`;

/** A chart as it was drawn. */
export interface Drawing {
  readonly svg: string;
  readonly png: Uint8Array;
  /** The SVG of its small version, if it has one. */
  readonly small?: string;
}

/** What stands in for a chart that failed. The figures and verdicts do not rest on it. */
export const undrawn = (title: string, fault: unknown): string =>
  `The chart ${quoted(title)} is left out, since Anorak could not draw it: ${(fault as Error).message}.`;

export function figureHtml({ title, spec, narrow }: Chart, { svg }: Drawing): string {
  const specs = JSON.stringify({ roomy: spec, narrow }).replace(/</g, "\\u003c");
  const width = Number(/ width="([\d.]+)"/.exec(svg)?.[1]);
  const least = Math.round(Math.max(LEAST_SCALE * width, Math.min(width, PHONE)));
  const versions = `<div class="roomy">${svg}</div><div class="narrow"></div>`;
  const figure = `<figure aria-label="${escaped(title)}" data-least="${least}" style="--least: ${least}px">${versions}</figure>`;
  return `${figure}<script type="application/json">${specs}</script>`;
}
