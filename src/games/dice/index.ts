import type { Game } from "../../study/contract/game.js";
import { FORMULAS } from "../../study/definitions/formulas.js";
import { OPPOSED } from "./opposed.js";
import { ROLL } from "./roll.js";

/** Dice that belong to no one game. */
export const DICE: Game = {
  title: "Any dice",
  kinds: [OPPOSED, ROLL],
  section: FORMULAS,
  lists: {
    formulas: (catalog) =>
      catalog
        .from(FORMULAS)
        .values()
        .map(({ name, text }) => ({ name, formula: text })),
  },
};
