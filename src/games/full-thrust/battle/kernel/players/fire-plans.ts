// The host works out a ship's salvos by its side's doctrine, and the plans are kept here, from one battle to the next.
// A plan depends only on its situation: the doctrine, the weapons that bear on each target, its defence and, under
// `best`, its boxes. A situation has one page, which the latest takes over.

import { Movement } from "../movement/movement";
import * as ask from "../state/ask";
import { setup } from "../state/battle";
import { Unit } from "../state/fleet";
import { blankList, List } from "../state/list";
import { CHOSEN } from "./targeting";

/** In words: a heading, two for each target, and the plan. With three fire controls that is one line of the processor's cache. */
const PAGE = 32;
const MOST_FIRECONS = (PAGE - 2) / 4;
const PAGE_BITS = 17;
const BOX_BITS = 16;

const PAGES = memory.data((PAGE * 4) << PAGE_BITS, 64);
const SITUATION = changetype<List<i32>>(memory.data(PAGE * 4));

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
    ask.see(target.id, broadside, Movement.defence(shooter, target), target.seen.boxes);
  }
  given = plan;
  given[0] = 0;
  ask.plan(shooter.id, changetype<usize>(guns));
}

/** The number of salvos, and then for each its shot and the place of its target in CHOSEN. All are declared before any is rolled. */
export function planFor(shooter: Unit, targets: i32): List<i32> {
  const guns = shooter.seen.guns;
  // Fire that is already declared would be part of the situation, and is hardly ever the same twice.
  if (shooter.fleet.sharesOut || guns.firecons > MOST_FIRECONS) {
    workOut(shooter, targets, loose);
    return loose;
  }

  const seeksBest = i32(shooter.fleet.side.seeksBest);
  let hash: u32 = 2 * targets + seeksBest;
  SITUATION[0] = hash;
  for (let place = 0; place < targets; place++) {
    const target = CHOSEN[place];
    const weapons = i32(guns.broadside(Movement.reach(shooter, target)).address);
    const state = (Movement.defence(shooter, target) << BOX_BITS) | (seeksBest * target.seen.boxes);
    SITUATION[1 + 2 * place] = weapons;
    SITUATION[2 + 2 * place] = state;
    hash = ((hash ^ weapons) * 0x85ebca6b + state) * 0x9e3779b1;
  }
  const words = 1 + 2 * targets;
  const page = changetype<List<i32>>(PAGES + (hash >> (32 - PAGE_BITS)) * PAGE * 4);
  const plan = changetype<List<i32>>(changetype<usize>(page) + words * 4);
  let differs = 0;
  for (let at = 0; at < words; at++) differs |= page[at] ^ SITUATION[at];
  if (differs) {
    // The host may refuse a salvo, and must not leave half a plan under an old heading.
    page[0] = 0;
    workOut(shooter, targets, plan);
    for (let at = 0; at < words; at++) page[at] = SITUATION[at];
  }
  return plan;
}
