import { distinct } from "../../core/lists.js";
import { listed } from "../../core/words.js";
import type { Formula, Setting } from "./formula.js";
import { COMPARISONS, MIRRORED, OPERATORS, ROUNDED, sentenceOf, showSetting, withSuffix } from "./phrases.js";
import { bare, type Expression, isBare, isOneDie, type Of } from "./syntax.js";

// A formula in words, so that a designer can see whether it was read as it was meant.

/** What is known of a name: the value of a parameter, or whether it is a pool. */
type Known = ReadonlyMap<
  string,
  { readonly setting?: Setting; readonly isPool?: boolean; readonly pools?: readonly boolean[] }
>;

class Describer {
  readonly mentioned: string[] = [];

  /** Whether a division is part of some arithmetic that is rounded as a whole. */
  private isExact = false;

  constructor(private known: Known) {}

  learn(name: string, value: Expression | undefined): void {
    this.known = new Map(this.known).set(name, {
      isPool: value && this.isPool(value),
      pools: value && this.pools(value),
    });
  }

  /** For each of the values that it gives, whether that is a pool. */
  private pools(written: Expression): readonly boolean[] {
    const it = bare(written);
    if (it.type === "several") return it.items.map((item) => this.isPool(item));
    return it.type === "repeat" ? it.from.map(({ value }) => this.isPool(value)) : [];
  }

  /** Runs `work` with the names that a loop carries. */
  private carrying<T>({ from }: Of<"repeat">, work: () => T): T {
    return this.within([], () => {
      for (const { name, value } of from) this.learn(name.name, value);
      return work();
    });
  }

  /** Where one value is wanted, a pool counts as its total. */
  one(it: Expression): string {
    return this.isPool(it) ? `the total of ${this.part(it)}` : this.say(it);
  }

  say(it: Expression): string {
    const { isExact } = this;
    this.isExact &&= ["run", "negate", "group"].includes(it.type);
    const said = this.told(it);
    this.isExact = isExact;
    return said;
  }

  private told(it: Expression): string {
    switch (it.type) {
      case "number":
        return `${it.value}`;
      case "word":
        return `"${it.word}"`;
      case "name": {
        const setting = this.known.get(it.name)?.setting;
        this.mentioned.push(it.name);
        return setting === undefined ? it.name : showSetting(setting);
      }
      case "group":
        return this.within([], () => {
          const locals = it.locals.flatMap(({ name: { name }, value }) => {
            const said = sentenceOf(name, this.say(value));
            this.learn(name, value);
            return value.type === "nth" ? [] : said;
          });
          return this.say(it.body) + (locals.length ? `, where ${listed(locals)}` : "");
        });
      case "dice":
        return it.suffixes.reduce(withSuffix, this.dice(it));
      case "call":
        return this.call(it);
      case "list":
        return it.items.length ? `[${it.items.map((item) => this.part(item)).join(", ")}]` : "no dice";
      case "several":
        return listed(it.items.map((item) => this.part(item)));
      case "nth":
        this.mentioned.push(it.of.name);
        return `value ${it.place + 1} of those`;
      case "span":
        return `${this.term(it.from)} to ${this.term(it.to)}`;
      case "table": {
        const rows = it.rows.map(({ key, value }) =>
          key ? `${this.part(key)} gives ${this.part(value)}` : `any other gives ${this.part(value)}`,
        );
        return `a table read with ${this.term(it.subject)} (${rows.join(", ")})`;
      }
      case "negate":
        return it.operand.type === "number" ? `-${it.operand.value}` : `minus ${this.term(it.operand)}`;
      case "not":
      case "compare":
        return `whether ${this.condition(it)}`;
      case "run":
        return this.isCondition(it) ? `whether ${this.condition(it)}` : this.arithmetic(it);
      case "if":
        return `${this.part(it.yes)} if ${this.condition(it.condition)}, and otherwise ${this.say(it.no)}`;
      case "for": {
        const [first, second] = it.pools.map((pool, side) => `${it.names[side].name} of ${this.part(pool)}`);
        const body = this.within(it.names, () => this.term(it.body));
        return `${body} for each ${first}${second ? ` and ${second}, paired highest with highest` : ""}`;
      }
      case "repeat": {
        const { from } = it;
        if (from.length === 0) return `${this.term(it.body)}, afresh ${this.term(it.times)} times`;
        const names = listed(from.map(({ name }) => name.name));
        const starts = listed(from.map(({ value }) => this.part(value)));
        const [times, body] = [this.term(it.times), this.carrying(it, () => this.part(it.body))];
        if (from.length === 1) return `${names}, which starts at ${starts} and ${times} times becomes ${body}`;
        return `what becomes of ${names}, which start at ${starts}, and ${times} times become ${body}`;
      }
    }
  }

  private within<T>(names: readonly { readonly name: string }[], work: () => T): T {
    const { known } = this;
    for (const { name } of names) this.learn(name, undefined);
    const made = work();
    this.known = known;
    return made;
  }

  private isPool(it: Expression): boolean {
    if (it.type === "name") return this.known.get(it.name)?.isPool ?? false;
    if (it.type === "dice") return !isOneDie(it);
    if (it.type === "call") return ["keep", "highest", "lowest", "cancel", "sets", "draw"].includes(it.name);
    if (it.type === "if") return this.isPool(it.yes) || this.isPool(it.no);
    if (it.type === "table") return it.rows.some(({ value }) => this.isPool(value));
    if (it.type === "nth") return this.known.get(it.of.name)?.pools?.[it.place] ?? false;
    if (it.type === "repeat") return it.from.length === 0 || this.carrying(it, () => this.isPool(it.body));
    if (it.type !== "group") return it.type === "list" || it.type === "for";
    return this.within([], () => {
      for (const { name, value } of it.locals) this.learn(name.name, value);
      return this.isPool(it.body);
    });
  }

  private isCondition(it: Expression): boolean {
    return it.type === "compare" || it.type === "not" || (it.type === "run" && /and|or/.test(it.rest[0].operator));
  }

  /** In brackets, when its words could run into those around it. */
  private part(written: Expression): string {
    const it = bare(written);
    const isTight = ["number", "word", "name", "dice", "list", "span", "negate"].includes(it.type);
    const isShortCall =
      it.type === "call" &&
      it.args.length === 1 &&
      bare(it.args[0]).type !== "compare" &&
      !ROUNDED.has(it.name) &&
      it.name !== "abs";
    const said = this.say(it);
    return (isTight && !said.startsWith("as many")) || isShortCall ? said : `(${said})`;
  }

  private term(it: Expression): string {
    return this.isPool(it) ? this.one(it) : this.part(it);
  }

  private arithmetic({ first, rest }: Of<"run">): string {
    return rest.reduce((said, { operator, operand }, at) => {
      // Without the comma, "the total of 2d6 plus 1" could be two dice of d6+1.
      const pause =
        (at > 0 ? rest[at - 1].operand : first).type !== "number" && / /.test(said.split(", ").at(-1) as string)
          ? ","
          : "";
      return `${said}${pause} ${OPERATORS[operator]} ${this.term(operand)}${operator === "/" && !this.isExact ? " (rounded down)" : ""}`;
    }, this.term(first));
  }

  private condition(written: Expression): string {
    const it = bare(written);
    const inner = (part: Expression): string =>
      bare(part).type === "run" && this.isCondition(bare(part)) ? `(${this.condition(part)})` : this.condition(part);
    if (it.type === "compare")
      return `${this.part(it.left)} is ${it.comparison === "==" ? "" : `${COMPARISONS[it.comparison]} `}${this.part(it.right)}`;
    if (it.type === "not") return `it is not so that ${inner(it.operand)}`;
    if (it.type !== "run" || !this.isCondition(it)) return `${this.part(it)} is not 0`;
    return [it.first, ...it.rest.map(({ operand }) => operand)].map(inner).join(` ${it.rest[0].operator} `);
  }

  private dice({ count, faces }: Of<"dice">): string {
    const many = count ? this.term(count) : "";
    const size = faces.type === "size" ? this.term(faces.size) : faces.type === "sides" ? `${faces.sides}` : "";
    const isPlain = /^\d*$/.test(many);
    const isThrown = faces.type === "size" && bare(faces.size).type === "dice";
    if (!isThrown && /^d?\d+$/.test(size))
      return isPlain ? `${many}d${size.replace("d", "")}` : `as many d${size.replace("d", "")} as ${many}`;
    const own = faces.type === "own" ? `showing ${faces.items.map((item) => this.part(item)).join(", ")}` : "";
    const sort = (noun: string): string =>
      faces.type === "fudge"
        ? `Fudge ${noun} (-1, 0 or 1)`
        : own
          ? `${noun} (${own})`
          : `${noun} ${isThrown ? "whose size is thrown as" : "of size"} ${size}`;
    if (!many || many === "1") return `a ${sort("die")}`;
    return isPlain ? `${many} ${sort("dice")}` : `as many ${sort("dice")} as ${many}`;
  }

  private call({ name, args }: Of<"call">): string {
    const [first, second] = args;
    const test = bare(first);
    if (test.type === "compare" && ["count", "keep", "cancel"].includes(name)) {
      const [left, right] = [test.left, test.right].map((side) => this.part(side));
      const sign = COMPARISONS[test.comparison];
      if (name === "cancel")
        return `what is left of ${left} once each of ${right} has removed the highest that is ${sign} it`;
      const which = name === "count" ? "how many" : "those";
      const are = name === "count" ? "are" : "that are";
      if (this.isPool(test.right))
        return `${which} of ${right} ${are} ${COMPARISONS[MIRRORED[test.comparison]]} ${left}`;
      if (name === "count" && !this.isPool(test.left)) return `whether ${this.condition(test)}`;
      return `${which} of ${left} ${are} ${sign} ${right}`;
    }
    if (name === "abs") return `${this.term(first)} without its sign`;
    if (ROUNDED.has(name)) {
      this.isExact = true;
      return `${this.one(first)}, ${ROUNDED.get(name)}`;
    }
    const all = (): string => listed(args.map((arg) => this.part(arg)));
    if (name === "sum") return `the total of ${all()}`;
    if (name === "max" || name === "min") return `the ${name === "max" ? "highest" : "lowest"} of ${all()}`;
    if (name === "sets") return `the sizes of the matching sets in ${all()}`;
    if (name === "sides") return `the sides of ${all()}`;
    if (name === "shift") return `${this.part(first)} shifted by ${this.term(second)}`;
    if (name === "draw") return `${this.term(second)} drawn from ${this.part(first)} without putting any back`;
    return `the ${name}${second ? ` ${this.term(second)}` : ""} of ${this.part(first)}`;
  }
}

/** One output in words, and then each name that it rests on. Parameters appear as their values. */
export function readingOf(
  { statements, params }: Formula,
  output: string,
  settings: ReadonlyMap<string, Setting>,
): string {
  const describer = new Describer(new Map([...params, ...settings].map(([name, setting]) => [name, { setting }])));
  const told = new Map<string, { said: string; uses: readonly string[] }>();
  for (const statement of statements.filter(({ type }) => type !== "param")) {
    const { name } = statement.name;
    const isWanted = name === output && statement.type === "out";
    const said = isWanted ? describer.one(statement.value) : describer.say(statement.value);
    const uses = distinct(describer.mentioned.splice(0));
    if (!isWanted) {
      told.set(name, { said: statement.value.type === "nth" ? "" : said, uses });
      describer.learn(name, statement.value);
      continue;
    }
    const needed = new Set(uses);
    for (const used of needed) for (const more of told.get(used)?.uses ?? []) needed.add(more);
    const names = [...told]
      .filter(([it, { said }]) => said && needed.has(it))
      .map(([it, named]) => sentenceOf(it, named.said));
    return names.length ? [...names, `${isBare(statement) ? "the result" : name} is ${said}`].join("; ") : said;
  }
  throw new Error(`no output is named ${output}`);
}
