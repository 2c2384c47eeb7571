import { total } from "../../core/lists.js";
import { shift, showDie } from "../roll/die.js";
import { isPool, type Pool, type Roll, type Test } from "../roll/nodes.js";
import { asPool, cancelled, dealt, kept, setsOf, sliced, totalOf } from "../roll/pool.js";
import { asRoll } from "../roll/roll.js";
import { added, atLeast, compared, extreme, mapped, mirrored, multiplied, TESTS } from "./arithmetic.js";
import { comparable } from "./choices.js";
import { Fault } from "./fault.js";
import { countsOf } from "./lists.js";
import { ROUNDINGS, rounded } from "./rounding.js";
import type { Reader, Scope } from "./scope.js";
import { bare, FUNCTIONS, type Of } from "./syntax.js";
import { asCount, asNumber, asNumbers, asSize, asThrown, eachMember, endOf } from "./types.js";
import { codingFor, type Size, type Thrown, thrown, type Value } from "./values.js";

/** One use of a function, with its arguments ready to be read as whatever it needs. */
class Call {
  constructor(
    private readonly reader: Reader,
    private readonly call: Of<"call">,
    private readonly scope: Scope | undefined,
  ) {}

  value(): Value {
    const { name, args } = this.call;
    if (name === "sum") return thrown(added(args.map((_, at) => this.number(at))));
    if (name === "max" || name === "min") return thrown(this.extreme(name));
    if (name === "count" || name === "keep") return this.tested(name);
    if (name === "cancel") return this.cancel();
    if (name === "sets") return thrown(setsOf(asPool(this.thrown(0).roll)));
    if (name === "draw") return this.draw();
    if (name === "abs") return thrown(mapped(this.number(0), Math.abs));
    if (ROUNDINGS.has(name)) return thrown(rounded(this.reader, this.call, this.scope));
    if (name === "shift") return this.shift();
    if (name === "sides") {
      const { index, dice } = this.size();
      return thrown(mapped(index, (at) => dice[at].sides));
    }
    const pool = asPool(this.numbers(0));
    return thrown(sliced(pool, args[1] ? atLeast(this.number(1), 0) : asRoll(1), name === "highest", true));
  }

  private thrown(at: number): Thrown {
    const arg = this.call.args[at];
    return asThrown(this.reader.value(arg, this.scope), arg.at);
  }

  private numbers(at: number): Roll {
    return asNumbers(this.reader.builder, this.thrown(at), this.call.args[at].at);
  }

  private number(at: number): Roll {
    return asNumber(this.reader.builder, this.thrown(at), this.call.args[at].at);
  }

  private size(): Size {
    const [arg] = this.call.args;
    return asSize(this.reader.value(arg, this.scope, true), arg.at);
  }

  private extreme(end: "max" | "min"): Roll {
    const { args } = this.call;
    const terms = args.map((_, at) => this.numbers(at));
    const pool = terms.findIndex(isPool);
    if (pool < 0) return extreme(end, terms);
    if (terms.length === 1) return endOf(terms[0] as Pool, end === "max");
    const text = this.reader.textOf(args[pool]);
    throw new Fault(
      `beside other values, a pool can be read in two ways. Write sum(${text}) for its total, or ${end}(${text}) for one of its dice.`,
      args[pool].at,
    );
  }

  /** The comparison that is its one argument. */
  private comparison(): { test: Test; values: Thrown[]; rolls: Roll[]; at: number } {
    const { reader, call, scope } = this;
    const arg = bare(call.args[0]);
    if (arg.type !== "compare")
      throw new Fault(`${call.name} needs one comparison. Write it as ${FUNCTIONS.get(call.name)?.usage}.`, arg.at);
    const sides = [arg.left, arg.right];
    const values = sides.map((side) => asThrown(reader.value(side, scope), side.at));
    const test = TESTS[arg.comparison];
    return {
      test,
      values,
      rolls: comparable(
        reader.builder,
        test,
        values,
        sides.map(({ at }) => at),
      ),
      at: arg.at,
    };
  }

  private tested(name: "count" | "keep"): Thrown {
    const { values, rolls, at, ...written } = this.comparison();
    if (rolls.every(isPool)) {
      throw new Fault(
        `${name} tests a pool against one value. Put max( ) or sum( ) round one side, or pair them with for a, b in pairs(p, q).`,
        at,
      );
    }
    const [pool, other] = isPool(rolls[1]) ? rolls.toReversed() : rolls;
    const test = isPool(rolls[1]) ? mirrored(written.test) : written.test;
    if (name === "keep")
      return thrown(kept(asPool(pool), test, other), test[0] === test[2] ? codingFor(values) : undefined);
    return thrown(totalOf(asPool(eachMember(this.reader.builder, pool, (member) => compared(test, member, other)))));
  }

  private cancel(): Thrown {
    const { test, values, rolls, at } = this.comparison();
    if (test[2])
      throw new Fault(
        "cancel takes ==, <= or <, with the pool that loses dice first, as in cancel(attack <= defence).",
        at,
      );
    return thrown(cancelled(asPool(rolls[0]), test, asPool(rolls[1])), test[0] ? undefined : codingFor(values));
  }

  private draw(): Thrown {
    const { reader, call } = this;
    const { builder } = reader;
    const [first, second] = call.args;
    return reader.after(
      () => ({ pot: this.thrown(0), count: asCount(builder, this.thrown(1), second.at) }),
      ({ pot, count }) => {
        const { low, counts } = countsOf(builder, asPool(pot.roll), "the pool to draw from", first.at);
        const most = total(counts);
        builder.doubt(
          count,
          (it) => it > most,
          (it) =>
            new Fault(
              `this can draw ${it} from a pool of only ${most}. Draw fewer, or put min(${most}, …) round the count.`,
              second.at,
            ),
        );
        const drawn = count.high > most ? extreme("min", [count, asRoll(most)]) : count;
        builder.count(drawn.high);
        return thrown(reader.throwing(dealt(drawn, low, counts, reader.label), call.at), pot.coding);
      },
    );
  }

  private shift(): Size {
    const { ladder } = this.reader;
    const size = this.size();
    // More steps than the ladder has go no further.
    const steps = mapped(this.number(1), (it) => Math.max(-ladder.length, Math.min(ladder.length, it)));
    const options = steps.high - steps.low + 1;
    const moved = size.dice.flatMap((die) =>
      Array.from({ length: options }, (_, at) => (die.sides ? shift(die, steps.low + at, ladder) : die)),
    );
    const place = added([multiplied(size.index, asRoll(options)), steps, asRoll(-steps.low)]);
    const dice = [...new Map(moved.map((die) => [showDie(die), die])).values()];
    return {
      ...size,
      dice,
      index: mapped(place, (at) => dice.findIndex((die) => showDie(die) === showDie(moved[at]))),
    };
  }
}

export const called = (reader: Reader, call: Of<"call">, scope: Scope | undefined): Value =>
  new Call(reader, call, scope).value();
