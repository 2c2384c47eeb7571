import { showDice } from "../../dice/die.js";
import { parseDice } from "../../dice/notation.js";
import { opposedHits } from "../../dice/opposed.js";
import type { Measures } from "../../dice/roll.js";
import { replayMeasures } from "../../engine/replay.js";
import { chanceMetric, type Kind, type Setting, type Values } from "../../study/kind.js";
import { facesOf } from "../../study/settings.js";

const diceSetting = (name: string, help: string): Setting => ({
  name,
  help,
  required: true,
  parse: (text) => showDice(parseDice(text), " "),
});

const measuresOf = ({ attack, defence }: Values): Measures => ({
  hits: opposedHits(parseDice(`${attack}`), parseDice(`${defence}`)),
});

export const OPPOSED: Kind = {
  name: "opposed",
  summary: "The odds of any opposed roll",
  settings: [
    diceSetting("attack", "The attacker's dice, apart by spaces, such as d8 2d10 d12+2"),
    diceSetting("defence", "The defender's dice; each attack die must beat the highest of them"),
  ],
  traits: [],
  metrics: [
    chanceMetric("p_none", "chance that no die beats", "hits", (hits) => hits === 0),
    chanceMetric("p_minor", "chance that one die beats", "hits", (hits) => hits === 1),
    chanceMetric("p_major", "chance that two or more beat", "hits", (hits) => hits >= 2),
  ],
  headline: ["p_none", "p_minor", "p_major"],
  measures: [{ name: "hits", label: "dice that beat the defence" }],
  trials: 1_000_000,
  resolver: () => (given) => {
    const dice = [given.attack, given.defence].map((side) => `${side}`.replace(/ /g, " + ")).join(" against ");
    return { settings: given, dice, facts: {}, key: dice, subject: () => ({ measures: measuresOf(given) }) };
  },
  score(given, _catalog, thrown) {
    const { hits } = replayMeasures(measuresOf(given), facesOf(thrown));
    return { hits, outcome: ["none", "minor"][hits] ?? "major" };
  },
};
