// The two sides of the skirmish that is being fought.
import { ID_BITS, LIKE_BITS } from "./recent";
import { State } from "./states";

/** It counts as false. The compiler cannot follow a `null` round a loop. */
export const NOBODY = changetype<Fighter>(0);

/** The parts of a unit's `standing`. */
export const ONE_RANK: i64 = 1 << 8;
export const ONE_SHOT: i64 = ONE_RANK << 32;
const UNNAMED: i64 = ONE_SHOT << 22;

@unmanaged
export class Fighter {
  /** Only `become` changes it. */
  state: State;
  /** Under simultaneous fire, the state that it attacks with. Otherwise it is `state`. */
  acting: State;
  /** How many inches it is ahead of its side's start. */
  ahead: i32;
  /** Which of its side's likes it is. */
  like: i32;
  /** The next of those still in the fight, in the order that the enemy takes them when it has no reason to choose. */
  nextLeft: Fighter;
  /** Its state and its like, and less its inches ahead, as part of a key. Added to an attacker's, it turns the gap there into the range. */
  key: u64;
  /** As a target. The highest bits fall with each shot that a group names at it, the next are drawn by lot, and the last break a tie. */
  standing: i64;
  moved: i32;
  /** The initiative that it had when the turn began. */
  step: i32;
  isIn: bool;
  /** 1 once it has taken this turn's go. */
  goes: i32;
  /** Whether it attacks in this go. Under simultaneous fire it does so even if it has just been lost. */
  isGoing: bool;
  /** Whether it has failed its upkeep, and is about to go. */
  isLeaving: bool;
  /** The most inches that its side's plan lets it move, and how far it means to go under simultaneous fire. */
  limit: i32;
  stride: i32;
  /** The most move that it has begun a turn with. */
  topMove: i32;

  start: State;
  /** The next of its side, in the order in which they go, and the one after its group's last. */
  next: Fighter;
  afterGroup: Fighter;
  leader: Fighter;
  /** For a group's leader: how many it has left. */
  inGroup: i32;
  /** Its place among all the units, and among its side's as the enemy takes them. */
  place: i32;
  order: i32;
  /** What it counts for towards breaking. */
  points: f64;

  /** How far it is willing to move. */
  @inline
  get move(): i32 {
    return min(this.state.move, this.limit);
  }

  become(state: State): void {
    this.key += state.key - this.state.key;
    this.state = state;
  }

  forgetShots(): void {
    this.standing = UNNAMED + MOST_UNITS - this.order;
  }
}

const MOST_UNITS = 255;
export const SITUATION_BITS: u64 = 40;

@unmanaged
export class Side {
  enemy: Side = changetype<Side>(0);
  size: i32 = 0;
  left: i32 = 0;
  firstLeft: Fighter = NOBODY;
  groupsLeft: i32 = 0;
  /** How the fight stood when it last looked: the turn, and then a byte each for friends, enemies and losses. */
  situation: u64 = 0;
  fled: i32 = 0;
  /** Damage that it dealt past a kill. */
  overkill: i32 = 0;
  /** 0 if it never breaks. */
  breaksAt: f64 = 0;

  isRandom: bool = false;
  weighsThreat: bool = false;
  style: i32 = 0;
  picksRange: bool = false;
  advances: bool = false;
  mindsSlowest: bool = false;
  waits: bool = false;
  isWaiting: bool = false;

  private lead: Fighter = NOBODY;
  private units: usize = heap.alloc(MOST_UNITS * Side.unitSize());
  private inOrder: usize = heap.alloc(MOST_UNITS * sizeof<usize>());

  constructor(public index: i32) {}

  @inline
  private static unitSize(): i32 {
    return (i32(offsetof<Fighter>()) + 7) & ~7;
  }

  @inline
  unit(at: i32): Fighter {
    return changetype<Fighter>(this.units + at * Side.unitSize());
  }

  private takenAt(order: i32): Fighter {
    return load<Fighter>(this.inOrder + order * sizeof<usize>());
  }

  /** The unit whose standing a score was made from. */
  standingAs(score: i64): Fighter {
    return this.takenAt(MOST_UNITS - u8(score));
  }

  /** The units must come in the order in which they go, with each group's together. */
  add(like: i32, start: State, leader: i32, order: i32, points: f64, place: i32): void {
    const unit = this.unit(this.size);
    unit.like = like;
    unit.start = start;
    unit.leader = this.unit(leader);
    unit.order = order;
    unit.points = points;
    unit.place = place;
    unit.next = NOBODY;
    unit.afterGroup = NOBODY;
    if (this.size > 0) this.unit(this.size - 1).next = unit;
    if (this.size > 0 && leader === this.size) this.unit(this.size - 1).leader.afterGroup = unit;
    store<Fighter>(this.inOrder + order * sizeof<usize>(), unit);
    this.size++;
  }

  reset(): void {
    this.groupsLeft = 0;
    this.firstLeft = NOBODY;
    for (let order = this.size - 1; order >= 0; order--) {
      const unit = this.takenAt(order);
      unit.state = unit.start;
      unit.acting = unit.start;
      unit.ahead = 0;
      unit.topMove = 0;
      unit.isIn = true;
      unit.isLeaving = false;
      unit.forgetShots();
      unit.key = (u64(unit.like) << ID_BITS) + unit.start.key;
      unit.nextLeft = this.firstLeft;
      this.firstLeft = unit;
      unit.inGroup = 0;
    }
    for (let unit = this.firstLeft; unit; unit = unit.nextLeft) if (unit.leader.inGroup++ === 0) this.groupsLeft++;
    this.left = this.size;
    this.lead = NOBODY;
    this.isWaiting = this.waits;
    this.fled = 0;
    this.overkill = 0;
  }

  /** Brings its situation up to date. */
  look(turn: i32): void {
    this.situation = (u64(turn) << 24) | u64((this.left << 16) | (this.enemy.left << 8) | (this.size - this.left));
  }

  remove(unit: Fighter): void {
    unit.isIn = false;
    this.left--;
    let before = this.firstLeft;
    if (before === unit) this.firstLeft = unit.nextLeft;
    else {
      while (before.nextLeft !== unit) before = before.nextLeft;
      before.nextLeft = unit.nextLeft;
    }
    if (unit === this.lead) this.lead = NOBODY;
    if (--unit.leader.inGroup === 0) this.groupsLeft--;
  }

  move(unit: Fighter, inches: i32): void {
    const lead = this.lead;
    unit.ahead += inches;
    unit.key -= u64(inches) << (ID_BITS + LIKE_BITS);
    if (!lead) return;
    if (unit === lead) this.lead = inches < 0 ? NOBODY : lead;
    else if (unit.ahead > lead.ahead || (unit.ahead === lead.ahead && unit.order < lead.order)) this.lead = unit;
  }

  /** The unit that is furthest ahead, or the first such. */
  foremost(): Fighter {
    const known = this.lead;
    if (known) return known;
    let lead = this.firstLeft;
    for (let unit = lead.nextLeft; unit; unit = unit.nextLeft) if (unit.ahead > lead.ahead) lead = unit;
    this.lead = lead;
    return lead;
  }

  hasBroken(): bool {
    if (this.breaksAt === 0) return false;
    let lost: f64 = 0;
    let all: f64 = 0;
    for (let unit = this.unit(0); unit; unit = unit.next) {
      all += unit.points;
      if (!unit.isIn) lost += unit.points;
    }
    return lost >= this.breaksAt * all * (1 - 1e-12);
  }
}

export const red = new Side(0);
export const blue = new Side(1);
red.enemy = blue;
blue.enemy = red;
