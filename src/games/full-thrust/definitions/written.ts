// Shipped things under the keys of a file, for `vary` to change one value of.
import { showDice } from "../../../dice/die.js";
import type { WrittenThing } from "../../../study/definitions.js";
import type { Weapon } from "../ships/weapons.js";

/** It has the keys that shipped weapons use. A test checks that each reads back as itself. */
export const writtenWeapon = (weapon: Weapon): WrittenThing => ({
  name: weapon.name,
  bands: weapon.bands,
  dice: weapon.dice.map((band) => (typeof band === "number" ? band : showDice(band))),
  screens: weapon.screened,
  torpedo: weapon.torpedo,
  to_hit: weapon.toHit,
  mass: weapon.mass,
  points: weapon.points ?? undefined,
  check_dice: weapon.checkDice,
  tech: weapon.tech,
});
