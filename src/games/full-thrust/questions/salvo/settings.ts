import { InputError } from "../../../../core/errors.js";
import { limitOf } from "../../../../core/limits.js";
import { groupBy, total } from "../../../../core/lists.js";
import { isNone, parseWhole } from "../../../../core/values.js";
import type { Catalog } from "../../../../study/definitions/catalog.js";
import { asIs, counting, inches, type Setting, whole, words, yesNo } from "../../../../study/settings/settings.js";
import { SHIPYARD } from "../../files/definitions/shipyard.js";
import { HULLS, MOST_SCREENS } from "../../rules/ruleset.js";
import { allWeapons } from "../../rules/ships/arsenal.js";
import { type Mount, parseMounts, showMounts } from "../../rules/ships/weapons.js";
import { BEAM, CREW, ECM, RULES, raceSetting } from "../shared/settings.js";

function readWeapons(text: string, catalog: Catalog): Mount[] {
  const mounts = parseMounts(text, allWeapons(catalog.from(SHIPYARD)), (arcs) => arcs);
  if (mounts.some((mount) => mount.arcs || mount.magazine))
    throw new InputError("a salvo has no arcs. List only the weapons that bear.");
  const byWeapon = [...groupBy(mounts, (mount) => mount.weapon)];
  return byWeapon.map(([weapon, same]) => ({ weapon, count: total(same.map((it) => it.count)), arcs: "" }));
}

const WEAPONS: Setting<Mount[]> = {
  name: "weapons",
  phrase: "%",
  help: "The weapons that fire, such as A+3B, 2 beam3 + PT, missile-salvo or fighter-group",
  required: true,
  control: (catalog) => ({ type: "counted", choices: allWeapons(catalog.from(SHIPYARD)).names() }),
  read: readWeapons,
  write: showMounts,
};

const BOXES: Setting<number | null> = {
  ...whole("boxes", "The target's boxes left, for p_kill", 1, "boxes"),
  defaultHelp: "none, or 5 for a fighter",
  read: (text) => (isNone(text) ? null : parseWhole(text, 1, "boxes")),
  write: asIs,
};

/** In the order of their columns. */
export const SALVO_SETTINGS = {
  weapons: WEAPONS,
  range: { ...inches("range", "Range in inches", 12), phrase: "at %" },
  rules: RULES,
  crew: CREW,
  firecons: {
    ...counting(whole("firecons", "Fire controls committed, in all", 1, limitOf("dice")), "fire control"),
    label: "fire controls",
    defaultHelp: "one a salvo",
  },
  salvos: counting(whole("salvos", "Salvos of beams", 1, limitOf("dice"), 1), "salvo"),
  hull: { ...words("hull", "The target's hull", HULLS, "cruiser"), phrase: "against % hulls" },
  screens: {
    ...whole("screens", `The target's screens, 0 to ${MOST_SCREENS}`, 0, MOST_SCREENS, 0),
    phrase: "with # at level %",
  },
  rear: yesNo("rear", "The attack comes from the target's rear arc"),
  coasting: yesNo("coasting", "The target used no thrust"),
  beam: BEAM,
  ecm: ECM,
  boxes: BOXES,
  attacker: raceSetting("attacker", "The attacker's race, which gives its beam die and crew"),
  defender: raceSetting("defender", "The defender's race, which gives its ECM"),
  ability: words("ability", "The attacking fighter's ability", ["none", "interceptor", "attack"], "none"),
  jackpot: {
    ...whole("jackpot", "The least damage that counts as a jackpot, for p_jackpot", 1, limitOf("value")),
    defaultHelp: "three quarters of the most that the weapons could do",
  },
  armour: {
    ...whole("armour", "The target's armour boxes", 0, "boxes", 0),
    phrase: "against % armour",
  },
  pds: {
    ...whole("pds", "The target's point defence, against missiles, bolts and fighter groups", 0, 100, 0),
    label: "PDS",
    phrase: "against % PDS",
  },
};
