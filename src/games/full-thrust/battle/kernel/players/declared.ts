// The salvos that a side has declared at each target this turn. The host is told of them only when it must be asked.
import { Movement } from "../movement/movement";
import * as ask from "../state/ask";
import { MOST_UNTOLD, Unit } from "../state/fleet";
import { Table } from "../state/shots";
import { OPENING, PAGE, Pages, SITUATION } from "./pages";

const BOX_BITS = 16;
const WORDS_OF_AN_OPENING = 2;

export function tellDeclared(target: Unit): void {
  for (; target.told < target.declared; target.told++)
    ask.declareFire(target.id, target.tables[target.told % MOST_UNTOLD], target.seen.boxes);
}

export function declareFire(target: Unit, table: Table): void {
  if (target.declared - target.told === MOST_UNTOLD) tellDeclared(target);
  target.tables[target.declared++ % MOST_UNTOLD] = changetype<usize>(table);
}

/** Each adds to SITUATION, which has so many words, and returns how many it has then. */
export class Note {
  /** The weapons that bear on a target, its defence and these boxes. */
  @inline
  static target(shooter: Unit, target: Unit, boxes: i32, words: i32): i32 {
    SITUATION[words] = i32(shooter.seen.guns.broadside(Movement.reach(shooter, target)).address);
    SITUATION[words + 1] = (Movement.defence(shooter, target) << BOX_BITS) | boxes;
    return words + 2;
  }

  /** The fire that has been declared at it. Nothing is written unless the page has room. */
  @inline
  static declared(target: Unit, words: i32): i32 {
    const end = words + 1 + target.declared;
    if (end <= PAGE) {
      SITUATION[words] = target.declared;
      for (let at = 0; at < target.declared; at++) SITUATION[words + 1 + at] = i32(target.tables[at]);
    }
    return end;
  }
}

function askOpening(shooter: Unit, target: Unit): f64 {
  const broadside = shooter.seen.guns.broadside(Movement.reach(shooter, target)).address;
  tellDeclared(target);
  return ask.opening(target.id, broadside, Movement.defence(shooter, target), target.seen.boxes);
}

/** The share of the worth of a shooter's salvo that the fire declared at a target leaves. */
export function openingFor(shooter: Unit, target: Unit): f64 {
  const words = Note.declared(target, Note.target(shooter, target, target.seen.boxes, 1));
  if (words + WORDS_OF_AN_OPENING > PAGE) return askOpening(shooter, target);
  const page = Pages.find(OPENING, words);
  const opening = Pages.answerOn<f64>(page, words);
  if (!Pages.holds(page, words)) {
    opening[0] = askOpening(shooter, target);
    Pages.head(page, words);
  }
  return opening[0];
}
