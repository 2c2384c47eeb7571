import { withinLimit } from "../../core/limits.js";
import { repeated } from "../../core/lists.js";
import { isPool, type Pool, type Roll } from "../roll/nodes.js";
import { asPool, effortOf, fixedMembers, joined, kept, ranksOf } from "../roll/pool.js";
import { asRoll, boundsOf } from "../roll/roll.js";
import { replayMeasures } from "../simulate/replay.js";
import { isFixed, TESTS } from "./arithmetic.js";
import type { Builder } from "./builder.js";
import { Fault, faultingAt } from "./fault.js";
import type { Reader, Scope } from "./scope.js";
import type { Expression, Of } from "./syntax.js";
import { alike, asNumber, asThrown } from "./types.js";
import { type Thrown, thrown } from "./values.js";

export function endsOf(reader: Reader, span: Of<"span">, scope: Scope | undefined): Roll[] {
  const [from, to] = [span.from, span.to].map((end) => asNumber(reader.builder, reader.value(end, scope), end.at));
  // With a name at one end, a span may come out empty. With two plain numbers that is surely a slip.
  if (span.from.type === "number" && span.to.type === "number" && from.low > to.low) {
    throw new Fault(`this span runs backwards. Write ${to.low}..${from.low}.`, span.at);
  }
  return [from, to];
}

function spanned(reader: Reader, span: Of<"span">, scope: Scope | undefined): Pool {
  const [from, to] = endsOf(reader, span, scope);
  const length = faultingAt(span.at, () => withinLimit("members", Math.max(0, to.high - from.low + 1)));
  reader.builder.spend(length);
  const all = joined(Array.from({ length }, (_, at) => asRoll(from.low + at)));
  const raised = isFixed(from) ? all : kept(all, TESTS[">="], from);
  return isFixed(to) ? raised : kept(raised, TESTS["<="], to);
}

/** One pool of all the items. */
export function listed(reader: Reader, items: readonly Expression[], scope: Scope | undefined): Thrown {
  const values = items.map((item) =>
    item.type === "span" ? thrown(spanned(reader, item, scope)) : asThrown(reader.value(item, scope), item.at),
  );
  const filled = values.filter(({ roll }) => !isPool(roll) || roll.most > 0);
  withinLimit(
    "members",
    filled.reduce((members, { roll }) => members + asPool(roll).most, 0),
  );
  const { rolls, coding } = alike(reader.builder, filled);
  return thrown(joined(rolls), coding);
}

/** How many members of each value a pool has, from the lowest up. `what` must not depend on a roll. */
export function countsOf(builder: Builder, pool: Pool, what: string, at: number): { low: number; counts: number[] } {
  if (builder.isRolled(pool))
    throw new Fault(
      `${what} may not depend on a roll or on a loop's own name. Choose among fixed ones with a table.`,
      at,
    );
  const worked = (): number[] => {
    const ranks = ranksOf(pool);
    builder.spend(50 * pool.most + effortOf(ranks));
    const values = replayMeasures(Object.fromEntries(ranks.entries()), new Map());
    return Object.values(values).filter((value) => value >= pool.low);
  };
  const members = fixedMembers(pool) ?? worked();
  if (members.length === 0) throw new Fault(`${what} cannot be empty. Put at least one value there.`, at);
  const { low, high } = boundsOf(members);
  const counts = repeated(high - low + 1, 0);
  for (const member of members) counts[member - low]++;
  return { low, counts };
}
