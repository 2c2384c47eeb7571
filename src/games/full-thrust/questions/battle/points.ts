import { designsIn, sayFleet } from "../../../../balance/sides/fleets.js";
import { meanOfSums } from "../../../../balance/sides/metrics.js";
import { SIDES, type SideName } from "../../../../balance/sides/sides.js";
import { distinct, groupBy, total } from "../../../../core/lists.js";
import { tidyPoints } from "../../../../core/values.js";
import { grouped, listed } from "../../../../core/words.js";
import type { Odds } from "../../../../dice/odds/odds.js";
import { type Estimate, tailsOf } from "../../../../statistics/statistics.js";
import type { CellSettings } from "../../../../study/settings/cell-settings.js";
import type { Sample } from "../../../../study/settings/metrics.js";
import type { Battle } from "../../battle/setup/battle.js";
import { priceGroupsOf } from "../../battle/setup/price-groups.js";
import { typedShips } from "../../battle/setup/simplify.js";
import { pairPlace } from "../../battle/terms.js";
import { SHIPYARD } from "../../files/definitions/shipyard.js";
import { sizeOf } from "../../rules/ships/fleets.js";
import { kitOf } from "../../rules/ships/kit.js";
import { unpricedIn } from "../../rules/ships/prices.js";
import type { Ship } from "../../rules/ships/ship.js";
import type { Weapon } from "../../rules/ships/weapons.js";
import { BATTLE_SETTINGS as SETTINGS } from "./settings.js";
import { priceFor, sideKit } from "./sides.js";

type Facts = Sample["facts"];

const groupFact = (side: SideName, group: number): string => `price_${side}_${group}`;

/** A side's points, and where its ships' prices differ, the mean price in each group. */
export function pointsFacts(given: CellSettings, side: SideName, asked: Battle<Ship, Weapon>, fought: Battle): Facts {
  const index = SIDES.indexOf(side);
  const { ships } = asked.sides[index];
  const price = priceFor(given, side);
  const byShip = new Map(distinct(ships).map((ship) => [ship, price(ship) ?? Number.NaN]));
  const prices = ships.map((ship) => byShip.get(ship) as number);
  const points = total(prices);
  const facts: Record<string, number | null> = { [`points_${side}`]: Number.isNaN(points) ? null : tidyPoints(points) };
  facts[`ships_${side}`] = ships.length;
  if (given.get(SETTINGS[side]).squadrons.some(({ isBudget }) => isBudget)) facts.has_budget = 1;
  if (Number.isNaN(points) || distinct(prices).length === 1) return facts;
  const groups = priceGroupsOf(fought, index, typedShips(asked, index));
  for (const [group, places] of groupBy(groups.keys(), (at) => groups[at]))
    facts[groupFact(side, group)] = total(places.map((at) => prices[at])) / places.length;
  return facts;
}

/** The sums over all trials of the points lost, and of their squares. */
function sumsOf({ odds, facts }: Sample, side: SideName, points: number): [number, number] {
  const prices: number[] = [];
  while (groupFact(side, prices.length) in facts) prices.push(facts[groupFact(side, prices.length)] as number);
  if (prices.length < 2) {
    const { weights } = odds[`losses_${side}`] as Odds;
    const sumOf = (power: number): number =>
      total(weights.map((trials, lost) => trials * ((lost * points) / (weights.length - 1)) ** power));
    return [sumOf(1), sumOf(2)];
  }
  const { weights } = odds[`price_groups_${side}`] as Odds;
  // A step is a ship more in its own group and in every later one.
  const worths = tailsOf(prices);
  const product = (a: number, b: number): number =>
    worths[a] * worths[b] * weights[pairPlace(prices.length, Math.max(a, b), Math.min(a, b))];
  return [
    total(prices.map((_, group) => worths[group] * weights[group])),
    total(prices.flatMap((_, a) => prices.map((_, b) => product(a, b)))),
  ];
}

/** The mean price of the ships that a side lost, with the interval that any other mean has. */
export function pointsLost(sample: Sample, side: SideName): Estimate | undefined {
  const { trials, facts } = sample;
  const most = facts[`points_${side}`];
  if (most === null) return undefined;
  return meanOfSums(sumsOf(sample, side, most), trials, most);
}

/** What the budgets of a mixed fleet buy, which its number of ships does not show; and the multipliers that are missing. */
export function pointsNotes(given: CellSettings, side: SideName): string[] {
  const fleet = given.get(SETTINGS[side]);
  const price = priceFor(given, side);
  const bought = (fleet.squadrons.length > 1 ? fleet.squadrons : [])
    .filter(({ isBudget }) => isBudget)
    .map((squadron) => {
      const each = price(squadron.unit) as number;
      const size = sizeOf(squadron, each);
      const ships = sayFleet(`${size > 1 ? `${size} ` : ""}${squadron.unit.name}`);
      return `${grouped(squadron.count)} points buy ${ships}, at ${grouped(each)}${size > 1 ? " each" : ""}.`;
    });
  const { multipliers } = given.catalog.from(SHIPYARD);
  const chosen = sideKit(given, side);
  const lacking = designsIn(fleet)
    .filter(({ points }) => points !== null)
    .map(({ own }) => unpricedIn(kitOf(own, chosen), multipliers))
    .filter((names) => names.length > 0)
    .map(
      (names) =>
        `The prices have no multiplier for ${listed(names, "or")}, so ${names.length > 1 ? "each" : "it"} counts as 1.`,
    );
  return [...bought, ...lacking];
}
