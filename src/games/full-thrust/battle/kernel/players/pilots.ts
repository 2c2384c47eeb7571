// Picks each unit's orders from its menu.
import { DRIFT, EVADE, FORE, JOUST, TIE, WEIGH } from "../../terms";
import { Arc } from "../movement/arcs";
import { headingX, headingY } from "../movement/compass";
import { menuOf } from "../movement/menus";
import { Fleet, Unit } from "../state/fleet";
import { all } from "../state/lanes";
import { playersChance } from "../state/random";
import { Menu } from "../state/setup";
import { runForIt } from "./convoy";
import { barNone, barred, barUnsafe, isSafe } from "./edges";
import { pursue } from "./pursuit";
import { Sighting } from "./sighting";
import { foresee, weighOrders } from "./weighing";

const sighting = new Sighting();

/** Gets its nose on the nearest enemy, and then burns as hard at it as it can. */
function joust(menu: Menu, x: f64, y: f64): i32 {
  let best = 0;
  let facesEnemy = false;
  let most = -Infinity;
  for (let choice = 0; choice < menu.size; choice++) {
    if (barred[choice]) continue;
    const move = menu.move(choice);
    const turn = move.turn;
    const faces = i32x4.extract_lane(Arc.ofFour(all(headingX(turn)), all(headingY(turn)), all(x), all(y)), 0) === FORE;
    if (facesEnemy && !faces) continue;
    const straight = x * headingX(turn) + y * headingY(turn);
    const score = straight + (faces ? x * move.abeam + y * move.ahead : 0);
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
    if (barred[choice]) continue;
    const move = menu.move(choice);
    const x = move.abeam + thrust * headingX(move.turn);
    const y = move.ahead + thrust * headingY(move.turn);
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

function chooseBy(pilot: i32, unit: Unit): i32 {
  if (pilot === JOUST) return joust(unit.menu, sighting.nearestX, sighting.nearestY);
  if (pilot === EVADE) return evade(unit.menu, f64(unit.systems.thrust));
  return pursue(unit, sighting);
}

/** For the pilots who go ship by ship. All but the one who gives no orders keep to the table. */
function choose(pilot: i32, unit: Unit): i32 {
  if (unit.ship.isConvoy) return runForIt(unit);
  if (pilot === DRIFT) return 0;
  if (!unit.fleet.style.spins) unit.menu = menuOf(unit, unit.course, false);
  sighting.takeFrom(unit);
  barNone(unit);
  const choice = chooseBy(pilot, unit);
  if (isSafe(unit, choice)) return choice;
  barUnsafe(unit);
  return chooseBy(pilot, unit);
}

/** A side keeps one style for a whole trial. */
export function pickStyle(fleet: Fleet): void {
  const shares = fleet.side.shares;
  let place = 0;
  for (let chance = playersChance(); chance >= shares[place]; place++) chance -= shares[place];
  fleet.stylePlace = place;
  fleet.style = fleet.side.styles[place];
}

function writeFor(fleet: Fleet): void {
  const pilot = fleet.style.pilot;
  if (pilot === WEIGH) weighOrders(fleet);
  else
    for (let i = 0; i < fleet.size; i++)
      if (fleet.units[i].inPlay) fleet.units[i].choice = choose(pilot, fleet.units[i]);
}

/** Both sides' orders for the turn. They go by the table as it stands, and never by the enemy's orders. */
export function writeOrders(red: Fleet, blue: Fleet): void {
  if (red.style.pilot === WEIGH || blue.style.pilot === WEIGH) {
    foresee(red);
    foresee(blue);
  }
  // A pilot who weighs reads the enemy's menus, so it goes before one that may shorten its own and give its style away.
  const isRedFirst = red.style.pilot === WEIGH;
  writeFor(isRedFirst ? red : blue);
  writeFor(isRedFirst ? blue : red);
}
