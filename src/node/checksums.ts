// Tells whether a file is still as we wrote it.
import { createHash } from "node:crypto";
import { closeSync, lstatSync, openSync, readFileSync, readSync, type Stats } from "node:fs";
import { crc32 } from "node:zlib";

/** Why a file may be the user's: it differs from what we wrote, or nothing says what we wrote. */
export type Doubt = "changed" | "unknown";

export const statOf = (path: string): Stats | undefined => lstatSync(path, { throwIfNoEntry: false });

/** How a format holds a checksum where no reader minds it: as a `mark`, this many bytes before the end. */
interface Stamp {
  readonly before: number;
  mark(checksum: string): Buffer;
}

const LABEL = "anorak_checksum";

function pngText(checksum: string): Buffer {
  const chunk = Buffer.from(`....tEXt${LABEL}\0${checksum}....`);
  chunk.writeUInt32BE(chunk.length - 12, 0);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

function stampFor(file: string): Stamp {
  if (file.endsWith(".png")) return { before: 12, mark: pngText };
  const key = (checksum: string): string => `"${LABEL}": "${checksum}"`;
  if (file.endsWith(".vl.json")) return { before: 3, mark: (it) => Buffer.from(`,\n "usermeta": {${key(it)}}`) };
  if (file.endsWith(".json")) return { before: 3, mark: (it) => Buffer.from(`,\n  ${key(it)}`) };
  return { before: 0, mark: (it) => Buffer.from(`<!-- ${LABEL}: ${it} -->\n`) };
}

const digestOf = (bytes: Uint8Array): string => createHash("sha256").update(bytes).digest("hex");

/** A page, a PNG, or JSON that ends with a brace on a line of its own, with its checksum in it. */
export function withChecksum(file: string, bare: Buffer): Buffer {
  const { before, mark } = stampFor(file);
  const at = bare.length - before;
  return Buffer.concat([bare.subarray(0, at), mark(digestOf(bare)), bare.subarray(at)]);
}

export function withoutChecksum(file: string, bytes: Buffer): Buffer {
  const { before, mark } = stampFor(file);
  const end = bytes.length - before;
  return Buffer.concat([bytes.subarray(0, Math.max(0, end - mark(digestOf(bytes)).length)), bytes.subarray(end)]);
}

/** Git may check a file out with other line ends, which is no change. */
const LINE_ENDS: readonly ((bytes: Buffer) => Buffer)[] = [
  (bytes) => bytes,
  (bytes) => Buffer.from(bytes.toString("latin1").replaceAll("\r", ""), "latin1"),
  (bytes) => Buffer.from(bytes.toString("latin1").replaceAll("\r", "").replaceAll("\n", "\r\n"), "latin1"),
];

/** Whether there is a file with just this content. */
export function holds(path: string, content: Buffer | undefined): boolean {
  if (!content || !statOf(path)?.isFile()) return false;
  const bytes = readFileSync(path);
  return LINE_ENDS.some((ended) => ended(bytes).equals(content));
}

/** Reads it in pieces, as a table may be very large. */
function hasDigest(path: string, digest: string): boolean {
  const piece = Buffer.alloc(2 ** 16);
  return LINE_ENDS.some((ended) => {
    const [hash, descriptor] = [createHash("sha256"), openSync(path, "r")];
    try {
      for (let size = readSync(descriptor, piece); size > 0; size = readSync(descriptor, piece))
        hash.update(ended(piece.subarray(0, size)));
    } finally {
      closeSync(descriptor);
    }
    return hash.digest("hex") === digest;
  });
}

/** Undefined when the file is as we wrote it, or is not there. Without a `digest`, it goes by its own checksum. */
export function doubtAbout(path: string, digest?: string): Doubt | undefined {
  const found = statOf(path);
  if (!found || found.isDirectory()) return undefined;
  if (!found.isFile()) return "changed";
  if (digest) return hasDigest(path, digest) ? undefined : "changed";
  const bytes = readFileSync(path);
  if (!bytes.includes(LABEL)) return "unknown";
  const isWhole = (it: Buffer): boolean => withChecksum(path, withoutChecksum(path, it)).equals(it);
  return LINE_ENDS.some((ended) => isWhole(ended(bytes))) ? undefined : "changed";
}
