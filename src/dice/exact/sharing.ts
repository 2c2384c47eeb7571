import type { Roll } from "../roll/nodes.js";
import { type Stage, stagesOf } from "./pools/stages.js";

/** A node of a roll, with what the exact reading needs to know about the dice that it shares. */
export interface Part {
  /** Pools have no parts: a tally's one input is its stage. */
  readonly roll: Roll | Stage;
  readonly inputs: readonly Part[];
  readonly order: number;
  uses: number;
  /** The nearest node that every path from the root to this one passes through. */
  owner: Part | undefined;
  /** Shared nodes that this one owns, inputs first. Once their values are fixed, its inputs are independent. */
  readonly shared: Part[];
  /** Shared nodes, owned further up, on which its odds depend. */
  needs: readonly Part[];
  clusters: readonly Cluster[] | undefined;
}

/** Inputs that are tied together by shared nodes, and independent of all other inputs. */
export interface Cluster {
  readonly shared: readonly Part[];
  readonly inputs: readonly Part[];
  /** For each shared node: the earlier ones that still matter from it on, when that is not all of them. */
  readonly live: readonly (readonly Part[] | undefined)[];
}

const NOTHING: readonly Part[] = [];

export const isShared = (part: Part): boolean => part.uses > 1 && part.roll.op !== "constant";

const needsOfInput = (input: Part): readonly Part[] => (isShared(input) ? [input] : input.needs);

const pinnedBy = (roll: Part["roll"]): readonly Roll[] =>
  roll.op === "stage" ? roll.pinned : roll.op === "chain" ? roll.inputs.slice(2) : [];

function commonOwner(first: Part, second: Part): Part {
  let a = first;
  let b = second;
  while (a !== b) {
    if (a.order < b.order) a = a.owner as Part;
    else b = b.owner as Part;
  }
  return a;
}

/** Finds the lowest node at which each shared value can be fixed (its dominator). Parts come root last. */
export function findSharing(root: Roll): Part[] {
  const known = new Map<Part["roll"], Part>();
  const parts: Part[] = [];
  let stages: Map<Roll, Stage> | undefined;
  const stageOf = (tally: Roll): Stage => {
    stages ??= stagesOf(root);
    return stages.get(tally) as Stage;
  };
  const visit = (roll: Part["roll"]): Part => {
    let part = known.get(roll);
    if (!part) {
      const inputs = roll.op === "total" || roll.op === "ranked" ? [visit(stageOf(roll))] : roll.inputs.map(visit);
      // A second use makes a value shared, and so certain by the time that it is read.
      for (const input of pinnedBy(roll)) visit(input);
      const uses = Number(roll.op === "slot");
      part = {
        roll,
        inputs,
        order: parts.length,
        uses,
        owner: undefined,
        shared: [],
        needs: NOTHING,
        clusters: undefined,
      };
      known.set(roll, part);
      parts.push(part);
    }
    part.uses++;
    return part;
  };
  visit(root);

  for (let i = parts.length - 1; i >= 0; i--) {
    for (const input of parts[i].inputs) {
      // A slot is fixed from outside, so nothing here owns it.
      if (input.roll.op !== "slot") input.owner = input.owner ? commonOwner(input.owner, parts[i]) : parts[i];
    }
  }
  for (const part of parts) {
    if (isShared(part)) part.owner?.shared.push(part);
    const needs: Part[] = [];
    const add = (more: readonly Part[]): void => {
      for (const need of more) if (need.owner !== part && !needs.includes(need)) needs.push(need);
    };
    for (const input of part.inputs) add(needsOfInput(input));
    for (const shared of part.shared) add(shared.needs);
    part.needs = needs;
  }
  return parts;
}

function clusterOf(shared: readonly Part[], inputs: readonly Part[]): Cluster {
  const needed = new Set(inputs.flatMap(needsOfInput));
  const live = shared.map((): Part[] | undefined => undefined);
  for (let at = shared.length - 1; at > 0; at--) {
    for (const need of shared[at].needs) needed.add(need);
    const earlier = shared.slice(0, at).filter((it) => needed.has(it));
    if (earlier.length < at) live[at] = earlier;
  }
  return { shared, inputs, live };
}

/** Splits a node's inputs, so that two salvos in one sum cost the sum of their work and not the product. */
export function clustersOf(part: Part, splits: boolean): Cluster[] {
  if (!splits) return [clusterOf(part.shared, part.inputs)];
  const leaders = new Map(part.shared.map((shared) => [shared, shared]));
  const leaderOf = (shared: Part): Part => {
    const above = leaders.get(shared) as Part;
    return above === shared ? shared : leaderOf(above);
  };
  const tie = (group: readonly Part[]): Part | undefined => {
    const own = group.filter((shared) => leaders.has(shared));
    for (const other of own) leaders.set(leaderOf(other), leaderOf(own[0]));
    return own[0];
  };
  for (const shared of part.shared) tie([shared, ...shared.needs]);
  const links = part.inputs.map((input) => tie(needsOfInput(input)));

  const clusters = new Map<Part | undefined, { shared: Part[]; inputs: Part[] }>();
  for (const [index, link] of links.entries()) {
    const leader = link && leaderOf(link);
    if (!clusters.has(leader)) clusters.set(leader, { shared: [], inputs: [] });
    clusters.get(leader)?.inputs.push(part.inputs[index]);
  }
  for (const shared of part.shared) clusters.get(leaderOf(shared))?.shared.push(shared);
  return [...clusters.values()].map(({ shared, inputs }) => clusterOf(shared, inputs));
}
