import { d } from "../roll/die.js";
import type { Roll } from "../roll/nodes.js";
import { asRoll } from "../roll/roll.js";
import { added, compared, divided, multiplied, negated, picked, TESTS } from "./arithmetic.js";
import type { Builder } from "./builder.js";
import { called } from "./calls.js";
import { comparison, ifThenElse, table } from "./choices.js";
import { throwDice } from "./dice.js";
import { faultingAt } from "./fault.js";
import { listed } from "./lists.js";
import { forLoop, repeatLoop } from "./loops.js";
import type { Site } from "./merge.js";
import { doubtDivisor } from "./rounding.js";
import { named, type Reader, type Scope } from "./scope.js";
import type { Expression, Naming, Of, Operation } from "./syntax.js";
import { asCondition, asNumber, asSeveral, asThrown } from "./types.js";
import { fixed, sizeOf, thrown, type Value } from "./values.js";

const LONGEST_QUOTE = 30;

/** Reads a formula once, for one group of dice, and turns each expression into rolls. */
export class FormulaReader implements Reader {
  label = "dice";
  /** How often a name that depends on the group has been read, and whether what is being read depends on it. */
  private groupReads = 0;
  private isOfGroup = false;
  private readonly visits = new Map<number, number>();

  /** `sites` is told where each throw is written that is the same for every group. Without it, none is. */
  constructor(
    private readonly text: string,
    readonly builder: Builder,
    readonly ladder: readonly number[],
    private readonly sites?: Map<Roll, Site>,
  ) {}

  textOf({ at, end }: Expression): string {
    return end - at > LONGEST_QUOTE ? "…" : this.text.slice(at, end).replace(/\s+/g, " ");
  }

  after<T, U>(first: () => T, next: (made: T) => U): U {
    const { groupReads, isOfGroup } = this;
    const made = first();
    this.isOfGroup ||= this.groupReads > groupReads;
    try {
      return next(made);
    } finally {
      this.isOfGroup = isOfGroup;
    }
  }

  throwing<T extends Roll>(node: T, at: number): T {
    if (!this.isOfGroup && !this.builder.isInLoop) {
      const visit = (this.visits.get(at) ?? 0) + 1;
      this.visits.set(at, visit);
      this.sites?.set(node, { at, visit });
    }
    return this.builder.fresh(node);
  }

  /** The scope with one more name in it. Its dice take that name as their label, unless given another. */
  define({ name, value }: Naming, scope: Scope | undefined, own = name.name, asSize = false): Scope {
    const { groupReads, label } = this;
    this.label = own;
    const made = this.value(value, scope, asSize);
    this.label = label;
    return named(scope, name.name, made, this.groupReads > groupReads);
  }

  value(expression: Expression, scope: Scope | undefined, asSize = false): Value {
    return faultingAt(expression.at, () => {
      this.builder.spend(2);
      const value = this.read(expression, scope, asSize);
      for (const part of value.type === "several" ? value.values : [value])
        this.builder.factsOf(part.type === "size" ? part.index : part.roll);
      return value;
    });
  }

  private read(it: Expression, scope: Scope | undefined, asSize: boolean): Value {
    switch (it.type) {
      case "number":
        return fixed(it.value);
      case "word":
        return fixed(it.word);
      case "name":
        return this.lookUp(it.name, scope as Scope);
      case "group":
        return this.value(
          it.body,
          it.locals.reduce((inner, local) => this.define(local, inner), scope),
          asSize,
        );
      case "dice": {
        const isPlain = !it.count && it.suffixes.length === 0;
        return asSize && isPlain && it.faces.type === "sides" ? sizeOf(d(it.faces.sides)) : throwDice(this, it, scope);
      }
      case "call":
        return called(this, it, scope);
      case "list":
        return listed(this, it.items, scope);
      case "several":
        return { type: "several", values: it.items.map((item) => asThrown(this.value(item, scope), item.at)) };
      case "nth":
        return asSeveral(this.value(it.of, scope), it.count, `${it.of.name} need one each`, it.at)[it.place];
      case "span":
        return listed(this, [it], scope);
      case "table":
        return table(this, it, scope, asSize);
      case "if":
        return ifThenElse(this, it, scope, asSize);
      case "negate":
        return thrown(negated(this.number(it.operand, scope)));
      case "not":
        return thrown(compared(TESTS["<"], this.condition(it.operand, scope), asRoll(1)));
      case "compare":
        return comparison(this, it, scope);
      case "run":
        return thrown(this.run(it, scope));
      case "for":
        return forLoop(this, it, scope);
      case "repeat":
        return repeatLoop(this, it, scope);
    }
  }

  /** Names have been checked, so this one is there. */
  private lookUp(name: string, scope: Scope): Value {
    let found = scope;
    while (found.name !== name) found = found.outer as Scope;
    if (found.ofGroup) this.groupReads++;
    return typeof found.value === "function" ? found.value() : found.value;
  }

  private number(expression: Expression, scope: Scope | undefined): Roll {
    return asNumber(this.builder, this.value(expression, scope), expression.at);
  }

  private condition(expression: Expression, scope: Scope | undefined): Roll {
    return asCondition(this.builder, this.value(expression, scope), expression.at);
  }

  private run({ first, rest }: Of<"run">, scope: Scope | undefined): Roll {
    const [{ operator }] = rest;
    if (operator === "+" || operator === "-") {
      const signed = ({ operator: sign, operand }: Operation): Roll =>
        (sign === "-" ? negated : (term: Roll): Roll => term)(this.number(operand, scope));
      return added([this.number(first, scope), ...rest.map(signed)]);
    }
    const isLogic = operator === "and" || operator === "or";
    return rest.reduce(
      (left, operation) => {
        const next = faultingAt(operation.at, () =>
          isLogic ? this.logic(left, operation, scope) : this.times(left, operation, scope),
        );
        this.builder.factsOf(next);
        return next;
      },
      isLogic ? this.condition(first, scope) : this.number(first, scope),
    );
  }

  /** The right side is read only when it matters, so `x > 0 and 6 / x > 1` is sound. */
  private logic(left: Roll, { operator, operand }: Operation, scope: Scope | undefined): Roll {
    const settles = Number(operator === "or");
    const options = this.builder.branches(left, (truth) =>
      truth === settles ? asRoll(truth) : this.condition(operand, scope),
    );
    return options.length === 1 ? options[0] : picked(left, options);
  }

  private times(left: Roll, { operator, operand, at }: Operation, scope: Scope | undefined): Roll {
    const right = this.number(operand, scope);
    if (operator !== "/" && operator !== "%") return multiplied(left, right);
    doubtDivisor(this.builder, right, operator, at);
    return divided(left, right, operator);
  }
}
