// Each side's losses by class, and what did the damage.

import { type Loss, lossesByName, lossSentences, lossTable, nameOfSide } from "../../../../balance/sides/losses.js";
import { openMean } from "../../../../balance/sides/metrics.js";
import { shareOf } from "../../../../balance/sides/remarks.js";
import { SIDES, type SideName } from "../../../../balance/sides/sides.js";
import type { Tally } from "../../../../batch/protocol.js";
import { type Block, heading, table, text } from "../../../../core/blocks.js";
import { total } from "../../../../core/lists.js";
import { capitalised, listed } from "../../../../core/words.js";
import type { Odds } from "../../../../dice/odds/odds.js";
import { mean } from "../../../../statistics/statistics.js";
import type { FinishedRun } from "../../../../study/contract/kind.js";
import type { Metric } from "../../../../study/settings/metrics.js";
import type { Cell } from "../../../../study/sweep/cells.js";
import { SOURCES } from "../../battle/setup/battle.js";
import { priceGroupsOf } from "../../battle/setup/price-groups.js";
import { simplified, typedShips } from "../../battle/setup/simplify.js";
import { askedFor } from "./cell.js";
import { sampleCell } from "./sample.js";

const SOURCE_NOUNS = { guns: "guns", missiles: "missiles", bolts: "plasma bolts", fighters: "fighter groups" };

/** A report of more pairings than this shows one of them. */
const MOST_PAIRINGS = 6;

const enemyOf = (side: SideName): SideName => SIDES[1 - SIDES.indexOf(side)];

export const ordnanceMetrics = (side: SideName): Metric[] =>
  [
    ...SOURCES.map((source) =>
      openMean(
        `mean_damage_by_${source}_${side}`,
        `mean damage by ${side}'s ${SOURCE_NOUNS[source]}`,
        `${source}_on_${enemyOf(side)}`,
      ),
    ),
    openMean(`mean_fighters_lost_${side}`, `mean fighters lost by ${side}'s groups`, `fighters_lost_${side}`),
  ].map((metric) => ({ ...metric, hue: side, hint: "Only a battle with missiles, bolts or fighter groups has it." }));

const meanOf = (counts: Odds): number => mean(counts, total(counts.weights)).value;

/** Classes that fight alike share their losses equally. */
function lossesByClass({ cells, tallies }: FinishedRun, cell: Cell, side: SideName): Loss[] {
  const { counts } = tallies.get(cell.work) as Tally;
  const [asked, index] = [askedFor(cells.settingsOf(cell)), SIDES.indexOf(side)];
  const groups = priceGroupsOf(simplified(asked), index, typedShips(asked, index));
  const steps = counts[`price_groups_${side}`]?.weights;
  // A step is a ship more in its own group and in every later one.
  const lostIn = (group: number): number =>
    steps ? total(steps.slice(0, group + 1)) / total(counts.result.weights) : meanOf(counts[`losses_${side}`]);
  const ships = asked.sides[index].ships.map(({ name, role }, at) => ({
    name: `${cells.show(side, name)}${role?.isConvoy ? " (convoy)" : ""}`,
    lost: lostIn(groups[at]) / groups.filter((group) => group === groups[at]).length,
  }));
  return lossesByName(ships);
}

/** What a side did with each sort of weapon that did anything. It is empty where there is no ordnance. */
const damageBy = ({ counts }: Tally, side: SideName): { noun: string; boxes: number }[] =>
  SOURCES.flatMap((source) => {
    const taken = counts[`${source}_on_${enemyOf(side)}`];
    return taken && meanOf(taken) > 0 ? { noun: SOURCE_NOUNS[source], boxes: meanOf(taken) } : [];
  });

/** For a lone pairing, where its classes or its weapons differ. */
export function lossRemarks(run: FinishedRun): string[] {
  const [cell, other] = run.cells.all;
  const tally = run.tallies.get(cell.work);
  if (other || !tally) return [];
  return SIDES.flatMap((side) => {
    const [who, damage] = [nameOfSide(run.cells, side), damageBy(tally, side)];
    const all = total(damage.map(({ boxes }) => boxes));
    const shares = damage.map(({ noun, boxes }) => `${shareOf(boxes, all)} with ${noun}`);
    return [
      ...lossSentences(who, lossesByClass(run, cell, side)),
      ...(damage.some(({ noun }) => noun !== SOURCE_NOUNS.guns) ? [`${who} did its damage ${listed(shares)}.`] : []),
    ];
  });
}

function tablesFor(run: FinishedRun, cell: Cell): Block[] {
  const damage = SIDES.flatMap((side) => {
    const sources = damageBy(run.tallies.get(cell.work) as Tally, side);
    const all = total(sources.map(({ boxes }) => boxes));
    return sources.map(({ noun, boxes }) => [nameOfSide(run.cells, side), noun, boxes.toFixed(1), shareOf(boxes, all)]);
  });
  return [
    lossTable(run.cells, ["Class", "Ships"], (side) => lossesByClass(run, cell, side)),
    damage.length
      ? table(["Side", "Damage done by", "Boxes", "Share"], damage, 2)
      : text("Ships' guns did all the damage."),
  ];
}

export function lossBlocks(run: FinishedRun): Block[] {
  const { cells } = run;
  const shown = cells.all.length > MOST_PAIRINGS ? [sampleCell(run)] : cells.all;
  const which = shown.length < cells.all.length ? " They are for one of the closer fights." : "";
  return [
    heading("Losses and damage"),
    text(
      `These are averages for one battle. Damage counts hull and armour, and leaves out what fell on a wreck.${which}`,
    ),
    ...shown.flatMap((cell) => [
      ...(cells.swept.length ? [heading(capitalised(cells.phraseOf(cell, cells.swept)), 3)] : []),
      ...tablesFor(run, cell),
    ]),
  ];
}
