import { NAME_FIELDS } from "../../../../core/plain.js";
import type { Value, Values } from "../../../../core/rows.js";
import type { Odds } from "../../../../dice/odds/odds.js";
import { replayMeasures } from "../../../../dice/simulate/replay.js";
import { deviation, mean, median, probability } from "../../../../statistics/statistics.js";
import { facesOf, inPlural } from "../../../../study/contract/faces.js";
import type { Kind } from "../../../../study/contract/kind.js";
import type { CellSettings } from "../../../../study/settings/cell-settings.js";
import type { KindDescription } from "../../../../study/settings/description.js";
import { chanceMetric, factMetric, type Metric, meanMetric } from "../../../../study/settings/metrics.js";
import { whole } from "../../../../study/settings/settings.js";
import type { Cell } from "../../../../study/sweep/cells.js";
import { SHIPYARD } from "../../files/definitions/shipyard.js";
import { FLEET_BOOK } from "../../rules/fleet-book/edition.js";
import { ORDNANCE_RULINGS } from "../../rules/ordnance/rulings.js";
import { RULINGS } from "../../rules/rulings.js";
import { isFired } from "../../rules/ships/weapons.js";
import { creditsFor, editionDefaults, editionIn } from "../shared/editions.js";
import { otherReadings } from "../shared/readings.js";
import { salvoRulings } from "../shared/weapon-rulings.js";
import { measuresOf, mountsOf, resolveSalvo, salvoOf } from "./cell.js";
import { SALVO_SETTINGS as SETTINGS } from "./settings.js";

const OF_JACKPOTS = ["p_jackpot", "jackpot_at", "jackpot"];

/** Armour and rerolls change what there is to show, and a jackpot is shown only where it means something. */
function fittedTo(cells: readonly Cell[]): Partial<KindDescription> {
  const hasRerolls = cells.some(({ settings }) => settings.armour !== null);
  const armoured = cells.some(({ settings }) => settings.armour);
  const unsaid = cells.some(({ facts }) => facts.has_jackpot) ? [] : OF_JACKPOTS;
  const said = (names: readonly string[] = []): string[] => names.filter((name) => !unsaid.includes(name));
  const [first, ...others] = said(SALVO.headline);
  const headline = [first, ...(armoured ? ["mean_hull"] : []), ...(hasRerolls ? ["mean_penetrating"] : []), ...others];
  const [damage, ...rest] = SALVO.measures;
  const measures = [{ ...damage, noted: said(damage.noted), hasLongTail: hasRerolls }, ...rest];
  return { headline, main: headline, unsaid, measures };
}

const hasFighters = (hulls: readonly Value[], abilities: readonly Value[]): boolean =>
  hulls.includes("fighter") || abilities.some((ability) => ability !== "none");

/** Both editions have a fighter group. It is the Fleet Book's, unless it comes with a weapon that only the other has. */
function editionFor(given: CellSettings): Values {
  const weapons = given.get(SETTINGS.weapons).map(({ weapon }) => weapon);
  const { fleetBookWeapons } = given.catalog.from(SHIPYARD);
  const isFleetBook = weapons.some(({ group }) => group) && weapons.every(({ name }) => fleetBookWeapons.exactly(name));
  return isFleetBook ? FLEET_BOOK.defaults : editionDefaults([], weapons);
}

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
    "--weapons missile-salvo,fighter-group --pds 0..4",
    "--weapons 3B --hull escort,cruiser,capital --screens 0..3 --rows hull --columns screens",
  ],
  form: {
    title: "Salvo",
    main: ["weapons", "range", "crew", "firecons", "hull", "screens", "rules"],
    opening: { weapons: "A+3B", range: "14", crew: "veteran", firecons: "2", hull: "capital", screens: "2" },
    leading: ["rules"],
    openingsFor: () => [{ weapons: "A+3B" }, { weapons: "beam3 + 2 beam2" }],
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
    hasFighters([given.get(SETTINGS.hull)], [given.get(SETTINGS.ability)]) ? { rules: "classic" } : editionFor(given),
  alternatives: otherReadings([SETTINGS.attacker, SETTINGS.defender]),
  resolve: resolveSalvo,
  rulings: (cells) => [
    ...salvoRulings(
      cells.all.map((cell) => {
        const given = cells.settingsOf(cell);
        return {
          weapons: mountsOf(given).flatMap(({ weapon }) => (isFired(weapon) ? weapon : [])),
          rules: given.get(SETTINGS.rules),
        };
      }),
    ),
    ...(cells.valuesOf("pds").some((pds) => pds !== null) ? ORDNANCE_RULINGS.salvo : []),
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
