import { BOLD, wrapped } from "./letters.js";

export const FONT = "Arimo";
const FONTS = `${FONT}, Arial, Helvetica, sans-serif`;

/** A chart is laid out afresh for each, never shrunk. Sizes are in pixels. */
export interface Format {
  /** Inside the padding. */
  readonly width: number;
  readonly padding: number;
  /** The size of labels. Figures on marks are never under FIGURE. */
  readonly font: number;
  readonly titleFont: number;
}

export const WIDE: Format = { width: 936, padding: 12, font: 11, titleFont: 16 };
export const NARROW: Format = { width: 344, padding: 4, font: 11, titleFont: 14 };
export const SMALL: Format = { width: 312, padding: 4, font: 10, titleFont: 10 };

export const FIGURE = 10;
export const LINE = 13;
export const SPACING = 16;

export interface Heading {
  readonly title: string;
  /** Each starts a new line. */
  readonly subtitles: readonly string[];
}

/** A title leaves a chart that is drawn narrower than this no taller for it. */
const LEAST_TITLE_WIDTH = 520;

export function titleOf({ title, subtitles }: Heading, format: Format, drawn: number): object {
  const width = Math.min(format.width, Math.max(LEAST_TITLE_WIDTH, drawn));
  const small = format.font + (format === WIDE ? 1 : 0);
  return {
    text: wrapped(title, width, format.titleFont * BOLD).split("\n"),
    subtitle: subtitles.flatMap((words) => wrapped(words, width, small).split("\n")),
    anchor: "start",
    fontSize: format.titleFont,
    offset: 10,
    subtitleFontSize: small,
    subtitleColor: "#444",
    subtitlePadding: 5,
  };
}

/**
 * Vega's expression parser takes the quoted text "if", or a name that every object has, for a variable. A space after
 * such a name stops that, and is not drawn.
 */
function onlyNames<T>(part: T): T {
  if (typeof part === "string") return (part === "if" || part in Object.prototype ? `${part} ` : part) as T;
  if (Array.isArray(part)) return part.map(onlyNames) as T;
  if (typeof part !== "object" || part === null) return part;
  return Object.fromEntries(Object.entries(part).map(([key, inner]) => [key, onlyNames(inner)])) as T;
}

/** Wraps a Vega-Lite view as a whole chart. Limits of 0 mean that no label is ever cut off. */
export function framed({ font, padding }: Format, view: object): object {
  return {
    $schema: "https://vega.github.io/schema/vega-lite/v6.json",
    background: "#ffffff",
    padding,
    ...onlyNames(view),
    config: {
      font: FONTS,
      lineBreak: "\n",
      aria: false,
      view: { stroke: null },
      axis: {
        labelLimit: 0,
        labelFontSize: font,
        labelOverlap: false,
        labelFlush: false,
        labelAngle: 0,
        tickSize: 4,
        titleFontSize: font,
        titleFontWeight: "normal",
        titleColor: "#333",
        gridColor: "#e6e6e6",
      },
      legend: {
        labelLimit: 0,
        titleLimit: 0,
        labelFontSize: font,
        titleFontSize: font,
        symbolLimit: 0,
        symbolOpacity: 1,
      },
      title: { fontSize: font },
    },
  };
}

/** Tooltips have one field, since Vega-Lite would put a field's title, which may be a user's, into an expression. */
export const TOOLTIP = { field: "says", type: "nominal" };

/** A channel whose values are already pixels, colours or angles. */
export const asGiven = (field: string, type = "quantitative"): object => ({ field, type, scale: null });

/** Words at a place in pixels. */
export interface Label {
  readonly left: number;
  readonly middle: number;
  readonly text: string;
  readonly ink: string;
}

/** How far labels reach above the top of their panel. */
export const reachOf = (labels: readonly Label[]): number =>
  Math.round(labels.reduce((most, { middle }) => Math.max(most, FIGURE / 2 - middle), 0));

export function labelLayer(labels: readonly Label[], fontSize = FIGURE, fontWeight = "normal"): object[] {
  if (labels.length === 0) return [];
  return [
    {
      data: { values: labels.map((it) => ({ ...it, left: Math.round(it.left), middle: Math.round(it.middle) })) },
      mark: { type: "text", align: "left", baseline: "middle", fontSize, fontWeight },
      encoding: { x: asGiven("left"), y: asGiven("middle"), text: { field: "text" }, fill: asGiven("ink", "nominal") },
    },
  ];
}
