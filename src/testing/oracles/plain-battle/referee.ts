// Follows a replay with the plain battle's own ships, and calls every move, shot or ending that the rules do not allow.
// It serves for pilots whose choices the plain battle cannot make for itself.
import { muster } from "./battle.js";
import { reaches } from "./fire.js";
import { FLIGHTS } from "./movement.js";
import { afloat, C } from "./ships.js";
import { TABLE, tableOf } from "./table.js";

const LADDER = [4, 6, 8, 10, 12];
const HULL_RUNGS = { escort: 3, cruiser: 2, capital: 1 };

const isNear = (a, b) => Math.abs(a - b) < 1e-6;

/** Each is given an event, its unit and the game, and returns what is wrong with it, if anything. */
const CALLS = {
  move({ turn, orders: text, x, y, speed, facing }, ship, { flight }) {
    const orders = flight.read(text, ship);
    if (ship.isOut || (turn > 0 && ship.movedOn === turn)) return "a move too many";
    if (!flight.isLegal(ship, orders)) return "illegal orders";
    if (turn > 0) flight.fly(ship, orders);
    ship.movedOn = turn;
    const isRight = isNear(ship.x, x) && isNear(ship.y, y) && isNear(ship.speed, speed);
    return isRight && (ship.facing - facing) % 12 === 0 ? undefined : "a wrong move";
  },

  /** A replay does not say which of two like weapons was lost, so any that was fitted may fire, once a turn. */
  fire({ turn, target: at, weapons, dice, range }, ship, { units, settings }) {
    const target = units[at];
    const view = TABLE.sight(ship, target);
    if (ship.hasWithdrawn || target.hasWithdrawn) return "fire by or at a ship that has left";
    if (!isNear(view.range, range)) return "a wrong range";
    if (weapons === "PDAF") return range <= C.bands[0] ? undefined : "a shot out of range or arc";
    if (ship.firedOn !== turn) Object.assign(ship, { firedOn: turn, fired: [] });
    for (const [, count, name] of weapons.matchAll(/(\d*) ?([a-z]\w*)/gi)) {
      const bearing = ship.weapons.filter((weapon) => weapon.name === name && reaches(weapon, view));
      if (bearing.length < Number(count || 1)) return "a shot out of range or arc";
      ship.fired.push(...Array(Number(count || 1)).fill(name));
      const fitted = ship.weapons.filter((weapon) => weapon.name === name);
      if (ship.fired.filter((it) => it === name).length > fitted.length) return "a weapon fired twice";
    }
    if (settings.rules !== "fma") return undefined;
    const hullDie = LADDER[HULL_RUNGS[target.hull] + view.coasting - view.fromRear];
    return [...dice.matchAll(/d(\d+)/g)].at(-1)[1] === `${hullDie}` ? undefined : "a wrong hull die";
  },

  check({ lost }, ship) {
    ship.isWorn ||= lost.length > 0;
    ship.driveHits += lost.filter((it) => it === "half its thrust" || it === "the drive").length;
  },

  repair({ system }, ship) {
    if (system === "drive hit") ship.driveHits--;
  },

  spent(_, ship) {
    ship.isWorn = true;
  },

  lost({ fate }, ship, { table }) {
    Object.assign(ship, { isOut: true, hasWithdrawn: fate === "left the table" });
    return ship.hasWithdrawn === TABLE.isOff(ship, table) ? undefined : "a wrong fate";
  },
};

/** What should have happened in a turn and did not. */
function omission(turn, [red, blue], { table }) {
  for (const [ships, enemies] of [
    [afloat(red), afloat(blue)],
    [afloat(blue), afloat(red)],
  ]) {
    for (const ship of ships) {
      if (ship.movedOn !== turn) return "a ship that did not move";
      if (TABLE.isOff(ship, table)) return "a ship in play off the table";
      if (turn === 0 || ship.isWorn || ship.firedOn === turn || ship.hull === "fighter") continue;
      if (enemies.some((enemy) => ship.weapons.some((weapon) => reaches(weapon, TABLE.sight(ship, enemy)))))
        return "a ship that held its fire";
    }
  }
}

/** The first fault in a story of a battle with these settings, or undefined. */
export function faultIn(story, given) {
  const { settings, freshSides } = muster(given);
  const sides = freshSides();
  const waiting = { red: [...sides[0].ships], blue: [...sides[1].ships] };
  const units = story.units.map(({ side, ship }) => {
    const at = waiting[side].findIndex(({ name }) => name === ship);
    return waiting[side].splice(at, 1)[0];
  });
  const game = { units, settings, table: tableOf(settings), flight: FLIGHTS[settings.movement] };

  // The first ship's place gives away the trial's jitter, from which every other's must follow.
  TABLE.place(...sides, settings, 0, 0);
  const [further, offset] = ["y", "x"].map((axis) => 2 * (units[0][axis] - story.events[0][axis]));
  if (Math.max(Math.abs(further), Math.abs(offset)) > 3) return "a wrong set-up";
  TABLE.place(...sides, settings, further, offset);

  const last = story.events.at(-1).turn;
  for (let turn = 0; turn <= last; turn++) {
    if (sides.some((side) => afloat(side).length === 0)) return "a turn after the end";
    for (const event of story.events.filter((it) => it.turn === turn)) {
      const fault = CALLS[event.event](event, units[event.unit], game);
      if (fault) return `${fault}: ${JSON.stringify(event)}`;
    }
    const fault = omission(turn, sides, game);
    if (fault) return `${fault} in turn ${turn}`;
  }
  const [reds, blues] = sides.map((side) => afloat(side).length);
  const result = reds ? (blues ? "stalemate" : "red") : blues ? "blue" : "mutual";
  const turns = result === "stalemate" ? settings.turn_limit : last;
  // Only on an open table may a stalemate be called early.
  const isCutShort = last < turns && game.table.length < Infinity;
  return result === story.result && turns === story.turns && !isCutShort ? undefined : "a wrong ending";
}
