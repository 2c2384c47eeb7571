import type { Chart } from "../../core/blocks.js";
import { specOf } from "./grid.js";
import type { Plot } from "./plot.js";
import { smallSpecOf } from "./small.js";
import { NARROW, WIDE } from "./style.js";

/** A plot as Vega-Lite, in each of its sizes. Only a chart that leads a page has a small one. */
export function drawn(name: string, plot: Plot, leads: boolean): Chart {
  const [spec, narrow] = [WIDE, NARROW].map((format) => specOf(plot, format));
  return { name, title: plot.title, spec, narrow, small: leads ? smallSpecOf(plot) : undefined };
}
