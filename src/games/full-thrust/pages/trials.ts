import { type Block, heading, text } from "../../../core/blocks.js";
import { leastBy } from "../../../core/lists.js";
import { capitalised } from "../../../core/words.js";
import type { Cell } from "../../../study/cells.js";
import { notablesOf } from "../../../study/rows.js";
import type { Result } from "../../../study/run.js";
import { mapOf } from "./map.js";
import { endingOf, narration } from "./narration.js";
import { storyOf } from "./stories.js";

export const MAP_NAMES = ["typical-trial", "biggest-upset", "replay"];

/** Longer trials are left to the command that replays them. */
const MOST_EVENTS = 60;
const LONG_ENOUGH = 5;

function forShell(value: unknown): string {
  const word = `${value}`;
  if (/^[\w./+-]+$/.test(word)) return word;
  return /["$`\\!]/.test(word) ? `'${word.replace(/'/g, "'\\''")}'` : `"${word}"`;
}

/** `rules` and `movement` are always given, since their defaults depend on the rest of a sweep. */
function replayCommand({ scenario, cells, seed }: Result, { given }: Cell, trial: number): string {
  const settings = cells.kind.settings
    .filter(
      ({ name, default: usual }) => name in given && (given[name] !== usual || name === "rules" || name === "movement"),
    )
    .map(({ name }) => `--${name.replace(/_/g, "-")} ${forShell(given[name])}`);
  const includes = scenario.includeNames.map((name) => `--include ${forShell(name)}`);
  return ["anorak battle", ...settings, ...includes, `--seed ${seed}`, `--replay ${trial}`].join(" ");
}

function trialBlocks(result: Result, cell: Cell, trial: number, name: string, title: string): Block[] {
  const story = storyOf(result, cell, trial);
  const named = `${title}: trial ${trial}, ${endingOf(story)}`;
  const map: Block[] = cell.settings.movement === "vector" ? [{ type: "chart", chart: mapOf(name, named, story) }] : [];
  const told = name === "replay" || story.events.length <= MOST_EVENTS ? narration(story) : [];
  return [heading(named), { type: "command", text: replayCommand(result, cell, trial) }, ...map, ...told];
}

/** The trial that was asked for, then a typical trial and the biggest upset of a close fight. */
export function battleBlocks(result: Result, replay: number | undefined): Block[] {
  const { cells, figures } = result;
  if (cells.kind.name !== "battle") return [];
  const read = (cell: Cell, metric: string): number => figures.get(metric).of(cell, "simulate")?.value ?? 0;
  // A fight that is settled by its first shot makes dull reading, however even it is.
  const interest = (cell: Cell): number =>
    Math.min(read(cell, "p_red"), read(cell, "p_blue")) * Math.min(LONG_ENOUGH, read(cell, "mean_turns"));
  const uneven = cells.all.filter(({ settings }) => settings.red !== settings.blue);
  const cell = leastBy(uneven.length ? uneven : cells.all, (it) => -interest(it));
  const { typical, upset } = notablesOf(cell) as NonNullable<ReturnType<typeof notablesOf>>;
  const which = cells.swept.length ? `These come from one of the closer fights: ${cells.describe(cell)}. ` : "";
  const how =
    "summary.csv names a typical trial and the biggest upset for every cell. An upset is a win by the side that wins less often, and the biggest leaves it the most boxes.";
  return [
    ...(replay ? trialBlocks(result, cell, replay, "replay", "Replay") : []),
    heading("Trials to read"),
    text(capitalised(which + how)),
    ...trialBlocks(result, cell, typical, "typical-trial", "A typical trial"),
    ...(upset
      ? trialBlocks(result, cell, upset, "biggest-upset", "The biggest upset")
      : [text("The weaker side won no trial, so there was no upset.")]),
  ];
}
