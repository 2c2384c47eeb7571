import type { Row } from "../../core/rows.js";
import type { Game } from "../../study/game.js";
import { ARMOUR } from "./armour.js";
import { DIRTSIDE_WEAPONS, RANGES } from "./data.js";
import { modelName } from "./hit.js";
import { DIRTSIDE_RULEBOOK } from "./rulebook.js";
import { SHOT } from "./shot.js";

const weaponRows = (): Row[] =>
  DIRTSIDE_WEAPONS.flatMap((type) =>
    (type.models ? Object.keys(type.models).map((model) => modelName(type, model)) : [type.name]).map((name) => ({
      name,
      game: "dirtside",
      bands: RANGES.join(" "),
      chits: type.valid.join(" / "),
    })),
  );

export const DIRTSIDE: Game = { kinds: [ARMOUR, SHOT], rulebook: DIRTSIDE_RULEBOOK, lists: { weapons: weaponRows } };
