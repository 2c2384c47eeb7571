// What the page and its study worker say to each other. All of it is plain data.
import type { Block, Chart, TableBlock } from "../core/blocks.js";
import type { Place } from "../core/errors.js";
import type { Plot } from "../report/charts/plot.js";
import type { TextFile } from "../report/pages/explorer.js";
import type { Playback } from "../study/contract/playback.js";
import type { Control } from "../study/settings/settings.js";

export interface ShippedFile extends TextFile {
  readonly folder: string;
}

/** What the page carries for its workers. */
export interface Bundled {
  readonly study: string;
  readonly trials: string;
  readonly kernel: string;
  readonly shipped: readonly ShippedFile[];
}

/** A question's settings, options and varied paths, as they were typed. A formula's name may come more than once. */
export type Pairs = readonly (readonly [name: string, text: string])[];

/** Something to work out. A question includes all its `files`; a file may include any of them. */
export type Task = { readonly files: readonly TextFile[] } & (
  | { readonly type: "question"; readonly kind: string; readonly pairs: Pairs }
  | { readonly type: "file"; readonly name: string }
);

export const SHOWS = ["distribution", "at-least", "at-most"] as const;
export type Show = (typeof SHOWS)[number];

/** How a result is looked at. Changing it works nothing out again. */
export interface Look {
  readonly show: Show;
  readonly measure?: string;
  /** The cell whose distribution is open. */
  readonly cell?: number;
  /** A pinned result's distributions, to draw beside this one's. */
  readonly pinned?: Answer["plots"];
}

export interface Field {
  readonly name: string;
  readonly label: string;
  readonly help: string;
  readonly control: Control;
  /** What it is when left alone, as a value or in words. */
  readonly usual: string;
  readonly isMain: boolean;
  readonly isRequired: boolean;
  /** Whether its values are one list, and so compare nothing. */
  readonly isList: boolean;
}

export interface Form {
  readonly kind: string;
  readonly fields: readonly Field[];
  readonly metrics: readonly { readonly name: string; readonly label: string }[];
  readonly trials: number;
  /** Whether a formula could not be read, so that its params are missing. */
  readonly isPartial?: boolean;
  readonly sides?: readonly [string, string];
  /** The names of the user's formulas. */
  readonly formulas: readonly string[];
}

/** What planning a question shows, for its form. */
export interface Planned {
  readonly swept: readonly string[];
  /** The value of each setting that is the same in every cell. */
  readonly effective: Readonly<Record<string, string>>;
  /** For each value of a setting that has points, those points in words. */
  readonly totals: Readonly<Record<string, readonly string[]>>;
}

/** The name of the download that is made for printing. */
export const SHEET = "sheet.html";

export interface Tile {
  readonly name: string;
  readonly label: string;
  readonly text: string;
}

/** The distributions of a cell, or of a whole question. */
export interface Spread {
  readonly title: string;
  readonly charts: readonly Chart[];
  readonly table?: TableBlock;
  readonly measures: readonly { readonly name: string; readonly label: string }[];
  readonly measure: string;
  /** False for values that have no order. */
  readonly isOrdered: boolean;
}

/** A scenario's cells as a question. */
export interface AsQuestion {
  readonly kind: string;
  readonly pairs: Pairs;
  readonly needsFile: boolean;
}

export interface Answer {
  readonly kind: string;
  readonly title: string;
  /** The answer in a line. */
  readonly summary: string;
  /** What was asked, in words. */
  readonly asked: string;
  readonly tiles: readonly Tile[];
  readonly dice: string | null;
  readonly notes: readonly string[];
  /** What comes before the distributions, and after them. */
  readonly lead: readonly Block[];
  readonly rest: readonly Block[];
  readonly spread?: Spread;
  readonly opened?: Spread;
  /** A lone cell's distributions, of each measure in each form, for a pin to keep. */
  readonly plots?: Readonly<Record<string, Plot | undefined>>;
  /** Undefined for a question, and for a scenario whose cells no form can hold. */
  readonly question?: AsQuestion;
  /** The first cells, in words. Empty when they have no distributions. */
  readonly cells: readonly string[];
  readonly rulings: readonly string[];
  readonly method: string;
  readonly hasPlayback: boolean;
  readonly downloads: readonly { readonly name: string; readonly label: string }[];
  /** Undefined for a file of definitions, which has no run. */
  readonly command?: string;
  /** The names of the user's files that were read. */
  readonly used: readonly string[];
}

export interface Fault {
  readonly message: string;
  readonly place?: Place;
  /** Whether it is Anorak's fault and not the input's. */
  readonly isOurs: boolean;
}

export interface Word {
  readonly label: string;
  readonly info: string;
  readonly isKey: boolean;
}

/** What never changes while the page is open. */
export interface Contents {
  /** A kind comes once for each of its forms. A question is of the last whose `marks` it has any of, or else of the first. */
  readonly kinds: readonly { name: string; title: string; summary: string; opening: Pairs; marks: readonly string[] }[];
  readonly starters: readonly (TextFile & { readonly label: string })[];
  readonly words: readonly Word[];
}

export interface Study {
  readonly name: string;
  readonly study: string;
  readonly title: string;
}

/** Calls that have one reply. */
export interface Calls {
  contents(): Contents;
  studies(): Study[];
  look(look: Look): Answer | undefined;
  download(name: string): TextFile;
  playback(cell: number, trial: number | undefined): Playback;
  decode(name: string, bytes: Uint8Array): { text: string; notes: string[]; isScenario: boolean };
}

export type Request =
  | { readonly type: "start"; readonly bundled: Omit<Bundled, "study">; readonly cores: number }
  | { readonly type: "run"; readonly id: number; readonly task: Task; readonly look: Look }
  | { readonly type: "stop"; readonly id: number }
  | { readonly type: "call"; readonly id: number; readonly name: keyof Calls; readonly args: unknown[] };

export type News = { readonly id: number } & (
  | { readonly type: "heard" }
  | { readonly type: "form"; readonly form: Form }
  | { readonly type: "planned"; readonly planned: Planned }
  | { readonly type: "progress"; readonly share: number }
  | { readonly type: "answer"; readonly answer: Answer; readonly isLast: boolean }
  | { readonly type: "fault"; readonly fault: Fault }
  | { readonly type: "reply"; readonly value: unknown }
);
