import { mkdtempSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { groupBy } from "../core/lists.js";
import { listed } from "../core/words.js";
import { hasOwnChecksum, RECORD } from "../report/pages/record.js";
import { type Doubt, holds, statOf, withoutChecksum } from "./checksums.js";
import { doubtIn, keptFolderIn, keptNote } from "./keeping.js";
import type { Moves } from "./moves.js";
import { readRecord } from "./records.js";

/** Whether the new report has the very same file, so that nothing can be lost with the old one. */
function isRepeated(file: string, target: string, ready: string): boolean {
  if (!statOf(join(ready, file))) return false;
  const bytes = readFileSync(join(ready, file));
  return holds(join(target, file), hasOwnChecksum(file) ? withoutChecksum(file, bytes) : bytes);
}

/**
 * Moves the report in `work` to `target`. It swaps the whole folder when that holds only our files, and otherwise
 * moves them in one by one, `run.json` last. Whatever is replaced is set aside in the work folder, so that every step
 * can be undone, but what the user may have changed goes to a folder that stays. Returns a note of those.
 */
export async function install(work: string, target: string, moves: Moves): Promise<string[]> {
  const ready = join(work, "ready");
  const aside = mkdtempSync(join(work, "old-"));
  const before = readRecord(target);
  const { files = [], yours } = readRecord(ready) ?? {};
  // After a kill, some of the new files may be in place already.
  const waiting = readdirSync(ready);
  const old = before?.files.filter((file) => !yours?.has(file)) ?? [];
  const outdated = old.filter((file) => !files.includes(file));
  const doubts = new Map<string, Doubt>();
  for (const file of [...outdated, ...waiting]) {
    const doubt = before && doubtIn(target, before, file);
    if (doubt && !isRepeated(file, target, ready)) doubts.set(file, doubt);
  }

  const canSwap =
    statOf(target) &&
    doubts.size === 0 &&
    readdirSync(target, { withFileTypes: true }).every((it) => old.includes(it.name) && it.isFile()) &&
    realpathSync(target) !== process.cwd() &&
    files.every((file) => waiting.includes(file));
  // Windows will not rename a folder that a program has open, and that is not worth waiting for.
  if (canSwap) moves.attempt(target, join(aside, "report"));
  if (!statOf(target)) {
    await moves.move(ready, target);
    return [];
  }

  const kept = keptFolderIn(target);
  // It is made by a move, so that it goes again if the moves are undone.
  if (doubts.size > 0) await moves.move(mkdtempSync(join(work, "kept-")), kept);
  const makeWay = async (file: string): Promise<void> => {
    const found = statOf(join(target, file));
    if (found && !found.isDirectory())
      await moves.move(join(target, file), join(doubts.has(file) ? kept : aside, file));
  };
  for (const file of outdated) await makeWay(file);
  for (const file of [...waiting.filter((it) => it !== RECORD), RECORD]) {
    await makeWay(file);
    await moves.move(join(ready, file), join(target, file));
  }
  return [...groupBy(doubts, ([, doubt]) => doubt)].map(([doubt, some]) => {
    const names = doubt === "unknown" ? "the last report here" : listed(some.map(([file]) => file));
    return keptNote(names, doubt, `in ${kept}`);
  });
}
