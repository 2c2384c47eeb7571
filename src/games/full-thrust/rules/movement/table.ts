import { InputError } from "../../../../core/errors.js";
import { parseInches } from "../../../../core/values.js";
import { quoted, tidy, wordKey } from "../../../../core/words.js";

/** In inches. The fleets take its short ends. Its middle is at 0,0, and its length lies along y. */
export interface Table {
  readonly length: number;
  readonly width: number;
}

export const USUAL_TABLE: Table = { length: 72, width: 48 };

/** How the fleets set up, in inches. */
export const SET_UP = {
  /** Between units in line abreast, and between ranks. */
  spacing: 2,
  /** How far in from its own edge a fleet starts. */
  fromEdge: 6,
  /** The starting range where there is no table. */
  openRange: 36,
  /** The most that a trial varies the distance between the fleets, and their sideways offset. */
  jitter: 3,
  /** How far behind its escort a convoy starts. */
  convoyAstern: 3,
};

const SMALLEST = 2 * SET_UP.fromEdge;

/** Null stands for a table without edges. */
export function parseTable(text: string): Table | null {
  if (["open", "none"].includes(wordKey(text))) return null;
  const sides = tidy(text).split(/ ?(?:x|by|\*) ?/i);
  if (sides.length !== 2 || /ft|feet|foot|'|cm/i.test(text))
    throw new InputError(`${quoted(text)} is not a table. Write its size in inches, as 72x48, or open.`);
  const [width, length] = sides.map(parseInches).sort((a, b) => a - b);
  if (width < SMALLEST)
    throw new InputError(
      `${quoted(text)} is too small. A table is in inches, at least ${SMALLEST} each way, such as 72x48.`,
    );
  return { length, width };
}

export const showTable = (table: Table | null): string => (table ? `${table.length}x${table.width}` : "open");

export const usualRange = (table: Table | null): number => (table ? table.length - SMALLEST : SET_UP.openRange);

/** The longest starting range at which every trial sets up on the table. */
export const longestRange = ({ length }: Table): number => length - SET_UP.jitter;

/** This table, or one of its width that is long enough for the range. */
export const tableFor = (table: Table, range: number): Table =>
  range <= longestRange(table) ? table : { ...table, length: range + SMALLEST };

type Station = Record<"abeam" | "astern", number>;

/** How far behind its front line a side can be sure of being on the table. */
const roomBehind = (table: Table | null, range: number): number =>
  table ? (longestRange(table) - range) / 2 : Number.POSITIVE_INFINITY;

/** A line of its own, behind the last rank of its escort, as far as there is room. */
export function convoyStations(
  units: number,
  escort: readonly Station[],
  table: Table | null,
  range: number,
): Station[] {
  const front = Math.max(0, ...escort.map(({ astern }) => astern)) + SET_UP.convoyAstern;
  return stationsOf(units, table, range).map(({ abeam, astern }) => ({
    abeam,
    astern: Math.min(front + astern, roomBehind(table, range)),
  }));
}

/**
 * Where each of so many units starts, from the left: to starboard of the middle of its line, and astern of that line.
 * A fleet that is too wide for the table forms more ranks, which close up if there is no room behind.
 */
export function stationsOf(units: number, table: Table | null, range: number): Station[] {
  const { spacing, jitter } = SET_UP;
  const widest = table ? 1 + Math.floor((table.width - jitter) / spacing) : units;
  const ranks = Math.ceil(units / widest);
  const gap = table && ranks > 1 ? Math.min(spacing, roomBehind(table, range) / (ranks - 1)) : 0;
  const files = Math.ceil(units / ranks);
  return Array.from({ length: units }, (_, at) => ({
    abeam: spacing * (Math.floor(at / ranks) - (files - 1) / 2),
    astern: gap * (at % ranks),
  }));
}
