import type { Roll } from "../roll/nodes.js";
import type { Builder } from "./builder.js";
import type { Expression } from "./syntax.js";
import type { Value } from "./values.js";

/** The names in force, the newest first. */
export interface Scope {
  readonly name: string;
  /** A function throws afresh at each use. */
  readonly value: Value | (() => Value);
  /** Whether it depends on the group of dice for which the formula is being read. */
  readonly ofGroup: boolean;
  readonly outer: Scope | undefined;
}

export const named = (outer: Scope | undefined, name: string, value: Value, ofGroup = false): Scope => ({
  name,
  value,
  ofGroup,
  outer,
});

/** What the parts of the compiler ask of the whole. */
export interface Reader {
  readonly builder: Builder;
  /** What dice are called in a replay, unless their size says otherwise. */
  readonly label: string;
  /** The sizes that `shift` moves along. */
  readonly ladder: readonly number[];
  /** As it was typed, or "…" when that is too long for a message. */
  textOf(expression: Expression): string;
  /** With `asSize`, a plain die such as d8 stands for its size, and is not thrown. */
  value(expression: Expression, scope: Scope | undefined, asSize?: boolean): Value;
  /** Runs `first`, and then `next` with its result. If `first` read the group, all that `next` throws is the group's own. */
  after<T, U>(first: () => T, next: (made: T) => U): U;
  /** Marks a node that throws dice, written at this place. */
  throwing<T extends Roll>(node: T, at: number): T;
}
