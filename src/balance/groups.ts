import { type Block, heading } from "../core/blocks.js";
import { capitalised } from "../core/words.js";
import type { FinishedRun } from "../study/contract/kind.js";
import type { Cell, Cells } from "../study/sweep/cells.js";

/** The rows of one analysis. */
export interface Group<Found> {
  readonly cells: readonly Cell[];
  /** What sets it apart from the others, such as "under classic". Empty when it is alone. */
  readonly phrase: string;
  readonly found: Found;
}

const ROW_SETTINGS = ["item", "type", "place"];

export const sweptApart = (cells: Cells): string[] => cells.swept.filter((name) => !ROW_SETTINGS.includes(name));

/** Those that have an answer. */
export const groupsOf = <Found>({ cells, tallies }: FinishedRun): Group<Found>[] =>
  cells.groups(sweptApart(cells)).flatMap((own) => {
    const found = tallies.get(own[0].work)?.found as Found | undefined;
    return found ? { cells: own, found, phrase: cells.phraseOf(own[0], sweptApart(cells)) } : [];
  });

/** A sentence about one group. */
export const about = ({ phrase }: { readonly phrase: string }, sentence: string): string =>
  capitalised(phrase ? `${phrase}, ${sentence}` : sentence);

export const refusalsOf = ({ cells, tallies }: FinishedRun): string[] =>
  cells.groups(sweptApart(cells)).flatMap(([cell]) => {
    const refusal = tallies.get(cell.work)?.refusal;
    return refusal ? `${capitalised(cells.phraseOf(cell, sweptApart(cells)))}: ${refusal}` : [];
  });

export const titled = ({ phrase }: Group<unknown>, blocks: readonly Block[]): Block[] =>
  phrase && blocks.length ? [heading(capitalised(phrase), 3), ...blocks] : [...blocks];
