import type { Allotment, Shot } from "./armoury.js";
import { BestPlan, TIE } from "./best.js";
import { Dealer } from "./dealer.js";
import type { Unit } from "./fleet.js";
import type { Movement } from "./movement.js";
import { Targets } from "./targets.js";

/** Works out the salvos of one ship's go, by its side's doctrine. */
export class FirePlan {
  count = 0;
  readonly shots: Shot[] = [];
  readonly victims: Unit[] = [];
  private readonly targets: Targets;
  /** The targets that torpedoes can reach, and the torpedoes that reach each. */
  private marks = 0;
  private readonly markUnits: Unit[] = [];
  private readonly markTorpedoes: Allotment[] = [];
  private readonly dealer: Dealer;
  private readonly best: BestPlan;

  constructor(
    private readonly movement: Movement,
    units: readonly Unit[],
    /** Whether salvos at one target are thrown as one, so that its armour meets the weapons in their order. */
    private readonly joins: boolean,
  ) {
    this.targets = new Targets(movement);
    this.dealer = new Dealer(this.targets);
    this.best = new BestPlan(this.targets, 1 + Math.max(...units.map((unit) => unit.ship.firecons)));
  }

  make(shooter: Unit, chosen: readonly Unit[], count: number): void {
    const { targets } = this;
    targets.survey(shooter, chosen, count);
    this.count = 0;
    const { firecons } = shooter.seen.guns;
    this.marks = 0;
    for (let place = 0; place < targets.count; place++) {
      const { torpedoes } = targets.broadsides[place];
      if (torpedoes === null) continue;
      this.markUnits[this.marks] = targets.units[place];
      this.markTorpedoes[this.marks++] = torpedoes;
    }
    if (this.marks === 0) this.aimBeams(shooter, firecons, null, shooter);
    else this.aimBoth(shooter);
  }

  private add(shot: Shot, victim: Unit): void {
    if (this.joins && this.count > 0 && this.victims[this.count - 1] === victim) {
      this.shots[this.count - 1] = this.shots[this.count - 1].joined(shot);
      return;
    }
    this.shots[this.count] = shot;
    this.victims[this.count++] = victim;
  }

  private aimBoth(shooter: Unit): void {
    const { targets, markUnits, markTorpedoes } = this;
    const { firecons } = shooter.seen.guns;
    targets.keepBeamTargets();
    let mark = 0;
    if (targets.count > 0 && firecons === 1) {
      const defence = this.movement.defence(shooter, markUnits[0]);
      const beams = targets.broadsides[0].dealt(1, 1)[0];
      if (beams.at(defence).odds.mean >= markTorpedoes[0].shot(1, 0).at(defence).odds.mean - TIE) {
        this.add(beams, markUnits[0]);
        return;
      }
    } else if (targets.count > 0) {
      targets.count = Math.min(targets.count, firecons - 1);
      if (shooter.fleet.seeksBest) mark = this.bestMark(shooter, firecons - 1);
      this.aimBeams(shooter, firecons - 1, markTorpedoes[mark].shot(1, 0), markUnits[mark]);
      if (!shooter.fleet.seeksBest) mark = this.freshMark();
    }
    this.add(markTorpedoes[mark].shot(targets.count === 0 ? firecons : 1, 0), markUnits[mark]);
  }

  /** The first target that no beams are aimed at, or else the first. */
  private freshMark(): number {
    for (let mark = 0; mark < this.marks; mark++) {
      const salvo = this.victims.indexOf(this.markUnits[mark]);
      if (salvo < 0 || salvo >= this.count) return mark;
    }
    return 0;
  }

  /** The target at which the torpedoes add most to the best use of the beams. */
  private bestMark(shooter: Unit, beamFirecons: number): number {
    let chosen = 0;
    let most = -1;
    for (let mark = 0; mark < this.marks; mark++) {
      const target = this.markUnits[mark];
      const shot = this.markTorpedoes[mark].shot(1, 0);
      this.search(shooter, beamFirecons, shot, target);
      const { odds } = shot.at(this.movement.defence(shooter, target));
      const worth = this.best.worth[0] + target.declared.worthOf(odds, target.seen.boxes);
      if (worth <= most + TIE) continue;
      chosen = mark;
      most = worth;
    }
    return chosen;
  }

  /** Whether the same weapons bear on every target. */
  private alike(): boolean {
    const { broadsides, count } = this.targets;
    for (let place = 1; place < count; place++) if (broadsides[place] !== broadsides[0]) return false;
    return true;
  }

  private mostSalvos({ seen: { guns } }: Unit, firecons: number): number {
    const { beams } = this.targets.broadsides[0];
    return Math.min(
      firecons,
      this.alike() ? (beams as Allotment).batteries.length : this.dealer.batteriesInRange(guns),
    );
  }

  /** Returns the best number of salvos, and leaves their aims in `best`. */
  private search(shooter: Unit, firecons: number, torpedoes: Shot | null, torpedoTarget: Unit): number {
    const { best } = this;
    const most = this.mostSalvos(shooter, firecons);
    best.survey(shooter, torpedoes, torpedoTarget);
    return this.alike()
      ? best.searchAlike(most, firecons)
      : best.searchMixed(shooter.seen.guns, this.dealer, most, firecons);
  }

  private aimBeams(shooter: Unit, firecons: number, torpedoes: Shot | null, torpedoTarget: Unit): void {
    const { targets, dealer, best } = this;
    const { concentrates, seeksBest } = shooter.fleet;
    const first = targets.broadsides[0];
    if (firecons === 1 || concentrates) {
      this.add(first.dealt(1, firecons)[0], targets.units[0]);
      return;
    }

    if (!seeksBest && this.alike()) {
      const shots = first.dealt(Math.min(targets.count, (first.beams as Allotment).batteries.length), firecons);
      for (let salvo = 0; salvo < shots.length; salvo++) this.add(shots[salvo], targets.units[salvo]);
      return;
    }
    const salvos = seeksBest
      ? this.search(shooter, firecons, torpedoes, torpedoTarget)
      : Math.min(targets.count, this.mostSalvos(shooter, firecons));
    for (let salvo = 0; salvo < salvos; salvo++) dealer.aims[salvo] = seeksBest ? best.aims[salvo] : salvo;
    const alike = this.alike();
    if (!alike) dealer.deal(shooter.seen.guns, salvos, firecons);
    const shots = alike ? first.dealt(salvos, firecons) : dealer.shots;
    for (let salvo = 0; salvo < salvos; salvo++) {
      const shot = shots[salvo];
      if (shot !== null) this.add(shot, targets.units[dealer.aims[salvo]]);
    }
  }
}
