import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";

export const digestOf = (text: string): string => btoa(String.fromCharCode(...sha256(utf8ToBytes(text))));

/** The 256 bits from which all of one job's random numbers come. */
export function streamKey(seed: number, key: string): Int32Array {
  const digest = new DataView(sha256(utf8ToBytes(`${seed}\n${key}`)).buffer);
  return Int32Array.from({ length: 8 }, (_, word) => digest.getInt32(word * 4, true));
}
