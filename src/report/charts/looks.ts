import type { Hue, Hues } from "../../study/settings/hues.js";

export interface Look {
  readonly colour: string;
  /** The colour, dark enough for small text. */
  readonly ink: string;
  readonly shape: string;
}

export const MOST_SERIES = 8;

/** In the order in which they are handed out. Most are Okabe and Ito's, which stay apart for colour-blind readers. */
export const LOOKS: Readonly<Record<Hue, Look>> = {
  blue: { colour: "#0072b2", ink: "#00639b", shape: "circle" },
  orange: { colour: "#d55e00", ink: "#b04e00", shape: "square" },
  green: { colour: "#009e73", ink: "#007a59", shape: "triangle-up" },
  purple: {
    colour: "#6a3d9a",
    ink: "#6a3d9a",
    shape: "M0,-1.3L.4,-.4L1.3,-.4L.6,.2L.8,1.1L0,.6L-.8,1.1L-.6,.2L-1.3,-.4L-.4,-.4Z",
  },
  amber: { colour: "#e69f00", ink: "#8f6300", shape: "cross" },
  sky: { colour: "#56b4e9", ink: "#1b76a8", shape: "triangle-down" },
  pink: { colour: "#cc79a7", ink: "#a4477b", shape: "diamond" },
  black: { colour: "#222222", ink: "#222222", shape: "triangle-right" },
  brown: { colour: "#7f4f24", ink: "#7f4f24", shape: "triangle-left" },
  olive: { colour: "#a8b820", ink: "#687300", shape: "M-1,-1V1L1,-1V1Z" },
  grey: { colour: "#999999", ink: "#666666", shape: "M-1,-1H1L-1,1H1Z" },
  red: { colour: "#c62828", ink: "#b71c1c", shape: "M0,-1.1L1.1,-.3L.7,1H-.7L-1.1,-.3Z" },
};

/** For marks whose colour means nothing, so that they are not taken for a ruleset's. */
export const PLAIN: Look = { colour: "#5f7385", ink: "#222222", shape: "circle" };

/** Too alike to share a chart. */
const ALIKE: Partial<Record<Hue, Hue>> = { red: "orange", orange: "red" };

/**
 * A look for each value that is shown. Those without a colour of their own are dealt theirs over the whole sweep, so
 * that they keep it from chart to chart, and get one that is `spoken` for only when no other is left.
 */
export function looksFor(
  shown: readonly string[],
  swept: readonly string[],
  hues: Hues = {},
  spoken: readonly Hue[] = [],
): Look[] {
  const values = swept.length <= MOST_SERIES ? swept : shown;
  const fixed = new Map(Object.entries(hues.fixed ?? {}));
  const dealt = new Map([...fixed].filter(([value]) => values.includes(value)));
  const reserved: Hue[] = [...spoken, ...fixed.values(), "red"];
  const all = Object.keys(LOOKS) as Hue[];
  const order = [...(hues.first ?? []), ...all.filter((hue) => !reserved.includes(hue)), ...reserved];
  for (const value of values.filter((it) => !dealt.has(it))) {
    const taken = [...dealt.values()].flatMap((hue) => [hue, ALIKE[hue]]);
    dealt.set(value, order.find((hue) => !taken.includes(hue)) ?? "grey");
  }
  return shown.map((value) => LOOKS[dealt.get(value) as Hue]);
}
