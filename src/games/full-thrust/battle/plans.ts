/*
 * The plans that have been made before, in any battle. A plan depends only on its situation: the doctrine, the weapons
 * that bear on each target, its defence and, under `best`, its boxes. A situation has one page, which the latest takes over.
 */
import { repeated } from "../../../core/lists.js";
import type { Shot } from "./armoury.js";
import { keep } from "./keeping.js";

/** One salvo of a ship's go, with the rest behind it. They are all declared before any is rolled. */
export class Salvo {
  /** The longer plans that end in this one. */
  readonly longer: Longer = new Map();

  constructor(
    readonly shot: Shot,
    /** The place of its target among those that were chosen. */
    readonly place: number,
    readonly next: Salvo | null,
  ) {
    keep(400);
  }
}

type Longer = Map<Shot, Salvo[]>;

const singles: Longer = new Map();

/** Equal plans are one object, so that planning again makes no garbage. */
export function salvoBefore(rest: Salvo | null, shot: Shot, place: number): Salvo {
  const longer = rest === null ? singles : rest.longer;
  const byPlace = longer.get(shot) ?? [];
  if (byPlace[place] === undefined) {
    byPlace[place] = new Salvo(shot, place, rest);
    longer.set(shot, byPlace);
  }
  return byPlace[place];
}

/** A page fills one line of the processor's cache: a heading, then two numbers a target. */
const PAGE = 16;
export const MOST_TARGETS = (PAGE >> 1) - 1;
const PAGES = 1 << 15;

const pages = new Int32Array(PAGES * PAGE);
const plans = repeated<Salvo | null>(PAGES, null);
let openPage = 0;

/** Write the situation here before `recallPlan`. */
export const situation = new Int32Array(PAGE);

/** Null when the situation has no plan yet. Its page is then open for `notePlan`. */
export function recallPlan(length: number): Salvo | null {
  let hash = situation[0];
  for (let at = 1; at < length; at += 2)
    hash = Math.imul(Math.imul(hash ^ situation[at], 0x85ebca6b) + situation[at + 1], 0x9e3779b1);
  const page = hash >>> Math.clz32(PAGES - 1);
  let differs = 0;
  for (let at = 0; at < length; at++) differs |= pages[page * PAGE + at] ^ situation[at];
  openPage = page;
  return differs === 0 ? plans[page] : null;
}

export function notePlan(plan: Salvo | null): Salvo | null {
  pages.set(situation, openPage * PAGE);
  plans[openPage] = plan;
  return plan;
}

export function forgetPlans(): void {
  pages.fill(0);
  plans.fill(null);
  singles.clear();
}
