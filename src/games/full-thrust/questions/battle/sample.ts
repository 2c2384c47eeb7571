import { closestFirst } from "../../../../balance/sides/replays.js";
import { SIDES } from "../../../../balance/sides/sides.js";
import { leastBy } from "../../../../core/lists.js";
import { unnamedText } from "../../../../core/plain.js";
import { capitalised } from "../../../../core/words.js";
import type { FinishedRun } from "../../../../study/contract/kind.js";
import type { Cell, Cells } from "../../../../study/sweep/cells.js";
import { battleOf } from "./cell.js";
import { SIDE_SETTINGS } from "./settings.js";

/** 0 when the sides differ in ships or dice, 1 when only in how they are played, and 2 when in nothing. */
function likeness(cells: Cells, cell: Cell): number {
  const [red, blue] = battleOf(cells.settingsOf(cell)).sides;
  const [own, other] = [red, blue].map(({ ships, crew, beam, ecm }) => unnamedText({ ships, crew, beam, ecm }));
  return own !== other ? 0 : unnamedText(red) !== unnamedText(blue) ? 1 : 2;
}

/** The pairing whose trials a page tells: a close one, and a mirror match only when there is no other. */
export function sampleCell(run: FinishedRun): Cell {
  const [{ cells }, ranked] = [run, closestFirst(run)];
  return ranked.find((cell) => likeness(cells, cell) === 0) ?? leastBy(ranked, (cell) => likeness(cells, cell));
}

/** Such as "Red is a heavy-cruiser (race minbari).", naming whatever was chosen for one side and not the other. */
export function sidesText(cells: Cells, cell: Cell): string {
  const unlike = Object.values(SIDE_SETTINGS).filter(
    ({ red, blue }) =>
      cell.settings[red.name] !== cell.settings[blue.name] && (red.name in cell.given || blue.name in cell.given),
  );
  const sentences = SIDES.map((side) => {
    const details = unlike
      .map((it) => [it.both.name, it[side].name])
      .map(([both, own]) => `${cells.labelOf(both)}: ${cells.show(own, cell.settings[own])}`);
    const label = cells.show(side, side);
    const fleet = `${label === side ? "" : `${label}: `}${cells.say(side, cell.settings[side])}`;
    return `${capitalised(side)} is ${fleet}${details.length ? ` (${details.join(", ")})` : ""}.`;
  });
  return [...sentences, ...(likeness(cells, cell) === 2 ? ["The two sides are alike."] : [])].join(" ");
}

/** The swept settings that `sidesText` leaves unsaid. */
export const unsaid = (cells: Cells, cell: Cell): string[] =>
  cells.swept.filter((name) => {
    const sided = Object.values(SIDE_SETTINGS).find(({ red, blue }) => name === red.name || name === blue.name);
    return sided ? cell.settings[sided.red.name] === cell.settings[sided.blue.name] : !SIDES.some((it) => it === name);
  });
