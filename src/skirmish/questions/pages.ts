import { lossTable } from "../../balance/sides/losses.js";
import { notableIn } from "../../balance/sides/notables.js";
import { closestFirst, replayCommand, trialsToRead } from "../../balance/sides/replays.js";
import { SIDES } from "../../balance/sides/sides.js";
import { streamOf } from "../../batch/batch.js";
import type { Tally } from "../../batch/protocol.js";
import { streamKey } from "../../batch/seeds.js";
import { type Block, fold, heading, text } from "../../core/blocks.js";
import { capitalised } from "../../core/words.js";
import type { FinishedRun, Pages, Replayable } from "../../study/contract/kind.js";
import type { Cell, Cells } from "../../study/sweep/cells.js";
import { storyOf } from "../engine/story.js";
import { drawnIn, gameIn, resolveSkirmish } from "./cell.js";
import { playbackOf } from "./film.js";
import { lossesOf } from "./losses.js";
import { endingOf, narration, storyRows, type Told } from "./narration.js";
import type { Games } from "./shared.js";

/** Longer trials are left to the command that replays them. */
const MOST_EVENTS = 150;

/** The trial that the batch counted under this number, fought again from the same seed. */
function told(games: Games, cells: Cells, cell: Cell, seed: number, trial: number): Told {
  const given = cells.settingsOf(cell);
  const { skirmish, likes } = drawnIn(given);
  const story = storyOf(games.makers, skirmish, streamKey(seed, streamOf(cell.work)), trial);
  const sorts = story.units.map(({ side, like, number }) => likes[side][like][number].name);
  const bare = story.units.map(({ side }, at) => `${SIDES[side]} ${sorts[at]}`);
  const names = bare.map((name, at) =>
    bare.indexOf(name) === bare.lastIndexOf(name)
      ? name
      : `${name} ${bare.slice(0, at + 1).filter((it) => it === name).length}`,
  );
  return { ...story, game: gameIn(given), skirmish, names, sorts };
}

function blocks(games: Games, findings: FinishedRun & Replayable, replay: number | undefined): Block[] {
  const { cells, tallies, seed } = findings;
  const [cell] = closestFirst(findings);
  const trialBlocks = (title: string, trial: number, isAsked = false): Block[] => {
    const story = told(games, cells, cell, seed, trial);
    const command = replayCommand(
      findings,
      cell,
      trial,
      resolveSkirmish(cells.settingsOf(cell), games),
      Object.keys(cell.given),
    );
    const folded = story.events.length <= MOST_EVENTS ? [fold("Turn by turn", narration(story))] : [];
    return [
      heading(`${title}: trial ${trial}, ${endingOf(story)}`),
      ...findings.watchLinks(cell, trial),
      { type: "command", text: command },
      ...(isAsked ? narration(story) : folded),
    ];
  };
  const sides = SIDES.map((side) => `${capitalised(side)} is ${cells.say(side, cell.settings[side])}.`).join(" ");
  const rest = cells.phraseOf(
    cell,
    cells.swept.filter((name) => !SIDES.some((side) => side === name)),
  );
  const which = cells.swept.length ? `This is one of the closer fights${rest && `, ${rest}`}. ` : "";
  return [
    ...(replay ? trialBlocks("Replay", replay, true) : []),
    heading("Losses, and trials to read"),
    text(`${which}${sides} Losses are averages for one skirmish.`),
    lossTable(cells, ["Unit", "Number"], (side) => lossesOf(findings, cell, side)),
    ...trialsToRead(tallies.get(cell.work) as Tally, (title, trial) => trialBlocks(title, trial)),
  ];
}

export const skirmishPages = (games: Games): Pages => ({
  chartNames: () => [],
  toldCell: (findings) => closestFirst(findings)[0],
  blocks: (findings, replay) => blocks(games, findings, replay),
  playback({ cells, seed, tallies }, cell, trial) {
    const notable = notableIn(tallies.get(cell.work) as Tally);
    return playbackOf(told(games, cells, cell, seed, trial ?? notable[0][1]), notable);
  },
  replay(cells, cell, seed, trial) {
    const story = told(games, cells, cell, seed, trial);
    return { rows: storyRows(story), blocks: narration(story) };
  },
});
