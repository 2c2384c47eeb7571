import { closeSync, openSync, readSync } from "node:fs";
import { InputError, type Place } from "../core/errors.js";
import { limitOf, pastLimit } from "../core/limits.js";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such file",
  EISDIR: "it is a folder, not a file",
  EACCES: "permission is denied",
};

/** Reads no more than the limit, so that a huge or endless file costs nothing. */
function readBounded(file: string): Buffer {
  const bytes = Buffer.allocUnsafe(limitOf("fileBytes") + 1);
  const descriptor = openSync(file, "r");
  try {
    let length = 0;
    for (let got = 1; got > 0 && length < bytes.length; length += got) {
      got = readSync(descriptor, bytes, length, bytes.length - length, null);
    }
    return bytes.subarray(0, length);
  } finally {
    closeSync(descriptor);
  }
}

function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // Without a byte order mark, UTF-16 gives itself away by the zero in every other byte of plain letters.
  const head = bytes.subarray(0, 400);
  const zeros = (parity: number): number => head.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if (zeros(1) > head.length / 4) return "utf-16le";
  return zeros(0) > head.length / 4 ? "utf-16be" : undefined;
}

function decode(bytes: Uint8Array): string {
  const utf16 = utf16Order(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, some versions of Node decode this as Latin-1 and lose the curly quotes.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}

/** A user's file as plain text, whichever editor saved it. `from` is where the file was asked for. */
export function readText(file: string, from?: Place): string {
  const refuse = (cause: string): InputError => new InputError(`cannot read ${file}: ${cause}.`, from);
  let bytes: Buffer;
  try {
    bytes = readBounded(file);
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw refuse(CAUSES[code] ?? message);
  }
  if (bytes.length > limitOf("fileBytes")) throw refuse(`it is ${pastLimit("fileBytes")}`);
  const text = decode(bytes);
  if (text.includes("\0")) throw refuse("it is not text. Save a spreadsheet as CSV, and a scenario as plain text");
  return text
    .replace(/\r+\n|[\r\u0085\u2028\u2029]/g, "\n")
    .replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, " ")
    .replace(/[\ufeff\u200b\u2060]/g, "")
    .replace(/\p{Cc}+\n*$/u, "\n");
}
