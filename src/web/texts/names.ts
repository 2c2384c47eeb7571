// Where a file names a ship or a unit, so that it can follow one that is renamed or removed.
import { wordKey } from "../../core/words.js";
import { outlineOf, type Part, type Path, partAt, withKey, withValue } from "./outline.js";

/** The name in a term such as `3..5 knight` or `200pts knight`. */
const NAME = /(?<=(?:^|[+,])\s*(?:\d[\d.]*\s*(?:pts\s+)?)?)(?!pts\s)\p{L}[^+,]*?(?=\s*(?:[+,]|$))/giu;

const leavesOf = (part: Part | undefined, path: Path): Path[] =>
  part?.type === "text" ? [path] : (part?.items ?? []).flatMap((it, at) => leavesOf(it.part, [...path, at]));

/** The values that may name a thing of this sort. A claim's words are the user's own, and are left alone. */
function placesIn(text: string, sort: string): Path[] {
  const file = outlineOf(text);
  const inEach = (key: string, isWanted: (key: string, part: Part) => boolean): Path[] =>
    (partAt(file, key)?.items ?? []).flatMap(({ part }, at) =>
      part.items.flatMap((it) => (isWanted(it.key, it.part) ? leavesOf(it.part, [key, at, it.key]) : [])),
    );
  return [
    ...["setup", "cases"].flatMap((key) => leavesOf(partAt(file, key), [key])),
    ...inEach("claims", (_, part) => part.type === "map"),
    ...inEach(sort, (key) => wordKey(key) === "extends"),
  ];
}

const textAt = (text: string, path: Path): string => partAt(outlineOf(text), ...path)?.text ?? "";

export const mentions = (text: string, sort: string, name: string): boolean =>
  partAt(outlineOf(text), "prices", sort, name) !== undefined ||
  placesIn(text, sort).some((path) =>
    textAt(text, path)
      .match(NAME)
      ?.some((it) => wordKey(it) === wordKey(name)),
  );

export function withRenamed(text: string, sort: string, from: string, to: string): string {
  const renamed = placesIn(text, sort).reduce((now, path) => {
    const old = textAt(now, path);
    const next = old.replace(NAME, (name) => (wordKey(name) === wordKey(from) ? to : name));
    return next === old ? now : withValue(now, path, next);
  }, text);
  return withKey(renamed, ["prices", sort, from], to);
}

export const withoutPrice = (text: string, sort: string, name: string): string =>
  withValue(text, ["prices", sort, name], undefined);
