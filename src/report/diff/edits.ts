// What was edited between two runs, from the inputs that each one recorded.
import { distinct } from "../../core/lists.js";
import { capitalised, quoted, wordKey } from "../../core/words.js";

/** A side is undefined for something that was added or removed. */
export interface Edit {
  readonly path: readonly string[];
  readonly before?: string;
  readonly after?: string;
}

/** These say how a run is shown, and change no figure or verdict. */
const OF_SHOWING = ["kind", "charts", "tables", "labels", "method", "per", "rows", "columns", "metric"];

/** Whether it is to a definition, a claim or an option. The cells themselves show an edit to their settings. */
export const isOfRules = ({ path: [key] }: Edit): boolean => !["setup", "cases", "vary"].includes(key);

const isMap = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function shown(value: unknown): string {
  if (Array.isArray(value)) return value.map((it) => (isMap(it) ? `{${shown(it)}}` : shown(it))).join(", ");
  if (!isMap(value)) return `${value}`.trim().replace(/ *, */g, ", ");
  return Object.entries(value)
    .map(([key, inner]) => `${key}: ${isMap(inner) ? `{${shown(inner)}}` : shown(inner)}`)
    .join(", ");
}

/** Of a formula, only the lines that differ. */
function changedLines(before: string, after: string): Pick<Edit, "before" | "after"> {
  const [olds, news] = [before, after].map((it) => it.split("\n").map((line) => line.trim()));
  const only = (own: string[], other: string[]): string => own.filter((it) => !other.includes(it)).join("; ");
  const [gone, come] = [only(olds, news), only(news, olds)];
  return gone && come ? { before: gone, after: come } : { before: olds.join("; "), after: news.join("; ") };
}

function editsAt(path: readonly string[], before: unknown, after: unknown): Edit[] {
  // A sort that only one side has is told thing by thing.
  const isSort = path.length === 1 && isMap(before ?? after) && (before === undefined || after === undefined);
  if (isSort || (isMap(before) && isMap(after))) {
    const [olds, news] = [before, after].map(
      (side) => new Map(Object.entries(side ?? {}).map(([key, value]) => [wordKey(key), { key, value }])),
    );
    return distinct([...news.keys(), ...olds.keys()]).flatMap((key) => {
      const [was, is] = [olds.get(key), news.get(key)];
      return editsAt([...path, `${(is ?? was)?.key}`], was?.value, is?.value);
    });
  }
  const [was, is] = [before, after].map((it) => (it === undefined || it === null ? undefined : shown(it)));
  if (was === is) return [];
  return [{ path, ...(was && is ? changedLines(was, is) : { before: was, after: is }) }];
}

export function editsBetween(before: object, after: object): Edit[] {
  const [olds, news] = [before, after].map((inputs): Record<string, unknown> => {
    const { claims = [], ...rest } = inputs as Record<string, unknown>;
    // A claim is known by its words.
    const byWords = [claims].flat().flatMap((it) => (isMap(it) ? [[`${it.says}`, it]] : []));
    const kept = Object.entries(rest).filter(([key]) => !OF_SHOWING.includes(key));
    return { ...Object.fromEntries(kept), claims: Object.fromEntries(byWords) };
  });
  const edits = editsAt([], olds, news);
  // The verdicts tell of a claim that has come or gone.
  return edits.filter(({ path }) => path[0] !== "claims" || path.length > 2);
}

export function editText({ path, before, after }: Edit, labelOf = (name: string): string => name): string {
  const [sort, name, ...keys] = path;
  const what =
    sort === "claims"
      ? `In the claim ${quoted(name)}, ${keys.join(" ")}`
      : sort === "setup" && name
        ? capitalised(labelOf(name))
        : path.slice(sort === "vary" && name ? 1 : 0).join(".");
  const isThing = path.length === 2 && /: /.test(`${before ?? after}`);
  if (before === undefined) return isThing ? `${what} was added.` : `${what} was set to ${after}.`;
  return after === undefined ? `${what} was removed.` : `${what} changed from ${before} to ${after}.`;
}
