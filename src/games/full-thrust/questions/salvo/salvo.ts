import { attempt, Forbidden, InputError } from "../../../../core/errors.js";
import { repeated } from "../../../../core/lists.js";
import { NAME_FIELDS } from "../../../../core/plain.js";
import type { Value, Values } from "../../../../core/rows.js";
import { exactOdds } from "../../../../dice/exact/exact.js";
import type { Odds } from "../../../../dice/odds/odds.js";
import { showDie, showDieOrNone } from "../../../../dice/roll/die.js";
import { beats, type Measures } from "../../../../dice/roll/roll.js";
import { replayMeasures } from "../../../../dice/simulate/replay.js";
import { deviation, mean, median, probability } from "../../../../statistics/statistics.js";
import { facesOf, inPlural } from "../../../../study/contract/faces.js";
import type { Kind, Resolved } from "../../../../study/contract/kind.js";
import type { CellSettings } from "../../../../study/settings/cell-settings.js";
import type { KindDescription } from "../../../../study/settings/description.js";
import { chanceMetric, factMetric, type Metric, meanMetric } from "../../../../study/settings/metrics.js";
import { whole } from "../../../../study/settings/settings.js";
import type { Cell } from "../../../../study/sweep/cells.js";
import { rollOf } from "../../../../study/sweep/trial.js";
import { checkWeapon } from "../../rules/fire/check-weapon.js";
import {
  batteryAt,
  type Fire,
  fighterRules,
  fireMeasures,
  fireRuleOf,
  inDealingOrder,
  mostDamage,
  showSalvos,
} from "../../rules/fire/fire.js";
import { pastArmour } from "../../rules/fire/fleet-book.js";
import { hullOdds } from "../../rules/fire/hull-odds.js";
import { diceIn, type Target } from "../../rules/fire/rule.js";
import { commit } from "../../rules/fire/salvo.js";
import { TOO_PENETRATING } from "../../rules/fire/wounds.js";
import { mostScreensUnder } from "../../rules/ruleset.js";
import { RULINGS } from "../../rules/rulings.js";
import { FIGHTER, modifierOf } from "../../rules/second-edition/fighters.js";
import type { Mount } from "../../rules/ships/weapons.js";
import { creditsFor, editionDefaults, editionIn, weaponUnder } from "../shared/editions.js";
import { otherReadings } from "../shared/readings.js";
import { salvoRulings } from "../shared/weapon-rulings.js";
import { SALVO_SETTINGS as SETTINGS } from "./settings.js";
import { unusedInSalvo } from "./unused.js";

/** Unless the user says otherwise, a jackpot is at least this share of the most that the weapons could do. */
const JACKPOT = 0.75;

const mountsOf = (given: CellSettings): Mount[] =>
  given.get(SETTINGS.weapons).map((mount) => ({ ...mount, weapon: weaponUnder(given, mount.weapon) }));

function salvoOf(given: CellSettings): { fire: Fire; shown: Values; facts: Resolved["facts"] } {
  const rules = given.get(SETTINGS.rules);
  const attacker = given.get(SETTINGS.attacker);
  const crew = given.maybe(SETTINGS.crew) ?? attacker.crew;
  const beam = given.maybe(SETTINGS.beam) ?? attacker.beam;
  const ecm = given.maybe(SETTINGS.ecm);
  const target: Target = {
    hull: given.get(SETTINGS.hull),
    screens: given.get(SETTINGS.screens),
    ecm: ecm === undefined ? given.get(SETTINGS.defender).ecm : ecm,
    rear: given.get(SETTINGS.rear),
    coasting: given.get(SETTINGS.coasting),
  };
  if (target.screens > mostScreensUnder(rules))
    throw new Forbidden(`screens stop at level ${mostScreensUnder(rules)} under ${rules.name} rules`);
  const atFighter = target.hull === "fighter";
  const ability = given.get(SETTINGS.ability);
  if (atFighter || ability !== "none") fighterRules(rules);

  // One salvo keeps the order as typed, which `--rolled` goes by. It can make no difference until there is a deal.
  const typed = mountsOf(given);
  const mounts = given.get(SETTINGS.salvos) > 1 ? inDealingOrder(typed, rules) : typed;
  const batteries = mounts.flatMap(({ weapon, count }) => {
    const battery = batteryAt(weapon, given.get(SETTINGS.range), beam, rules);
    return battery ? repeated(count, battery) : [];
  });
  const firecons = given.maybe(SETTINGS.firecons);
  const commitments = commit(batteries, given.get(SETTINGS.salvos), firecons);
  // Dice that share nothing are thrown together, so that torpedoes keep their typed place too.
  const isOneThrow = fireRuleOf(rules).dieByDie && given.get(SETTINGS.salvos) === 1 && commitments.length > 1;
  const thrown = isOneThrow ? [{ ...commitments[0], batteries }] : commitments;
  const boxes = given.maybe(SETTINGS.boxes) ?? (atFighter ? FIGHTER.boxes : null);
  const fire: Fire = {
    fire: rules.fire,
    salvos: thrown.map((commitment) => fireRuleOf(rules).aim(commitment, crew, target, rules)),
    modifier: ability === "none" ? 0 : modifierOf([ability], atFighter),
    armour: editionIn(given).hasArmour ? given.get(SETTINGS.armour) : undefined,
    fighter: atFighter && boxes ? { boxes, lostOn: rules.fighterCheck.lostOn } : undefined,
  };
  const jackpot = given.maybe(SETTINGS.jackpot) ?? Math.max(1, Math.ceil(JACKPOT * mostDamage(fire)));
  const shown = {
    crew,
    firecons: firecons ?? Math.max(1, commitments.length),
    beam: showDie(beam),
    ecm: showDieOrNone(target.ecm),
    boxes,
    jackpot,
    armour: fire.armour ?? null,
    weapon_dice: diceIn(batteries),
  };
  return { fire, shown, facts: { boxes, jackpot_at: jackpot } };
}

/** Under the Fleet Book there is also `hull`: what gets past the armour. */
function measuresOf(fire: Fire): Measures {
  const measures = fireMeasures(fire);
  const { damage, penetrating } = measures;
  if (fire.armour === undefined || !penetrating) return measures;
  // Only a formula can get this wrong. One that is too big for exact odds is judged by its bounds.
  if (!fireRuleOf(fire).dieByDie) {
    const excess = attempt(() => exactOdds(beats(penetrating, damage)).weights[1]);
    if (excess ?? penetrating.high > damage.high) throw new InputError(TOO_PENETRATING);
  }
  return { ...measures, hull: pastArmour(measures, fire.armour) };
}

function shortcutsFor(fire: Fire): Record<string, Odds> {
  const hull = hullOdds(fire);
  return hull ? { hull } : {};
}

/** Armour and rerolls change what there is to show. */
function fittedTo(cells: readonly Cell[]): Partial<KindDescription> {
  if (cells.every(({ settings }) => settings.armour === null)) return {};
  const [first, ...others] = SALVO.headline;
  const armoured = cells.some(({ settings }) => settings.armour);
  return {
    headline: [first, ...(armoured ? ["mean_hull"] : []), "mean_penetrating", ...others],
    measures: SALVO.measures.map((it) => (it.name === "damage" ? { ...it, hasLongTail: true } : it)),
  };
}

function resolve(given: CellSettings): Resolved {
  const { fire, shown, facts } = salvoOf(given);
  for (const { weapon } of mountsOf(given))
    checkWeapon(weapon, given.get(SETTINGS.rules), [given.get(SETTINGS.screens)], given.get(SETTINGS.range));
  const modified = fire.modifier ? `; ${fire.modifier > 0 ? "+1" : "-1"} on one die` : "";
  return {
    settings: { ...given.values, ...shown },
    dice: fire.salvos.length ? showSalvos(fire) + modified : "no weapon in range",
    facts,
    trial: { ...rollOf(fire, measuresOf), shortcuts: () => shortcutsFor(fire) },
    unused: unusedInSalvo(given),
  };
}

const hasFighters = (hulls: readonly Value[], abilities: readonly Value[]): boolean =>
  hulls.includes("fighter") || abilities.some((ability) => ability !== "none");

const HITS = { name: "hits", label: "hits" };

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
  examples: [
    "--weapons A+3B --range 14 --crew veteran --firecons 2 --hull capital --screens 2",
    "--weapons 1..20C --rules fma,classic --method simulate --trials 5e6 --format csv",
    "--weapons 2B --hull fighter --ability interceptor",
    "--weapons 3B --hull escort,cruiser,capital --screens 0..3 --rows hull --columns screens",
  ],
  form: {
    title: "Salvo",
    main: ["weapons", "range", "crew", "firecons", "hull", "screens", "rules"],
    opening: { weapons: "A+3B", range: "14", crew: "veteran", firecons: "2", hull: "capital", screens: "2" },
  },
  credits: creditsFor,
  fittedTo,
  settings: Object.values(SETTINGS),
  traits: [
    {
      ...whole("weapon_dice", "The number of weapon dice in range", 0, "dice"),
      from: ["weapons", "range"],
      isSize: true,
    },
  ],
  metrics: [
    meanMetric("mean", "mean damage", "damage"),
    {
      ...ofDamage("sd", "swing in damage", deviation),
      meaning: "how far a salvo typically lands from its mean (the standard deviation)",
    },
    {
      ...ofDamage("cv", "swing for its size", (damage) => {
        const average = mean(damage, 0).value;
        return average > 0 ? deviation(damage) / average : undefined;
      }),
      meaning: "the swing in damage (its standard deviation) divided by the mean damage",
    },
    { ...ofDamage("median", "median damage", median), whole: true },
    meanMetric("minor", "mean minor hits", "minor"),
    meanMetric("major", "mean major hits", "major"),
    chanceMetric("p_zero", "chance of no damage", "damage", (damage) => damage === 0),
    {
      name: "p_jackpot",
      label: "chance of a jackpot",
      type: "probability",
      threshold: {
        fact: "jackpot_at",
        setting: "jackpot",
        event: "a jackpot",
        unit: "damage",
        caution:
          "By default it rises with the most that the weapons could do, so bigger hits can make jackpots look rarer.",
      },
      read: ({ odds, trials, facts }) =>
        probability(odds.damage as Odds, trials, (it) => it >= (facts.jackpot_at as number)),
    },
    factMetric("jackpot_at", "least damage for a jackpot"),
    {
      name: "p_kill",
      label: "chance of a kill",
      hint: "Give the target's boxes.",
      type: "probability",
      read({ odds, trials, facts: { boxes } }) {
        if (odds.kill) return probability(odds.kill, trials, (killed) => killed === 1);
        return boxes === null
          ? undefined
          : probability((odds.hull ?? odds.damage) as Odds, trials, (damage) => damage >= boxes);
      },
    },
    {
      ...meanMetric("mean_penetrating", "mean penetrating damage", "penetrating"),
      meaning: "the part of the damage that skips armour",
      hint: "Only Fleet Book rules have it.",
    },
    { ...meanMetric("mean_hull", "mean damage past the armour", "hull"), hint: "Only Fleet Book rules have it." },
  ],
  headline: ["mean", "sd", "p_zero", "p_jackpot", "jackpot_at", "p_kill"],
  measures: [
    { name: "damage", label: "damage", noted: ["p_zero", "p_jackpot"] },
    HITS,
    { name: "major", label: "major hits" },
  ],
  loneCharts: { after: [HITS] },
  banded: [{ setting: "range", edges: (given) => mountsOf(given).flatMap(({ weapon }) => weapon.bands) }],
  labelFields: NAME_FIELDS,
  methods: ["exact", "simulate"],
  trials: 1_000_000,
  defaultsFor: (given): Values =>
    hasFighters([given.get(SETTINGS.hull)], [given.get(SETTINGS.ability)])
      ? { rules: "classic" }
      : editionDefaults(
          [],
          given.get(SETTINGS.weapons).map(({ weapon }) => weapon),
        ),
  alternatives: otherReadings([SETTINGS.attacker, SETTINGS.defender]),
  resolve,
  rulings: (cells) => [
    ...salvoRulings(
      cells.all.map((cell) => {
        const given = cells.settingsOf(cell);
        return { weapons: mountsOf(given).map(({ weapon }) => weapon), rules: given.get(SETTINGS.rules) };
      }),
    ),
    ...(hasFighters(cells.valuesOf("hull"), cells.valuesOf("ability")) ? RULINGS.fighter : []),
  ],
  usualMetric: (cells) => (cells.all.every((cell) => cell.facts.boxes !== null) ? "p_kill" : undefined),
  score(given, thrown) {
    const { kill: _needsChecks, ...measures } = measuresOf(salvoOf(given).fire);
    const {
      minor = null,
      major = null,
      damage,
      hits = null,
      ...pastTheArmour
    } = replayMeasures(measures, facesOf(inPlural(inPlural(thrown, "weapons"), "rerolls")));
    return {
      minor,
      major,
      damage,
      hits,
      ...(editionIn(given).hasArmour && {
        penetrating: pastTheArmour.penetrating,
        hull_damage: pastTheArmour.hull,
      }),
    };
  },
};
