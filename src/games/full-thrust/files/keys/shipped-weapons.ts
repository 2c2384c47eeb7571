// Shipped things under the keys of a file, for `vary` to change one value of.

import { showDice } from "../../../../dice/roll/die.js";
import type { WrittenThing } from "../../../../study/definitions/definitions.js";
import { showDamage } from "../../rules/fire/damage.js";
import type { Weapon } from "../../rules/ships/weapons.js";

/** It has the keys that shipped weapons use. A test checks that each reads back as itself. */
export const writtenWeapon = (weapon: Weapon): WrittenThing => ({
  name: weapon.name,
  bands: weapon.bands,
  dice: weapon.dice.map((band) => (typeof band === "number" ? band : showDice(band))),
  screens: weapon.screened,
  torpedo: weapon.torpedo,
  to_hit: weapon.toHit,
  minor: weapon.minor && showDamage(weapon.minor),
  major: weapon.major && showDamage(weapon.major),
  faces: weapon.faces?.flatMap((level) => (level ? [level.map(showDamage)] : [])),
  shots: weapon.shots,
  ordnance: weapon.ordnance,
  launcher: weapon.isLauncher,
  point_defence: weapon.defence,
  effect: weapon.effect,
  doubles_on: weapon.doublesOn,
  self_aimed: weapon.selfAimed,
  mass: weapon.mass,
  points: weapon.points ?? undefined,
  check_dice: weapon.checkDice,
  tech: weapon.tech,
});
