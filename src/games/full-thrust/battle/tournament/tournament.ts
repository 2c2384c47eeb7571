// How `pilot: best` picks its styles. No one style is best everywhere, so each side in turn looks for a better reply to
// the other, as in double-oracle search (McMahan, Gordon and Blum, 2003). Where styles beat one another in a circle, a
// side flies each in a share of its battles.
import { Memos } from "../../../../batch/memos.js";
import { digestOf } from "../../../../batch/seeds.js";
import { leastBy, total } from "../../../../core/lists.js";
import { unnamedText } from "../../../../core/plain.js";
import { movementOf } from "../../rules/movement/movements.js";
import type { Shares } from "../bridge/fight.js";
import { type Style, stylesFor, USUAL } from "../players/styles.js";
import { type Battle, type Side, textOf } from "../setup/battle.js";
import { only, Scores } from "./scores.js";

/** The trials of a full heat: as many as so much work buys, within these limits. */
const TRIALS = { work: 7e7, least: 48, most: 1200 };

/**
 * Each heat of a race has this share of the trials, and lets so many styles through at most: those that may be worth a
 * change, within so many standard errors of doubt. The last is run only if the one before was too close to call.
 */
const HEATS = [
  { share: 1 / 12, through: 5, doubt: 2 },
  { share: 1 / 3, through: 2, doubt: 2 },
  { share: 1, through: 1, doubt: 1 },
  { share: 2.5, through: 1, doubt: 0 },
];

const WORTH_A_CHANGE = 0.02;

const MOST_ROUNDS = 6;
const LEAST_SHARE = 0.1;
const REPLIES = 400;

class Tournament {
  private readonly scores: Scores;
  private readonly trials: number;
  /** By side: the styles that have been its best reply so far, and its shares of all the styles. */
  private readonly found: number[][];
  private shares: number[][];

  constructor(
    private readonly battle: Battle,
    private readonly styles: readonly Style[],
    private readonly isMirror: boolean,
  ) {
    const [red, blue] = battle.sides.map(({ ships }) => ships.length);
    const affordable = Math.round(TRIALS.work / movementOf(battle).work(red, blue));
    this.trials = Math.max(TRIALS.least, Math.min(TRIALS.most, affordable));
    this.scores = new Scores(battle, styles.length, isMirror);
    this.found = battle.sides.map((side) => [firstStyleOf(side, styles)]);
    this.shares = this.found.map(([style]) => only(style, styles.length));
  }

  run(): Shares {
    for (let round = 0, settled = 0; round < 2 * MOST_ROUNDS && settled < 2; round++) {
      const side = round % 2;
      const reply = this.battle.sides[side].pilot === "best" ? this.betterReply(side) : undefined;
      settled = reply === undefined ? settled + 1 : 0;
      if (reply === undefined) continue;
      for (const found of this.isMirror ? this.found : [this.found[side]]) found.push(reply);
      this.shares = this.equilibrium();
    }
    return this.shares;
  }

  /** A new style that beats this side's present ones, if the race finds any. */
  private betterReply(side: number): number | undefined {
    const [own, other] = [this.shares[side], this.shares[1 - side]];
    const main = own.indexOf(Math.max(...own));
    let rivals = [...this.styles.keys()].filter((at) => this.styles[at].competes && !this.found[side].includes(at));
    for (const { share, through, doubt } of HEATS) {
      const trials = Math.ceil(share * this.trials);
      const scores = new Map([main, ...rivals].map((it) => [it, this.scores.against(side, it, other, trials)]));
      const scoreOf = (style: number): { mean: number; variance: number } =>
        scores.get(style) ?? { mean: 0, variance: 0 };
      const leader = leastBy([main, ...rivals], (style) => -scoreOf(style).mean);
      const mayBeat = (style: number, mark: number, by: number, errors = doubt): boolean => {
        const luck = errors * Math.sqrt(scoreOf(style).variance + scoreOf(mark).variance);
        return Math.min(1, scoreOf(style).mean + luck) >= scoreOf(mark).mean + by;
      };
      rivals = rivals.filter((style) => mayBeat(style, main, WORTH_A_CHANGE) && mayBeat(style, leader, 0));
      rivals = rivals.sort((a, b) => scoreOf(b).mean - scoreOf(a).mean).slice(0, through);
      if (rivals.length === 0 || (share >= 1 && mayBeat(rivals[0], main, WORTH_A_CHANGE, -doubt))) break;
    }
    return rivals[0];
  }

  /** Among the styles found so far, by fictitious play: each side replies to all that the other has flown. */
  private equilibrium(): number[][] {
    const { found, styles, trials } = this;
    const tables = found.map((own, side) =>
      own.map((style) =>
        found[1 - side].map((other) => this.scores.of(side, style, other, Math.ceil(trials / 2)).mean),
      ),
    );
    const flown = found.map((own) => own.map(() => 1));
    for (let reply = 0; reply < REPLIES; reply++) {
      const replies = tables.map((table, side) =>
        leastBy([...table.keys()], (row) => -total(table[row].map((score, at) => score * flown[1 - side][at]))),
      );
      // Later replies count for more, so that the first guesses fade.
      for (const [side, row] of replies.entries()) flown[side][row] += reply;
    }
    return flown.map((counts, side) => {
      const kept = counts.map((count) => (count >= LEAST_SHARE * total(counts) ? count : 0));
      return styles.map((_, style) => (kept[found[side].indexOf(style)] ?? 0) / total(kept));
    });
  }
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

/** It depends on the battle alone, so every worker, seed and replay gets the same. */
export function sharesIn(battle: Battle, memos = OWN_MEMOS): Shares {
  const styles = stylesFor(movementOf(battle).orders);
  if (battle.sides.every(({ pilot }) => pilot !== "best"))
    return battle.sides.map((side) => only(firstStyleOf(side, styles), styles.length));
  // The sides are seated in an order of their own, so that colour changes nothing.
  const [red, blue] = battle.sides.map(plainly);
  const [redText, blueText] = [red, blue].map(unnamedText);
  const isSwapped = redText > blueText;
  const seated: Battle = { ...battle, fire: "alternate", sides: isSwapped ? [blue, red] : [red, blue] };
  const key = digestOf(unnamedText(seated));
  const shares = memos.get(key, () => new Tournament(seated, styles, redText === blueText).run());
  return isSwapped ? shares.toReversed() : shares;
}
