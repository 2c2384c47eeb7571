import { limitOf, pastLimit, withinLimit } from "../../core/limits.js";
import { listed, quoted, suggest } from "../../core/words.js";
import { expect, shown, takeName } from "./expected.js";
import { Fault, faultingAt } from "./fault.js";
import {
  type Comparison,
  type Expression,
  type Faces,
  FUNCTIONS,
  type Naming,
  type Operation,
  type Operator,
  type Row,
} from "./syntax.js";
import type { Token, Tokens } from "./tokens.js";

const COMPARISONS: readonly Comparison[] = ["==", "!=", "<", "<=", ">", ">="];

/** Recursive descent: one method for each strength of operator, from the loosest to the tightest. */
export class Parser {
  private depth = 0;

  constructor(private readonly tokens: Tokens) {}

  naming(): Naming {
    const name = takeName(this.tokens);
    expect(this.tokens, "=", `${name.name} = 3`);
    return { name, value: this.expression() };
  }

  /** One naming, or those that `a, b = …` stands for. */
  namings(): Naming[] {
    const names = [takeName(this.tokens)];
    while (this.tokens.skip(",")) names.push(takeName(this.tokens));
    expect(
      this.tokens,
      "=",
      names.length > 1 ? "a, b = repeat 3 from a = 1, b = 1: (b, a + b)" : `${names[0].name} = 3`,
    );
    const value = this.expression();
    if (names.length === 1) return [{ name: names[0], value }];
    const of = { ...names[0], name: listed(names.map(({ name }) => name)) };
    const nth = (place: number): Expression => ({
      type: "nth",
      at: value.at,
      end: value.end,
      of,
      place,
      count: names.length,
    });
    return [{ name: of, value }, ...names.map((name, place) => ({ name, value: nth(place) }))];
  }

  private nested<T>(read: () => T): T {
    if (this.depth++ > limitOf("formulaNesting"))
      throw new Fault(`this is ${pastLimit("formulaNesting")}`, this.tokens.peek().at);
    const inner = read();
    this.depth--;
    return inner;
  }

  expression(): Expression {
    return this.nested(() => this.run(["or"], () => this.run(["and"], () => this.negation())));
  }

  private run(operators: readonly Operator[], operand: () => Expression): Expression {
    const { tokens } = this;
    const first = operand();
    const rest: Operation[] = [];
    while (operators.some((operator) => tokens.sees(operator))) {
      const { at, text } = tokens.take();
      rest.push({ at, operator: text as Operator, operand: operand() });
    }
    return rest.length ? { type: "run", at: first.at, end: tokens.end, first, rest } : first;
  }

  private negation(): Expression {
    const { tokens } = this;
    const { at } = tokens.peek();
    if (tokens.skip("not")) return { type: "not", at, operand: this.nested(() => this.negation()), end: tokens.end };
    const arithmetic = (): Expression => this.run(["+", "-"], () => this.run(["*", "/", "%"], () => this.unary()));
    const left = arithmetic();
    const comparison = COMPARISONS.find((it) => tokens.skip(it));
    if (!comparison) return left;
    const right = arithmetic();
    if (COMPARISONS.some((it) => tokens.sees(it))) {
      throw new Fault(
        "comparisons do not chain. Write a < b and b < c, or put brackets round the first.",
        tokens.peek().at,
      );
    }
    return { type: "compare", at, end: tokens.end, comparison, left, right };
  }

  private unary(): Expression {
    const { tokens } = this;
    const { at } = tokens.peek();
    if (tokens.sees("not")) return this.negation();
    if (tokens.skip("-")) return { type: "negate", at, operand: this.nested(() => this.unary()), end: tokens.end };
    return this.primary();
  }

  private primary(): Expression {
    const { tokens } = this;
    if (tokens.peek().type === "die") return this.dice(undefined);
    const token = tokens.take();
    const { type, text, at, end } = token;
    if (type === "number") return { type, at, end, value: faultingAt(at, () => withinLimit("value", Number(text))) };
    if (type === "word") return { type, at, end, word: text };
    if (type === "name")
      return tokens.sees("(") && (tokens.peek().at === end || FUNCTIONS.has(text))
        ? this.call(token)
        : { type, at, end, name: text };
    if (text === "(") return this.group(at);
    if (text === "[")
      return { type: "list", at, items: this.listed("]", "[d8, d10]", () => this.item()), end: tokens.end };
    if (text === "if") return this.choice(at);
    if (text === "table") return this.table(at);
    if (text === "for") return this.loop(at);
    if (text === "repeat") return this.repeat(at);
    const fix =
      text === "{"
        ? "For your own faces write d{1, 2, 2}, and for a pool [d8, d10]."
        : "Write a number, a die such as d6, or a name.";
    throw new Fault(`a value is needed here, but ${shown(token)}. ${fix}`, at);
  }

  private listed<T>(closer: string, example: string, item: () => T): T[] {
    const items: T[] = [];
    while (!this.tokens.sees(closer)) {
      items.push(item());
      if (!this.tokens.skip(",")) break;
    }
    expect(this.tokens, closer, example);
    return items;
  }

  private item(): Expression {
    const from = this.expression();
    return this.tokens.skip("..")
      ? { type: "span", at: from.at, from, to: this.expression(), end: this.tokens.end }
      : from;
  }

  private call({ text: name, at }: Token): Expression {
    const known = FUNCTIONS.get(name);
    if (name === "pairs") throw new Fault("pairs goes in a loop, as in for a, b in pairs(3d6, 2d6): a > b", at);
    if (!known) throw new Fault(`unknown function ${quoted(name)}. ${suggest(name, [...FUNCTIONS.keys()])}`, at);
    this.tokens.take();
    const args = this.listed(")", known.usage, () => this.expression());
    if (args.length < known.least || args.length > known.most) {
      throw new Fault(
        `${name} cannot take ${args.length} ${args.length === 1 ? "value" : "values"}. Write it as ${known.usage}.`,
        at,
      );
    }
    return { type: "call", at, end: this.tokens.end, name, args };
  }

  private group(at: number): Expression {
    const { tokens } = this;
    const locals: Naming[] = [];
    while (tokens.seesNaming()) {
      locals.push(...this.namings());
      expect(this.tokens, ";", "(a = d6; a * a), or write == to compare");
    }
    const items = [this.expression()];
    while (tokens.skip(",")) items.push(this.expression());
    const body: Expression = items.length > 1 ? { type: "several", at: items[0].at, end: tokens.end, items } : items[0];
    expect(this.tokens, ")", "(d6 + 1)");
    const group: Expression = { type: "group", at, end: tokens.end, locals, body };
    return tokens.peek().type === "die" && tokens.peek().text[0] === "d" ? this.dice(group) : group;
  }

  private dice(counted: Expression | undefined): Expression {
    const { text, at } = this.tokens.take();
    const [many, rest] = text.split("d");
    const count: Expression | undefined = many
      ? { type: "number", at, end: at + many.length, value: Number(many) }
      : counted;
    const faces = this.faces(rest);
    const suffixes = this.tokens.takeSuffixes();
    return { type: "dice", at: counted?.at ?? at, end: this.tokens.end, count, faces, suffixes };
  }

  private faces(start: string): Faces {
    if (start === "f") return { type: "fudge" };
    if (start === "{") return { type: "own", items: this.listed("}", "d{0, 1, 1, 2}", () => this.item()) };
    if (start !== "(") return { type: "sides", sides: start === "%" ? 100 : Number(start) };
    const size = this.expression();
    expect(this.tokens, ")", "d(size)");
    return { type: "size", size };
  }

  private choice(at: number): Expression {
    const example = "if d6 > 3 then 1 else 0";
    const condition = this.expression();
    expect(this.tokens, "then", example);
    const yes = this.expression();
    expect(this.tokens, "else", example);
    return { type: "if", at, condition, yes, no: this.expression(), end: this.tokens.end };
  }

  private table(at: number): Expression {
    const example = "table d6 {1..3: 0, 4: 1, else: 2}";
    const subject = this.expression();
    expect(this.tokens, "{", example);
    let isOver = false;
    const rows = this.listed("}", example, (): Row => {
      if (isOver) throw new Fault("no row after else can be reached. Put else last.", this.tokens.peek().at);
      isOver = this.tokens.skip("else");
      const key = isOver ? undefined : this.item();
      expect(this.tokens, ":", example);
      return { key, value: this.expression() };
    });
    if (rows.length === 0) throw new Fault(`this table has no rows. Write it as ${example}.`, at);
    return { type: "table", at, end: this.tokens.end, subject, rows };
  }

  private loop(at: number): Expression {
    const { tokens } = this;
    const names = [takeName(this.tokens)];
    if (tokens.skip(",")) names.push(takeName(this.tokens));
    const example = names.length > 1 ? "for a, b in pairs(3d6, 2d6): a > b" : "for w in 3d6: w > 4";
    expect(this.tokens, "in", example);
    const pools = names.length > 1 ? this.pairs(example) : [this.expression()];
    expect(this.tokens, ":", example);
    return { type: "for", at, names, pools, body: this.expression(), end: tokens.end };
  }

  private pairs(example: string): Expression[] {
    const { text, at } = this.tokens.take();
    const pools = text === "pairs" && this.tokens.skip("(") ? this.listed(")", example, () => this.expression()) : [];
    if (pools.length !== 2) throw new Fault(`two names need the pairs of two pools. Write it as ${example}.`, at);
    return pools;
  }

  private repeat(at: number): Expression {
    const times = this.expression();
    const from = this.tokens.skip("from") ? [this.naming()] : [];
    while (from.length > 0 && this.tokens.skip(",")) from.push(this.naming());
    expect(this.tokens, ":", from.length > 0 ? "repeat 3 from s = 0: s + d6" : "repeat 3: d6 + 1");
    return { type: "repeat", at, times, from, body: this.expression(), end: this.tokens.end };
  }
}
