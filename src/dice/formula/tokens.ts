import { limitOf, pastLimit } from "../../core/limits.js";
import { grouped, quoted, tidy } from "../../core/words.js";
import { Fault } from "./fault.js";
import { suffixesAt } from "./suffixes.js";
import { KEYWORDS, type Suffix } from "./syntax.js";

export interface Token {
  /** A mark is a sign or a keyword. A die is all up to its faces: `3d6`, `d%`, `4dF`, `d(` or `2d{`. */
  readonly type: "number" | "word" | "name" | "mark" | "die" | "end";
  /** In lower case, but for a word. */
  readonly text: string;
  readonly at: number;
  readonly end: number;
}

const SPACE = /(?:[\s\p{Cf}]|#.*)*/uy;
const PATTERNS: readonly (readonly [Token["type"], RegExp])[] = [
  ["die", /\d*d(?:\d+|[%({]|f(?=(?:[kd][hl]\d*|(?:ro?|cs|[kd])\d*)*(?![\p{L}\p{N}_])))/iuy],
  ["number", /\d+(?:\.\d+)?/y],
  ["word", /"[^"\n]*"|'[^'\n]*'/y],
  ["name", /[\p{L}_][\p{L}\p{M}\p{N}_]*(?:\.[\p{L}_][\p{L}\p{M}\p{N}_]*)?/uy],
  ["mark", /==|!=|<=|>=|\.\.|=>|=<|<>|&&|\|\||\*\*|[-+*/%<>=()[\]{},;:≥≤≠…]/y],
];

/** What word processors type for our signs. Those of one character each keep every column where it was. */
const LOOK_ALIKES: readonly (readonly [RegExp, string])[] = [
  [/[“”„″]/g, '"'],
  [/[‘’′]/g, "'"],
  [/[‐‑‒–—−]/g, "-"],
  [/×/g, "*"],
  [/÷/g, "/"],
];
const WIDER = new Map([
  ["≥", ">="],
  ["≤", "<="],
  ["≠", "!="],
  ["…", ".."],
]);

const OTHER_SIGNS = new Map([
  ["&&", "Write and."],
  ["&", "Write and."],
  ["||", "Write or."],
  ["|", "Write or."],
  ["=>", "Write >=."],
  ["=<", "Write <=."],
  ["<>", "Write !=."],
  ["!", 'Write not for "not". To explode a die, let ! touch it, as in 3d6!.'],
  ["^", "Multiply it out, as in x * x."],
  ["**", "Multiply it out, as in x * x."],
  ["?", "Write if … then … else …."],
  ["@", "For the highest of a pool, write max(pool) or highest(pool, 2)."],
  ["\\", "Start a comment with #."],
  [".", "A span has two dots, as in 1..6, and numbers are whole."],
]);

/** Reads a token at a time, since what may follow a die is read in another way. */
export class Tokens {
  private readonly source: string;
  private ahead: Token | undefined;
  /** Where the last token that was taken ends. */
  end = 0;

  constructor(text: string) {
    if (text.length > limitOf("formula"))
      throw new Fault(`${grouped(text.length)} is ${pastLimit("formula")}`, limitOf("formula"));
    this.source = LOOK_ALIKES.reduce((source, [signs, plain]) => source.replace(signs, plain), text);
  }

  peek(): Token {
    this.ahead ??= this.tokenFrom(this.end);
    return this.ahead;
  }

  take(): Token {
    const token = this.peek();
    [this.ahead, this.end] = [undefined, token.end];
    return token;
  }

  /** Whether the next token is this mark. */
  sees(mark: string): boolean {
    return this.peek().type === "mark" && this.peek().text === mark;
  }

  /** Takes this mark if it comes next. */
  skip(mark: string): boolean {
    return this.sees(mark) && Boolean(this.take());
  }

  /** Whether something is about to be named, as in `a = d6` or `a, b = …`. */
  seesNaming(): boolean {
    for (let token = this.peek(); token.type === "name"; ) {
      SPACE.lastIndex = token.end;
      SPACE.exec(this.source);
      const next = this.source.slice(SPACE.lastIndex, SPACE.lastIndex + 2);
      if (next[0] !== ",") return /^=(?![=<>])/.test(next);
      token = this.tokenFrom(SPACE.lastIndex + 1);
    }
    return false;
  }

  /** To be called as soon as a die has been taken. */
  takeSuffixes(): Suffix[] {
    const suffixes = suffixesAt(this.source, this.end);
    for (const { text } of suffixes) this.end += text.length;
    this.ahead = undefined;
    return suffixes;
  }

  private tokenFrom(start: number): Token {
    const { source } = this;
    SPACE.lastIndex = start;
    SPACE.exec(source);
    const at = SPACE.lastIndex;
    if (at >= source.length) return { type: "end", text: "", at: start, end: start };
    for (const [type, pattern] of PATTERNS) {
      pattern.lastIndex = at;
      const [found] = pattern.exec(source) ?? [];
      if (!found) continue;
      const end = at + found.length;
      if (type === "word") return { type, text: tidy(found.slice(1, -1)).toWellFormed(), at, end };
      const text = WIDER.get(found) ?? found.normalize().toLowerCase();
      if (OTHER_SIGNS.has(text)) throw new Fault(`${quoted(text)} has no meaning here. ${OTHER_SIGNS.get(text)}`, at);
      if (type === "number" && text.includes(".")) {
        throw new Fault(
          `${text} is not a whole number. Multiply and then divide, as in x * 3 / 2, which rounds down.`,
          at,
        );
      }
      return { type: type === "name" && KEYWORDS.includes(text) ? "mark" : type, text, at, end };
    }
    const [sign] = source.slice(at, at + 2);
    if (`"'`.includes(sign)) throw new Fault(`this word has no closing ${sign}`, at);
    throw new Fault(
      `${quoted(tidy(sign).toWellFormed() || "this character")} has no meaning here. ${OTHER_SIGNS.get(sign) ?? "Take it out."}`,
      at,
    );
  }
}
