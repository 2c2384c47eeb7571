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
  shared: readonly Part[];
  /** Shared nodes, owned further up, on which its odds depend. */
  needs: readonly Part[];
  /** The same for a part that reads it: a shared part gives only itself. */
  brings: readonly Part[];
  clusters: readonly Cluster[] | undefined;
}

/** Inputs that are tied together by shared nodes, and independent of all other inputs. */
export interface Cluster {
  readonly shared: readonly Part[];
  readonly inputs: readonly Part[];
  /** For each shared node: the earlier ones that still matter from it on, when that is not all of them. */
  readonly live: readonly (readonly Part[] | undefined)[];
}

const NOTHING: readonly never[] = [];

export const isShared = (part: Part): boolean => part.uses > 1 && part.roll.op !== "constant";

const pinnedBy = (roll: Part["roll"]): readonly Roll[] =>
  roll.op === "stage" ? roll.pinned : roll.op === "chain" ? roll.inputs.slice(2) : NOTHING;

function commonOwner(first: Part, second: Part): Part {
  let a = first;
  let b = second;
  while (a !== b) {
    if (a.order < b.order) a = a.owner as Part;
    else b = b.owner as Part;
  }
  return a;
}

/** Lists the parts of a roll, with inputs before their users. */
class Listing {
  readonly parts: Part[] = [];
  private readonly known = new Map<Part["roll"], Part>();
  private stages: Map<Roll, Stage> | undefined;

  constructor(private readonly root: Roll) {
    this.visit(root);
  }

  private visit(roll: Part["roll"]): Part {
    const part = this.known.get(roll) ?? this.add(roll);
    part.uses++;
    return part;
  }

  private add(roll: Part["roll"]): Part {
    const { op } = roll;
    const read = op === "total" || op === "ranked" ? [this.stageOf(roll)] : roll.inputs;
    const inputs = read.length > 0 ? new Array<Part>(read.length) : [];
    for (let at = 0; at < read.length; at++) inputs[at] = this.visit(read[at]);
    // A second use makes a value shared, and so certain by the time that it is read.
    for (const input of pinnedBy(roll)) this.visit(input);
    const part = {
      roll,
      inputs,
      order: this.parts.length,
      uses: op === "slot" ? 1 : 0,
      owner: undefined,
      shared: NOTHING,
      needs: NOTHING,
      brings: NOTHING,
      clusters: undefined,
    };
    this.known.set(roll, part);
    this.parts.push(part);
    return part;
  }

  private stageOf(tally: Roll): Stage {
    this.stages ??= stagesOf(this.root);
    return this.stages.get(tally) as Stage;
  }
}

/** A part's needs with some more, but for those that it owns. Most need just what one input does, and share its list. */
function withNeeds(part: Part, needs: readonly Part[], more: readonly Part[]): readonly Part[] {
  if (needs === more || more.length === 0) return needs;
  if (needs.length === 0 && part.shared.length === 0) return more;
  const added = more.filter((need) => need.owner !== part && !needs.includes(need));
  return added.length > 0 ? needs.concat(added) : needs;
}

/** Finds the lowest node at which each shared value can be fixed (its dominator). Parts come root last. */
export function findSharing(root: Roll): Part[] {
  const { parts } = new Listing(root);
  for (let i = parts.length - 1; i >= 0; i--) {
    for (const input of parts[i].inputs) {
      // A slot is fixed from outside, so nothing here owns it.
      if (input.roll.op !== "slot") input.owner = input.owner ? commonOwner(input.owner, parts[i]) : parts[i];
    }
  }
  for (const part of parts) {
    for (const input of part.inputs) part.needs = withNeeds(part, part.needs, input.brings);
    for (const shared of part.shared) part.needs = withNeeds(part, part.needs, shared.needs);
    part.brings = isShared(part) ? [part] : part.needs;
    if (isShared(part) && part.owner) part.owner.shared = [...part.owner.shared, part];
  }
  return parts;
}

const isLikeDie = (a: Part, b: Part): boolean =>
  a.roll.op === "die" && b.roll.op === "die" && a.roll.high === b.roll.high && a.uses === 1 && b.uses === 1;

/** Whether two parts are like dice of their own, each against the very same value. Then they have the same odds. */
export const areAlike = (a: Part, b: Part): boolean =>
  a.roll.op === "beats" &&
  b.roll.op === "beats" &&
  a.uses === 1 &&
  b.uses === 1 &&
  a.inputs[1] === b.inputs[1] &&
  isLikeDie(a.inputs[0], b.inputs[0]);

/** The one stage that a part owns, if its inputs depend on no other shared value. */
export function onlyStageOf({ shared, inputs }: Part): Part | undefined {
  const [stage] = shared;
  const isAll = (input: Part): boolean => input.brings.every((need) => need === stage);
  return shared.length === 1 && stage.roll.op === "stage" && inputs.every(isAll) ? stage : undefined;
}

function clusterOf(shared: readonly Part[], inputs: readonly Part[]): Cluster {
  if (shared.length < 2) return { shared, inputs, live: NOTHING };
  const needed = new Set(inputs.flatMap(({ brings }) => brings));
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
  const links = part.inputs.map((input) => tie(input.brings));

  const clusters = new Map<Part | undefined, { shared: Part[]; inputs: Part[] }>();
  for (const [index, link] of links.entries()) {
    const leader = link && leaderOf(link);
    if (!clusters.has(leader)) clusters.set(leader, { shared: [], inputs: [] });
    clusters.get(leader)?.inputs.push(part.inputs[index]);
  }
  for (const shared of part.shared) clusters.get(leaderOf(shared))?.shared.push(shared);
  return [...clusters.values()].map(({ shared, inputs }) => clusterOf(shared, inputs));
}
