/** The colours that a game may ask for. Each has a marker of its own, for a page printed in grey. */
export type Hue =
  "blue" | "orange" | "green" | "pink" | "amber" | "sky" | "black" | "purple" | "brown" | "grey" | "olive" | "red";

/** How charts colour the values of a setting or a measure. */
export interface Hues {
  /** Values that keep one colour in every chart. */
  readonly fixed?: Readonly<Record<string, Hue>>;
  /** The colours that other values get first. */
  readonly first?: readonly Hue[];
}
