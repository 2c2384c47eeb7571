import { wrap } from "../../core/blocks.js";

export const FONT = "Arimo";

/** Okabe and Ito's colours, which stay apart for colour-blind readers. Yellow is last, as it is faint on white. */
export const PALETTE = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", "#d5c711"];

/** Shapes repeat the colours' message for a page printed in grey. */
export const SHAPES = [
  "circle",
  "square",
  "triangle-up",
  "diamond",
  "cross",
  "triangle-down",
  "triangle-right",
  "triangle-left",
];

const LETTER_WIDTH = 7;

/** Wraps a Vega-Lite view as a whole chart. Limits of 0 mean that no label is ever cut off. */
export function framed(title: string, subtitle: string, width: number, view: object): object {
  const letters = Math.max(50, Math.floor(width / LETTER_WIDTH));
  return {
    $schema: "https://vega.github.io/schema/vega-lite/v6.json",
    title: {
      text: wrap(title, letters * 0.9),
      subtitle: wrap(subtitle, letters * 1.2),
      anchor: "start",
      fontSize: 16,
      offset: 14,
      subtitleFontSize: 12,
      subtitleColor: "#444",
    },
    background: "#ffffff",
    padding: 14,
    ...view,
    config: {
      font: `${FONT}, Arial, Helvetica, sans-serif`,
      aria: false,
      view: { stroke: null },
      axis: {
        labelLimit: 0,
        labelFontSize: 11,
        titleFontSize: 12,
        titleFontWeight: "normal",
        titleColor: "#333",
        gridColor: "#e6e6e6",
      },
      legend: { labelLimit: 0, titleLimit: 0, labelFontSize: 12, titleFontSize: 12, symbolLimit: 0, symbolOpacity: 1 },
      title: { fontSize: 12 },
      concat: { spacing: 24 },
    },
  };
}
