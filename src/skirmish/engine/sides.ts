// The two sides of a skirmish that is being fought.
import { repeated } from "../../core/lists.js";
import { peakOf } from "./judging.js";
import { type Limit, limitIn, limitsOf, NO_LIMIT, styleIn } from "./plans.js";
import { Recent } from "./recent.js";
import type { Situation } from "./rules.js";
import { type Force, type Skirmish, sizeOf } from "./setup.js";
import type { State } from "./states.js";
import { STYLES, type Style } from "./styles.js";
import type { Throws } from "./throws.js";

export class Fighter {
  state: State;
  /** Under simultaneous fire, the state that it attacks with. Otherwise it is `state`. */
  acting: State;
  /** How many inches it is ahead of its side's start. */
  ahead = 0;
  moved = 0;
  isIn = true;
  /** The initiative that it had when the turn began. */
  step = 0;
  hasGone = false;
  /** Whether it attacks in this go. Under simultaneous fire it does so even if it has just been lost. */
  isGoing = false;
  /** How many of a group's shots have been named at it. */
  named = 0;
  /** The most inches that its side's plan lets it move. */
  limit = 0;
  /** Its group's place among the side's. */
  group = 0;
  /** Its place among the side's units, as the enemy takes them. */
  order = 0;

  constructor(
    /** Which of its side's likes it is, and which one of them. */
    readonly like: number,
    readonly number: number,
    readonly start: State,
  ) {
    this.state = start;
    this.acting = start;
  }

  /** How far it is willing to move. */
  get move(): number {
    return Math.min(this.state.move, this.limit);
  }
}

/** Even a unit that can do nothing has to be beaten, so it has this much threat. */
const LEAST_THREAT = 1e-3;

export class Side {
  /** The most dangerous first, which is the order in which they go. */
  readonly all: readonly Fighter[];
  readonly groups: readonly (readonly Fighter[])[];
  /** Those still in the fight, in the order that the enemy takes them when it has no reason to choose. */
  left: Fighter[] = [];
  enemy: Side = this;
  plan = 0;
  style: Style = STYLES[0];
  /** The initiative of all its units this turn, if they share one. */
  onlyStep: number | undefined = undefined;
  groupsLeft = 0;
  /** How many units each group has left. */
  readonly inGroups: number[];
  /** What its players have lately made of targets, and of how far to go. */
  readonly worths = new Recent();
  readonly strides = new Recent();
  /** What each of the enemies that are left is worth to the unit that is attacking. */
  readonly weights: Float64Array;
  readonly isRandom: boolean;
  readonly takesFirst: boolean;
  readonly weighsThreat: boolean;
  readonly situation: { -readonly [Key in keyof Situation]: number };
  isWaiting = false;
  fled = 0;
  /** Damage that it dealt past a kill. */
  overkill = 0;
  private lead: Fighter | undefined = undefined;
  private readonly limits: readonly Limit[];
  private readonly asTargets: readonly Fighter[];
  private readonly opening: Situation;
  private readonly foes: readonly { readonly state: State; readonly count: number }[];
  /** By the id of a state. */
  private readonly threats: (number | undefined)[] = [];

  constructor(
    private readonly throws: Throws,
    readonly force: Force,
    other: Force,
    { group }: Skirmish,
  ) {
    this.opening = { turn: 1, friends: sizeOf(force), enemies: sizeOf(other), losses: 0 };
    this.limits = limitsOf(force);
    this.weights = new Float64Array(sizeOf(other));
    this.isRandom = force.targeting === "random";
    this.takesFirst = force.targeting === "cheapest" || force.targeting === "in-order";
    this.weighsThreat = force.targeting === "threat";
    this.situation = { ...this.opening };
    this.foes = other.likes.map(({ stats, count }) => ({ state: throws.states.of(stats), count }));
    const likes = force.likes.map(({ stats, count }, like) =>
      repeated(count, throws.states.of(stats)).map((start, number) => new Fighter(like, number, start)),
    );
    const threats = likes.map(([{ start }]) => this.threatOf(start));
    const inOrder = likes.toSorted(([a], [b]) => threats[b.like] - threats[a.like]);
    this.all = inOrder.flat();
    this.groups = inOrder.flatMap((own) =>
      Array.from({ length: Math.ceil(own.length / group) }, (_, at) => own.slice(at * group, (at + 1) * group)),
    );
    this.inGroups = repeated(this.groups.length, 0);
    for (const [at, own] of this.groups.entries()) for (const unit of own) unit.group = at;
    const pointsOf = ({ like }: Fighter): number => force.likes[like].points ?? 0;
    const queues = likes.map((own) => [...own]);
    // Of two that cost the same, an owner gives up the less dangerous.
    const byPrice = (): Fighter[] =>
      inOrder
        .toReversed()
        .flat()
        .sort((a, b) => pointsOf(a) - pointsOf(b));
    this.asTargets =
      force.typed?.map((like) => queues[like].shift() as Fighter) ??
      (other.targeting === "cheapest" ? byPrice() : this.all);
    for (const [at, unit] of this.asTargets.entries()) unit.order = at;
  }

  reset(plan: number): void {
    const style = STYLES[styleIn(plan)];
    const { inches, like } = this.limits[limitIn(plan)];
    for (const unit of this.all) {
      unit.limit = like === undefined || like === unit.like ? inches : NO_LIMIT.inches;
      this.inGroups[unit.group] = this.groups[unit.group].length;
      unit.state = unit.start;
      unit.acting = unit.start;
      unit.ahead = 0;
      unit.isIn = true;
      unit.named = 0;
    }
    this.left = this.asTargets.slice();
    this.lead = undefined;
    this.groupsLeft = this.groups.length;
    this.plan = plan;
    this.style = style;
    this.isWaiting = style.waits;
    this.fled = 0;
    this.overkill = 0;
  }

  beginTurn(turn: number): void {
    const { left } = this;
    const step = left[0].state.initiative;
    this.situation.turn = turn;
    this.onlyStep = step;
    for (let at = 0; at < left.length; at++) {
      const unit = left[at];
      unit.step = unit.state.initiative;
      unit.moved = 0;
      unit.hasGone = false;
      if (unit.step !== step) this.onlyStep = undefined;
    }
  }

  /** Brings its situation up to date. */
  look(): void {
    const { situation } = this;
    situation.friends = this.left.length;
    situation.enemies = this.enemy.left.length;
    situation.losses = this.all.length - this.left.length;
  }

  remove(unit: Fighter): void {
    const { left } = this;
    unit.isIn = false;
    for (let at = left.indexOf(unit) + 1; at < left.length; at++) left[at - 1] = left[at];
    left.pop();
    if (unit === this.lead) this.lead = undefined;
    if (--this.inGroups[unit.group] === 0) this.groupsLeft--;
  }

  move(unit: Fighter, inches: number): void {
    const { lead } = this;
    unit.ahead += inches;
    if (lead === undefined) return;
    if (unit === lead) this.lead = inches < 0 ? undefined : lead;
    else if (unit.ahead > lead.ahead || (unit.ahead === lead.ahead && unit.order < lead.order)) this.lead = unit;
  }

  /** The unit that is furthest ahead, or the first such. */
  foremost(): Fighter {
    if (this.lead !== undefined) return this.lead;
    const { left } = this;
    let lead = left[0];
    for (let at = 1; at < left.length; at++) if (left[at].ahead > lead.ahead) lead = left[at];
    this.lead = lead;
    return lead;
  }

  /** What one of its units in this state can do to the enemy's in a go, on average. */
  threatOf(state: State): number {
    return this.threats[state.id] ?? this.newThreat(state);
  }

  hasBroken(): boolean {
    const { breaksAt, likes } = this.force;
    if (breaksAt === undefined) return false;
    const byPoints = likes.every(({ points }) => points);
    let [lost, all] = [0, 0];
    for (const { like, isIn } of this.all) {
      const weight = byPoints ? (likes[like].points as number) : 1;
      all += weight;
      if (!isIn) lost += weight;
    }
    return lost >= breaksAt * all * (1 - 1e-12);
  }

  private newThreat(state: State): number {
    const { throws, opening } = this;
    const attacker = throws.attackerOf(state, opening);
    let threat = LEAST_THREAT;
    for (const foe of this.foes)
      threat += (state.attacks * peakOf(throws, throws.aimOf(attacker, foe.state)) * foe.count) / opening.enemies;
    this.threats[state.id] = threat;
    return threat;
  }
}
