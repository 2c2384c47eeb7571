import type { CellSettings } from "../../../../study/settings/cell-settings.js";
import { type Unused, unusedAmong } from "../../../../study/settings/unused.js";
import { isFired } from "../../rules/ships/weapons.js";
import { BEAM, COASTING, CREW, ECM, onlyFleetBook, unread, withoutBeams } from "../shared/unused.js";
import { SALVO_SETTINGS as SALVO } from "./settings.js";

/** Point defence needs something to fire at, and what only guns read needs a gun. */
function idleWeapons(given: CellSettings): Unused[] {
  const guns = given.get(SALVO.weapons).map(({ weapon }) => isFired(weapon));
  if (guns.every(Boolean)) {
    const fix = "add a weapon such as missile-salvo or fighter-group";
    return unusedAmong(given, [SALVO.pds], {
      why: "point defence fires only at missiles, bolts and fighter groups",
      fix,
    });
  }
  const { crew, beam, ecm, attacker, defender, rear, coasting, firecons, salvos } = SALVO;
  const reason = { why: "missiles, bolts and fighter groups throw only dice of their own", fix: "add a gun" };
  const settings = [crew, beam, ecm, attacker, defender, rear, coasting, firecons, salvos];
  return guns.some(Boolean) ? [] : unusedAmong(given, settings, reason, [...(CREW.plain ?? []), "none", 1]);
}

export const unusedInSalvo = (given: CellSettings): Unused[] => [
  ...idleWeapons(given),
  ...unread(given, [SALVO.crew], CREW),
  ...unread(given, [SALVO.beam], BEAM),
  ...withoutBeams(given, [SALVO.beam], given.get(SALVO.weapons)),
  ...unread(given, [SALVO.ecm], ECM),
  ...unread(given, [SALVO.attacker], { noun: "the attacker's race", reads: ["beam", "crew", "grade"] }),
  ...unread(given, [SALVO.defender], { noun: "the defender's race", reads: ["ecm"] }),
  ...unread(given, [SALVO.coasting], COASTING),
  ...unread(given, [SALVO.rear], { noun: "an attack from the rear", reads: ["rear"] }),
  ...unread(given, [SALVO.screens], { noun: "screens", reads: ["screens"] }),
  ...onlyFleetBook(given, SALVO.armour, "armour"),
];
