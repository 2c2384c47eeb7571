// How `pilot: best` picks its styles.

import { only } from "../../../../balance/sides/scores.js";
import { tournament } from "../../../../balance/sides/tournament.js";
import { Memos } from "../../../../batch/memos.js";
import { digestOf } from "../../../../batch/seeds.js";
import { unnamedText } from "../../../../core/plain.js";
import { movementOf } from "../../rules/movement/movements.js";
import { Fight, type Shares } from "../bridge/fight.js";
import { type Style, stylesFor, USUAL } from "../players/styles.js";
import { type Battle, type Side, textOf } from "../setup/battle.js";

function tournamentOf(battle: Battle, styles: readonly Style[], isMirror: boolean): Shares {
  const [fight, [red, blue]] = [new Fight(battle), battle.sides.map(({ ships }) => ships.length)];
  return tournament({
    play: (stretch, shares) => fight.count(stretch, shares).counts.result.weights,
    work: movementOf(battle).work(red, blue),
    competes: styles.map(({ competes }) => Boolean(competes)),
    sides: battle.sides.map((side) => ({ style: firstStyleOf(side, styles), chooses: side.pilot === "best" })),
    isMirror,
  });
}

const firstStyleOf = ({ pilot }: Side, styles: readonly Style[]): number =>
  styles.findIndex(({ name }) => name === (pilot === "best" ? USUAL : pilot));

/** Styles are picked for the usual ways of firing, and never go by how a fleet was typed. */
const plainly = (side: Side): Side => ({
  ...side,
  doctrine: "best",
  targeting: "threat",
  firingOrder: "strongest",
  ships: side.ships.toSorted((a, b) => Number(textOf(a) > textOf(b)) - Number(textOf(a) < textOf(b))),
});

/** For replays, which are not fought on a worker. */
const OWN_MEMOS = new Memos();

/** How each side flies before any tournament. */
export function firstShares(battle: Battle): Shares {
  const styles = stylesFor(movementOf(battle).orders);
  return battle.sides.map((side) => only(firstStyleOf(side, styles), styles.length));
}

/** It depends on the battle alone, so every worker, seed and replay gets the same. */
export function sharesIn(battle: Battle, memos = OWN_MEMOS): Shares {
  const styles = stylesFor(movementOf(battle).orders);
  if (battle.sides.every(({ pilot }) => pilot !== "best")) return firstShares(battle);
  // The sides are seated in an order of their own, so that colour changes nothing.
  const [red, blue] = battle.sides.map(plainly);
  const [redText, blueText] = [red, blue].map(unnamedText);
  const isSwapped = redText > blueText;
  const seated: Battle = { ...battle, fire: "alternate", sides: isSwapped ? [blue, red] : [red, blue] };
  const key = digestOf(unnamedText(seated));
  const shares = memos.get(key, () => tournamentOf(seated, styles, redText === blueText));
  return isSwapped ? shares.toReversed() : shares;
}
