import { whileReading } from "../../core/errors.js";
import type { Placed } from "../../input/shape.js";
import { splitAtSpaces } from "../../input/spaced-lists.js";
import type { Files } from "./host.js";

/** Each include as one file. A path may hold a space or a comma, so only the files that exist can show a list. */
export function eachInclude(includes: readonly Placed<string>[], files: Files, beside?: string): Placed<string>[] {
  const exists = (written: string): boolean => files.isFile(files.locate(written, beside));
  return includes.flatMap(({ value, place }) =>
    whileReading("include", place, () => splitAtSpaces(value, exists, /([ ,]+)/)).map((value) => ({ value, place })),
  );
}
