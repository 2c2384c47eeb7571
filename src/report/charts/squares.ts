import { middled, roomFor, sideTitle, stepsAlong, TICK, tidied } from "./axes.js";
import { linesIn, longestWord, widest, wrapped } from "./letters.js";
import type { Along, Drawer, Plot, Point, View } from "./plot.js";
import { FIGURE, LINE, SMALL, TOOLTIP, WIDE } from "./style.js";

const SQUARE = { narrowest: 26, usual: 60, widest: 110, height: 25, lowest: 13 };

/** A smaller chance of a draw would round to nothing. */
export const LEAST_DRAW = 0.005;

const drawText = ({ draw = 0 }: Point): string => (draw < LEAST_DRAW ? "" : `draw ${Math.round(100 * draw)}%`);

/** Halfway to white, so that black figures can be read on every square. */
const paled = (colour: string): string =>
  colour.replace(/[\da-f]{2}/g, (part) => Math.round(0.6 * Number.parseInt(part, 16) + 0.4 * 255).toString(16));

/** A fight is shaded by who is ahead, so that an even match is white however often it is drawn. */
function shading({ sides, middle, domain }: Plot): object {
  const diverging = (centre: number, reach: number, [below, above]: readonly string[]): object => ({
    domain: [centre - reach, centre, centre + reach],
    range: [below, "#f7f7f7", above],
  });
  if (sides) return diverging(0, 1, sides.map(paled));
  if (middle === undefined) return { domain, range: ["#f8fafb", "#7fa3b8"] };
  return diverging(middle, Math.max(domain[1] - middle, middle - domain[0]) || 1, ["#a394c9", "#eeb04f"]);
}

/** Every square has its figure written in it, so there is no colour key. Columns that do not fit go on below. */
export const squares: Drawer = (plot, { xs, ys, points }, room, squeeze) => {
  const { format } = room;
  const all = plot.panels.flatMap((panel) => panel.points);
  const rowName = (y: string): string => wrapped(y, format === WIDE ? 150 : 84, format.font);
  const rowNames = ys.map(rowName);
  const draws = all.map(drawText);
  const lines = Math.max(linesIn(rowNames), draws.some(Boolean) ? 2 : 1);
  const least = Math.max(SQUARE.lowest, lines * (format === SMALL ? 11 : LINE));
  const tall =
    format === SMALL ? Math.min(SQUARE.height + 6, room.height / ys.length) : Math.max(SQUARE.height, least + 6);
  const height = Math.round(ys.length * Math.max(tall, least));
  const title = sideTitle(plot.yTitle, room, height);
  const names = widest(rowNames, format.font) + TICK;
  const free = room.width - names;

  const words = Math.min(SQUARE.widest, longestWord(xs.map(String), format.font)) + 3;
  const needs = (length: number): number =>
    Math.max(SQUARE.narrowest, words, widest([...all.map(({ labels }) => labels[length]), ...draws], FIGURE) + 4);
  const fitting = (format === WIDE ? [0, 1] : [0, 1, 2]).find((it) => needs(it) * xs.length <= free);
  if (!squeeze && (fitting === undefined || tall < least)) return undefined;
  const length = fitting ?? 1;
  const parts = Math.ceil(xs.length / Math.max(1, Math.floor(free / needs(length))));
  const columns = Math.ceil(xs.length / parts);
  const liked = Math.max(
    SQUARE.usual,
    needs(length) + 12,
    Math.min(SQUARE.widest, widest(xs.map(String), format.font) + 8),
  );
  const step = Math.max(needs(length), Math.min(liked, free / columns));
  const fontSize = step >= needs(length) * 1.1 ? format.font : FIGURE;

  const part = (own: readonly Along[]): View => {
    const width = Math.ceil(own.length * step);
    const along = stepsAlong(plot, own, width, format);
    const x = along.channel;
    const y = { field: "y", type: "ordinal", title, scale: { domain: rowNames }, axis: middled(rowNames) };
    const color = {
      field: "shade",
      type: "quantitative",
      scale: { ...shading(plot), interpolate: "rgb" },
      legend: null,
    };
    const values = points
      .filter((point) => own.includes(point.x))
      .map((point) => ({
        x: along.name(point.x),
        y: rowName(point.y),
        value: tidied(point.value),
        shade: tidied(point.lead ?? point.value),
        label: point.labels[length],
        draw: drawText(point),
        says: point.says,
        cell: point.cell,
      }));
    const text = (rows: readonly object[], field: string, mark: object): object => ({
      data: { values: rows },
      mark: { type: "text", ...mark },
      encoding: { x, y, text: { field }, tooltip: TOOLTIP },
    });
    const [drawn, decided] = [values.filter(({ draw }) => draw), values.filter(({ draw }) => !draw)];
    const figures = [
      ...(decided.length ? [text(decided, "label", { fontSize })] : []),
      ...(drawn.length
        ? [text(drawn, "label", { fontSize, dy: -5 }), text(drawn, "draw", { fontSize: FIGURE, dy: 6, color: "#333" })]
        : []),
    ];
    const layer = [{ mark: { type: "rect", stroke: "#fff" }, encoding: { x, y, color, tooltip: TOOLTIP } }, ...figures];
    return { width, height, left: names + roomFor(title), above: 0, data: { values }, layer };
  };
  return Array.from({ length: parts }, (_, at) => xs.slice(at * columns, (at + 1) * columns))
    .filter((own) => own.length > 0)
    .map(part);
};
