import { CLOCK, HEADING_X, HEADING_Y } from "../fighters/orders.js";
import type { Unit } from "./fleet.js";
import { arcAlong, arcOf, type Bands, COASTING, EXPOSURES, FORE, fromRear, sixArcOf } from "./geometry.js";
import type { Menu } from "./manoeuvres.js";
import { NEVER, type Sighting, TIE } from "./sighting.js";

/** Added to a squared range, so that a pilot turns to face the enemy rather than backs or sidles towards it. */
const NOSE_OFF = 1e6;

const GAIN = 0;
const RANGE = 1;
const STRAIGHT = 2;

const flakOf = (from: Unit, at: Unit, band: number): number =>
  from.now.fittings.left.pdaf * from.design.armoury.pdafMean(band, at.now.fittings.defence);

/**
 * The pilot who wants the most damage dealt less taken; then the least range, nose on if it can; then the facing
 * nearest the enemy. It first bounds what each place could gain at any facing, and so need try the facings of only a few.
 */
export class Pursuit {
  private best = 0;
  /** Those of the best choice so far, in an array since V8 allocates to pass a fraction. */
  private readonly scores = new Float64Array(3);
  /** By place: the most that it could deal, and the least that it could take. */
  private readonly dealt: Float64Array;
  private readonly taken: Float64Array;
  /** By `place * stride + enemy`: that enemy's reach to it. */
  private readonly reaches: Int32Array;
  private readonly stride: number;
  /** By enemy: the means of our outlook on it, and of its outlook on us. */
  private readonly ours: Float64Array[] = [];
  private readonly theirs: Float64Array[] = [];

  constructor(
    private readonly sighting: Sighting,
    private readonly bands: Bands,
    mostPlaces: number,
  ) {
    this.dealt = new Float64Array(mostPlaces);
    this.taken = new Float64Array(mostPlaces);
    this.stride = sighting.x.length;
    this.reaches = new Int32Array(mostPlaces * this.stride);
  }

  choose(unit: Unit, menu: Menu): number {
    const { dealt, taken, scores, sighting } = this;
    const { placeAbeam, placeAhead, places } = menu;
    for (let enemy = 0; enemy < sighting.count; enemy++) this.bound(unit, menu, enemy);

    const share = 1 / unit.fleet.left;
    const x = sighting.x[sighting.nearest];
    const y = sighting.y[sighting.nearest];
    let likeliest = 0;
    let most = -NEVER;
    for (let place = 0; place < places; place++) {
      const dx = x - placeAbeam[place];
      const dy = y - placeAhead[place];
      const promise = (dealt[place] - taken[place] * share) * NOSE_OFF - dx * dx - dy * dy;
      if (promise > most) {
        most = promise;
        likeliest = place;
      }
    }
    scores[GAIN] = -NEVER;
    this.tryFacings(unit, menu, likeliest);
    for (let place = 0; place < places; place++) {
      const gain = dealt[place] - taken[place] * share;
      const dx = x - placeAbeam[place];
      const dy = y - placeAhead[place];
      const nearEnough = +(gain >= scores[GAIN] - TIE) & +(dx * dx + dy * dy <= scores[RANGE] + TIE);
      if (+(gain > scores[GAIN] + TIE) | nearEnough && place !== likeliest) this.tryFacings(unit, menu, place);
    }
    return this.best;
  }

  /** Takes one more enemy into the bounds of every place. */
  private bound(unit: Unit, { placeAbeam, placeAhead, places }: Menu, index: number): void {
    const { dealt, taken, reaches, stride, bands, sighting } = this;
    const { sixArcs, arcBits } = unit;
    const enemy = sighting.units[index];
    const facing = (sighting.tabletop.facing[enemy.id] - sighting.tabletop.facing[unit.id] + CLOCK) % CLOCK;
    const { means: ours, most } = unit.now.guns.outlook(enemy.now.fittings.defence);
    const { means: theirs, least } = enemy.now.guns.outlook(unit.now.fittings.defence);
    this.ours[index] = ours;
    this.theirs[index] = theirs;
    const ourFlak = enemy.fighter && unit.firesPdaf;
    const theirFlak = unit.fighter && enemy.firesPdaf;
    const x = sighting.x[index];
    const y = sighting.y[index];
    const bowX = HEADING_X[facing];
    const bowY = HEADING_Y[facing];
    for (let place = 0; place < places; place++) {
      const dx = placeAbeam[place] - x;
      const dy = placeAhead[place] - y;
      const band = bands.ofSquare(dx * dx + dy * dy);
      const arc = sixArcs ? sixArcOf(facing + enemy.skew, dx, dy, enemy.firesAft(true)) : arcAlong(bowX, bowY, dx, dy);
      const reach = (band << arcBits) + arc;
      const shot = most[band * EXPOSURES + fromRear(arc)] + (ourFlak ? flakOf(unit, enemy, band) : 0);
      const reply = least[reach] + (theirFlak ? flakOf(enemy, unit, band) : 0);
      reaches[place * stride + index] = reach;
      dealt[place] = index === 0 || shot > dealt[place] ? shot : dealt[place];
      taken[place] = index === 0 ? reply : taken[place] + reply;
    }
  }

  private tryFacings(unit: Unit, menu: Menu, place: number): void {
    const { sighting, scores } = this;
    const { sixArcs, arcBits } = unit;
    // The enemy's fire will be spread over the whole side, so each unit expects its share.
    const share = 1 / unit.fleet.left;
    const abeam = menu.placeAbeam[place];
    const ahead = menu.placeAhead[place];
    for (let choice = menu.firstChoices[place]; choice < menu.firstChoices[place + 1]; choice++) {
      const turn = menu.turn[choice];
      let dealt = 0;
      let taken = 0;
      for (let index = 0; index < sighting.count; index++) {
        const enemy = sighting.units[index];
        const reach = this.reaches[place * this.stride + index];
        const band = reach >> arcBits;
        const dx = sighting.x[index] - abeam;
        const dy = sighting.y[index] - ahead;
        const arc = sixArcs
          ? sixArcOf(turn + unit.skew, dx, dy, unit.firesAft(choice < menu.unpowered))
          : arcOf(turn, dx, dy);
        let shot = this.ours[index][((band << arcBits) + arc) * EXPOSURES + fromRear(reach - (band << arcBits))];
        let reply = this.theirs[index][reach * EXPOSURES + fromRear(arc) + (choice === 0 ? COASTING : 0)];
        if (enemy.fighter && unit.firesPdaf) shot += flakOf(unit, enemy, band);
        if (unit.fighter && enemy.firesPdaf) reply += flakOf(enemy, unit, band);
        if (shot > dealt) dealt = shot;
        taken += reply;
      }

      const gain = dealt - taken * share;
      if (gain < scores[GAIN] - TIE) continue;
      const dx = sighting.x[sighting.nearest] - abeam;
      const dy = sighting.y[sighting.nearest] - ahead;
      const range = dx * dx + dy * dy + (arcOf(turn, dx, dy) === FORE ? 0 : NOSE_OFF);
      const straight = dx * HEADING_X[turn] + dy * HEADING_Y[turn];
      if (gain <= scores[GAIN] + TIE) {
        if (range > scores[RANGE] + TIE) continue;
        // In a full tie the earlier choice on the menu wins, whichever was tried first.
        const margin = choice < this.best ? -TIE : TIE;
        if (range >= scores[RANGE] - TIE && straight <= scores[STRAIGHT] + margin) continue;
      }
      this.best = choice;
      scores[GAIN] = gain;
      scores[RANGE] = range;
      scores[STRAIGHT] = straight;
    }
  }
}
