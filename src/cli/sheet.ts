import type { Host } from "../study/host.js";
import type { Result } from "../study/run.js";

const TOO_MUCH = "The tables do not fit on one in type that can be read. Sweep fewer values for a single page.";

/** Checks the path at once, and gives what writes the sheet later. Undefined when none is wanted. */
export async function sheetIfAsked(
  path: string | undefined,
  { warn }: Host,
): Promise<((results: readonly Result[]) => Promise<void>) | undefined> {
  if (path === undefined) return undefined;
  const { checkSheet, writeSheet } = await import("../node/sheet-file.js");
  checkSheet(path);
  return async (results) => {
    const pages = await writeSheet(path, results);
    warn(pages > 1 ? `Sheet: ${path} (${pages} pages). ${TOO_MUCH}` : `Sheet: ${path} (one page)`);
  };
}
