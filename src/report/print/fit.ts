// Chooses the columns and the type size that put some tables on the fewest pages, and fill those. Lengths are in points.
import { leastBy, total } from "../../core/lists.js";
import { BOLD } from "../charts/letters.js";
import { type Card, type Part, withColumns } from "./contents.js";
import { LINE, linesOf, measured, runsOf } from "./measure.js";

/** In millimetres. Inside it, a page is as wide as A4 and as tall as Letter, less a little for a printer's rounding. */
export const MARGIN = 12;

export interface Paper {
  readonly width: number;
  readonly height: number;
}

export const PORTRAIT: Paper = { width: 526, height: 712 };
export const LANDSCAPE: Paper = { width: PORTRAIT.height, height: PORTRAIT.width };
/** Between tables, and under a heading, in ems. */
export const GAP = 1.2;
export const UNDER = 0.25;
/** The line under a table's head, and the room for a page's number. */
const RULES = 2;
const FOOT = 16;

const SMALLEST = 7;
const LARGEST = 20;
const MOST_COLUMNS = 8;
/** The most spare height that a row takes up, in ems. */
const MOST_AIR = 1.6;

export const titleSize = (size: number): number => Math.min(24, 1.6 * size);
export const noteSize = (size: number): number => Math.max(SMALLEST, Math.min(10, 0.75 * size));

/** A card with its table's size in ems. */
export interface Sized extends Card {
  readonly width: number;
  readonly height: number;
}

/** Cards side by side. The first of a part has its title above it. */
export interface CardRow {
  readonly part: Part;
  readonly opens: boolean;
  readonly cards: { readonly card: Sized; readonly span: number }[];
  height: number;
}

export interface Layout {
  readonly paper: Paper;
  readonly size: number;
  readonly columns: number;
  readonly pages: readonly (readonly CardRow[])[];
}

const textHeight = (words: string, size: number, width: number): number =>
  words ? size * (LINE * linesOf(words, width / size).length + UNDER) : 0;

const notesHeight = (notes: readonly string[], size: number, width: number): number =>
  total(notes.map((note) => textHeight(note, noteSize(size), width)));

const openingHeight = ({ title, text, notes }: Part, size: number, paper: Paper): number =>
  total(text.map((line) => textHeight(line, size, paper.width))) +
  textHeight(title, titleSize(size), paper.width / BOLD) +
  notesHeight(notes, size, paper.width) +
  (GAP * size) / 2;

const besidesTable = ({ heading, notes }: Card, size: number, width: number): number =>
  textHeight(heading, size, width / BOLD) + notesHeight(notes, size, width) + RULES + GAP * size;

/** Only a table that no page could hold is cut. Each piece repeats its head and its labels. */
function piecesOf(card: Card, part: Part, paper: Paper): Sized[] {
  const { table, widths, heights } = measured(card.table);
  const labels = Math.min(widths.length - 1, Math.max(1, table.figures.indexOf(true)));
  const spare =
    paper.height - FOOT - openingHeight(part, SMALLEST, paper) - besidesTable(card, SMALLEST, paper.width / 4);
  const across = runsOf(widths.slice(labels), paper.width / SMALLEST - total(widths.slice(0, labels)));
  const down = runsOf(heights.slice(1), Math.max(paper.height / 2, spare) / SMALLEST - heights[0]);
  const count = across.length * down.length;
  return across.flatMap((run, x) => {
    const columns = [...Array(labels).keys(), ...run.map((at) => at + labels)];
    return down.map((rows, y) => ({
      heading: count > 1 ? `${card.heading} (${x * down.length + y + 1} of ${count})`.trim() : card.heading,
      notes: card.notes,
      table: withColumns({ ...table, rows: rows.map((at) => table.rows[at]) }, columns),
      width: total(columns.map((at) => widths[at])),
      height: heights[0] + total(rows.map((at) => heights[at + 1])),
    }));
  });
}

interface Cut {
  readonly part: Part;
  readonly cards: readonly Sized[];
}

function cardRowsOf({ part, cards }: Cut, size: number, columns: number, paper: Paper): CardRow[] {
  const pitch = (paper.width + GAP * size) / columns;
  const spanOf = ({ width }: Sized): number => Math.min(columns, Math.ceil(((width + GAP) * size) / pitch));
  const cardRows: CardRow[] = [];
  let used = columns;
  for (const card of cards) {
    const span = spanOf(card);
    if (used + span > columns) {
      cardRows.push({ part, opens: cardRows.length === 0, cards: [], height: 0 });
      used = 0;
    }
    used += span;
    const row = cardRows[cardRows.length - 1];
    const own = card.height * size + besidesTable(card, size, span * pitch - GAP * size);
    row.cards.push({ card, span });
    row.height = Math.max(row.height, own + (row.opens ? openingHeight(part, size, paper) : 0));
  }
  return cardRows;
}

const heightOf = (cardRows: readonly CardRow[]): number => total(cardRows.map(({ height }) => height));
const roomOn = (pages: number, paper: Paper): number => paper.height - (pages > 1 ? FOOT : 0);

function layOut(cuts: readonly Cut[], size: number, columns: number, paper: Paper): Layout {
  const cardRows = cuts.flatMap((cut) => cardRowsOf(cut, size, columns, paper));
  if (heightOf(cardRows) <= paper.height) return { paper, size, columns, pages: [cardRows] };
  const pages: CardRow[][] = [];
  for (const row of cardRows) {
    const page = pages.at(-1);
    if (page && heightOf(page) + row.height <= roomOn(2, paper)) page.push(row);
    else pages.push([row]);
  }
  return { paper, size, columns, pages };
}

/** Large type is good, and so is a page with no holes in it. */
function meritOf({ size, columns, pages }: Layout): number {
  const cardRows = pages.flat();
  const filled = total(cardRows.map(({ cards, height }) => (height * total(cards.map(({ span }) => span))) / columns));
  return (size * filled) / heightOf(cardRows);
}

export function fit(parts: readonly Part[], paper: Paper): Layout {
  const cuts = parts.map((part) => ({ part, cards: part.cards.flatMap((card) => piecesOf(card, part, paper)) }));
  const widest = cuts.flatMap(({ cards }) => cards).reduce((most, { width }) => Math.max(most, width), 0);
  const smallest = Array.from({ length: MOST_COLUMNS }, (_, at) => layOut(cuts, SMALLEST, at + 1, paper));
  const fewest = Math.min(...smallest.map(({ pages }) => pages.length));
  const fits = ({ pages }: Layout): boolean =>
    pages.length <= fewest && pages.every((page) => heightOf(page) <= roomOn(fewest, paper));
  const largest = (least: Layout): Layout => {
    let best = least;
    for (let size = SMALLEST + 0.25; size <= Math.min(LARGEST, paper.width / widest); size += 0.25) {
      const next = layOut(cuts, size, least.columns, paper);
      if (!fits(next)) break;
      best = next;
    }
    return best;
  };
  return leastBy(smallest.filter(({ pages }) => pages.length === fewest).map(largest), (it) => -meritOf(it));
}

/** The height, in ems, to add to every row so that the fullest page is full. */
export function airOf({ paper, size, pages }: Layout): number {
  const rowsOn = (page: readonly CardRow[]): number =>
    total(page.map(({ cards }) => Math.max(...cards.map(({ card }) => card.table.rows.length + 1))));
  const airs = pages.map((page) => (roomOn(pages.length, paper) - heightOf(page)) / rowsOn(page) / size);
  return Math.max(0, Math.min(MOST_AIR, ...airs));
}
