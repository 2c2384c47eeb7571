// The keys that only a Fleet Book ship has.
import { InputError } from "../../../../core/errors.js";
import { isNone, parseAmount, parseWhole, parseYesNo } from "../../../../core/values.js";
import { quoted } from "../../../../core/words.js";
import type { Entry } from "../../../../input/entry.js";
import { count, YES_NO } from "../../../../input/fields.js";
import { described, later, listOf, oneOf, record, refined, scalar, skippingBlanks } from "../../../../input/shape.js";
import { POINTS } from "../../../../study/definitions/prices.js";
import type { Edition } from "../../rules/ships/edition.js";
import type { Magazine } from "../../rules/ships/fleet-book-hull.js";
import type { FleetBookSpec } from "../../rules/ships/spec.js";

const MOST_LAYERS = 10;
const MOST_BALANCE = 10_000_000;

const LAYERS = refined(
  listOf(
    scalar((text) => (isNone(text) ? 0 : parseWhole(text, 0, "boxes"))),
    /(?<=\d)\s*[,;/ ]\s*(?=\d)/,
  ),
  (layers) => {
    if (layers.length > MOST_LAYERS) throw new InputError(`give ${MOST_LAYERS} layers at most.`);
    return layers;
  },
);

/** Below nought it is a saving, as for a gun that takes its arcs from a turret. */
const BALANCE = scalar((text) => parseAmount(text, -MOST_BALANCE, MOST_BALANCE));

const MOST_MAGAZINES = 20;
const MOST_SALVOS = 1000;

function parseMagazine(text: string): Magazine[] {
  if (isNone(text) || text === "0") return [];
  const [, salvos, extended] = /^(\d+)(?:\.0+)? ?(extended(?:[ -]range)?|er)? ?(?:salvoe?s?)?$/i.exec(text) ?? [];
  if (salvos) return [{ salvos: parseWhole(salvos, 1, MOST_SALVOS), isExtended: extended !== undefined }];
  throw new InputError(`${quoted(text)} is not a magazine. Give its salvos, such as 4 or 4 extended.`);
}

const MAGAZINES = refined(listOf(scalar(parseMagazine), /[,;+]/), (lists) => {
  if (lists.length > MOST_MAGAZINES) throw new InputError(`give ${MOST_MAGAZINES} magazines at most.`);
  return lists.flat();
});

/** Any beyond the first are spares. */
const SHROUDS = scalar((text) =>
  /^\d+$/.test(text) ? parseWhole(text, 0, MOST_LAYERS) : Number(!isNone(text) && parseYesNo(text)),
);

const FIELDS = {
  armour: described("Fleet Book: armour boxes, or a list of layers, innermost first", LAYERS),
  rows: described("Fleet Book: damage rows, 3 to 6 (default 4)", count(3, 6)),
  civilian: described("Fleet Book: whether it has a merchant's small crew", YES_NO),
  advanced_drive: described("Fleet Book: whether it pays for an advanced drive", YES_NO),
  orientation: described("Fleet Book: beta turns every arc 30° clockwise", oneOf(["alpha", "beta"] as const)),
  hangars: described("Fleet Book: hangars, which are never fewer than its fighter groups", count(0, 100)),
  bay_mass: described("Fleet Book: the mass of its holds and bays", POINTS),
  other_mass: described("Fleet Book: the mass of systems that have no key", BALANCE),
  other_points: described("Fleet Book: the points of systems that have no key", BALANCE),
  other_cpv: described("Fleet Book: their CPV (default other_points)", BALANCE),
  magazine: described(
    "Fleet Book: the salvos for its launchers, such as 4 or 4 extended, or a list of several",
    MAGAZINES,
  ),
  shroud: described("Fleet Book: whether it has a vapour shroud", SHROUDS),
  unplayed: described(
    "Fleet Book: what it carries that could affect a battle and is not played",
    refined(
      listOf(
        scalar((text) => text),
        /[,;]/,
      ),
      (things) => things.filter((thing) => !isNone(thing)),
    ),
  ),
  cpv: described(
    "Fleet Book: beside a cost, its price under cpv pricing. Otherwise it is computed",
    scalar((text) => (isNone(text) ? null : POINTS.read({ type: "text", text }, ""))),
  ),
};

export type FleetBookKey = keyof typeof FIELDS;
export const FLEET_BOOK_KEYS = Object.keys(FIELDS) as FleetBookKey[];

/** They are read once a ship is known to be the Fleet Book's, since a 2nd-edition spreadsheet may use these headings freely. */
export const UNREAD_FIELDS = Object.fromEntries(
  FLEET_BOOK_KEYS.map((key) => [key, later(FIELDS[key].schema)]),
) as Record<FleetBookKey, ReturnType<typeof later>>;

/** Those of these keys that the edition has. */
export function readEditionKeys(written: Partial<Record<FleetBookKey, Entry>>, { shipKeys }: Edition): FleetBookSpec {
  const pairs = shipKeys.flatMap((key) => (written[key] ? { key, value: written[key] } : []));
  return skippingBlanks(record(FIELDS)).read({ type: "map", pairs }, "");
}
