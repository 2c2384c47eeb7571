// The ships, units and weapons that a scenario asks to have on its sheet.
import { InputError, whileReading } from "../../core/errors.js";
import { distinct } from "../../core/lists.js";
import type { Row } from "../../core/rows.js";
import { Names } from "../../core/words.js";
import { profilesOf } from "../contract/game.js";
import type { Scenario } from "../load/scenario.js";

const TOPICS = { roster: ["ships", "units"], profiles: ["weapons"] };

/** The rows that `roster` or `profiles` names, in its order. `all` is everything of that sort that the user has defined. */
export function rowsListed({ options, games, catalog, definitions }: Scenario, option: keyof typeof TOPICS): Row[] {
  const asked = options[option] ?? [];
  if (asked.length === 0) return [];
  const topics = TOPICS[option];
  const all = topics.flatMap((topic) => profilesOf(games, topic, catalog).flat());
  const known = Names.words(topics[0].slice(0, -1), distinct(all.map(({ name }) => `${name}`)));
  const own = definitions
    .written()
    .flatMap(({ noun, things }) => (topics.includes(`${noun}s`) ? Object.keys(things) : []));
  const names = asked.flatMap(({ value, place }) =>
    (/^all$/i.test(value) && !known.exactly(value) ? own : [value]).map((name) =>
      whileReading(option, place, () => known.get(name)),
    ),
  );
  if (names.length === 0)
    throw new InputError(`${option}: you have defined no ${topics[0]}, so name those to list.`, asked[0].place);
  return distinct(names).flatMap((name) => all.filter((row) => row.name === name));
}
