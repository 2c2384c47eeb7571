// A scenario's settings and options as a form's pairs, and back into its text.
import { distinct } from "../../core/lists.js";
import { baseName } from "../../study/load/host.js";
import type { Pairs } from "../protocol.js";
import { lineOf, outlineOf, type Part, type Path, partAt, textsIn, withValue } from "./outline.js";

/** The options that a form has controls for. */
export const FORM_OPTIONS = ["trials", "seed", "against", "solve", "rows", "columns", "metric"];

export const nameOfKey = (key: string): string => key.toLowerCase().replace(/[ -]+/g, "_");

export const textsOf = (pairs: Pairs, name: string): string[] =>
  pairs.flatMap(([key, text]) => (key === name ? text : []));

/** Gives one name these texts, in its old place. None leaves it at its default. */
export function withTexts(pairs: Pairs, name: string, ...texts: readonly string[]): Pairs {
  const at = pairs.findIndex(([key]) => key === name);
  const others = pairs.filter(([key]) => key !== name);
  return others.toSpliced(at < 0 ? others.length : at, 0, ...texts.map((text) => [name, text] as const));
}

/** A map such as `{rules: classic}`, or the same as text. */
const equationsIn = (part: Part | undefined): string[] =>
  part?.type === "map" ? part.items.map(({ key, part }) => `${key}=${textsIn(part)}`) : textsIn(part);

/** The paths under `vary` or `tune`, each with its values. */
export const pathsIn = (part: Part | undefined): Pairs =>
  equationsIn(part).map((text) => {
    const [path, ...values] = text.split("=");
    return [path.trim(), values.join("=").trim()];
  });

/** A setting that was given a list has a pair for each value. Empty when the text is not a scenario's. */
export function pairsOfScenario(text: string): Pairs {
  const file = outlineOf(text);
  const setup = (partAt(file, "setup")?.items ?? []).flatMap(({ key, part }) =>
    (part.type === "map" ? [equationsIn(part).join("; ")] : textsIn(part)).map(
      (value) => [nameOfKey(key), value] as const,
    ),
  );
  const options = FORM_OPTIONS.flatMap((name): Pairs => {
    const part = partAt(file, name);
    return part ? [[name, equationsIn(part).join(", ")]] : [];
  });
  return [...setup, ...options, ...pathsIn(partAt(file, "vary"))];
}

export function withPath(text: string, key: string, path: string, values: string | undefined): string {
  const old = partAt(outlineOf(text), key);
  const asMap = old && old.type !== "map" ? withValue(text, [key], Object.fromEntries(pathsIn(old))) : text;
  return withValue(asMap, [key, path], values);
}

/** Only what differs is written. `verbatim` names the settings in which a comma does not make a list. */
export function withPairs(text: string, pairs: Pairs, verbatim: readonly string[]): string {
  const old = pairsOfScenario(text);
  return distinct([...old, ...pairs].map(([name]) => name)).reduce((now, name) => {
    const texts = textsOf(pairs, name);
    if (`${texts}` === `${textsOf(old, name)}` && texts.length > 0 === textsOf(old, name).length > 0) return now;
    if (name.includes(".")) return withPath(now, "vary", name, texts.length ? `${texts}` : undefined);
    if (FORM_OPTIONS.includes(name)) return withValue(now, [name], texts[0]);
    const values = verbatim.includes(name) ? texts : texts.flatMap((it) => it.split(","));
    return withValue(now, ["setup", name], values.length > 1 ? values : values[0]);
  }, text);
}

export const includesIn = (text: string): string[] => textsIn(partAt(outlineOf(text), "include")).map(baseName);

export function withIncludeRenamed(text: string, from: string, to: string): string {
  const part = partAt(outlineOf(text), "include");
  const paths: Path[] = part?.type === "list" ? part.items.map((_, at) => ["include", at]) : [["include"]];
  return paths
    .filter((path) => baseName(lineOf(partAt(outlineOf(text), ...path))) === from)
    .reduce((now, path) => withValue(now, path, to), text);
}

/** The file with only its definitions, of these sorts, and what they rest on. */
export const withoutStudy = (text: string, sorts: readonly string[]): string =>
  (outlineOf(text)?.items ?? [])
    .filter(({ key }) => ![...sorts, "version", "include", "tuned"].includes(nameOfKey(key)))
    .reduce((now, { key }) => withValue(now, [key], undefined), text);
