import * as vega from "vega";
import { compile, type TopLevelSpec } from "vega-lite";
import { printable } from "../../core/blocks.js";
import { FONTS } from "./style.js";

export type TextWidth = (item: { fontSize?: number; fontWeight?: string | number }, text: unknown) => number;

/** Call once a page, so that ids repeat from run to run and are still unique on it. */
export function startPage(textWidth: TextWidth): void {
  (vega as unknown as { textMetrics: { width: TextWidth } }).textMetrics.width = textWidth;
  vega.resetSVGDefIds();
}

/** Vega's classes, unpainted shapes and long decimals are most of its bytes. Text is escaped, so only tags change. */
function slimmed(svg: string): string {
  const family = ` font-family="${FONTS}"`;
  let slim = svg
    .replace(/<path class="(?:background|foreground)"(?![^>]* (?:fill|stroke)=)[^>]*\/>/g, "")
    .replace(/<[^>]+>/g, (tag) =>
      tag
        .replace(/ (?:class|role|aria-\w+|pointer-events|xmlns:xlink)="[^"]*"| opacity="1"| text-anchor="start"/g, "")
        .replace(/ transform="translate\(0,0\)"/, "")
        .replace(family, "")
        .replace(/-?\d+\.\d{3,}(?:e-\d+)?/g, (number) => `${Number(Number(number).toFixed(1)) + 0}`),
    );
  while (/<g(?:\/>|><\/g>)/.test(slim)) slim = slim.replace(/<g(?:\/>|><\/g>)/g, "");
  return slim.replace("<svg", `<svg${family}`);
}

/** Vega carries on after a fault and draws something plausible, so anything that it logs is made an error. */
export async function drawSvg(spec: object): Promise<string> {
  const faults: unknown[] = [];
  const note = (...words: unknown[]): vega.LoggerInterface => {
    faults.push(words.join(" "));
    return logger;
  };
  const logger = {
    level: () => vega.Warn,
    error: note,
    warn: note,
    info: () => logger,
    debug: () => logger,
  } as vega.LoggerInterface;
  const view = new vega.View(vega.parse(compile(spec as TopLevelSpec, { logger }).spec), { renderer: "none", logger });
  const svg = await view.toSVG();
  view.finalize();
  if (faults.length > 0) throw new Error(faults.join("; "));
  return printable(slimmed(svg));
}

/** Each character that a chart's text uses, once. */
export const lettersIn = (svg: string): string[] => [...new Set(svg.replace(/<[^>]*>/g, ""))];
