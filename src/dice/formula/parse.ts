import { limitOf, pastLimit, withinLimit } from "../../core/limits.js";
import { listed, quoted, suggest } from "../../core/words.js";
import { translating } from "./anydice.js";
import { Fault, faultingAt } from "./fault.js";
import {
  type Comparison,
  type Expression,
  type Faces,
  FUNCTIONS,
  KEYWORDS,
  type Name,
  type Naming,
  type Operation,
  type Operator,
  type Row,
  type Statement,
} from "./syntax.js";
import { type Token, Tokens } from "./tokens.js";

const COMPARISONS: readonly Comparison[] = ["==", "!=", "<", "<=", ">", ">="];

const shown = ({ type, text }: Token): string => (type === "end" ? "the formula ends" : `there is ${quoted(text)}`);

/** Recursive descent: one method for each strength of operator, from the loosest to the tightest. */
class Parser {
  private depth = 0;

  constructor(private readonly tokens: Tokens) {}

  program(): Statement[] {
    const { tokens } = this;
    const statements: Statement[] = [];
    for (let isApart = true; tokens.peek().type !== "end"; ) {
      if (tokens.skip(";")) {
        isApart = true;
        continue;
      }
      const type = tokens.skip("param")
        ? "param"
        : tokens.skip("out")
          ? "out"
          : tokens.seesNaming()
            ? "let"
            : undefined;
      if (!type && !isApart) throw this.stray();
      if (type === "param") statements.push({ type, ...this.naming() });
      else if (type)
        statements.push(
          ...this.namings().map(
            (it, at, { length }): Statement => ({ type: at === 0 && length > 1 ? "let" : type, ...it }),
          ),
        );
      else statements.push(this.result());
      isApart = false;
    }
    return statements;
  }

  private result(): Statement {
    const { tokens } = this;
    const { at } = tokens.peek();
    const value = this.expression();
    const isApart = tokens.sees(";");
    while (tokens.skip(";"));
    if (tokens.peek().type === "end")
      return { type: "out", name: { type: "name", at, end: at, name: "result" }, value };
    if (value.type === "name" && value.name === "output")
      throw new Fault("AnyDice's output is not needed. Write the dice alone, or out name = 3d6.", at);
    if (!isApart && !tokens.seesNaming() && !tokens.sees("out") && !tokens.sees("param")) throw this.stray();
    throw new Fault(
      "only the last value may go without a name. Put out and a name before this one, as in out hits = …",
      at,
    );
  }

  /** For what follows a whole value, and cannot. */
  private stray(): Fault {
    const token = this.tokens.peek();
    const fixes = new Map([
      ["=", "To compare, write ==. A name is one word that does not start like a die."],
      [",", "For one pool of several things, write [d8, d10]. A loop's step gives several values as (a, b)."],
      [":", "To name something, write name = …"],
      ["..", "A span goes in square brackets, as in [1..6]. To sweep a number, make it a param."],
      [")", "It closes no bracket."],
      ["]", "It closes no bracket."],
      ["}", "It closes no bracket."],
    ]);
    const lacksSign =
      "A sign such as + is missing before it. If it starts the result, put ; or out result = before it.";
    const fix =
      token.type === "die"
        ? `A count must touch its die, as in 3d6 or (n)d6. Otherwise: a${lacksSign.slice(1)}`
        : /^([kd][hl]\d*|r[or]\d*|cs)$/i.test(token.text)
          ? "A suffix must touch its die, as in 4d6kh3."
          : lacksSign;
    return new Fault(
      `${quoted(token.text)} cannot come here. ${(token.type === "mark" && fixes.get(token.text)) || fix}`,
      token.at,
    );
  }

  private expect(mark: string, example: string): void {
    if (this.tokens.skip(mark)) return;
    const token = this.tokens.peek();
    if (token.text === "=" && token.type === "mark") throw this.stray();
    throw new Fault(`${quoted(mark)} is needed here, but ${shown(token)}. Write it as ${example}.`, token.at);
  }

  private name(): Name {
    const token = this.tokens.take();
    if (token.type === "name") return { type: "name", at: token.at, end: token.end, name: token.text };
    const taken =
      token.type === "die"
        ? ", which reads as a die"
        : KEYWORDS.includes(token.text)
          ? ", which is a word of the language"
          : "";
    throw new Fault(`a name is needed here, but ${shown(token)}${taken}. Use one such as hits or to_hit.`, token.at);
  }

  private naming(): Naming {
    const name = this.name();
    this.expect("=", `${name.name} = 3`);
    return { name, value: this.expression() };
  }

  /** One naming, or those that `a, b = …` stands for. */
  private namings(): Naming[] {
    const names = [this.name()];
    while (this.tokens.skip(",")) names.push(this.name());
    this.expect("=", names.length > 1 ? "a, b = repeat 3 from a = 1, b = 1: (b, a + b)" : `${names[0].name} = 3`);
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

  private expression(): Expression {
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
    this.expect(closer, example);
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
      this.expect(";", "(a = d6; a * a), or write == to compare");
    }
    const items = [this.expression()];
    while (tokens.skip(",")) items.push(this.expression());
    const body: Expression = items.length > 1 ? { type: "several", at: items[0].at, end: tokens.end, items } : items[0];
    this.expect(")", "(d6 + 1)");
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
    this.expect(")", "d(size)");
    return { type: "size", size };
  }

  private choice(at: number): Expression {
    const example = "if d6 > 3 then 1 else 0";
    const condition = this.expression();
    this.expect("then", example);
    const yes = this.expression();
    this.expect("else", example);
    return { type: "if", at, condition, yes, no: this.expression(), end: this.tokens.end };
  }

  private table(at: number): Expression {
    const example = "table d6 {1..3: 0, 4: 1, else: 2}";
    const subject = this.expression();
    this.expect("{", example);
    let isOver = false;
    const rows = this.listed("}", example, (): Row => {
      if (isOver) throw new Fault("no row after else can be reached. Put else last.", this.tokens.peek().at);
      isOver = this.tokens.skip("else");
      const key = isOver ? undefined : this.item();
      this.expect(":", example);
      return { key, value: this.expression() };
    });
    if (rows.length === 0) throw new Fault(`this table has no rows. Write it as ${example}.`, at);
    return { type: "table", at, end: this.tokens.end, subject, rows };
  }

  private loop(at: number): Expression {
    const { tokens } = this;
    const names = [this.name()];
    if (tokens.skip(",")) names.push(this.name());
    const example = names.length > 1 ? "for a, b in pairs(3d6, 2d6): a > b" : "for w in 3d6: w > 4";
    this.expect("in", example);
    const pools = names.length > 1 ? this.pairs(example) : [this.expression()];
    this.expect(":", example);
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
    this.expect(":", from.length > 0 ? "repeat 3 from s = 0: s + d6" : "repeat 3: d6 + 1");
    return { type: "repeat", at, times, from, body: this.expression(), end: this.tokens.end };
  }
}

export function parseStatements(text: string): Statement[] {
  const tokens = new Tokens(text);
  return translating(text, () => new Parser(tokens).program());
}
