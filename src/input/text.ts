import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { InputError, type Place } from "../core/errors.js";
import { limitOf, pastLimit } from "../core/limits.js";

const DETECTION: chardet.DetectOptions = {
  // A byte order mark is heeded only if plain "UTF-16" is listed. ASCII is listed because it is quick to tell.
  includeEncodings: ["ascii", "UTF-8", "windows-1252", "UTF-16", "UTF-16LE", "UTF-16BE"],
  // jschardet's own `detect` stops at 200 kB, and would garble UTF-8 whose first accent comes later.
  maxBytes: limitOf("fileBytes"),
};

/** A user's file as plain text, whichever editor saved it. `from` is where the file was asked for. */
export function decodeText(bytes: Uint8Array, file: string, from?: Place): string {
  const refuse = (cause: string): InputError => new InputError(`cannot read ${file}: ${cause}.`, from);
  if (bytes.length > limitOf("fileBytes")) throw refuse(`it is ${pastLimit("fileBytes")}`);
  const { encoding } = chardet.detect(bytes, DETECTION);
  // The byte order is left to iconv, since jschardet gets it backwards after a comment such as "# ------".
  const text = encoding && iconv.decode(bytes, encoding.replace(/-[lb]e$/, ""));
  if (text === null || text.includes("\0"))
    throw refuse(
      "it is not text, or does not start like text. Save a spreadsheet as CSV UTF-8, and a scenario as plain text",
    );
  return text
    .replace(/\r+\n|[\r\u0085\u2028\u2029]/g, "\n")
    .replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, " ")
    .replace(/[\ufeff\u200b\u2060]/g, "")
    .replace(/\p{Cc}+\n*$/u, "\n");
}
