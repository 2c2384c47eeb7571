import { cached } from "../../../core/lists.js";
import type { Thrown } from "../../../study/contract/kind.js";

/** Deals the faces of a label such as "attack" to the dice that it stands for, in turn, and round again for each hit. */
export function spelledOut(thrown: Thrown, shorthands: ReadonlyMap<string, readonly string[]>): Thrown {
  const named = new Map<string, string[]>();
  for (const [label, faces] of thrown) {
    const labels = shorthands.get(label) ?? [label];
    for (const [at, face] of faces.entries()) cached(named, labels[at % labels.length], () => []).push(face);
  }
  return named;
}
