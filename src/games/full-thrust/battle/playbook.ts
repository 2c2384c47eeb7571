import { repeated } from "../../../core/lists.js";
import type { Shot } from "./armoury.js";
import type { Unit } from "./fleet.js";
import type { Targets } from "./targeting.js";

/** A ship's go, as declared. */
export interface Salvos {
  count: number;
  readonly shots: Shot[];
  readonly victims: Unit[];
}

const PAGES = 1 << 14;
const MOST_FIRECONS = 6;

/** A page fills one line of the processor's cache: its heading, its salvos, their targets, and two numbers a target. */
const PAGE = 16;
const COUNT = 1;
const PLACES = 2;
const TARGETS = 4;
const PLACE_BITS = 3;

const pages = new Int32Array(PAGES * PAGE);
let shots: (Shot | null)[] = [];

export function forgetPlans(): void {
  pages.fill(0);
  shots = repeated(PAGES * MOST_FIRECONS, null);
}

/**
 * The plans that have been made before, in any battle. A plan depends only on the doctrine, the weapons that bear on
 * each target, its defence and, under `best`, its boxes. Each such situation has one page, which the latest takes over.
 */
export class Playbook {
  private readonly situation = new Int32Array(PAGE);
  private page = 0;
  /** The targets as they were chosen, since planning drops some. */
  private readonly chosen: Unit[] = [];

  constructor(private readonly targets: Targets) {
    if (shots.length === 0) forgetPlans();
  }

  /** Fire that is already declared would be part of the situation, and is hardly ever the same twice. */
  covers({ fleet, seen }: Unit): boolean {
    return !fleet.sharesOut && seen.guns.firecons <= MOST_FIRECONS;
  }

  /** Fills in the salvos, or else returns false and is ready for `note`. */
  recall({ fleet: { seeksBest } }: Unit, salvos: Salvos): boolean {
    const { situation } = this;
    const { count, units, broadsides, defences } = this.targets;
    const heading = 2 * count + Number(seeksBest);
    let hash = heading;
    for (let place = 0; place < count; place++) {
      const weapons = broadsides[place].id;
      const target = (defences[place] << 16) | (seeksBest ? units[place].seen.boxes : 0);
      situation[TARGETS + 2 * place] = weapons;
      situation[TARGETS + 2 * place + 1] = target;
      hash = Math.imul(Math.imul(hash ^ weapons, 0x85ebca6b) + target, 0x9e3779b1);
    }
    const page = hash >>> Math.clz32(PAGES - 1);
    const start = page * PAGE;
    let differs = pages[start] ^ heading;
    for (let at = TARGETS; at < TARGETS + 2 * count; at++) differs |= pages[start + at] ^ situation[at];
    if (differs !== 0) {
      this.page = page;
      situation[0] = heading;
      for (let place = 0; place < count; place++) this.chosen[place] = units[place];
      return false;
    }

    salvos.count = pages[start + COUNT];
    for (let salvo = 0, places = pages[start + PLACES]; salvo < salvos.count; salvo++, places >>= PLACE_BITS) {
      salvos.shots[salvo] = shots[page * MOST_FIRECONS + salvo] as Shot;
      salvos.victims[salvo] = units[places & ((1 << PLACE_BITS) - 1)];
    }
    return true;
  }

  note(salvos: Salvos): void {
    const { situation, page } = this;
    situation[COUNT] = salvos.count;
    situation[PLACES] = 0;
    for (let salvo = 0; salvo < salvos.count; salvo++) {
      shots[page * MOST_FIRECONS + salvo] = salvos.shots[salvo];
      situation[PLACES] |= this.chosen.indexOf(salvos.victims[salvo]) << (salvo * PLACE_BITS);
    }
    for (let at = 0; at < PAGE; at++) pages[page * PAGE + at] = situation[at];
  }
}
