import { InputError } from "../core/errors.js";
import { counted, quoted } from "../core/words.js";
import { type Entry, entryOf } from "../input/entry.js";

// Types do not bind a JavaScript caller, so the library checks what it is handed.

const classOf = (value: unknown): string => Object.prototype.toString.call(value).slice(8, -1);

const isRecord = (value: unknown): value is object => ["Object", "Module"].includes(classOf(value));

/** What a caller passed, for a message. */
function described(value: unknown): string {
  if (value === undefined) return "nothing";
  if (typeof value === "string") return `the text ${quoted(value)}`;
  if (value === null || typeof value === "number" || typeof value === "boolean") return `${value}`;
  if (Array.isArray(value)) return "an array";
  if (typeof value !== "object") return `a ${typeof value}`;
  return isRecord(value) ? "an object" : `an object of class ${classOf(value)}`;
}

export const wrongArgument = (subject: string, wanted: string, value: unknown, hint = ""): InputError =>
  new InputError(`${subject} needs ${wanted}, but got ${described(value)}. ${hint}`.trim());

/** Refuses arguments that would be ignored, as in `die(2, 6)`. Those that `Array.map` adds are dropped. */
export function atMost(most: number, name: string, args: readonly unknown[]): readonly unknown[] {
  const [item, index, list] = args;
  if (args.length === 3 && typeof index === "number" && Array.isArray(list) && list[index] === item) return [item];
  if (args.slice(most).every((extra) => extra === undefined)) return args;
  throw new InputError(`${name} takes ${counted(most, "argument")}, but got ${args.length}.`);
}

/** A Map or a function has no keys to read, and so would pass for an empty object or for text. */
function checkPlain(value: unknown, path: string): void {
  if (Array.isArray(value)) {
    for (const [at, item] of value.entries()) checkPlain(item, `${path}[${at}]`);
  } else if (isRecord(value)) {
    for (const [key, inner] of Object.entries(value)) if (inner !== undefined) checkPlain(inner, `${path}.${key}`);
  } else if (value !== null && !["string", "number", "boolean", "bigint"].includes(typeof value)) {
    throw wrongArgument(path, "text, a number, true or false, an array or a plain object", value);
  }
}

/** An argument that is an object of settings, options or a scenario's keys. */
export function keysOf(value: unknown, subject: string): Entry {
  if (!isRecord(value)) throw wrongArgument(subject, "an object of keys and values", value);
  // This comes first, since it refuses an object that holds itself.
  const entry = entryOf(value);
  checkPlain(value, subject);
  return entry;
}
