import { cached } from "../../core/lists.js";
import { type Body, nodesOf, type Roll, rebuilt } from "../roll/nodes.js";
import { Fault } from "./fault.js";

/** A throw, by where it is written and how many times that place had been read before. */
export interface Site {
  readonly at: number;
  readonly visit: number;
}

/** Nodes have the same text when they do the same to the same inputs. */
class Texts {
  /** A body is given by a number, since a text inside a text doubles its escapes at each level. */
  private readonly bodies = new Map<string, number>();

  of(node: Roll, numbers: ReadonlyMap<Roll, number>): string {
    const inputs = node.inputs.map((input) => numbers.get(input));
    return JSON.stringify({ ...node, inputs, body: "body" in node ? this.numberOf(node.body) : undefined });
  }

  private numberOf({ roll, slots }: Body): number {
    const nodes = nodesOf([...slots, roll]);
    const numbers = new Map(nodes.map((node, at) => [node, at]));
    const text = `${nodes.map((node) => this.of(node, numbers))} ${numbers.get(roll)}`;
    return cached(this.bodies, text, () => this.bodies.size);
  }
}

/** A `repeat` goes over a pool of blanks. Two loops that shared one would be taken for two readings of the same dice. */
function withOwnCount(node: Roll): Roll {
  const [over, ...outer] = node.inputs;
  const isBlank = node.op === "each" && over.op === "dice" && over.die.op === "constant";
  return isBlank ? { ...node, inputs: [{ ...over }, ...outer] } : node;
}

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
  const texts = new Texts();
  const known = new Map<string, Roll>();
  const loops = new Map<string, string>();
  return rebuilt(roots, (old, inputs) => {
    const node = { ...old, inputs };
    const site = sites.get(old);
    const place = site ? `${site.at} ${site.visit}` : isThrown(old) ? `${numbers.size}` : "";
    const text = texts.of(node, numbers);
    if (site && "body" in node && cached(loops, place, () => text) !== text) {
      const cause = "this loop's dice are thrown once for the salvo, but it does not work alike for every weapon.";
      throw new Fault(`${cause} Throw them by name before the loop, as in luck = 3d6.`, site.at);
    }
    return cached(known, `${place} ${text}`, () => {
      const own = withOwnCount(node);
      numbers.set(own, numbers.size);
      return own;
    });
  });
}
