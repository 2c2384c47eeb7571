import {
  Composer,
  CST,
  type Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type ParsedNode,
  Parser,
  type Scalar,
} from "yaml";
import { InputError, type Place } from "../core/errors.js";
import { type Limit, limitOf, pastLimit } from "../core/limits.js";
import { distinct } from "../core/lists.js";
import { type Entry, type Pair, textEntry } from "./entry.js";

/** Turns a file into entries, within the limits. */
class Reader {
  private readonly lines = new LineCounter();
  private readonly anchors = new Map<string, { entry: Entry; size: number; depth: number } | "open">();
  private size = 0;
  private deepest = 0;

  constructor(
    private readonly source: string,
    private readonly file: string,
  ) {}

  read(): Entry {
    const composer = new Composer({ schema: "failsafe", uniqueKeys: false });
    const documents = [...composer.compose(this.tokens(), true, this.source.length)] as Document.Parsed[];
    const [error] = documents.flatMap((document) => document.errors);
    if (error) {
      const hint = /^(BLOCK_AS_IMPLICIT_KEY|UNEXPECTED_TOKEN)$/.test(error.code)
        ? " Text with a colon needs quotes."
        : "";
      throw new InputError(`this is not valid YAML or JSON: ${error.message}.${hint}`, this.place(error.pos[0]));
    }
    const [first, second] = documents.filter(({ contents }) => contents && contents.range[1] > contents.range[0]);
    if (second) throw new InputError("a file holds one document; remove this one.", this.place(second.range[0]));
    if (!first) throw new InputError("the file is empty.", this.place(0));
    return this.entry(first.contents, 0, 0);
  }

  private place(offset: number): Place {
    const { line, col } = this.lines.linePos(offset);
    return { file: this.file, line, column: col };
  }

  private check(limit: Limit, amount: number, offset: number): void {
    if (amount > limitOf(limit)) throw new InputError(`this is ${pastLimit(limit)}.`, this.place(offset));
  }

  /** Parses a token at a time, so that a file past a limit is refused before it has filled the memory. */
  private *tokens(): Generator<CST.Token> {
    const parser = new Parser(this.lines.addNewLine);
    this.lines.addNewLine(0);
    let values = 0;
    let lexemes = 0;
    for (const lexeme of new Lexer().lex(this.source)) {
      yield* parser.next(lexeme);
      if (lexeme === CST.SCALAR || /^["'*[{]/.test(lexeme)) values++;
      this.check("entries", Math.max(values, ++lexemes / 4), parser.offset);
      this.check("nesting", parser.stack.length - 2, parser.offset);
    }
    yield* parser.end();
  }

  private entry(node: ParsedNode | null, near: number, depth: number): Entry {
    const offset = node?.range[0] ?? near;
    if (isAlias(node)) {
      const target = this.anchors.get(node.source);
      if (target === undefined || target === "open") {
        const fault = target ? "refers to itself" : "has no anchor before it";
        throw new InputError(`the alias *${node.source} ${fault}.`, this.place(offset));
      }
      this.size += target.size;
      this.deepest = Math.max(this.deepest, depth + target.depth);
      this.check("entries", this.size, offset);
      this.check("nesting", this.deepest, offset);
      return target.entry;
    }
    const [sizeBefore, deepestBefore] = [this.size++, this.deepest];
    this.deepest = depth;
    if (node?.anchor) this.anchors.set(node.anchor, "open");
    const entry = this.contents(node, offset, depth);
    if (node?.anchor)
      this.anchors.set(node.anchor, { entry, size: this.size - sizeBefore, depth: this.deepest - depth });
    this.deepest = Math.max(this.deepest, deepestBefore);
    return entry;
  }

  private scalar(node: Scalar, offset: number): Entry {
    const [text, place] = [textOf(node), this.place(offset)];
    if (node.type === "BLOCK_FOLDED") return { type: "text", text, place, isFolded: true };
    if (node.type === "BLOCK_LITERAL") {
      const [, indent = ""] = /\n( *)\S/.exec(this.source.slice(offset, node.range?.[1])) ?? [];
      return { type: "text", text, place, start: { ...place, line: place.line + 1, column: indent.length + 1 } };
    }
    const quotes = Number(node.type !== "PLAIN");
    if (!this.source.startsWith(text, offset + quotes)) return textEntry(text, place);
    return { type: "text", text, place, start: quotes ? { ...place, column: place.column + 1 } : place };
  }

  private contents(node: ParsedNode | null, offset: number, depth: number): Entry {
    const place = this.place(offset);
    if (isSeq(node)) return { type: "list", place, items: node.items.map((it) => this.entry(it, offset, depth + 1)) };
    if (isScalar(node)) return this.scalar(node, offset);
    if (!isMap(node)) return textEntry("", place);

    const own: Pair[] = [];
    const merged: Pair[] = [];
    for (const item of node.items) {
      const key = this.entry(item.key, offset, depth + 1);
      if (key.type !== "text") throw new InputError("a key must be a word, not a list or a map.", key.place);
      const value = this.entry(item.value, item.key?.range[0] ?? offset, depth + 1);
      if (key.text === "<<" && value.type === "map") for (const pair of value.pairs) merged.push(pair);
      else own.push({ key: key.text, place: key.place, value });
    }
    const taken = new Set(own.map((pair) => pair.key));
    return { type: "map", place, pairs: [...merged.filter((pair) => !taken.has(pair.key)), ...own] };
  }
}

/** Curly quotes that may stand where YAML's own quotes would. */
const CURLY =
  /(?<=(?:^|[:[{,-])[ \t]{0,80})(?:[“”„][^“”„"\n]{0,2000}[“”]|[‘’][^‘’'\n]{0,2000}’)(?=[ \t]{0,80}(?:$|[,\]}:#]))/gm;

/** The marks that end unquoted text, and their stand-ins: code points that Unicode keeps for a program's own use. */
const MARKS = ":#,[]{}";
const STAND_INS = "\ufdd0\ufdd1\ufdd2\ufdd3\ufdd4\ufdd5\ufdd6";

/**
 * Only the parser can tell whether curly quotes enclose a value or lie inside one. So the marks between them are
 * hidden, which keeps the quoted text in one piece either way, and `textOf` decides afterwards.
 */
const withMarksHidden = (source: string): string =>
  source.replace(CURLY, (quoted: string, at: number) => {
    // A key with no space after its colon, as in {“a”:1}, is valid only in real quotes.
    const isTightKey = /^:\S/.test(source.slice(at + quoted.length, at + quoted.length + 2));
    if (isTightKey) return JSON.stringify(quoted.slice(1, -1));
    return quoted.replace(/[:#,[\]{}]/g, (mark) => STAND_INS[MARKS.indexOf(mark)]);
  });

function textOf({ type, value }: Scalar): string {
  const text = String(value ?? "");
  const isQuoted = type === "PLAIN" && /^(?:[“”„][^“”„"]*[“”]|[‘’][^‘’']*’)$/.test(text);
  return (isQuoted ? text.slice(1, -1) : text).replace(/[\ufdd0-\ufdd6]/g, (it) => MARKS[STAND_INS.indexOf(it)]);
}

const columnAfter = (indent: string, width: number): number =>
  [...indent].reduce((at, space) => (space === "\t" ? at + width - (at % width) : at + 1), 0);

/** A line's indent, its list dashes, its key, and its value after any anchor or tag. */
const LINE =
  /^([ \t]*)((?:-(?: +|$)){0,32})((?:"[^"]*"|'[^']*'|[^\s"'[{#](?:[^:#]|:\S|(?<=\S)#){0,2000}) ?:(?!\S))?\s*(?:[&!]\S*\s*){0,2}((?!#).*|)/;

/** What a value allows in deeper lines: nothing once closed, no key if plain, and anything in a block or while open. */
type Value = "closed" | "plain" | "block" | "open";

function sortOf(value: string): Value {
  if (/^(?:"[^"\\]*"|'[^']*'|\[[^[\]]*\]|\{[^{}]*\})\s*(?:#|$)/.test(value)) return "closed";
  if (/^["'[{]/.test(value)) return "open";
  return /^[|>]/.test(value) ? "block" : "plain";
}

/** How deep each line lies with tabs of this width, or undefined if the lines would not line up. */
function outlineOf(lines: readonly string[], width: number): string | undefined {
  // The columns of the lists and maps that enclose the line. A list may lie right under its key, so it adds a half.
  const open = [-1];
  const depths: number[] = [];
  let value: Value | undefined; // The latest value, unless one is awaited.
  let margin = 0; // Where a block of text began.
  for (const line of lines) {
    const [, indent, dashes, key, rest] = LINE.exec(line) as RegExpExecArray;
    const column = columnAfter(indent, width);
    const innermost = open[open.length - 1];
    if (value && column > innermost) {
      if (value === "block") margin ||= column;
      const hasKey = key || /^[^#]*:\s/.test(rest);
      if (value === "closed" || (value === "plain" && hasKey) || column < margin) return undefined;
      depths.push(-1);
      continue;
    }
    const level = dashes ? column + 0.5 : column;
    if (value || level <= innermost) {
      if (!open.includes(level) || !(dashes || key)) return undefined;
      open.length = open.indexOf(level);
    }
    depths.push(open.length);
    for (const dash of dashes.matchAll(/-/g)) open.push(column + dash.index + 0.5);
    if (key) open.push(column + dashes.length);
    value = rest ? sortOf(rest) : undefined;
    margin = 0;
  }
  return depths.join();
}

/** Of the usual widths, one at which the lines line up. Any others that do must nest them in the same way. */
function tabWidthOf(source: string, file: string): number {
  // Among tabs alone, one tab must take a key past the "- " on the line above.
  if (!/^ /m.test(source)) return 2;
  // The indent of a comment, a closing bracket or a document marker means nothing.
  const lines = source.split("\n").filter((line) => !/^\s*(?:[#\]}]|$)|^(?:---|\.\.\.|%)/.test(line));
  const fits = [2, 4, 8].map((width) => ({ width, outline: outlineOf(lines, width) })).filter((it) => it.outline);
  // If none fits, the parser will name the line at fault.
  if (distinct(fits.map(({ outline }) => outline)).length < 2) return fits[0]?.width ?? 2;
  const line = source.split("\n").findIndex((it) => /^ *\t/.test(it)) + 1;
  const place = { file, line, column: 1 };
  throw new InputError(
    "tabs and spaces are mixed, and the meaning depends on a tab's width. Indent with spaces.",
    place,
  );
}

function untabbed(source: string, file: string): string {
  if (!/^ *\t/m.test(source)) return source;
  const width = tabWidthOf(source, file);
  return source.replace(/^[ \t]+/gm, (indent) => " ".repeat(columnAfter(indent, width)));
}

/** Reads YAML or JSON, with curly quotes for straight ones, and tabs wherever their width makes no difference. */
export function parseYaml(source: string, file: string): Entry {
  return new Reader(untabbed(withMarksHidden(source), file), file).read();
}
