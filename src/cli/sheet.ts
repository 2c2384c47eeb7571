import { InputError } from "../core/errors.js";
import { type Options, SHEET_OPTIONS } from "../study/definitions/options.js";
import type { Host } from "../study/load/host.js";
import type { Result } from "../study/run/run.js";

const TOO_MUCH = "The tables do not fit on one in type that can be read. Sweep fewer values for a single page.";

/** Checks the path at once, and gives what writes the sheet later. Undefined when none is wanted. */
export async function sheetIfAsked(
  path: string | undefined,
  flags: Options,
  { warn }: Host,
): Promise<((results: readonly Result[]) => Promise<void>) | undefined> {
  const idle = SHEET_OPTIONS.find((name) => flags[name]);
  if (path === undefined && idle) throw new InputError(`${idle} is for a sheet to print. Add --sheet FILE.html.`);
  if (path === undefined) return undefined;
  const [{ checkOwn, writeOwn }, { SHEET_START, sheetOf }] = await Promise.all([
    import("../node/own-file.js"),
    import("../report/print/page.js"),
  ]);
  const sort = { option: "sheet", noun: "sheet", start: SHEET_START };
  checkOwn(sort, path);
  return async (results) => {
    const { html, pages } = sheetOf(results);
    await writeOwn(sort, path, html, warn);
    warn(pages > 1 ? `Sheet: ${path} (${pages} pages). ${TOO_MUCH}` : `Sheet: ${path} (one page)`);
  };
}
