// Which ship is worth a missile, a bolt or a group: where most will get through, and least is wasted on a wreck.
import { ADAF, AS_PDS, AS_SCATTERGUN, PDAF, WEIGH } from "../../terms";
import { isCloseBy } from "../movement/places";
import { setup } from "../state/battle";
import { Course } from "../state/course";
import { Fleet, Unit } from "../state/fleet";
import { Strike } from "../state/ordnance";

/** So much point defence halves a ship's worth to the first attacker. A group minds it more, as its losses last. */
export const GUARD_FOR_MARKERS = 4.0;
export const GUARD_FOR_GROUPS = 1.0;

const UNARMED = 0.25;
const CONVOY = 1000.0;
/** In boxes: a ship that is as good as dead still beats no target. */
const LEAST = 0.5;

export function weighs(fleet: Fleet): bool {
  return setup.manoeuvres && fleet.style.pilot === WEIGH;
}

/** Where the other side expects a ship to end its move. It never sees the orders. */
export function guessAt(ship: Unit): Course {
  return weighs(ship.fleet.enemy) ? ship.likely : ship.drifting;
}

export function gunsThatDefend(ship: Unit, defence: i32): i32 {
  let count = 0;
  for (let gun = ship.shipClass.defenceGuns; gun; gun = gun!.next)
    if (gun.defence === defence) count += ship.guns.working[gun.group];
  return count;
}

/** The dice that a ship can throw for a friend. */
function coverFrom(ship: Unit): i32 {
  const working = ship.systems.working;
  if (setup.ordnance!.adafFire) return working[ADAF];
  return working[ADAF] ? working[PDAF] + gunsThatDefend(ship, AS_PDS) : 0;
}

/** Call before the enemy picks its marks. */
export function countGuards(fleet: Fleet): void {
  for (let i = 0; i < fleet.size; i++) {
    const ship = fleet.units[i];
    const working = ship.systems.working;
    const adaf = setup.ordnance!.adafFire ? working[ADAF] : 0;
    ship.readiness.guard = working[PDAF] + adaf + gunsThatDefend(ship, AS_PDS) + gunsThatDefend(ship, AS_SCATTERGUN);
  }
  for (let i = 0; i < fleet.size; i++) {
    const friend = fleet.units[i];
    const cover = friend.inPlay ? coverFrom(friend) : 0;
    for (let at = 0; at < fleet.size && cover > 0; at++)
      if (at !== i && isCloseBy(friend.course, fleet.units[at].course)) fleet.units[at].readiness.guard += cover;
  }
}

/** Of one die of a strike. A shroud is a secret order, and so is left out. */
export function meanHit(strike: Strike, ship: Unit): f64 {
  return strike.hits[ship.systems.ownScreens].table.mean;
}

/** `mean` is the attack's damage if nothing is shot down. Attackers that mass share the defences between them. */
export function worthOf(ship: Unit, mean: f64, halvingGuard: f64): f64 {
  const seen = ship.readiness;
  const useful = min(mean, max(f64(ship.boxes) - seen.spokenFor, LEAST));
  const worth = useful / (1 + f64(seen.guard) / (halvingGuard * f64(1 + seen.attackers)));
  return worth * (ship.guns.armed ? 1 : UNARMED) * (ship.ship.isConvoy ? CONVOY : 1);
}

export function sendAt(ship: Unit, expected: f64): void {
  ship.readiness.attackers++;
  ship.readiness.spokenFor += expected;
}
