import * as vega from "vega";
import { compile, type TopLevelSpec } from "vega-lite";
import { type Chart, printable } from "../../core/blocks.js";

export type TextWidth = (item: { fontSize?: number; fontWeight?: string | number }, text: unknown) => number;

/** Call once a page, so that ids repeat from run to run and are still unique on it. */
export function startPage(textWidth: TextWidth): void {
  (vega as unknown as { textMetrics: { width: TextWidth } }).textMetrics.width = textWidth;
  vega.resetSVGDefIds();
}

/** Vega carries on after a fault and draws something plausible, so anything that it logs is made an error. */
export async function drawSvg({ name, spec }: Chart): Promise<string> {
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
  if (faults.length > 0) throw new Error(`the chart ${name} could not be drawn: ${faults.join("; ")}`);
  return printable(svg);
}
