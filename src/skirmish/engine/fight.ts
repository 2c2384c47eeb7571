// One skirmish, set up in the kernel.
import type { Mix } from "../../balance/sides/scores.js";
import { RESULTS, SIDES } from "../../balance/sides/sides.js";
import { type Answerers, Bridge, type Kernel, type Observer } from "./bridge.js";
import { LineUp } from "./line-up.js";
import { seedOf } from "./luck.js";
import { isStill, limitIn, styleIn } from "./plans.js";
import type { Skirmish } from "./setup.js";
import { STYLES } from "./styles.js";
import type { Throws } from "./throws.js";

/** By which sides the kernel says are out. */
const ENDINGS = (["stalemate", "blue", "red", "mutual"] as const).map((it) => RESULTS.indexOf(it));

const bridges = new WeakMap<Throws, Bridge>();

export class Fight implements Answerers {
  readonly sides: readonly LineUp[];
  /** What each side played in the last trial. */
  readonly plans = [-1, -1];
  readonly kernel: Kernel;
  private readonly bridge: Bridge;

  constructor(
    readonly throws: Throws,
    private readonly skirmish: Skirmish,
    readonly observer: Observer | undefined = undefined,
  ) {
    this.sides = skirmish.sides.map((force, at) => new LineUp(throws, force, skirmish.sides[1 - at]));
    this.bridge = bridges.get(throws) ?? new Bridge(throws);
    bridges.set(throws, this.bridge);
    this.kernel = this.bridge.kernel;
  }

  /** Fights the trial of this number, from 0. It gives its place in RESULTS. */
  run(key: Int32Array, trial: number, mixes: readonly Mix[]): number {
    const { kernel } = this;
    if (this.bridge.answerers !== this) this.setUp();
    const seed = seedOf(key, trial);
    kernel.seed(seed[0], seed[1], seed[2], seed[3]);
    for (let side = 0; side < 2; side++) {
      const plan = planFrom(mixes[side], kernel.share());
      if (plan !== this.plans[side]) this.adopt(side, plan);
    }
    return ENDINGS[kernel.fight()];
  }

  /** The inches that a like was kept to in the last trial, if it had more. One that stands still only passes for slower. */
  keptTo(side: number, like: number): number | undefined {
    const plan = this.plans[side];
    return !isStill(plan) && this.kernel.held(side, like) > 0 ? limitIn(plan, like) : undefined;
  }

  private setUp(): void {
    const { kernel, bridge } = this;
    const { range, depth, turnLimit, fire, first, group } = this.skirmish;
    bridge.answerers = this;
    this.plans.fill(-1);
    kernel.setField(range, depth, turnLimit, this.observer !== undefined);
    const firstSide = (SIDES as readonly string[]).indexOf(first);
    kernel.setOrder(fire === "simultaneous", fire === "alternate", group > 1, firstSide, first === "fewer");
    for (const [side, { force, all, asTargets }] of this.sides.entries()) {
      const { likes, targeting, breaksAt = 0 } = force;
      kernel.startSide(side, breaksAt, targeting === "random", targeting === "threat");
      const byPoints = likes.every(({ points }) => points);
      for (const [at, unit] of all.entries()) {
        const { like, number, start } = unit;
        const points = byPoints ? (likes[like].points as number) : 1;
        kernel.addUnit(side, like, bridge.addressOf(start), at - (number % group), asTargets.indexOf(unit), points);
      }
    }
  }

  private adopt(side: number, plan: number): void {
    const { kernel } = this;
    const style = STYLES[styleIn(plan)];
    this.plans[side] = plan;
    const mindsSlowest = style.staysAbreast || style.keepsTogether;
    kernel.setStyle(
      side,
      styleIn(plan),
      style.caution !== undefined,
      style.name === "advance",
      mindsSlowest,
      style.waits,
    );
    for (const like of this.sides[side].force.likes.keys()) kernel.setLimit(side, like, limitIn(plan, like));
  }
}

function planFrom(mix: Mix, luck: number): number {
  let left = luck;
  for (const { style, share } of mix) {
    left -= share;
    if (left < 0) return style;
  }
  return mix[mix.length - 1].style;
}
