import { notableIn } from "../../../../balance/sides/notables.js";
import { replayCommand, trialsToRead } from "../../../../balance/sides/replays.js";
import { streamOf } from "../../../../batch/batch.js";
import type { Tally } from "../../../../batch/protocol.js";
import { streamKey } from "../../../../batch/seeds.js";
import { type Block, fold, heading, text } from "../../../../core/blocks.js";
import type { FinishedRun, Pages, Replayable } from "../../../../study/contract/kind.js";
import type { Cell, Cells } from "../../../../study/sweep/cells.js";
import { replayTrial } from "../../battle/replay/replay.js";
import type { Story } from "../../battle/replay/story.js";
import { movementOf } from "../../rules/movement/movements.js";
import { battleOf, resolveBattle } from "./cell.js";
import { playbackOf } from "./film.js";
import { lossBlocks } from "./losses.js";
import { mapOf } from "./map.js";
import { endingOf, narration, storyRows } from "./narration.js";
import { sampleCell, sidesText, unsaid } from "./sample.js";

const MAP_NAMES = ["typical-trial", "biggest-upset", "replay"];

/** Longer trials are left to the command that replays them. */
const MOST_EVENTS = 60;

/** The trial that the batch counted under this number, fought again from the same seed. */
export const storyOf = (cells: Cells, cell: Cell, seed: number, trial: number): Story =>
  replayTrial(battleOf(cells.settingsOf(cell)), streamKey(seed, streamOf(cell.work)), trial);

/** `rules` and `movement` are always given, since their defaults depend on the ships. */
const commandFor = (findings: FinishedRun & Replayable, cell: Cell, trial: number): string =>
  replayCommand(findings, cell, trial, resolveBattle(findings.cells.settingsOf(cell)), ["rules", "movement"]);

function trialBlocks(
  findings: FinishedRun & Replayable,
  cell: Cell,
  trial: number,
  name: string,
  title: string,
): Block[] {
  const { cells, seed } = findings;
  const story = storyOf(cells, cell, seed, trial);
  const ending = endingOf(story).replace(/^\w+(?= wins)/, (side) => cells.show("result", side));
  const named = `${title}: trial ${trial}, ${ending}`;
  const units = story.units.map((unit) => {
    const number = unit.name.slice(`${unit.side} ${unit.ship}`.length);
    return { ...unit, name: `${unit.side} ${cells.show(unit.side, unit.ship)}${number}` };
  });
  const chart = (): Block => ({
    type: "chart",
    chart: mapOf(name, named, { ...story, units }, sidesText(cells, cell)),
  });
  const map = movementOf(cell.settings).orders ? [chart()] : [];
  const folded = story.events.length <= MOST_EVENTS ? [fold("Turn by turn", narration(story))] : [];
  const told = name === "replay" ? narration(story) : folded;
  const command: Block = { type: "command", text: commandFor(findings, cell, trial) };
  return [heading(named), ...findings.watchLinks(cell, trial), command, ...map, ...told];
}

/** The trial that was asked for, then a typical trial and the biggest upset of a close fight. */
function blocks(findings: FinishedRun & Replayable, replay: number | undefined): Block[] {
  const { cells, tallies } = findings;
  const cell = sampleCell(findings);
  const rest = cells.phraseOf(cell, unsaid(cells, cell));
  const which = cells.swept.length ? `These come from one of the closer fights${rest && `, ${rest}`}. ` : "";
  const how =
    "summary.csv names a typical trial and the biggest upset for every pairing. An upset is a win by the side that wins less often, and the biggest leaves it the most boxes.";
  return [
    ...(replay ? trialBlocks(findings, cell, replay, "replay", "Replay") : []),
    ...lossBlocks(findings),
    heading("Trials to read"),
    text(`${which}${sidesText(cells, cell)}`),
    text(how),
    ...trialsToRead(tallies.get(cell.work) as Tally, (title, trial, name) =>
      trialBlocks(findings, cell, trial, name, title),
    ),
  ];
}

export const BATTLE_PAGES: Pages = {
  chartNames: (cells) => (cells.all.some(({ settings }) => movementOf(settings).orders) ? MAP_NAMES : []),
  blocks,
  toldCell: sampleCell,
  playback({ cells, seed, tallies }, cell, trial) {
    const notable = notableIn(tallies.get(cell.work) as Tally);
    const story = storyOf(cells, cell, seed, trial ?? notable[0][1]);
    return playbackOf(story, notable, movementOf(cell.settings).caption);
  },
  replay(cells, cell, seed, trial) {
    const story = storyOf(cells, cell, seed, trial);
    return { rows: storyRows(story), blocks: narration(story) };
  },
};
