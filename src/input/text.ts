import iconv from "iconv-lite";
import { InputError, type Place } from "../core/errors.js";
import { limitOf, pastLimit } from "../core/limits.js";
import { quoted } from "../core/words.js";

/** What Excel and Notepad save in Western Europe and America. Nothing in a file tells it from other code pages. */
const CODE_PAGE = "Windows-1252";

function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0 || second === 0 || (first >= 0xfe && first + second === 0xfe + 0xff)) return "UTF-16";
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return "UTF-8";
  } catch {
    return CODE_PAGE;
  }
}

function codePageNote(text: string, file: string): string {
  const lines = text.split("\n");
  const at = lines.findIndex((line) => /\P{ASCII}/u.test(line));
  const word = lines[at].split(/[\s,;"]/).find((it) => /\P{ASCII}/u.test(it)) ?? "";
  return `${file}:${at + 1}: this file is not UTF-8, so it is read as ${CODE_PAGE}, which gives ${quoted(word)}. If that is wrong, save it as UTF-8 (in Excel, as CSV UTF-8).`;
}

/** A user's file as plain text, whichever editor saved it. `from` is where the file was asked for. */
export function decodeText(bytes: Uint8Array, file: string, from?: Place, warn?: (message: string) => void): string {
  const refuse = (cause: string): InputError => new InputError(`cannot read ${file}: ${cause}.`, from);
  if (bytes.length > limitOf("fileBytes")) throw refuse(`it is ${pastLimit("fileBytes")}`);
  const encoding = encodingOf(bytes);
  const text = iconv
    .decode(bytes, encoding)
    .replace(/\r+\n|[\r\u0085\u2028\u2029]/g, "\n")
    .replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, " ")
    .replace(/[\ufeff\u200b\u2060]/g, "");
  if (text.includes("\0"))
    throw refuse("it is not text. Save a spreadsheet as CSV UTF-8, and a scenario as plain text");
  if (encoding === CODE_PAGE && /\P{ASCII}/u.test(text)) warn?.(codePageNote(text, file));
  return text.replace(/\p{Cc}+\n*$/u, "\n");
}
