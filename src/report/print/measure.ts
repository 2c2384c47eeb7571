// A sheet has no script, so its text is measured here. Lengths are in ems of Arial.
import type { TableBlock } from "../../core/blocks.js";
import { total } from "../../core/lists.js";
import { BOLD, widthOf } from "../charts/letters.js";

/** The height of a line, and the padding beside and above a cell's text. The page's style is made from these. */
export const LINE = 1.2;
export const BESIDE = 0.35;
export const ABOVE = 0.1;

/** The widths past which a label, and a column's heading, take another line. */
const WIDEST_LABEL = 16;
const WIDEST_HEAD = 7;

/** Lines no wider than `room`. A word is broken only when it is wider than `longest`. */
export function linesOf(words: string, room: number, longest = room): string[] {
  if (widthOf(words) <= room) return [words];
  const lines = [""];
  for (const word of words.split(/\s+/)) {
    const last = lines.length - 1;
    if (lines[last] && widthOf(`${lines[last]} ${word}`) > room) lines.push("");
    else if (lines[last]) lines[last] += " ";
    for (const piece of widthOf(word) > longest ? word : [word]) {
      if (piece !== word && widthOf(lines[lines.length - 1] + piece) > longest) lines.push("");
      lines[lines.length - 1] += piece;
    }
  }
  return lines;
}

export interface Measured {
  /** With its line breaks put in, so that a browser has none to choose. */
  readonly table: TableBlock;
  readonly widths: readonly number[];
  /** The head's, and then each row's. */
  readonly heights: readonly number[];
}

export function measured(table: TableBlock): Measured {
  const widest = (lines: readonly string[]): number => Math.max(...lines.map((line) => widthOf(line)));
  const rows = table.rows.map((row) => row.map((cell) => linesOf(cell, WIDEST_LABEL)));
  const bodies = table.head.map(
    (_, at) => rows.reduce((most, row) => Math.max(most, widest(row[at])), 0) * (at === 0 ? BOLD : 1),
  );
  const head = table.head.map((cell, at) => linesOf(cell, Math.max(WIDEST_HEAD, bodies[at] / BOLD), WIDEST_LABEL));
  const joined = (row: readonly string[][]): string[] => row.map((lines) => lines.join("\n"));
  return {
    table: { ...table, head: joined(head), rows: rows.map(joined) },
    widths: bodies.map((body, at) => Math.max(body, BOLD * widest(head[at])) + 2 * BESIDE),
    heights: [head, ...rows].map(
      (row) => LINE * row.reduce((most, { length }) => Math.max(most, length), 1) + 2 * ABOVE,
    ),
  };
}

/** Splits some lengths into runs that each fit the room, as few and as even as can be. Gives their places. */
export function runsOf(lengths: readonly number[], room: number): number[][] {
  const within = (most: number): number[][] => {
    const runs: number[][] = [];
    let used = Number.POSITIVE_INFINITY;
    for (const [at, length] of lengths.entries()) {
      if (used + length > most) [used, runs[runs.length]] = [0, []];
      runs[runs.length - 1].push(at);
      used += length;
    }
    return runs;
  };
  const fullest = within(room);
  const longest = lengths.reduce((most, it) => Math.max(most, it), 0);
  const even = within(Math.min(room, total(lengths) / fullest.length + 0.999 * longest));
  return even.length > fullest.length ? fullest : even;
}
