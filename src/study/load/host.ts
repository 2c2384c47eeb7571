import type { Place } from "../../core/errors.js";
import { tidy } from "../../core/words.js";
import type { Game } from "../contract/game.js";
import type { Warn } from "../definitions/definitions.js";

/** A platform's files. */
export interface Files {
  /** `from` is where the file was asked for. */
  read(path: string, from?: Place): Uint8Array;
  /** The path that an include means, as written in the file `beside`, or by the user when there is none. */
  locate(written: string, beside: string | undefined): string;
  /** The same for every path to one file. */
  identify(path: string): string;
  isFile(path: string): boolean;
  isShipped(path: string): boolean;
}

/** What a front gives to whatever reads its user's input. */
export interface Host {
  readonly games: readonly Game[];
  readonly files: Files;
  readonly warn: Warn;
}

export const baseName = (path: string): string => path.replace(/^.*[\\/]/, "");

export const nameOfFile = (path: string): string => baseName(path).replace(/(?<=.)\.[^.]*$/, "");

/** A file's name without its ending. */
export const stemOf = (path: string): string => tidy(nameOfFile(path));

export const isSheet = (path: string): boolean => /\.(csv|tsv|txt)$/i.test(path);
