// What the explorer shares with whatever writes it or links to it.
import { sha256 } from "@noble/hashes/sha2.js";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { InputError } from "../../core/errors.js";

export const EXPLORER = "explorer.html";

/** How the page starts. Only a file that does is ever replaced. */
export const EXPLORER_START = "<!doctype html>\n<!-- Anorak wrote this explorer, and may replace it. -->\n";

export interface TextFile {
  readonly name: string;
  readonly text: string;
}

/** What a page opens on: a shipped study, or some files, of which the first includes the others. */
export type Opening =
  | { readonly study: string }
  | { readonly files: readonly TextFile[] }
  /** Nothing in particular, in a folder of reports that has this front page. */
  | { readonly reports: string };

export const NO_OPENING = '<script type="application/json" id="opening">null</script>';

export const withOpening = (page: string, opening: Opening): string =>
  page.replace(NO_OPENING, () => NO_OPENING.replace("null", () => JSON.stringify(opening).replace(/</g, "\\u003c")));

/** The trial that is being watched. Without a cell or a trial, it is the one that the page tells of. */
export interface Watching {
  readonly cell?: number;
  readonly trial?: number;
  readonly turn: number;
}

export const WATCH = "~watch";

export const watchingText = ({ cell, trial, turn }: Watching): string =>
  `${WATCH}=${cell ?? ""}.${trial ?? ""}.${turn}`;

export const LINK_LIMITS = { characters: 100_000, bytes: 1_000_000, files: 50, name: 200 };

export const LINK_TOO_LARGE = "This link is too large to open. Ask its sender for the files themselves.";
export const LINK_DAMAGED = "This link is damaged, or was cut short. Ask its sender to copy all of it again.";

/** Deflate has no check of its own, and a changed letter could give other numbers that look right. */
const CHECK_BYTES = 4;

const checkOf = (bytes: Uint8Array): Uint8Array => sha256(bytes).subarray(0, CHECK_BYTES);

/** Files as a code for a link. Undefined when they are too large for one. */
export function packed(files: readonly TextFile[]): string | undefined {
  const bytes = strToU8(JSON.stringify(files.map(({ name, text }) => [name, text])));
  if (bytes.length > LINK_LIMITS.bytes || files.length > LINK_LIMITS.files) return undefined;
  const code = btoa(strFromU8(checkOf(bytes), true) + strFromU8(deflateSync(bytes), true));
  return code.length > LINK_LIMITS.characters
    ? undefined
    : code.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
}

const isFile = (it: unknown): it is [string, string] =>
  Array.isArray(it) &&
  it.every((part) => typeof part === "string") &&
  it.length === 2 &&
  it[0].length <= LINK_LIMITS.name;

/** A code is a stranger's input, so it may unpack to only so much. */
export function unpacked(code: string): TextFile[] {
  const tooLarge = new InputError(LINK_TOO_LARGE);
  const damaged = new InputError(LINK_DAMAGED);
  if (code.length > LINK_LIMITS.characters) throw tooLarge;
  try {
    const bytes = strToU8(atob(code.replace(/-/g, "+").replace(/_/g, "/")), true);
    const inflated = inflateSync(bytes.subarray(CHECK_BYTES), { out: new Uint8Array(LINK_LIMITS.bytes + 1) });
    if (inflated.length > LINK_LIMITS.bytes) throw tooLarge;
    if (`${checkOf(inflated)}` !== `${bytes.subarray(0, CHECK_BYTES)}`) throw damaged;
    const files: unknown[] = JSON.parse(strFromU8(inflated));
    if (files.length === 0 || files.length > LINK_LIMITS.files || !files.every(isFile)) throw damaged;
    return files.map(([name, text]) => ({ name, text }));
  } catch (error) {
    throw error === tooLarge ? tooLarge : damaged;
  }
}
