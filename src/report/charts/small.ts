import { leastBy } from "../../core/lists.js";
import { capitalised } from "../../core/words.js";
import { DRAWERS, sideRoom } from "./grid.js";
import { keyOf, noteLabels } from "./key.js";
import { linesIn, wrapped } from "./letters.js";
import { spread } from "./panels.js";
import type { Note, Plot, PlotPanel } from "./plot.js";
import { framed, LINE, SMALL } from "./style.js";

const HEIGHT = 162;
const BOTTOM_AXIS = 36;
const LEAST_HEIGHT = 60;
const MOST_BARS = 90;
const MOST_LABELLED = 8;
const RARE = 0.01;

/** The panel with most of the headline claim in it, and of those the middle one. */
function representative({ panels }: Plot): PlotPanel {
  const middle = (panels.length - 1) / 2;
  const claimed = ({ points }: PlotPanel): number => points.filter((point) => point.claimed).length;
  return leastBy(panels, (panel) => Math.abs(panels.indexOf(panel) - middle) - panels.length * claimed(panel));
}

function thinned(panel: PlotPanel, columns: number, rows: number): PlotPanel {
  const [xs, ys] = [spread(panel.xs, columns), spread(panel.ys, rows)];
  const points = panel.points.filter(({ x, y }) => xs.includes(x) && (ys.length === 0 || ys.includes(y)));
  return { ...panel, xs, ys, points };
}

/** One line of figures in the legend's colours: the panel's first note, or else those of a chance too small to see. */
function noteFor({ marks, percent, counts, seriesTitle }: Plot, { notes, points }: PlotPanel): Note[] {
  if (notes.length > 0) return [{ ...notes[0], figures: notes[0].figures.map((it) => ({ ...it, whose: "" })) }];
  const rare = leastBy(
    points.filter(({ value }) => value > 0 && value < RARE),
    ({ value }) => value,
  );
  if (!rare || marks !== "bars" || !percent || counts || !seriesTitle || points.length <= MOST_LABELLED) return [];
  const figures = points
    .filter(({ x }) => x === rare.x)
    .map(({ series, labels }) => ({ series, figure: labels[0], whose: "" }));
  return [{ words: capitalised(`${rare.x}`), figures }];
}

/** One panel for the front page, under a caption that names it. Values that do not fit are left out, and it says so. */
export function smallSpecOf(whole: Plot): object {
  const found = representative(whole);
  const chosen = { ...found, notes: noteFor(whole, found) };
  const looks = new Map([...whole.looks].filter(([name]) => chosen.points.some(({ series }) => series === name)));
  const tooMany = whole.counts && chosen.points.length > MOST_BARS;
  const marks = tooMany ? "lines" : whole.marks;
  let [columns, rows] = [chosen.xs.length, chosen.ys.length];
  for (;;) {
    const panel = thinned(chosen, columns, rows);
    const plot: Plot = { ...whole, marks, looks, panels: [panel], intervals: whole.intervals && !whole.counts };
    const part = panel.points.length < chosen.points.length ? " (in part)" : "";
    const what =
      plot.valueTitle === "chance" ? `chance of each ${plot.counts ? "value" : plot.xTitle}` : plot.valueTitle;
    const words = [capitalised(what) + part, panel.title].filter(Boolean).join("; ");
    const caption = wrapped(words, SMALL.width, SMALL.font);
    const notes = noteLabels(plot, marks === "bars" ? panel.notes : [], SMALL.width - 34, LINE);
    const above =
      linesIn([caption]) * LINE + 4 + keyOf(plot, SMALL, 34).height - Math.min(0, ...notes.map((it) => it.middle));
    const room = {
      format: SMALL,
      width: SMALL.width,
      height: Math.max(LEAST_HEIGHT, HEIGHT - BOTTOM_AXIS - above),
      first: true,
    };
    const side = marks === "lines" || plot.counts ? 0 : sideRoom({ ...plot, valueTitle: "" }, room);
    const last = plot.counts || (columns <= 2 && rows <= 2);
    const [view] = DRAWERS[marks](plot, panel, { ...room, width: room.width - side }, last) ?? [];
    if (view) {
      const title = { text: caption.split("\n"), anchor: "start", fontWeight: "normal", color: "#333", offset: 4 };
      const { width, height, data, layer } = view;
      return framed(SMALL, { title, concat: [{ width, height, data, layer }] });
    }
    const shorter = rows > 2 && DRAWERS[marks](plot, thinned(panel, 2, rows), room, false) === undefined;
    if (shorter || columns <= 2) rows--;
    else columns--;
  }
}
