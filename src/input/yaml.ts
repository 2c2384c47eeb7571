import { Composer, CST, type Document, isAlias, isMap, isSeq, Lexer, LineCounter, type ParsedNode, Parser } from "yaml";
import { InputError, type Place } from "../core/errors.js";
import { type Limit, limitOf, pastLimit } from "../core/limits.js";
import { distinct } from "../core/lists.js";
import { type Entry, type Pair, plainOf, textEntry } from "./entry.js";

/** Reads one spelling of a file. */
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

  private contents(node: ParsedNode | null, offset: number, depth: number): Entry {
    const place = this.place(offset);
    if (isSeq(node)) return { type: "list", place, items: node.items.map((it) => this.entry(it, offset, depth + 1)) };
    if (!isMap(node)) return textEntry(node && "value" in node ? String(node.value ?? "") : "", place);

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

/** Curly quotes that stand where YAML's own quotes would. */
const CURLY =
  /(?<=(?:^|[:[{,-])[ \t]{0,80})(?:[“”„]([^“”„"\n]{0,2000})[“”]|[‘’]([^‘’'\n]{0,2000})’)(?=[ \t]{0,80}(?:$|[,\]}:#]))/gm;

const straightened = (source: string): string =>
  source.replace(CURLY, (_, double?: string, single?: string) => JSON.stringify(double ?? single));

const untabbed = (source: string, width: number): string =>
  source.replace(/^[ \t]+/gm, (indent) =>
    " ".repeat([...indent].reduce((at, space) => (space === "\t" ? at + width - (at % width) : at + 1), 0)),
  );

function readQuoted(source: string, file: string): Entry {
  const straight = straightened(source);
  try {
    return new Reader(straight, file).read();
  } catch (error) {
    // The curly quotes may have been inside straight ones all along.
    if (straight === source) throw error;
    return new Reader(source, file).read();
  }
}

const TAB_WIDTHS = [2, 4, 8];

/** Reads YAML or JSON. Tabs are accepted as indentation wherever their width makes no difference. */
export function parseYaml(source: string, file: string): Entry {
  const firstTab = source.search(/^ *\t/m);
  if (firstTab < 0) return readQuoted(source, file);
  const readings: Entry[] = [];
  const faults: unknown[] = [];
  for (const width of /^ /m.test(source) ? TAB_WIDTHS : TAB_WIDTHS.slice(0, 1)) {
    try {
      readings.push(readQuoted(untabbed(source, width), file));
    } catch (error) {
      faults.push(error);
    }
  }
  if (readings.length === 0) throw faults[0];
  if (distinct(readings.map((entry) => JSON.stringify(plainOf(entry)).replace(/ +/g, " "))).length === 1)
    return readings[0];
  const place = { file, line: source.slice(0, firstTab).split("\n").length, column: 1 };
  throw new InputError(
    "tabs and spaces are mixed, and the meaning depends on a tab's width. Indent with spaces.",
    place,
  );
}
