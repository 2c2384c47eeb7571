// Which systems may fire at which attackers.
import { refresh, takeAttack } from "./fleet-book.js";
import { ORDNANCE_DICE } from "./ordnance-dice.js";
import { defendersOf, isWithin, nextFor, shipsOf } from "./ordnance-players.js";

const PDS = { defence: "pds" };

export const COVER = {
  /** How many friends a ship's PDS may cover. */
  friendsOf: (ship) => ship.adaf,

  isSilenced: true,
};

function fire(ship, weapons, attackers, side, field, roll) {
  for (const weapon of weapons) {
    const attacker = weapon.defendedOn !== field.turn && nextFor(ship, weapon, attackers, side, field);
    if (!attacker) continue;
    const face = roll(6);
    const faces = [face];
    attacker.kills += ORDNANCE_DICE.defence(weapon.defence, attacker, field.isBook, () => faces.pop() ?? roll(6));
    if (weapon.defence !== "scattergun") {
      attacker.dice++;
      if (weapon !== PDS && COVER.isSilenced) weapon.defendedOn = field.turn;
      continue;
    }
    attacker.hasScattergun = true;
    weapon.shots = 0;
    refresh(ship);
    if (face === 1 && attacker.sort !== "bolt" && attacker.target !== ship)
      field.land(attacker, attacker.target, 1, () => takeAttack(attacker.target, [[{ damage: 1, depth: 0 }]]));
  }
}

export function defend(side, field, roll) {
  const flying = [...field.markers, ...field.groups].filter((it) => it.side !== side && it.strength > 0);
  const attackersOf = (ships) => flying.filter((it) => ships.some((ship) => field.attacks(it, ship)));
  const withFriends = (ship, most) => {
    const near = shipsOf(side).filter((it) => it !== ship && isWithin(it, ship, 6) && attackersOf([it]).length > 0);
    return attackersOf([ship, ...near.slice(0, most)]);
  };
  const ships = () => shipsOf(side).filter(({ isShrouded }) => !isShrouded);
  const pdsOf = (ship) => [...Array(ship.pdaf).fill(PDS), ...defendersOf(ship, "pds")];
  const hasAdfc = (ship) => field.isBook && ship.adaf > 0;

  for (const ship of ships()) {
    const own = [...(hasAdfc(ship) ? [] : pdsOf(ship)), ...defendersOf(ship, "beam", "kgun", "scattergun")];
    fire(ship, own, attackersOf([ship]), side, field, roll);
  }
  for (const ship of ships().filter(({ adaf }) => adaf > 0)) {
    if (field.isBook) {
      fire(ship, pdsOf(ship), withFriends(ship, COVER.friendsOf(ship)), side, field, roll);
      continue;
    }
    const attackers = withFriends(ship, COVER.friendsOf(ship) && Infinity);
    const passing = flying.filter((it) => !field.isLine && !it.foe && isWithin(it, ship, 6));
    fire(ship, Array(ship.adaf).fill(PDS), attackers.length > 0 ? attackers : passing, side, field, roll);
  }
  for (const ship of ships())
    fire(ship, defendersOf(ship, "scattergun"), withFriends(ship, Infinity), side, field, roll);
}
