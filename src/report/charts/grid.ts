import { total } from "../../core/lists.js";
import { roomFor, sideTitle } from "./axes.js";
import { bars } from "./bars.js";
import { BOLD, wrapped } from "./letters.js";
import { lines } from "./lines.js";
import type { Drawer, Plot, Room, View } from "./plot.js";
import { squares } from "./squares.js";
import { type Format, framed, NARROW, SPACING, titleOf, WIDE } from "./style.js";

export const DRAWERS: Readonly<Record<Plot["marks"], Drawer>> = { lines, bars, squares };

const MOST_ACROSS = 4;
const WIDEST_PANEL = { lone: 680, counts: 900 };

/** The height of the marks, by the number of rows, so that two rows still fit on a page's first screen. */
const heightFor = (rows: number, panels: number): number => (panels === 1 ? 230 : rows === 1 ? 200 : 110);

/** The room that the titles down the side of a row may take, whichever way its marks run. */
export function sideRoom(plot: Plot, room: Room): number {
  const titles = { lines: [plot.valueTitle], bars: [plot.valueTitle, plot.xTitle], squares: [plot.yTitle] }[plot.marks];
  return Math.max(...titles.map((title) => roomFor(sideTitle(title, room, plot.marks === "lines" ? room.height : 0))));
}

function viewsAcross(plot: Plot, format: Format, across: number): (View & { title?: object })[] | undefined {
  const { panels } = plot;
  const height = format === NARROW ? 170 : heightFor(Math.ceil(panels.length / across), panels.length);
  const side = sideRoom(plot, { format, height, width: 0, first: true });
  const share = (format.width - side - SPACING * (across - 1)) / across;
  const many = plot.marks !== "lines" && (plot.marks === "squares" || panels[0].points.length > 12);
  const width = Math.min(share, many ? WIDEST_PANEL.counts : WIDEST_PANEL.lone);
  const drawn = panels.map((panel, at) =>
    DRAWERS[plot.marks](plot, panel, { format, width, height, first: at % across === 0 }, across === 1),
  );
  if (!drawn.every((parts) => parts !== undefined)) return undefined;
  // Titles in a row stay level, though labels may rise above some panels.
  const highest = across > 1 ? Math.max(...drawn.flat().map(({ above }) => above)) : 0;
  const titled = (view: View, title: string): object => ({
    text: wrapped(title, Math.min(width, Math.max(view.width, 160) + 30), format.font * BOLD).split("\n"),
    anchor: "middle",
    frame: plot.marks === "lines" ? "group" : "bounds",
    offset: 6 + Math.max(0, highest - Math.max(view.above, format.font / 2)),
  });
  return panels.flatMap(({ title }, at) =>
    drawn[at].map((view) => (title ? { ...view, title: titled(view, title) } : view)),
  );
}

/** A whole chart, with as many panels in a row as belong there and can be read. */
export function specOf(plot: Plot, format: Format): object {
  const count = plot.panels.length;
  const liked = format === WIDE ? (count <= MOST_ACROSS ? count : plot.columns) : 1;
  // Rows stay whole when they can, so that each column still stands for one value.
  const choices = Array.from({ length: liked }, (_, at) => liked - at).filter(
    (across) => across <= MOST_ACROSS && (across === liked || liked % across === 0 || liked % 2 === 1),
  );
  for (const across of choices) {
    const views = viewsAcross(plot, format, across);
    if (!views) continue;
    const drawn = total(views.slice(0, across).map(({ width, left }) => width + left + SPACING));
    return framed(format, {
      title: titleOf(plot, format, drawn),
      concat: views.map(({ width, height, title, data, layer }) => ({ title, width, height, data, layer })),
      columns: across,
      align: across > 1 ? "each" : "all",
      spacing: { row: 12, column: SPACING },
      resolve: { scale: { color: "shared", shape: "shared" } },
    });
  }
  throw new Error("a lone column of panels is always drawn");
}
