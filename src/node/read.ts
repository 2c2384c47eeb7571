import { closeSync, openSync, readSync } from "node:fs";
import { InputError, type Place } from "../core/errors.js";
import { limitOf } from "../core/limits.js";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such file",
  EISDIR: "it is a folder. Name a file in it",
  EACCES: "permission is denied",
};

/** Stops one byte past the limit, so that a huge or endless file costs nothing and can still be told too large. */
function readBounded(file: string): Uint8Array {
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

/** A user's file, for `decodeText`. `from` is where the file was asked for. */
export function readBytes(file: string, from?: Place): Uint8Array {
  try {
    return readBounded(file);
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new InputError(`cannot read ${file}: ${CAUSES[code] ?? message}.`, from);
  }
}
