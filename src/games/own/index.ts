import { Names } from "../../core/words.js";
import type { GameFamily } from "../../skirmish/units/game.js";
import { checkNames } from "../../study/definitions/definitions.js";
import { OWN_FORMULAS } from "../../study/definitions/formulas.js";
import { OwnGame } from "./game.js";
import { OWN_GAMES } from "./keys.js";

/** The games that designers write for themselves. */
export const OWN: GameFamily = {
  definables: [OWN_GAMES],
  games(definitions, warn) {
    const formulas = Names.of("formula", definitions.of(OWN_FORMULAS));
    return checkNames(definitions.of(OWN_GAMES), new Names("game"), warn).map(
      (definition) => new OwnGame(definition, (text) => formulas.exactly(text)?.value),
    );
  },
};
