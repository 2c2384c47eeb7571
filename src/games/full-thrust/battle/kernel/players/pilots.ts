// Picks each unit's orders from its menu.
import { DRIFT, EVADE, EXPOSURES, FORE, JOUST, TIE } from "../../terms";
import { Arc } from "../movement/arcs";
import { headingX, headingY } from "../movement/compass";
import { setup } from "../state/battle";
import { Fleet, Unit } from "../state/fleet";
import { all } from "../state/lanes";
import { Menu } from "../state/setup";
import { Pursuit } from "./pursuit";
import { Sighting } from "./sighting";

const sighting = new Sighting();
let pursuit = new Pursuit(0, 0);

/** One pursuer's lists serve battle after battle, and are replaced only when they are too short. */
function pursuitFor(menu: Menu): Pursuit {
  const fours = max(pursuit.mostFours, menu.fours);
  const entries = max(pursuit.mostEntries, ((setup.bands.count + 1) * EXPOSURES) << setup.arcBits);
  if (fours > pursuit.mostFours || entries > pursuit.mostEntries) pursuit = new Pursuit(fours, entries);
  return pursuit;
}

/** Gets its nose on the nearest enemy, and then burns as hard at it as it can. */
function joust(menu: Menu, x: f64, y: f64): i32 {
  let best = 0;
  let facesEnemy = false;
  let most = -Infinity;
  for (let choice = 0; choice < menu.size; choice++) {
    const turn = menu.turn[choice];
    const faces = i32x4.extract_lane(Arc.ofFour(all(headingX(turn)), all(headingY(turn)), all(x), all(y)), 0) === FORE;
    if (facesEnemy && !faces) continue;
    const straight = x * headingX(turn) + y * headingY(turn);
    const score = straight + (faces ? x * menu.abeam[choice] + y * menu.ahead[choice] : 0);
    if (faces === facesEnemy && score <= most + TIE) continue;
    best = choice;
    facesEnemy = faces;
    most = score;
  }
  return best;
}

/** Gets as far from every enemy as this move and a full burn next turn would take it. */
function evade(menu: Menu, thrust: f64): i32 {
  let best = 0;
  let most = -Infinity;
  for (let choice = 0; choice < menu.size; choice++) {
    const x = menu.abeam[choice] + thrust * headingX(menu.turn[choice]);
    const y = menu.ahead[choice] + thrust * headingY(menu.turn[choice]);
    let least = Infinity;
    for (let enemy = 0; enemy < sighting.count; enemy++) {
      const dx = sighting.x[enemy] - x;
      const dy = sighting.y[enemy] - y;
      least = min(least, dx * dx + dy * dy);
    }
    if (least <= most + TIE) continue;
    best = choice;
    most = least;
  }
  return best;
}

function choose(unit: Unit): i32 {
  const pilot = unit.fleet.side.pilot;
  if (pilot === DRIFT) return 0;
  sighting.takeFrom(unit);
  if (pilot === JOUST) return joust(unit.menu, sighting.nearestX, sighting.nearestY);
  if (pilot === EVADE) return evade(unit.menu, f64(unit.systems.thrust));
  return pursuitFor(unit.menu).choose(unit, sighting);
}

/** A side's orders for the turn. They go by the table as it stands, and never by the enemy's orders. */
export function writeOrders(fleet: Fleet): void {
  for (let i = 0; i < fleet.size; i++) if (fleet.units[i].inPlay) fleet.units[i].choice = choose(fleet.units[i]);
}
