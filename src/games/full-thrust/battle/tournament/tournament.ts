// How `pilot: best` picks its styles.

import { contestBetween, type Players, sharesOf } from "../../../../balance/sides/contest.js";
import { only, type StyleShares } from "../../../../balance/sides/scores.js";
import { tournament } from "../../../../balance/sides/tournament.js";
import { Memos } from "../../../../batch/memos.js";
import { digestOf } from "../../../../batch/seeds.js";
import { unnamedText } from "../../../../core/plain.js";
import { movementOf } from "../../rules/movement/movements.js";
import { Fight } from "../bridge/fight.js";
import { type Style, stylesFor, USUAL } from "../players/styles.js";
import { type Battle, type Side, textOf } from "../setup/battle.js";

/** With `stylesFrom`, each side flies as it would in that battle, which spares this one its tournament. */
type Guided = Battle & { readonly stylesFrom?: Battle };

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

const PILOTS: Players<Guided> = {
  counter({ stylesFrom: _, ...battle }) {
    const fight = new Fight(battle);
    return (stretch, shares) => fight.count(stretch, shares);
  },
  firstShares(battle) {
    const styles = stylesFor(movementOf(battle).orders);
    return battle.sides.map((side) => only(firstStyleOf(side, styles)));
  },
  tournament(guided) {
    const battle = guided.stylesFrom ?? guided;
    if (battle.sides.every(({ pilot }) => pilot !== "best")) return undefined;
    const [red, blue] = battle.sides.map(plainly);
    const [redText, blueText] = [red, blue].map(unnamedText);
    const isSwapped = redText > blueText;
    const sides = isSwapped ? ([blue, red] as const) : ([red, blue] as const);
    const seated: Battle = { ...battle, fire: "alternate", sides };
    const styles = stylesFor(movementOf(battle).orders);
    return {
      key: digestOf(unnamedText(seated)),
      setup: seated,
      isSwapped,
      rounds: () =>
        tournament({
          work: movementOf(battle).work(sides[0].ships.length, sides[1].ships.length),
          rivals: styles.flatMap(({ competes }, style) => (competes ? style : [])),
          sides: sides.map((side) => ({ style: firstStyleOf(side, styles), chooses: side.pilot === "best" })),
          isMirror: redText === blueText,
        }),
    };
  },
};

/** For replays, which are not fought on a worker. */
const OWN_MEMOS = new Memos();

export const sharesIn = (battle: Battle): StyleShares => sharesOf(PILOTS, battle, OWN_MEMOS);

export const BATTLE_CONTEST = contestBetween(PILOTS);
