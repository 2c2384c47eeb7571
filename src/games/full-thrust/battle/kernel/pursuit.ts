import { CLOCK } from "../../fighters/clock";
import { COASTING, EXPOSURES, FORE, PDAF, TIE } from "../terms";
import { Arcs } from "./arcs";
import { setup } from "./battle";
import { Unit } from "./fleet";
import { Arc, fromRear, headingX, headingY } from "./geometry";
import { blankList, List } from "./list";
import { Sighting } from "./sighting";

/** Added to a squared range, so that a pilot turns to face the enemy rather than backs or sidles towards it. */
const NOSE_OFF = 1e6;

function flakOf(from: Unit, at: Unit, band: i32): f64 {
  const shot = from.design.pdafShots[band];
  return shot ? f64(from.fittings.working[PDAF]) * shot.at(at.fittings.defence).mean : 0;
}

/**
 * The pilot who wants the most damage dealt less taken; then the least range, nose on if it can; then the facing
 * nearest the enemy. It first bounds what each place could gain at any facing, and so need try the facings of only a few.
 */
@unmanaged
export class Pursuit {
  sighting: Sighting;
  /** The best choice so far, and its three scores. */
  private best: i32 = 0;
  private gain: f64 = 0;
  private range: f64 = 0;
  private straight: f64 = 0;
  /** By place: the most that it could deal, and the least that it could take. */
  private dealt: List<f64>;
  private taken: List<f64>;
  /** By `enemy * mostPlaces + place`: that enemy's reach to it. */
  private reaches: List<i32>;
  /** By enemy: the means of our outlook on it, and of its outlook on us. */
  private ours: List<List<f64>>;
  private theirs: List<List<f64>>;

  constructor(
    public mostUnits: i32,
    public mostPlaces: i32,
  ) {
    this.sighting = new Sighting(mostUnits);
    this.dealt = blankList<f64>(mostPlaces);
    this.taken = blankList<f64>(mostPlaces);
    this.reaches = blankList<i32>(mostPlaces * mostUnits);
    this.ours = blankList<List<f64>>(mostUnits);
    this.theirs = blankList<List<f64>>(mostUnits);
  }

  choose(unit: Unit): i32 {
    const menu = unit.menu;
    const sighting = this.sighting;
    for (let enemy = 0; enemy < sighting.count; enemy++) this.bound(unit, enemy);

    const share = 1 / f64(unit.fleet.left);
    let likeliest = 0;
    let most = -Infinity;
    for (let place = 0; place < menu.places; place++) {
      const dx = sighting.nearestX - menu.placeAbeam[place];
      const dy = sighting.nearestY - menu.placeAhead[place];
      const promise = (this.dealt[place] - this.taken[place] * share) * NOSE_OFF - dx * dx - dy * dy;
      if (promise > most) {
        most = promise;
        likeliest = place;
      }
    }
    this.gain = -Infinity;
    this.tryFacings(unit, likeliest);
    for (let place = 0; place < menu.places; place++) {
      const gain = this.dealt[place] - this.taken[place] * share;
      const dx = sighting.nearestX - menu.placeAbeam[place];
      const dy = sighting.nearestY - menu.placeAhead[place];
      const nearEnough = i32(gain >= this.gain - TIE) & i32(dx * dx + dy * dy <= this.range + TIE);
      if (i32(gain > this.gain + TIE) | nearEnough && place !== likeliest) this.tryFacings(unit, place);
    }
    return this.best;
  }

  /** Takes one more enemy into the bounds of every place. */
  private bound(unit: Unit, index: i32): void {
    const menu = unit.menu;
    const enemy = this.sighting.units[index];
    const facing = (enemy.facing - unit.facing + CLOCK) % CLOCK;
    const ours = unit.guns.outlook(enemy.fittings.defence);
    const theirs = enemy.guns.outlook(unit.fittings.defence);
    this.ours[index] = ours.means;
    this.theirs[index] = theirs.means;
    const ourFlak = enemy.design.fighter && unit.ship.firesPdaf;
    const theirFlak = unit.design.fighter && enemy.ship.firesPdaf;
    const x = this.sighting.x[index];
    const y = this.sighting.y[index];
    for (let place = 0; place < menu.places; place++) {
      const dx = menu.placeAbeam[place] - x;
      const dy = menu.placeAhead[place] - y;
      const band = setup.bands.ofSquare(dx * dx + dy * dy);
      const arc = Arcs.of(enemy, facing, dx, dy, true);
      const reach = (band << setup.arcBits) + arc;
      const shot = ours.most[band * EXPOSURES + fromRear(arc)] + (ourFlak ? flakOf(unit, enemy, band) : 0);
      const reply = theirs.least[reach] + (theirFlak ? flakOf(enemy, unit, band) : 0);
      this.reaches[index * this.mostPlaces + place] = reach;
      this.dealt[place] = index === 0 || shot > this.dealt[place] ? shot : this.dealt[place];
      this.taken[place] = index === 0 ? reply : this.taken[place] + reply;
    }
  }

  private tryFacings(unit: Unit, place: i32): void {
    const menu = unit.menu;
    const sighting = this.sighting;
    const arcBits = setup.arcBits;
    // The enemy's fire will be spread over the whole side, so each unit expects its share.
    const share = 1 / f64(unit.fleet.left);
    const abeam = menu.placeAbeam[place];
    const ahead = menu.placeAhead[place];
    for (let choice = menu.firstChoices[place]; choice < menu.firstChoices[place + 1]; choice++) {
      const turn = menu.turn[choice];
      let dealt = 0.0;
      let taken = 0.0;
      for (let index = 0; index < sighting.count; index++) {
        const enemy = sighting.units[index];
        const reach = this.reaches[index * this.mostPlaces + place];
        const band = reach >> arcBits;
        const arc = Arcs.of(unit, turn, sighting.x[index] - abeam, sighting.y[index] - ahead, choice < menu.unpowered);
        let shot = this.ours[index][((band << arcBits) + arc) * EXPOSURES + fromRear(reach - (band << arcBits))];
        let reply = this.theirs[index][reach * EXPOSURES + fromRear(arc) + (choice === 0 ? COASTING : 0)];
        if (enemy.design.fighter && unit.ship.firesPdaf) shot += flakOf(unit, enemy, band);
        if (unit.design.fighter && enemy.ship.firesPdaf) reply += flakOf(enemy, unit, band);
        if (shot > dealt) dealt = shot;
        taken += reply;
      }

      const gain = dealt - taken * share;
      if (gain < this.gain - TIE) continue;
      const dx = sighting.nearestX - abeam;
      const dy = sighting.nearestY - ahead;
      const range = dx * dx + dy * dy + (Arc.ofFour(turn, dx, dy) === FORE ? 0 : NOSE_OFF);
      const straight = dx * headingX(turn) + dy * headingY(turn);
      if (gain <= this.gain + TIE) {
        if (range > this.range + TIE) continue;
        // In a full tie the earlier choice on the menu wins, whichever was tried first.
        const margin = choice < this.best ? -TIE : TIE;
        if (range >= this.range - TIE && straight <= this.straight + margin) continue;
      }
      this.best = choice;
      this.gain = gain;
      this.range = range;
      this.straight = straight;
    }
  }
}
