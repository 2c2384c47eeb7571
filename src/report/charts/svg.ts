import * as vega from "vega";
import { compile, type TopLevelSpec } from "vega-lite";
import { printable } from "../../core/blocks.js";
import { BOLD, widthOf } from "./letters.js";

/** Vega has no canvas here, and would guess. */
const textWidth = ({ fontSize = 11, fontWeight }: { fontSize?: number; fontWeight?: unknown }, text: unknown): number =>
  Math.ceil(widthOf(printable(`${text}`), fontWeight === "bold" ? fontSize * BOLD : fontSize));

/** Call once a page, so that ids repeat from run to run and are still unique on it. */
export function startPage(): void {
  (vega as unknown as { textMetrics: { width: typeof textWidth } }).textMetrics.width = textWidth;
  vega.resetSVGDefIds();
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
  return printable(svg);
}

/** Each character that a chart's text uses, once. */
export const lettersIn = (svg: string): string[] => [...new Set(svg.replace(/<[^>]*>/g, ""))];
