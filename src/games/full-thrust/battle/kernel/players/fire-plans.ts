// The host works out a ship's salvos by its side's doctrine. A plan depends only on the doctrine, the weapons that bear
// on each target, its defence and, under `best`, its boxes and the fire that has been declared at it.

import { Movement } from "../movement/movement";
import * as ask from "../state/ask";
import { setup } from "../state/battle";
import { Unit } from "../state/fleet";
import { blankList, List } from "../state/list";
import { Note, tellDeclared } from "./declared";
import { BEST_PLAN, PAGE, Pages, PLAIN_PLAN, SHARED_PLAN } from "./pages";
import { CHOSEN } from "./targeting";

/** For a plan that is not kept. */
let loose = blankList<i32>(0);
let looseFirecons = 0;
/** The plan that the host is giving. */
let given = loose;

export function readyPlans(): void {
  if (setup.mostFirecons <= looseFirecons) return;
  looseFirecons = setup.mostFirecons;
  loose = blankList<i32>(1 + 2 * looseFirecons);
}

export function addSalvo(shot: i32, place: i32): void {
  given[1 + 2 * given[0]] = shot;
  given[2 + 2 * given[0]] = place;
  given[0] += 1;
}

function workOut(shooter: Unit, targets: i32, plan: List<i32>): void {
  const guns = shooter.seen.guns;
  for (let place = 0; place < targets; place++) {
    const target = CHOSEN[place];
    const broadside = guns.broadside(Movement.reach(shooter, target)).address;
    tellDeclared(target);
    ask.see(target.id, broadside, Movement.defence(shooter, target), target.seen.boxes);
  }
  given = plan;
  given[0] = 0;
  ask.plan(shooter.id, changetype<usize>(guns));
}

/** The number of salvos, and then for each its shot and the place of its target in CHOSEN. All are declared before any is rolled. */
export function planFor(shooter: Unit, targets: i32): List<i32> {
  const firecons = shooter.seen.guns.firecons;
  const seeksBest = shooter.fleet.side.seeksBest;
  // With one fire control there is nothing to share out.
  const shares = shooter.fleet.sharesOut && firecons > 1;
  const room = PAGE - (1 + 2 * firecons);
  let words = 1;
  let place = 0;
  do {
    const target = CHOSEN[place];
    words = Note.target(shooter, target, i32(seeksBest) * target.seen.boxes, words);
    if (shares) words = Note.declared(target, words);
  } while (++place < targets && words <= room);
  if (words > room) {
    workOut(shooter, targets, loose);
    return loose;
  }

  const page = Pages.find(shares ? SHARED_PLAN : seeksBest ? BEST_PLAN : PLAIN_PLAN, words);
  const plan = Pages.answerOn<i32>(page, words);
  if (!Pages.holds(page, words)) {
    workOut(shooter, targets, plan);
    Pages.head(page, words);
  }
  return plan;
}
