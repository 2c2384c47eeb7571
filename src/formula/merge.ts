import { cached } from "../core/lists.js";
import { type Body, nodesOf, type Roll, rebuilt } from "../dice/nodes.js";
import { Fault } from "./fault.js";

/** A throw, by where it is written and how many times that place had been read before. */
export interface Site {
  readonly at: number;
  readonly visit: number;
}

const bodyText = ({ roll, slots }: Body): string => {
  const nodes = nodesOf([...slots, roll]);
  const numbers = new Map(nodes.map((node, at) => [node, at]));
  return `${nodes.map((node) => textOf(node, (input) => numbers.get(input) as number))} ${numbers.get(roll)}`;
};

const textOf = (node: Roll, numberOf: (input: Roll) => number): string =>
  JSON.stringify({
    ...node,
    inputs: node.inputs.map(numberOf),
    body: "body" in node ? bodyText(node.body) : undefined,
  });

/**
 * Makes one node of those that must be equal: the same sums on the same dice, and a throw that each reading of a formula
 * made at the same site. Any other node that `isThrown` is its own dice, however like another it looks.
 */
export function merged(
  roots: readonly Roll[],
  isThrown: (node: Roll) => boolean,
  sites: ReadonlyMap<Roll, Site>,
): Roll[] {
  const numbers = new Map<Roll, number>();
  const known = new Map<string, Roll>();
  const loops = new Map<string, string>();
  return rebuilt(roots, (old, inputs) => {
    const node = { ...old, inputs };
    const site = sites.get(old);
    const place = site ? `${site.at} ${site.visit}` : isThrown(old) ? `${numbers.size}` : "";
    const text = textOf(node, (input) => numbers.get(input) as number);
    if (site && "body" in node && cached(loops, place, () => text) !== text) {
      const cause = "this loop's dice are thrown once for the salvo, but it does not work alike for every weapon.";
      throw new Fault(`${cause} Throw them by name before the loop, as in luck = 3d6.`, site.at);
    }
    return cached(known, `${place} ${text}`, () => {
      numbers.set(node, numbers.size);
      return node;
    });
  });
}
