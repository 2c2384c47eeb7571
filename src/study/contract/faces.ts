import { InputError } from "../../core/errors.js";
import { cached } from "../../core/lists.js";
import { quoted } from "../../core/words.js";
import type { Faces } from "../../dice/simulate/replay.js";
import type { Thrown } from "./kind.js";

/** Reads what was thrown on a table as the faces of dice. */
export function facesOf(thrown: Thrown): Faces {
  const face = (label: string, word: string): number => {
    if (/^\d+$/.test(word)) return Number(word);
    throw new InputError(`${label} ${quoted(word)} is not the face of a die. Give whole numbers.`);
  };
  return new Map([...thrown].map(([label, given]) => [label, given.map((word) => face(label, word))]));
}

/** Lets a label be typed in the singular, as "weapon 4" for "weapons 4". */
export function inPlural(thrown: Thrown, plural: string): Thrown {
  const merged = new Map<string, string[]>();
  for (const [label, faces] of thrown) cached(merged, `${label}s` === plural ? plural : label, () => []).push(...faces);
  return merged;
}
