import { described, mapOf, record, SCALAR, sentence, suggesting } from "../../input/shape.js";
import { GAME_DEFAULTS } from "../../skirmish/units/settings.js";
import type { Definable } from "../../study/definitions/definitions.js";
import { SOURCE } from "../../study/definitions/formulas.js";
import { WORD } from "../../study/definitions/options.js";

const VALUE = { ...WORD, schema: SCALAR };

/** Each is read as its setting is, once the game is built. */
const DEFAULTS = Object.fromEntries(
  GAME_DEFAULTS.map(({ name, help, words }) => [
    name,
    described(`This game's default. ${help}`, words ? { ...WORD, schema: suggesting(words) } : VALUE),
  ]),
);

const GAME = record(
  {
    name: sentence,
    description: sentence,
    stats: described("Its units' stats, each with its default: a whole number, a word or a die size", mapOf(VALUE)),
    params: described("Values for the formulas' params, by name", mapOf(VALUE)),
    attack: described("One attack, as a formula. It may give damage, my.STAT and target.STAT", SOURCE),
    upkeep: described("What each unit does at the end of a turn. It may give flees and my.STAT", SOURCE),
    cost: described("A unit's points, as a formula of my.STAT", { ...SOURCE, schema: SCALAR }),
    ...DEFAULTS,
  },
  ["attack"],
);

export type WrittenGame = ReturnType<typeof GAME.read>;

export const OWN_GAMES: Definable<WrittenGame> = {
  key: "games",
  noun: "game",
  description: "Your own games, by name",
  shape: GAME,
};
