import type { Allotment } from "./armoury.js";
import type { Unit } from "./fleet.js";
import type { Broadside } from "./guns.js";
import type { Movement } from "./movement.js";

/** Threats this close are a tie, so that rounding cannot upset their order. */
const TIE = 1e-9;

/** A ship stays on a target that is under fire while its salvo keeps this share of its worth there. */
const WORTH_STAYING = 0.9;

/** The first few targets of one ship's go, in targeting order. */
export class Targets {
  count = 0;
  /** The reach to the enemy that `first` last found. */
  firstReach = 0;
  readonly units: Unit[] = [];
  /** For each target, the weapons that bear on it. */
  readonly broadsides: Broadside[] = [];
  private readonly urgencies: Float64Array;
  /** For each target, the share of a salvo's worth that declared fire leaves. */
  private readonly openings: Float64Array;
  /** Where `rate` and `rateOpening` leave their answers, since V8 allocates to return a fraction. */
  private readonly rating = new Float64Array(2);

  constructor(
    private readonly movement: Movement,
    mostUnits: number,
  ) {
    this.urgencies = new Float64Array(mostUnits);
    this.openings = new Float64Array(mostUnits);
  }

  /** The most urgent enemy that some weapon can reach. */
  first(shooter: Unit): Unit | null {
    const { fleet } = shooter;
    const enemies = fleet.enemy.asTargets;
    let first: Unit | null = null;
    let most = Number.NEGATIVE_INFINITY;
    for (let i = 0; i < enemies.length; i++) {
      const enemy = enemies[i];
      if (!enemy.seen.active) continue;
      const reach = this.movement.reach(shooter, enemy);
      if (!shooter.seen.guns.broadside(reach).bears) continue;
      if (!fleet.ranksTargets) {
        this.firstReach = reach;
        return enemy;
      }
      this.rate(enemy, reach, fleet.weakestFirst);
      const urgency = this.rating[0];
      if (urgency <= most + TIE) continue;
      first = enemy;
      this.firstReach = reach;
      most = urgency;
    }
    return first;
  }

  /** Keeps the `wanted` most urgent of them. */
  choose(shooter: Unit, wanted: number): void {
    const { units, broadsides, urgencies, openings } = this;
    const { ranksTargets, weakestFirst, sharesOut } = shooter.fleet;
    const enemies = shooter.fleet.enemy.asTargets;
    let count = 0;
    for (let i = 0; i < enemies.length && (ranksTargets || sharesOut || count < wanted); i++) {
      const enemy = enemies[i];
      if (!enemy.seen.active) continue;
      const reach = this.movement.reach(shooter, enemy);
      const broadside = shooter.seen.guns.broadside(reach);
      if (!broadside.bears) continue;

      if (ranksTargets) this.rate(enemy, reach, weakestFirst);
      const urgency = ranksTargets ? this.rating[0] : 0;
      if (sharesOut) this.rateOpening(shooter, enemy, broadside);
      const opening = sharesOut ? this.rating[1] : 1;
      let place = count;
      for (; place > 0; place--) {
        const wider = sharesOut ? opening - openings[place - 1] : 0;
        if (wider < -TIE || (wider <= TIE && urgency <= urgencies[place - 1] + TIE)) break;
      }
      if (place >= wanted) continue;
      if (count < wanted) count++;
      for (let at = count - 1; at > place; at--) this.move(at - 1, at);
      units[place] = enemy;
      broadsides[place] = broadside;
      urgencies[place] = urgency;
      openings[place] = opening;
    }
    this.count = count;
  }

  /** Drops the targets that no beam can reach. */
  keepBeamTargets(): void {
    let kept = 0;
    for (let at = 0; at < this.count; at++) {
      if (this.broadsides[at].beams !== null) this.move(at, kept++);
    }
    this.count = kept;
  }

  private rate({ seen, arcBits }: Unit, reach: number, weakestFirst: boolean): void {
    this.rating[0] = weakestFirst ? -seen.boxes : seen.guns.firepower()[reach >> arcBits] / seen.boxes;
  }

  private rateOpening(shooter: Unit, enemy: Unit, { whole, torpedoes }: Broadside): void {
    const { boxes, fittings } = enemy.seen;
    const shot = whole ?? (torpedoes as Allotment).shot(shooter.seen.guns.firecons, 0);
    const { odds } = shot.at(fittings.defence + this.movement.exposure(shooter, enemy));
    const share = odds.mean > 0 ? enemy.declared.worthOf(odds, boxes) / odds.against(boxes) : 1;
    this.rating[1] = share >= WORTH_STAYING - TIE ? 1 : share;
  }

  private move(from: number, to: number): void {
    this.units[to] = this.units[from];
    this.broadsides[to] = this.broadsides[from];
    this.urgencies[to] = this.urgencies[from];
    this.openings[to] = this.openings[from];
  }
}
