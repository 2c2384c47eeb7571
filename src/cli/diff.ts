import { InputError } from "../core/errors.js";
import { entryOf } from "../input/entry.js";
import { record } from "../input/shape.js";
import type { Host } from "../study/load/host.js";
import { type Command, type Invocation, only, optionFlags } from "./command.js";
import { show } from "./output.js";

const SHAPES = only("format", "csv_style");

async function diff({ words, flags }: Invocation, host: Host): Promise<number> {
  if (words.length < 2) throw new InputError("name two reports, or two folders of them: the old and then the new.");
  const style = record(SHAPES).read(entryOf(flags), "");
  const [{ loadBoth }, { compareReports, differs }, { diffRows }, { diffBlocks }] = await Promise.all([
    import("../node/saved.js"),
    import("../report/diff/compare.js"),
    import("../report/diff/rows.js"),
    import("../report/diff/blocks.js"),
  ]);
  const { sides, inFolders } = loadBoth(words, host);
  const comparison = compareReports(sides[0], sides[1]);
  await show(
    style,
    () => diffRows(comparison, inFolders),
    () => diffBlocks(comparison, inFolders),
  );
  return differs(comparison) ? 1 : 0;
}

export const DIFF: Command = {
  name: "diff",
  summary: "Compare two reports, or two folders of them; exit 1 if anything changed",
  words: { usage: "[old] [new]", most: 2 },
  flags: optionFlags(SHAPES),
  examples: ["before/jackpot after/jackpot", "before after --format csv"],
  epilogue:
    "It lists the edits, the verdicts and settings that changed, figures that moved by more than luck, and cells added or removed.",
  run: diff,
};
