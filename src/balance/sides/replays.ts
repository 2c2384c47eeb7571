import type { Tally } from "../../batch/protocol.js";
import { type Block, text } from "../../core/blocks.js";
import { forShell } from "../../core/shell.js";
import type { FinishedRun, Replayable, Resolved } from "../../study/contract/kind.js";
import type { Cell } from "../../study/sweep/cells.js";
import { notableTrials } from "./notables.js";

const LONG_ENOUGH = 5;

/** A run's pairings, with those that are best to read first. */
export function closestFirst({ cells, figures, source }: FinishedRun): Cell[] {
  const read = (cell: Cell, metric: string): number => figures.get(metric).of(cell, source)?.value ?? 0;
  // A fight that is settled by its first shot makes dull reading, however even it is.
  const interest = (cell: Cell): number =>
    Math.min(read(cell, "p_red"), read(cell, "p_blue")) * Math.min(LONG_ENOUGH, read(cell, "mean_turns"));
  return cells.all
    .map((cell) => ({ cell, score: interest(cell) }))
    .sort((a, b) => b.score - a.score)
    .map(({ cell }) => cell);
}

/** A typical trial and the biggest upset, each as the game tells it. */
export function trialsToRead(tally: Tally, tell: (title: string, trial: number, name: string) => Block[]): Block[] {
  const { typical, upset } = notableTrials(tally);
  return [
    ...tell("A typical trial", typical, "typical-trial"),
    ...(upset
      ? tell("The biggest upset", upset, "biggest-upset")
      : [text("The weaker side won no trial, so there was no upset.")]),
  ];
}

/** The command that fights one trial again. The settings in `always` are written even at their plain defaults. */
export function replayCommand(
  { includeNames, cells, seed }: FinishedRun & Replayable,
  { given }: Cell,
  trial: number,
  { unused = [] }: Resolved,
  always: readonly string[],
): string {
  const settings = cells.kind.settings
    // What counts only in other cells would be refused in this one alone.
    .filter(({ name }) => name in given && !unused.some((it) => it.name === name))
    .filter(({ name, default: usual }) => given[name] !== usual || always.includes(name))
    .map(({ name, isPath }) =>
      isPath ? `--vary ${forShell(`${name}=${given[name]}`)}` : `--${name.replace(/_/g, "-")} ${forShell(given[name])}`,
    );
  const includes = includeNames.map((name) => `--include ${forShell(name)}`);
  return [`anorak ${cells.kind.name}`, ...settings, ...includes, `--seed ${seed}`, `--replay ${trial}`].join(" ");
}
