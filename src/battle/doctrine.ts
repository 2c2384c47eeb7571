import type { Pile, Shot } from "./armoury.js";
import { BestPlan } from "./best.js";
import { Dealer } from "./dealer.js";
import type { Unit } from "./fleet.js";
import type { Movement } from "./movement.js";
import { Targets } from "./targeting.js";

/** The salvos of one ship's go. They are all declared before any is rolled. */
export class FirePlan {
  count = 0;
  readonly shots: Shot[] = [];
  readonly victims: Unit[] = [];
  firesTorpedoes = false;
  readonly targets: Targets;
  private readonly dealer: Dealer;
  private readonly best: BestPlan;

  constructor(
    private readonly movement: Movement,
    units: readonly Unit[],
  ) {
    this.targets = new Targets(movement, units.length);
    this.dealer = new Dealer(this.targets);
    this.best = new BestPlan(this.targets, movement, 1 + Math.max(...units.map((unit) => unit.ship.firecons)));
  }

  make(shooter: Unit): void {
    const { targets } = this;
    const { firecons } = shooter.seen.guns;
    this.count = 0;
    this.firesTorpedoes = false;
    targets.choose(shooter, shooter.fleet.concentrates ? 1 : firecons);
    if (targets.count === 0) return;

    let place = 0;
    while (place < targets.count && targets.broadsides[place].torpedoes === null) place++;
    if (place === targets.count) this.aimBeams(shooter, firecons, null, shooter);
    else this.aimBoth(shooter, targets.broadsides[place].torpedoes as Pile, targets.units[place]);
  }

  private add(shot: Shot, victim: Unit): void {
    this.shots[this.count] = shot;
    this.victims[this.count++] = victim;
  }

  private aimBoth(shooter: Unit, torpedoes: Pile, victim: Unit): void {
    const { targets } = this;
    const { firecons } = shooter.seen.guns;
    targets.keepBeamTargets();
    const shot = torpedoes.shot(targets.count === 0 ? firecons : 1, 0);
    if (targets.count > 0 && firecons === 1) {
      const defence = victim.seen.defence + this.movement.exposure(shooter, victim);
      const beams = targets.broadsides[0].dealt(1, 1)[0];
      if (beams.at(defence).prospect.mean >= shot.at(defence).prospect.mean - 1e-9) {
        this.add(beams, victim);
        return;
      }
    } else if (targets.count > 0) {
      targets.count = Math.min(targets.count, firecons - 1);
      this.aimBeams(shooter, firecons - 1, shot, victim);
    }
    this.add(shot, victim);
    this.firesTorpedoes = true;
  }

  private aimBeams(shooter: Unit, firecons: number, torpedoes: Shot | null, torpedoTarget: Unit): void {
    const { targets, dealer, best } = this;
    const { concentrates, seeksBest } = shooter.fleet;
    const first = targets.broadsides[0];
    if (firecons === 1 || concentrates) {
      this.add(first.dealt(1, firecons)[0], targets.units[0]);
      return;
    }

    const { guns } = shooter.seen;
    let alike = true;
    for (let place = 1; place < targets.count; place++) alike &&= targets.broadsides[place] === first;
    const most = Math.min(firecons, alike ? (first.beams as Pile).batteries.length : dealer.batteriesInRange(guns));
    let salvos = Math.min(most, targets.count);
    if (seeksBest) {
      best.survey(shooter, torpedoes, torpedoTarget);
      salvos = alike ? best.searchAlike(most, firecons) : best.searchMixed(guns, dealer, most, firecons);
    }

    for (let salvo = 0; salvo < salvos; salvo++) dealer.aims[salvo] = seeksBest ? best.aims[salvo] : salvo;
    if (!alike) dealer.deal(guns, salvos, firecons);
    const shots = alike ? first.dealt(salvos, firecons) : dealer.shots;
    for (let salvo = 0; salvo < salvos; salvo++) {
      const shot = shots[salvo];
      if (shot !== null) this.add(shot, targets.units[dealer.aims[salvo]]);
    }
  }
}
