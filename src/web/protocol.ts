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

/** A question's settings, options and varied paths, as they were typed. A name may come more than once. */
export type Pairs = readonly (readonly [name: string, text: string])[];

export interface Question {
  readonly kind: string;
  readonly pairs: Pairs;
}

/** Something to work out. Any of its `files` may be included by name, and those `inUse`, oldest first, need not be. */
export type Task = { readonly files: readonly TextFile[]; readonly inUse: readonly string[] } & (
  | ({ readonly type: "question" } & Question)
  | { readonly type: "file"; readonly name: string }
);

/** A change made with a button, which must not end in an error. */
export interface Press {
  readonly name: string;
  readonly before: Pairs;
}

export const SHOWS = ["distribution", "at-least", "at-most"] as const;
export type Show = (typeof SHOWS)[number];

/** A result as a report would save it, to compare with a later one. */
export interface Pinned {
  readonly summary: string;
  readonly record: string;
  readonly csv: string;
  /** A lone cell's distributions, of each measure in each form. */
  readonly plots?: Readonly<Record<string, Plot | undefined>>;
}

/** How a result is looked at. Changing it works nothing out again. */
export interface Look {
  readonly show: Show;
  readonly measure?: string;
  /** The cell whose distribution is open. */
  readonly cell?: number;
  readonly pinned?: Pinned;
}

export interface Labelled {
  readonly name: string;
  readonly label: string;
}

export interface Field extends Labelled {
  readonly help: string;
  readonly control: Control;
  /** For each of a long list of choices, the heading that it goes under. */
  readonly groups?: readonly string[];
  /** What it is when left alone, as a value or in words. */
  readonly usual: string;
  readonly isMain: boolean;
  readonly isRequired: boolean;
  /** Whether its values are one list, and so compare nothing. */
  readonly isList: boolean;
  /** Whether a comma in it is only text. */
  readonly isVerbatim?: boolean;
}

export interface Form {
  readonly kind: string;
  readonly fields: readonly Field[];
  readonly metrics: readonly (Labelled & { readonly isChance: boolean })[];
  readonly trials: number;
  /** Whether a formula could not be read, so that its params are missing. */
  readonly isPartial?: boolean;
  readonly sides?: readonly [string, string];
  /** The names of the user's formulas. */
  readonly formulas: readonly string[];
}

/** How a setting's values sit with the rest of the question. */
export interface Offer {
  /** Those that cannot work, each with the reason. */
  readonly unfit: ReadonlyMap<string, string>;
  /** Those that work only in place of the present ones, and not beside them. */
  readonly apart: ReadonlySet<string>;
  /** Such as a ship's points, under this question's pricing. */
  readonly hints: ReadonlyMap<string, string>;
}

/** What planning a question shows, for its form. */
export interface Planned {
  readonly swept: readonly (Labelled & { readonly values: readonly string[] })[];
  /** The value of each setting that is the same in every cell. */
  readonly effective: Readonly<Record<string, string>>;
  /** For each value of a setting that has points, those points in words. */
  readonly totals: Readonly<Record<string, readonly string[]>>;
  /** Why some claims cannot be judged, by their places in the file's list. */
  readonly unjudged: ReadonlyMap<number, Fault>;
}

/** A value that a tuning chose. One of a thing of the user's has the `file` that defines it, and its `path` there. */
export interface Change {
  readonly name: string;
  readonly value: string;
  readonly file?: string;
  readonly path?: readonly string[];
  /** Set for a price that was not tuned, but moves with the values that were. */
  readonly follows?: boolean;
}

export interface Tunable extends Labelled {
  readonly values: string;
}

/** A question whose table stands beside a definition. The user picks its metric, and one setting's value. */
export interface Preview extends Question {
  readonly title: string;
  /** Where the thing is in its file. */
  readonly path: readonly string[];
  readonly along: Labelled & { readonly usual: string };
  readonly metrics: readonly Labelled[];
}

/** In a step, this stands for a name that the page is to choose, since only it knows all of the user's files. */
export const NEW_DESIGN = "new-design";

/** Something to do next, with a file to put in use, a question to go to or changes to make. */
export interface Step {
  readonly label: string;
  readonly file?: TextFile;
  readonly question?: Question;
  readonly changes?: readonly Change[];
}

/** Something that two files in use define differently. The one in `file` counts. */
export interface Namesake {
  readonly name: string;
  readonly file: string;
  readonly other: string;
}

/** What the file in hand defines. */
export interface Defined {
  /** The sorts that go in a grid, with their usual columns. */
  readonly sheets: readonly { readonly key: string; readonly columns: readonly string[] }[];
  /** By the key of each name. */
  readonly points: ReadonlyMap<string, string>;
  /** The file whose price list wins over a thing's own cost, by the key of its name. */
  readonly pricedIn: ReadonlyMap<string, string>;
  /** The files in use that it does not include. */
  readonly optional: readonly string[];
  readonly namesakes: readonly Namesake[];
  readonly previews: readonly Preview[];
  readonly steps: readonly Step[];
}

/** The name of the download that is made for printing. */
export const SHEET = "sheet.html";

export interface Tile extends Labelled {
  readonly text: string;
}

/** The distributions of a cell, or of a whole question. */
export interface Spread {
  readonly title: string;
  readonly charts: readonly Chart[];
  readonly table?: TableBlock;
  readonly measures: readonly Labelled[];
  readonly measure: string;
  /** False for values that have no order. */
  readonly isOrdered: boolean;
}

export interface Answer {
  readonly title: string;
  /** The answer in a line. */
  readonly summary: string;
  /** What is the same in every cell, in words. */
  readonly settings: string;
  readonly tiles: readonly Tile[];
  readonly dice: string | null;
  readonly notes: readonly string[];
  /** The pinned result beside this one. Empty while nothing differs. */
  readonly comparison?: readonly Block[];
  /** What comes before the distributions, and after them. */
  readonly lead: readonly Block[];
  readonly rest: readonly Block[];
  readonly spread?: Spread;
  readonly opened?: Spread;
  /** The first cells, in words. Empty when they have no distributions. */
  readonly cells: readonly string[];
  /** The metrics that have a meaning in some cell. */
  readonly metrics: readonly string[];
  readonly rulings: readonly string[];
  readonly method: string;
  readonly hasPlayback: boolean;
  readonly canTune: boolean;
  /** Whether it is only a first look at another model of the players, which nothing may be done with. */
  readonly isSketch?: boolean;
  readonly steps: readonly Step[];
  readonly downloads: readonly Labelled[];
  /** Undefined for a file of definitions, which has no run. */
  readonly command?: string;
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

export interface KindEntry {
  readonly name: string;
  readonly game: string;
  readonly title: string;
  readonly summary: string;
  readonly opening: Pairs;
  /** A question is of the last entry of its name whose `marks` it has any of, or else of the first. */
  readonly marks: readonly string[];
}

/** What never changes while the page is open. */
export interface Contents {
  readonly kinds: readonly KindEntry[];
  readonly starters: readonly (TextFile & { readonly label: string })[];
  readonly words: readonly Word[];
  /** What the formula of any rule may read. */
  readonly givens: readonly string[];
  /** The sorts of thing that a file may define. */
  readonly sorts: readonly { readonly key: string; readonly noun: string; readonly isSheet: boolean }[];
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
  pin(): Pinned;
  tunables(): Tunable[];
  /** For the settings that are folded away, which are not tried until they are seen. Undefined once the task has changed. */
  moreOffers(): ReadonlyMap<string, Offer> | undefined;
  /** Undefined when the files have changed since. */
  preview(question: Question): Block[] | undefined;
  /** The question as a scenario file, which leaves the user's definitions where they are. */
  study(): TextFile;
  download(name: string): TextFile;
  /** Without a cell, the one that the page tells of. Without a trial, a typical one. */
  playback(cell: number | undefined, trial: number | undefined): Playback & { readonly cell: number };
  decode(name: string, bytes: Uint8Array): { text: string; notes: string[]; isScenario: boolean };
}

/** From the study worker to the page: start a worker for trials at this port, or without one stop it. */
export interface ThreadOrder {
  readonly type: "thread";
  readonly thread: number;
  readonly port?: MessagePort;
}

/** The first message that such a worker gets. */
export interface ThreadStart {
  readonly kernel: string;
  readonly port: MessagePort;
}

export interface ThreadDied {
  readonly type: "died";
  readonly thread: number;
  readonly cause: string;
}

export type Request =
  | { readonly type: "start"; readonly shipped: Bundled["shipped"]; readonly cores: number }
  | ThreadDied
  | { readonly type: "run"; readonly id: number; readonly task: Task; readonly look: Look; readonly press?: Press }
  | { readonly type: "stop"; readonly id: number }
  | { readonly type: "call"; readonly id: number; readonly name: keyof Calls; readonly args: unknown[] };

export type Message =
  | { readonly type: "heard" }
  /** The files in use that have a mistake, and so are left out. */
  | { readonly type: "broken"; readonly broken: ReadonlyMap<string, Fault> }
  | { readonly type: "defined"; readonly defined: Defined }
  /** Questions about the user's own game, by the title of their forms. */
  | { readonly type: "openings"; readonly openings: ReadonlyMap<string, Pairs> }
  | { readonly type: "form"; readonly form: Form }
  /** The files on which the answer rests, oldest first. */
  | { readonly type: "needed"; readonly names: readonly string[] }
  | { readonly type: "planned"; readonly planned: Planned }
  | { readonly type: "offers"; readonly offers: ReadonlyMap<string, Offer> }
  /** In place of a fault after a press: a question that works. `isRefused` says that it is the one before. */
  | { readonly type: "mended"; readonly pairs: Pairs; readonly why: string; readonly isRefused: boolean }
  | { readonly type: "progress"; readonly share: number }
  | { readonly type: "answer"; readonly answer: Answer; readonly isLast: boolean }
  | { readonly type: "fault"; readonly fault: Fault }
  | { readonly type: "reply"; readonly value: unknown };

export type News = { readonly id: number } & Message;
