import type { Tally } from "../../../batch/protocol.js";
import { streamKey } from "../../../batch/seeds.js";
import { type Block, heading, text } from "../../../core/blocks.js";
import { leastBy } from "../../../core/lists.js";
import { capitalised } from "../../../core/words.js";
import type { Cell, Cells } from "../../../study/cells.js";
import type { Findings, Pages } from "../../../study/kind.js";
import { notableTrials } from "../battle/notables.js";
import { replayTrial, type Story } from "../battle/replay.js";
import { battleOf } from "../kinds/battle-cell.js";
import { mapOf } from "./map.js";
import { endingOf, narration, storyRows } from "./narration.js";

const MAP_NAMES = ["typical-trial", "biggest-upset", "replay"];

/** Longer trials are left to the command that replays them. */
const MOST_EVENTS = 60;
const LONG_ENOUGH = 5;

/** The trial that the batch counted under this number, fought again from the same seed. */
export const storyOf = (cells: Cells, cell: Cell, seed: number, trial: number): Story =>
  replayTrial(battleOf(cells.givenOf(cell)), streamKey(seed, cell.work.key), trial);

function forShell(value: unknown): string {
  const word = `${value}`;
  if (/^[\w./+-]+$/.test(word)) return word;
  return /["$`\\!]/.test(word) ? `'${word.replace(/'/g, "'\\''")}'` : `"${word}"`;
}

/** `rules` and `movement` are always given, since their defaults depend on the rest of a sweep. */
function replayCommand({ includeNames, cells, seed }: Findings, { given }: Cell, trial: number): string {
  const settings = cells.kind.settings
    .filter(
      ({ name, default: usual }) => name in given && (given[name] !== usual || name === "rules" || name === "movement"),
    )
    .map(({ name }) => `--${name.replace(/_/g, "-")} ${forShell(given[name])}`);
  const includes = includeNames.map((name) => `--include ${forShell(name)}`);
  return ["anorak battle", ...settings, ...includes, `--seed ${seed}`, `--replay ${trial}`].join(" ");
}

function trialBlocks(findings: Findings, cell: Cell, trial: number, name: string, title: string): Block[] {
  const story = storyOf(findings.cells, cell, findings.seed, trial);
  const named = `${title}: trial ${trial}, ${endingOf(story)}`;
  const map: Block[] = cell.settings.movement === "vector" ? [{ type: "chart", chart: mapOf(name, named, story) }] : [];
  const told = name === "replay" || story.events.length <= MOST_EVENTS ? narration(story) : [];
  return [heading(named), { type: "command", text: replayCommand(findings, cell, trial) }, ...map, ...told];
}

/** The trial that was asked for, then a typical trial and the biggest upset of a close fight. */
function blocks(findings: Findings, replay: number | undefined): Block[] {
  const { cells, figures, source, tallies } = findings;
  const read = (cell: Cell, metric: string): number => figures.get(metric).of(cell, source)?.value ?? 0;
  // A fight that is settled by its first shot makes dull reading, however even it is.
  const interest = (cell: Cell): number =>
    Math.min(read(cell, "p_red"), read(cell, "p_blue")) * Math.min(LONG_ENOUGH, read(cell, "mean_turns"));
  const uneven = cells.all.filter(({ settings }) => settings.red !== settings.blue);
  const cell = leastBy(uneven.length ? uneven : cells.all, (it) => -interest(it));
  const { typical, upset } = notableTrials(tallies.get(cell.work) as Tally);
  const which = cells.swept.length ? `These come from one of the closer fights: ${cells.describe(cell)}. ` : "";
  const how =
    "summary.csv names a typical trial and the biggest upset for every cell. An upset is a win by the side that wins less often, and the biggest leaves it the most boxes.";
  return [
    ...(replay ? trialBlocks(findings, cell, replay, "replay", "Replay") : []),
    heading("Trials to read"),
    text(capitalised(which + how)),
    ...trialBlocks(findings, cell, typical, "typical-trial", "A typical trial"),
    ...(upset
      ? trialBlocks(findings, cell, upset, "biggest-upset", "The biggest upset")
      : [text("The weaker side won no trial, so there was no upset.")]),
  ];
}

export const BATTLE_PAGES: Pages = {
  chartNames: (cells) => (cells.valuesOf("movement").includes("vector") ? MAP_NAMES : []),
  blocks,
  replay(cells, cell, seed, trial) {
    const story = storyOf(cells, cell, seed, trial);
    return { rows: storyRows(story), blocks: narration(story) };
  },
};
