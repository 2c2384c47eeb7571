// A tuning's values, as changes to the user's files that give the very figures that the tuning showed.
import type { Row } from "../../core/rows.js";
import { wordKey } from "../../core/words.js";
import { GAMES } from "../../games/index.js";
import { pairsIn } from "../../input/entry.js";
import type { Catalog } from "../../study/definitions/catalog.js";
import { parsePath } from "../../study/definitions/paths.js";
import { priceListOf } from "../../study/definitions/prices.js";
import type { Result } from "../../study/run/run.js";
import type { Change } from "../protocol.js";

const COST = "cost";

export const rowsOf = (key: string, catalog: Catalog): Row[] =>
  GAMES.flatMap(({ lists }) => lists?.[key]?.(catalog) ?? []);

export const pointsIn = ({ cost, points = cost }: Row): number | undefined =>
  typeof points === "number" ? points : undefined;

/**
 * A tuning moves a price that was set by hand, by what the changes are worth. An edit to the definition would not.
 * A price that is more than one `cost` has no value here.
 */
function movedPrices({ scenario: { definitions, catalog }, cells }: Result) {
  return definitions.definables.flatMap((definable) => {
    const { key, sheet } = definable;
    if (!sheet) return [];
    const [today, tuned] = [catalog, cells.catalog].map(
      (it) => new Map(rowsOf(key, it).map((row) => [wordKey(`${row.name}`), pointsIn(row)])),
    );
    const listed = priceListOf(definitions, key)?.value.map((it) => wordKey(it.key)) ?? [];
    const own = new Map(definitions.of(definable).map((it) => [wordKey(it.name), it]));
    return [...today].flatMap(([name, before]) => {
      const [thing, after] = [own.get(name), tuned.get(name)];
      const cost = (thing?.value as { cost?: number | null } | undefined)?.cost;
      const [keys, isListed] = [pairsIn(thing?.entry).map((it) => wordKey(it.key)), listed.includes(name)];
      if (before === after || !(cost || isListed || keys.includes("points"))) return [];
      // Points may be the cost times a crew's or a race's multiplier.
      const scaled = cost && before && after && Number(((cost * after) / before).toPrecision(12));
      const isOnlyPrice = keys.includes(COST) && !keys.includes("cpv") && !isListed;
      return { name: `${key}.${thing?.name}.${COST}`, value: isOnlyPrice && scaled ? `${scaled}` : "" };
    });
  });
}

export function changesOf(result: Result): Change[] {
  const { definitions } = result.scenario;
  const values = Object.entries(result.analysisPages?.tuned ?? {}).map(([name, value]) => ({
    name,
    value: `${value}`,
  }));
  if (values.length === 0) return [];
  const placed = ({ name, value }: Change): Change => {
    // An earlier tuned value would win over the definition.
    const isPlain = name.includes(".") && !definitions.tuned.some(({ key }) => wordKey(key) === wordKey(name));
    if (!isPlain) return { name, value };
    const { definable, thing, keys } = parsePath(name, definitions);
    return { name, value, file: thing.place?.file, path: [definable.key, thing.name, ...keys] };
  };
  const moved = movedPrices(result).filter(({ name }) => !values.some((it) => it.name === name));
  // Under `tuned`, the values move those prices by themselves.
  if (moved.some(({ value }) => !value || definitions.tuned.length > 0)) return values;
  return [...values.map(placed), ...moved.map((it) => ({ ...placed(it), follows: true }))];
}
