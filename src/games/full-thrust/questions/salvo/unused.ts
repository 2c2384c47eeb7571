import type { CellSettings } from "../../../../study/settings/cell-settings.js";
import type { Unused } from "../../../../study/settings/unused.js";
import { BEAM, COASTING, CREW, ECM, onlyFleetBook, unread, withoutBeams } from "../shared/unused.js";
import { SALVO_SETTINGS as SALVO } from "./settings.js";

export const unusedInSalvo = (given: CellSettings): Unused[] => [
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
