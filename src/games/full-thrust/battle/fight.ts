import { fireRuleOf } from "../fire/fire.js";
import type { Shot } from "./armoury.js";
import { Attacks } from "./attacks.js";
import { damageIn } from "./damage-table.js";
import { type Flag, flag } from "./flag.js";
import { Fleet, type Unit } from "./fleet.js";
import { Bands } from "./geometry.js";
import { Harm } from "./harm.js";
import type { Magazine } from "./magazine.js";
import { LineMovement, type Movement } from "./movement.js";
import { Playbook } from "./playbook.js";
import { Random } from "./random.js";
import { Repairs } from "./repairs.js";
import { type Battle, RESULTS } from "./setup.js";
import { Targeting } from "./targeting.js";
import { VectorMovement } from "./vector.js";
import type { Witness } from "./witness.js";

const [RED, BLUE, MUTUAL, STALEMATE] = RESULTS.keys();

/** The turn loop. One of these fights any number of trials of a battle, and makes no garbage while it does. */
export class Fight {
  readonly red: Fleet;
  readonly blue: Fleet;
  readonly units: readonly Unit[];
  readonly movement: Movement;
  readonly random = new Random();
  /** Of the last trial: how long it took, and the turn of its first kill or 0. */
  turns = 0;
  firstKill = 0;
  private readonly targeting: Targeting;
  private readonly playbook: Playbook;
  private readonly harm: Harm;
  /** These two are null unless the rules have them. */
  private readonly attacks: Attacks | null;
  private readonly repairs: Repairs | null;
  private readonly simultaneous: Flag;
  /** Whether any go has more to it than its salvos. */
  private readonly hasChores: Flag;
  /** Whether any shot this turn could have done damage. */
  private dangerous: Flag = 0;

  constructor(
    readonly battle: Battle,
    private readonly witness: Witness | null = null,
  ) {
    const bands = new Bands(battle);
    this.red = new Fleet(battle, 0, bands);
    this.blue = new Fleet(battle, 1, bands);
    this.red.enemy = this.blue;
    this.blue.enemy = this.red;
    this.units = [...this.red.units, ...this.blue.units];
    this.movement =
      battle.movement === "line"
        ? new LineMovement(battle, bands)
        : new VectorMovement(battle, bands, this.units, this.random);
    this.targeting = new Targeting(this.movement, this.units);
    this.playbook = new Playbook(this.movement, this.units, fireRuleOf(battle.rules).dieByDie !== undefined);
    this.harm = new Harm(this.random, battle.rules.fighterCheck.lostOn);
    this.harm.witness = witness;
    const { fleetBook } = battle.rules;
    this.attacks = fleetBook ? new Attacks(this.random, this.harm) : null;
    this.repairs = fleetBook?.repairParties ? new Repairs(this.random, fleetBook.repairParties, witness) : null;
    this.simultaneous = flag(battle.fire === "simultaneous");
    this.hasChores = flag(this.attacks !== null || this.units.some((it) => it.firesPdaf || it.magazines !== null));
  }

  /** Fights one trial, after `random` has been seeded for it. Returns an index into RESULTS. */
  run(): number {
    const { red, blue, movement } = this;
    red.reset();
    blue.reset();
    movement.start();
    this.witness?.moved(0);
    this.firstKill = 0;
    for (let turn = 1; turn <= this.battle.turnLimit; turn++) {
      movement.move(turn);
      this.witness?.moved(turn);
      this.dangerous = 0;
      if (this.simultaneous) this.fireTogether();
      else this.fireInTurn();

      this.turns = turn;
      if (this.firstKill === 0 && red.left + blue.left < this.units.length) this.firstKill = turn;
      if (red.left === 0) return blue.left === 0 ? MUTUAL : BLUE;
      if (blue.left === 0) return RED;
      if (this.repairs !== null) this.repairAll(this.repairs);
      if (!this.dangerous && (movement.settled() || this.allDisarmed())) break;
    }
    this.turns = this.battle.turnLimit;
    return STALEMATE;
  }

  private fireInTurn(): void {
    const { red, blue } = this;
    const redFirst = red.left === blue.left ? this.random.next() < 0 : red.left > blue.left;
    const first = (redFirst ? red : blue).firers;
    const second = (redFirst ? blue : red).firers;
    for (let a = 0, b = 0; (a < first.length || b < second.length) && red.left > 0 && blue.left > 0; ) {
      while (a < first.length && !first[a].now.active) a++;
      if (a < first.length) this.go(first[a++]);
      while (b < second.length && !second[b].now.active) b++;
      if (b < second.length) this.go(second[b++]);
    }
  }

  private fireTogether(): void {
    const { units } = this;
    for (let i = 0; i < units.length; i++) {
      units[i].seen.copy(units[i].now);
      units[i].declared.clear();
    }
    this.red.queue.unsort();
    this.blue.queue.unsort();
    this.declareAll(this.red.firers);
    this.declareAll(this.blue.firers);
    // Only now, so that it makes no difference whose fire was worked out first.
    for (let i = 0; i < units.length; i++) if (units[i].magazines !== null) this.spendShots(units[i]);
    if (this.attacks !== null) this.checkAll(this.attacks, units);
  }

  private checkAll(attacks: Attacks, units: readonly Unit[]): void {
    for (let i = 0; i < units.length; i++) if (attacks.check(units[i])) units[i].fleet.queue.settle(units[i]);
  }

  /** While a repair may yet succeed, the battle is not a stalemate. */
  private repairAll(repairs: Repairs): void {
    for (let i = 0; i < this.units.length; i++) {
      if (!repairs.make(this.units[i])) continue;
      this.dangerous = 1;
      this.units[i].fleet.queue.settle(this.units[i]);
    }
  }

  private declareAll(firers: readonly Unit[]): void {
    for (let i = 0; i < firers.length; i++) if (firers[i].seen.active) this.go(firers[i]);
  }

  private go(unit: Unit): void {
    const { guns } = unit.seen;
    if (guns.oneSalvo && !unit.fleet.sharesOut) {
      const target = this.targeting.first(unit);
      const shot = target === null ? null : guns.broadside(this.movement.reach(unit, target)).whole;
      if (shot !== null) this.fire(unit, target as Unit, shot, false);
    } else if (guns.armed) {
      this.firePlanned(unit);
    }
    if (this.hasChores) this.finishGo(unit);
  }

  private finishGo(unit: Unit): void {
    if (unit.magazines !== null && !this.simultaneous) this.spendShots(unit);
    if (this.attacks !== null && !this.simultaneous) this.checkAll(this.attacks, unit.fleet.enemy.units);
    if (unit.firesPdaf) for (let i = unit.seen.fittings.left.pdaf; i > 0; i--) this.firePdaf(unit);
  }

  private firePlanned(unit: Unit): void {
    const { chosen } = this.targeting;
    const count = this.targeting.choose(unit, unit.fleet.concentrates ? 1 : unit.seen.guns.firecons);
    if (count === 0) return;
    for (let salvo = this.playbook.salvosFor(unit, chosen, count); salvo !== null; salvo = salvo.next)
      this.fire(unit, chosen[salvo.place], salvo.shot, false);
  }

  private fire(shooter: Unit, target: Unit, shot: Shot, pdaf: boolean): void {
    const defence = this.movement.defence(shooter, target);
    const table = shot.at(defence);
    this.dangerous |= table.canHurt;
    const { magazines } = shooter;
    if (magazines !== null) for (let i = 0; i < magazines.length; i++) magazines[i].notice(shot);
    if (shooter.fleet.sharesOut) target.declared.add(table.odds, target.seen.boxes);
    if (this.attacks !== null) {
      this.attacks.land(shooter, target, shot, defence);
    } else {
      const outcome = table.draw(this.random);
      this.witness?.fired(shooter, target, shot, defence, damageIn(outcome), pdaf);
      this.harm.inflict(target, table, outcome);
    }
    target.fleet.queue.settle(target);
  }

  /** Marks off the shots that a unit has fired. A weapon with none left is gone, as if a check had taken it. */
  private spendShots(unit: Unit): void {
    const { now } = unit;
    const magazines = unit.magazines as readonly Magazine[];
    for (let i = 0; i < magazines.length; i++) {
      const magazine = magazines[i];
      if (!magazine.markOff()) continue;
      this.witness?.spent(unit, magazine);
      if (magazine.left === 0) {
        magazine.empty(now.guns.working[magazine.group]);
        now.guns = now.guns.withoutAny(magazine.group);
      }
      // Even a shot that could do nothing brings nearer the turn when its unit fires something else, or withdraws.
      this.dangerous = 1;
    }
    if (unit.fighter && now.active && !now.guns.armed) this.harm.remove(unit, "withdrawn");
    unit.fleet.queue.settle(unit);
  }

  /** Fires at the nearest enemy fighter, chosen at random among equally near ones. */
  private firePdaf(ship: Unit): void {
    const enemies = ship.fleet.enemy.units;
    let nearest: Unit | null = null;
    let tied = 0;
    for (let i = 0; i < enemies.length; i++) {
      const enemy = enemies[i];
      if (!enemy.fighter || !enemy.seen.active) continue;
      const order: number = nearest === null ? -1 : this.movement.compareRanges(ship, enemy, nearest);
      if (order < 0) tied = 0;
      if (order <= 0 && (++tied === 1 || this.random.below(tied) === 0)) nearest = enemy;
    }
    if (nearest === null) return;
    const shot = ship.design.armoury.pdaf[this.movement.reach(ship, nearest) >> ship.arcBits];
    if (shot === null) return;
    // Next turn it may pick another fighter, and one that it can hurt.
    if (tied > 1) this.dangerous = 1;
    this.fire(ship, nearest, shot, true);
  }

  private allDisarmed(): boolean {
    for (let i = 0; i < this.units.length; i++) {
      const { now } = this.units[i];
      if (now.active && now.guns.armed) return false;
    }
    return true;
  }
}
