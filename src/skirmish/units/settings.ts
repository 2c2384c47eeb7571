// The settings of a skirmish that every game has. A game may give its own default for any of them.
import { allOf, breaksAtSetting, sided } from "../../balance/sides/settings.js";
import { InputError } from "../../core/errors.js";
import { withinLimit } from "../../core/limits.js";
import { parseInches } from "../../core/values.js";
import { quoted } from "../../core/words.js";
import { explained, type Setting, whole, words } from "../../study/settings/settings.js";
import { FIRE_ORDERS, FIRSTS, TACTICS, TARGETINGS } from "../engine/setup.js";

export const wholeInches = (name: string, help: string, least: number, fallback: number): Setting<number> => ({
  ...whole(name, help, least, "field", fallback),
  say: (value) => `${value}"`,
  read(text) {
    const inches = withinLimit("field", parseInches(text));
    if (Number.isInteger(inches) && inches >= least) return inches;
    throw new InputError(`${quoted(text)} is not accepted. Use whole inches, ${least} or more.`);
  },
});

/** In the order of their columns. */
export const FIELD = {
  range: { ...wholeInches("range", "The inches between the sides at the start", 1, 24), phrase: "from %" },
  depth: wholeInches("depth", "The inches that a side may fall back behind its start", 0, 12),
  fire: {
    ...explained(words("fire", "The order of fire within a step", FIRE_ORDERS, "alternate"), {
      alternate: "the sides take turns, a group at a time",
      sides: "all of the first side go, and then all of the other",
      simultaneous: "all move, and then all attack, even those that are lost in that step",
    }),
    phrase: "with # set to %",
  },
  first: {
    ...explained(words("first", "The side that starts each step", FIRSTS, "coin"), {
      coin: "a coin is tossed once a turn",
      red: "red starts every step",
      blue: "blue starts every step",
      fewer: "the side with fewer groups starts, and a coin settles a tie",
    }),
    phrase: "with # set to %",
  },
  group: { ...whole("group", "The most like units that go together", 1, "units", 1), phrase: "in groups of %" },
  turnLimit: whole("turn_limit", "Turns before a stalemate", 1, "turns", 50),
};

export const PLAYERS = {
  tactics: sided(
    explained(words("tactics", "How it moves", TACTICS, "best"), {
      best: "a side closes, stands or keeps its distance, whichever wins most against this enemy",
      advance: "every unit always makes its full move at the nearest enemy",
      hold: "no unit ever moves",
    }),
  ),
  targeting: sided(
    explained(words("targeting", "How it picks its targets", TARGETINGS, "threat"), {
      threat: "each attack goes where it does most for its side",
      weakest: "each attack goes to the enemy with least hp left",
      "in-order": "attacks take the enemy in the order of its list",
      random: "each attack goes to any enemy that it could change",
      cheapest: "each attack goes to the cheapest enemy, as if its owner picked the casualties",
    }),
  ),
  breaksAt: sided(
    breaksAtSetting("The share of its points, or else of its units, whose loss breaks a side, such as 50%"),
  ),
};

export const GAME_DEFAULTS: readonly Setting[] = [
  ...Object.values(FIELD),
  ...Object.values(PLAYERS).flatMap((setting) => allOf<unknown>(setting)),
];
