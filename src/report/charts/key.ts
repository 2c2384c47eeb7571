import { BOLD, linesIn, widthOf, wrapped } from "./letters.js";
import type { Note, Plot, Point } from "./plot.js";
import { FIGURE, type Format, type Label, LINE, WIDE } from "./style.js";

const LONGEST_KEY = 200;

/** The colour and marker of each series, under one legend above the panels. */
export function keyOf({ looks, seriesTitle }: Plot, format: Format, left: number) {
  const { font } = format;
  const room = format.width - left - 8;
  const name = (series: string): string => wrapped(series, Math.min(LONGEST_KEY, room - 24), font);
  const domain = [...looks.keys()].map(name);
  const entries = domain.map((it) => widthOf(it, font) + 25);
  const rowWidth = (columns: number): number =>
    entries
      .slice(0, columns)
      .reduce((sum, _, column) => sum + Math.max(...entries.filter((_, at) => at % columns === column)), 0);
  const columns = entries.map((_, at) => at + 1).findLast((count) => rowWidth(count) <= room) ?? 1;
  const title = seriesTitle && wrapped(seriesTitle, room, font * BOLD);
  const beside = rowWidth(entries.length) + widthOf(title ?? "", font * BOLD) + 10 <= room;
  const legend = title
    ? {
        title,
        orient: "top",
        columns,
        titleOrient: beside ? "left" : "top",
        titlePadding: beside ? 8 : 3,
        columnPadding: 10,
        symbolSize: 80,
        offset: format === WIDE ? 8 : 5,
      }
    : null;
  const by = (range: readonly string[]): object => ({
    field: "series",
    type: "nominal",
    scale: { domain, range },
    legend,
  });
  const all = [...looks.values()];
  return {
    domain,
    name,
    height: title ? Math.ceil(entries.length / columns) * linesIn(domain) * LINE + (beside ? 5 : 5 + LINE) : 0,
    color: by(all.map(({ colour }) => colour)),
    shape: by(all.map(({ shape }) => shape)),
  };
}

export const inkOf = ({ looks }: Plot, { series }: Pick<Point, "series">): string => looks.get(series)?.ink ?? "#222";

/** Notes run like text above a panel, with each series' figure in its colour. */
export function noteLabels(plot: Plot, notes: readonly Note[], width: number, above: number): Label[] {
  const labels: Label[] = [];
  let line = -1;
  for (const { words, figures } of notes) {
    let left = Number.POSITIVE_INFINITY;
    for (const { text, ink } of [
      { text: `${words}:`, ink: "#222" },
      ...figures.map((it) => ({ text: it.whose ? `${it.figure} (${it.whose})` : it.figure, ink: inkOf(plot, it) })),
    ]) {
      for (const piece of wrapped(text, width, FIGURE + 1).split("\n")) {
        const length = widthOf(piece, FIGURE + 1);
        if (left + length > width) [left, line] = [0, line + 1];
        labels.push({ left, middle: line * LINE, text: piece, ink });
        left += length + 8;
      }
    }
  }
  return labels.map((label) => ({ ...label, middle: label.middle - line * LINE - above }));
}
