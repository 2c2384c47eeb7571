import type { Row } from "../../core/rows.js";
import type { Game } from "../../study/contract/game.js";
import { ARMOUR } from "./questions/armour.js";
import { SHOT } from "./questions/shot.js";
import { DIRTSIDE_WEAPONS, RANGES } from "./rules/data.js";
import { modelName } from "./rules/hit.js";
import { DIRTSIDE_RULEBOOK } from "./rules/rulebook.js";

const weaponRows = (): Row[] =>
  DIRTSIDE_WEAPONS.flatMap((type) =>
    (type.models ? Object.keys(type.models).map((model) => modelName(type, model)) : [type.name]).map((name) => ({
      name,
      game: "dirtside",
      bands: RANGES.join(" "),
      chits: type.valid.join(" / "),
    })),
  );

export const DIRTSIDE: Game = {
  title: "Dirtside II",
  kinds: [ARMOUR, SHOT],
  rulebook: DIRTSIDE_RULEBOOK,
  lists: { weapons: weaponRows },
};
