import type { Look } from "./looks.js";
import type { Format, Heading } from "./style.js";

export type Along = string | number;

/** One mark. Users' text is only ever a value here, never a field's name or part of an expression. */
export interface Point {
  readonly x: Along;
  readonly y: string;
  readonly series: string;
  readonly value: number;
  readonly low: number;
  readonly high: number;
  /** Its figure in three lengths, the longest first. */
  readonly labels: readonly string[];
  /** Its tooltip. */
  readonly says: string;
  /** The place of its cell in the sweep, for a front that can open one. */
  readonly cell?: number;
  /** Whether the headline claim is about it. */
  readonly claimed: boolean;
  /** The stretch of x over which the figure is the same. */
  readonly band?: readonly [number, number];
  /** For a chance of winning: how far it is above the other side's, and the chance of a draw. */
  readonly lead?: number;
  readonly draw?: number;
}

/** A figure written out for each series, above a panel. */
export interface Note {
  readonly words: string;
  readonly figures: readonly { readonly series: string; readonly figure: string; readonly whose: string }[];
}

/** One panel's points, and the values on its axes in game order. */
export interface PlotPanel {
  readonly title: string;
  readonly points: readonly Point[];
  readonly xs: readonly Along[];
  readonly ys: readonly string[];
  readonly notes: readonly Note[];
}

/** All that a chart says, in the designer's words, before it is laid out for any size. */
export interface Plot extends Heading {
  readonly marks: "lines" | "bars" | "squares";
  readonly panels: readonly PlotPanel[];
  /** How many panels belong in a row. */
  readonly columns: number;
  readonly xTitle: string;
  readonly yTitle: string;
  readonly valueTitle: string;
  /** Undefined when colour needs no key. */
  readonly seriesTitle: string | undefined;
  readonly looks: ReadonlyMap<string, Look>;
  readonly percent: boolean;
  readonly domain: readonly [number, number];
  /** A value that divides better from worse, such as 0 for a gap. */
  readonly middle: number | undefined;
  /** The headline claim's number, or the two ends of its band, marked in place of the middle. */
  readonly claim: { readonly values: readonly number[]; readonly texts: readonly string[] } | undefined;
  /** For a chance of winning: the colours of the other side and of this one. */
  readonly sides: readonly [string, string] | undefined;
  readonly intervals: boolean;
  readonly stepped: boolean;
  /** Whether x is a count, whose values need not all be named. */
  readonly counts: boolean;
}

/** The room that one panel has. Its width takes in its axes' labels; its height is that of the marks alone. */
export interface Room {
  readonly format: Format;
  readonly width: number;
  readonly height: number;
  /** Only the first panel of a row has a title down its side. */
  readonly first: boolean;
}

export interface View {
  readonly width: number;
  readonly height: number;
  /** How far its labels reach to the left. */
  readonly left: number;
  /** How far its labels reach above the marks. */
  readonly above: number;
  readonly data: object;
  readonly layer: readonly object[];
}

/** Draws one panel, in parts if it must. It gives nothing when it would be cramped, unless `squeeze` is set. */
export type Drawer = (plot: Plot, panel: PlotPanel, room: Room, squeeze: boolean) => View[] | undefined;
