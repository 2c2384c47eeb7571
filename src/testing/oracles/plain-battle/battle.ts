// A Full Thrust battle, played die by die from docs/rules.md, to check the engine against.
// It imports nothing from the product and is written to be read, not to be fast. Keep it so.

import { REFITS } from "./cinematic.js";
import { diceFrom, total } from "./dice.js";
import { planFire } from "./doctrine.js";
import { FIGHTER_DESIGNS, FIGHTERS } from "./fighters.js";
import { RULES, reaches, throwSalvo } from "./fire.js";
import { checkThresholds, newFleetBookShip, repair, takeAttack, throwAttack } from "./fleet-book.js";
import { MOVEMENTS } from "./movement.js";
import { afterTheMove, beforeTheMove, lowerShrouds, newField, ordnanceFigures, stillToFire } from "./ordnance.js";
import { isThreat } from "./ordnance-players.js";
import { afloat, isAfloat, newShip, refitted, spendShots, takeDamage, VARIANTS } from "./ships.js";
import { FIRING_ORDERS, ranksOf, TARGETINGS } from "./targeting.js";

const DEFAULTS = {
  ...{ rules: "fma", closing: 12, closest: 6, fire: "alternate", turn_limit: 50 },
  ...{ doctrine: "best", targeting: "threat", firing_order: "strongest" },
  ...{ race: "none", coasting: false, speed: 6 },
};

const RACES = {
  none: { crew: "regular", beam: "d8", ecm: "none" },
  earth: { crew: "regular", beam: "d6", ecm: "none" },
  narn: { crew: "veteran", beam: "d6", ecm: "none" },
  centauri: { crew: "regular", beam: "d8", ecm: "d4" },
  minbari: { crew: "regular", beam: "d10", ecm: "d8" },
  vorlon: { crew: "veteran", beam: "d12", ecm: "d10" },
};

/**
 * Fights battles with these settings, named as in a scenario. `movement` has no default, and nor has `pilot`.
 * Returns each one's figures, named as the metrics are.
 */
export function plainBattles(given, trials, seed) {
  const roll = diceFrom(seed);
  const { settings, freshSides } = muster(given);
  return Array.from({ length: trials }, () => fight(...freshSides(), settings, roll));
}

/** The settings with their defaults, and a way to get red and blue undamaged. */
export function muster(given) {
  const settings = { ...DEFAULTS, ...given };
  const sides = [sideOf("red", settings), sideOf("blue", settings)];
  const fresh = (side) => ({
    ...side,
    ships: side.ships.map((ship) => (ship.design ? { ...newBookShip(ship.name), rank: ship.rank } : refitted(ship))),
    overkill: 0,
  });
  return { settings, freshSides: () => sides.map(fresh) };
}

function newBookShip(name) {
  const refit = REFITS[name] ?? { extends: name };
  const ship = newFleetBookShip(refit.extends);
  return { ...ship, name, thrust: refit.thrust ?? ship.thrust, hasAdvancedDrive: refit.advanced_drive };
}

function sideOf(colour, settings) {
  const own = (name) => settings[`${colour}_${name}`] ?? settings[name];
  const sides = (die) => (die === "none" ? 0 : Number(die.slice(1)));
  const fitOf = (ship) => {
    const race = RACES[ship.race ?? own("race")];
    const [crew, beam, ecm] = ["crew", "beam", "ecm"].map((name) => ship[name] ?? own(name) ?? race[name]);
    return { crew, beam: sides(beam), ecm: sides(ecm), coasting: own("coasting") };
  };
  const ships = settings[colour].split(" + ").flatMap((group) => {
    const [name, count = 1] = group.split(" ").reverse();
    const variant = VARIANTS[name] ?? { extends: name };
    const newUnit = () => {
      if (settings.rules === "fleet-book") return newBookShip(name);
      return name in FIGHTER_DESIGNS ? FIGHTERS.newFighter(name) : newShip(variant.extends, fitOf(variant));
    };
    return Array.from({ length: Number(count) }, () => ({ ...newUnit(), cost: variant.cost }));
  });
  const ranks = ranksOf(ships, RULES[settings.rules]);
  return {
    ships: ships.map((ship, at) => ({ ...ship, rank: ranks[at] })),
    pilot: own("pilot"),
    speed: own("speed"),
    doctrine: own("doctrine"),
    targeting: TARGETINGS[own("targeting")],
    firingOrder: FIRING_ORDERS[own("firing_order")],
  };
}

function fight(red, blue, settings, roll) {
  const [rules, movement] = [RULES[settings.rules], MOVEMENTS[settings.movement]];
  const view = (ship, target) => {
    const { range, arc, fromRear, coasting } = movement.sight(ship, target);
    return { rules, range, arc, fromRear, coasting };
  };
  movement.setUp(red, blue, settings, roll);
  const field = newField([red, blue], settings, movement.foresight);
  const table = { rules, view, field };
  let turns = 0;
  while (turns < settings.turn_limit && afloat(red).length > 0 && afloat(blue).length > 0) {
    turns++;
    movement.move(red, blue, settings, turns, field && (() => beforeTheMove(field, turns, roll)));
    if (field) afterTheMove(field, roll);
    FIRE[settings.fire](red, blue, table, roll);
    if (field) lowerShrouds(field);
    for (const side of [red, blue])
      for (const ship of afloat(side)) if (ship.design) repair(ship, roll, field && isThreat(side.enemy, field));
  }
  const [reds, blues] = [afloat(red).length, afloat(blue).length];
  return {
    p_red: Number(reds > 0 && blues === 0),
    p_blue: Number(blues > 0 && reds === 0),
    p_mutual: Number(reds + blues === 0),
    mean_turns: turns,
    mean_losses_red: red.ships.length - reds,
    mean_losses_blue: blue.ships.length - blues,
    mean_withdrawn_red: red.ships.filter((ship) => ship.hasWithdrawn).length,
    mean_withdrawn_blue: blue.ships.filter((ship) => ship.hasWithdrawn).length,
    mean_overkill_red: red.overkill,
    mean_overkill_blue: blue.overkill,
    ...pointsLost("red", red),
    ...pointsLost("blue", blue),
    ...(field && { ...ordnanceFigures("red", red), ...ordnanceFigures("blue", blue) }),
  };
}

/** The points formula is left out, so only a side whose ships all have a cost has this figure. */
function pointsLost(colour, { ships }) {
  if (!ships.every((ship) => ship.cost)) return {};
  return { [`mean_points_lost_${colour}`]: total(ships, (ship) => (isAfloat(ship) ? 0 : ship.cost)) };
}

export const INITIATIVE = {
  /** Under the 2nd edition the larger fleet fires first. Otherwise each side rolls a die, and ties are rolled again. */
  isReds(red, blue, rules, roll, winner) {
    let lead = rules === RULES["fleet-book"] ? 0 : afloat(red).length - afloat(blue).length;
    if (lead === 0 && winner) return winner === red;
    while (lead === 0) lead = roll(6) - roll(6);
    return lead > 0;
  },
};

const FIRE = {
  alternate(red, blue, table, roll) {
    let [side, enemy] = INITIATIVE.isReds(red, blue, table.rules, roll, table.field?.winner)
      ? [red, blue]
      : [blue, red];
    for (const it of [red, blue]) it.yetToFire = it.firingOrder(afloat(it));
    while (side.yetToFire.length > 0 || enemy.yetToFire.length > 0) {
      side.yetToFire = side.yetToFire.filter(isAfloat);
      const ship = side.yetToFire.shift();
      if (ship) {
        const shots = declare(ship, side, enemy, [], table);
        // Damage applies at once, so a second salvo may find that the first has taken a screen.
        if (ship.design) land(side, thrown(shots, table, roll), roll);
        else for (const shot of shots) land(side, thrown([shot], table, roll), roll);
        spend(shots);
        // Each PDAF picks its target when the rest of the ship's fire has landed.
        for (let each = ship.pdaf; each > 0; each--)
          land(side, thrown(FIGHTERS.pdafShot(ship, afloat(enemy), table, roll), table, roll), roll);
      }
      [side, enemy] = [enemy, side];
    }
  },

  simultaneous(red, blue, table, roll) {
    const shotsBy = (side, enemy) => {
      const shots = [];
      for (const ship of side.firingOrder(afloat(side))) {
        shots.push(...declare(ship, side, enemy, shots, table));
        for (let each = ship.pdaf; each > 0; each--) shots.push(...FIGHTERS.pdafShot(ship, afloat(enemy), table, roll));
      }
      return shots;
    };
    const [redShots, blueShots] = [shotsBy(red, blue), shotsBy(blue, red)];
    const [redHits, blueHits] = [thrown(redShots, table, roll), thrown(blueShots, table, roll)];
    land(red, redHits, roll);
    land(blue, blueHits, roll);
    spend([...redShots, ...blueShots]);
  },
};

function spend(shots) {
  for (const { salvo } of shots) {
    spendShots(salvo);
    if (salvo.ship.hull === "fighter") FIGHTERS.leaveIfUnarmed(salvo.ship);
  }
}

function declare(ship, side, enemy, declared, table) {
  const { weapons } = ship;
  if (table.field) ship.weapons = stillToFire(ship, enemy, table.field);
  const shots = aimAll(ship, side, enemy, declared, table);
  ship.weapons = weapons;
  return shots;
}

function aimAll(ship, side, enemy, declared, table) {
  const views = new Map();
  for (const target of afloat(enemy)) {
    const view = table.view(ship, target);
    if (ship.weapons.some((weapon) => reaches(weapon, view))) views.set(target, view);
  }
  const inReach = [...views.keys()];
  const targets = inReach.length > 1 ? side.targeting(inReach, (target) => views.get(target)) : inReach;
  return planFire(side.doctrine, ship, targets, views, declared, table);
}

/** Under the Fleet Book, all of one ship's salvos at one target are one attack. */
function attacksIn(shots, table, roll) {
  const isLike = (a, b) => a.target === b.target && a.salvo.ship === b.salvo.ship;
  return shots
    .filter((shot) => shot === shots.find((other) => isLike(shot, other)))
    .map((shot) => {
      const salvos = shots.filter((other) => isLike(shot, other)).map(({ salvo }) => salvo);
      const { range } = table.view(shot.salvo.ship, shot.target);
      return { target: shot.target, attack: throwAttack(salvos, shot.target, range, roll) };
    });
}

function thrown(shots, table, roll) {
  if (table.rules === RULES["fleet-book"]) return attacksIn(shots, table, roll);
  return shots.map(({ salvo, target }) => ({
    target,
    ...throwSalvo(salvo, target, table.view(salvo.ship, target), roll),
  }));
}

function land(side, salvos, roll) {
  for (const { target, damage, hits, attack } of salvos) {
    side.overkill += attack ? takeAttack(target, attack) : takeDamage(target, damage, roll);
    if (target.hull === "fighter") for (const dice of FIGHTERS.checksFor(hits)) FIGHTERS.check(target, dice, roll);
  }
  for (const { target, attack } of salvos) if (attack) checkThresholds(target, roll);
}
