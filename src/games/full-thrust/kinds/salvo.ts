import { InputError } from "../../../core/errors.js";
import { limitOf } from "../../../core/limits.js";
import { groupBy, repeated, total } from "../../../core/lists.js";
import { isNone, parseWhole } from "../../../core/values.js";
import { showDie } from "../../../dice/die.js";
import { parseDie } from "../../../dice/notation.js";
import type { Odds } from "../../../engine/odds.js";
import { replayMeasures } from "../../../engine/replay.js";
import { chanceMetric, type Kind, type Metric, meanMetric, type Resolved, type Values } from "../../../study/kind.js";
import {
  BEAM,
  CREW,
  ECM,
  facesOf,
  inches,
  parseDieOrNone,
  raceNamed,
  raceSetting,
  remembered,
  rulesSetting,
  showDieOrNone,
  whole,
  words,
  yesNo,
} from "../../../study/settings.js";
import { deviation, mean, median, probability } from "../../../study/statistics.js";
import { FIGHTER, nudgeOf } from "../fighters/fighters.js";
import {
  batteryAt,
  type Fire,
  fighterRules,
  fireKey,
  fireMeasures,
  fireRuleOf,
  mostDamage,
  showSalvos,
} from "../fire/fire.js";
import { diceIn } from "../fire/rule.js";
import { commit } from "../fire/salvo.js";
import { type Crew, HULLS, type Hull, MOST_SCREENS } from "../ruleset.js";
import type { Ability } from "../ships/ship.js";
import { parseMounts, showMounts } from "../ships/weapons.js";
import { type Catalog, rulesetsFor } from "../shipyard.js";

/** A jackpot is at least this share of the most that the weapons could do. */
const JACKPOT = 0.75;

function parseWeapons(text: string, catalog: Catalog): string {
  const mounts = parseMounts(text, catalog.weapons);
  if (mounts.some((mount) => mount.arcs)) throw new InputError("a salvo has no arcs. List only the weapons that bear.");
  const byWeapon = [...groupBy(mounts, (mount) => mount.weapon)];
  return showMounts(byWeapon.map(([weapon, same]) => ({ weapon, count: total(same.map((it) => it.count)), arcs: "" })));
}

function salvoResolver(catalog: Catalog): (given: Values) => Resolved & { fire: Fire } {
  const rulesets = rulesetsFor(catalog, "full-thrust");
  const mountsOf = remembered((text) => parseMounts(text, catalog.weapons));
  const [beamOf, ecmOf] = [remembered(parseDie), remembered(parseDieOrNone)];
  const raceOf = remembered((name) => raceNamed(name, catalog));
  return (given) => {
    const rules = rulesets.get(given.rules as string);
    const attacker = raceOf(given.attacker);
    const crew = (given.crew ?? attacker.crew) as Crew;
    const beam = given.beam ? beamOf(given.beam) : attacker.beam;
    const ecm = given.ecm ? ecmOf(given.ecm) : raceOf(given.defender).ecm;
    const atFighter = given.hull === "fighter";
    if (atFighter || given.ability !== "none") fighterRules(rules);

    const batteries = mountsOf(given.weapons).flatMap(({ weapon, count }) => {
      const battery = batteryAt(weapon, given.range as number, beam, rules);
      return battery ? repeated(count, battery) : [];
    });
    const commitments = commit(batteries, given.salvos as number, given.firecons as number | undefined);
    const { hull, screens, rear, coasting } = given as {
      hull: Hull;
      screens: number;
      rear: boolean;
      coasting: boolean;
    };
    const boxes = (given.boxes ?? (atFighter ? FIGHTER.boxes : null)) as number | null;
    const fire: Fire = {
      fire: rules.fire,
      salvos: commitments.map((commitment) =>
        fireRuleOf(rules).aim(commitment, crew, { hull, screens, ecm, rear, coasting }, rules),
      ),
      nudge: nudgeOf([given.ability as Ability], atFighter),
      fighter: atFighter ? { boxes: boxes as number, lostOn: rules.fighterCheck.lostOn } : undefined,
    };
    const firecons = given.firecons ?? Math.max(1, commitments.length);
    const nudged = fire.nudge ? `; ${fire.nudge > 0 ? "+1" : "-1"} on one die` : "";
    return {
      fire,
      settings: {
        ...given,
        crew,
        firecons,
        beam: showDie(beam),
        ecm: showDieOrNone(ecm),
        boxes,
        weapon_dice: diceIn(batteries),
      },
      dice: batteries.length ? showSalvos(fire) + nudged : "no weapon in range",
      facts: { boxes, jackpot: Math.max(1, JACKPOT * mostDamage(fire)) },
      key: fireKey(fire),
      subject: () => ({ measures: fireMeasures(fire) }),
    };
  };
}

function ofDamage(name: string, label: string, figure: (damage: Odds) => number | undefined): Metric {
  return {
    name,
    label,
    type: "figure",
    read({ odds, trials }) {
      const value = figure(odds.damage as Odds);
      return value === undefined ? undefined : { value, trials };
    },
  };
}

export const SALVO: Kind = {
  name: "salvo",
  summary: "The odds of a Full Thrust salvo",
  settings: [
    { name: "weapons", help: "The weapons that fire, such as A+3B or 2PT", required: true, parse: parseWeapons },
    inches("range", "Range in inches", 12),
    rulesSetting("full-thrust", "fma, classic, fma-unshared or a ruleset of yours (classic with a fighter)", "fma"),
    CREW,
    { ...whole("firecons", "Fire controls committed, in all", 1, limitOf("dice")), defaultHelp: "one a salvo" },
    whole("salvos", "Salvos of beams", 1, limitOf("dice"), 1),
    words("hull", "The target's hull", HULLS, "cruiser"),
    whole("screens", `The target's screens, 0 to ${MOST_SCREENS}`, 0, MOST_SCREENS, 0),
    yesNo("rear", "The attack comes from the target's rear arc"),
    yesNo("coasting", "The target used no thrust"),
    BEAM,
    ECM,
    {
      name: "boxes",
      help: "The target's boxes left, for p_kill",
      defaultHelp: "none, or 5 for a fighter",
      parse: (text) => (isNone(text) ? null : parseWhole(text, 1, "boxes")),
      rank: Number,
    },
    raceSetting("attacker", "The attacker's race, which gives its beam die and crew"),
    raceSetting("defender", "The defender's race, which gives its ECM"),
    words("ability", "The attacking fighter's ability", ["none", "interceptor", "attack"], "none"),
  ],
  traits: [{ ...whole("weapon_dice", "The number of weapon dice in range", 0, "dice"), from: ["weapons", "range"] }],
  metrics: [
    meanMetric("mean", "mean damage", "damage"),
    ofDamage("sd", "swing (sd of damage)", deviation),
    ofDamage("cv", "swing for its size (sd / mean)", (damage) => {
      const average = mean(damage, 0).value;
      return average > 0 ? deviation(damage) / average : undefined;
    }),
    ofDamage("median", "median damage", median),
    meanMetric("minor", "mean minor hits", "minor"),
    meanMetric("major", "mean major hits", "major"),
    chanceMetric("p_zero", "chance of no damage", "damage", (damage) => damage === 0),
    {
      name: "p_jackpot",
      label: "chance of a jackpot",
      type: "probability",
      read: ({ odds, trials, facts }) =>
        probability(odds.damage as Odds, trials, (it) => it >= (facts.jackpot as number)),
    },
    {
      name: "p_kill",
      label: "chance of a kill",
      type: "probability",
      read({ odds, trials, facts: { boxes } }) {
        if (odds.kill) return probability(odds.kill, trials, (killed) => killed === 1);
        return boxes === null ? undefined : probability(odds.damage as Odds, trials, (damage) => damage >= boxes);
      },
    },
  ],
  headline: ["mean", "sd", "p_zero", "p_jackpot", "p_kill"],
  measures: [
    { name: "damage", label: "damage" },
    { name: "hits", label: "hits" },
    { name: "major", label: "major hits" },
  ],
  trials: 1_000_000,
  defaultsFor(values): Values {
    const fighters = values("hull").includes("fighter") || values("ability").some((ability) => ability !== "none");
    return fighters ? { rules: "classic" } : {};
  },
  resolver: salvoResolver,
  score(given, catalog, thrown) {
    const { kill: _needsChecks, ...measures } = fireMeasures(salvoResolver(catalog)(given).fire);
    const { minor = null, major = null, damage, hits } = replayMeasures(measures, facesOf(thrown));
    return { minor, major, damage, hits };
  },
};
