import { quoted, suggest } from "../core/words.js";
import { Fault } from "./fault.js";
import { checkRow, slipIn, strayWords } from "./slips.js";
import { type Expression, FUNCTIONS, isBare, type Name, type Naming, type Statement } from "./syntax.js";

/** What a formula's names come to. It is found from the text alone, so a branch that is never chosen is checked too. */
export interface Usage {
  /** The givens that it reads. */
  readonly reads: ReadonlySet<string>;
  /** Its own names that nothing reads. */
  readonly unread: readonly string[];
  /** Every word in it, in lower case. */
  readonly words: ReadonlySet<string>;
  /** What it probably does not mean. */
  readonly slips: readonly string[];
}

/** The parts of an expression that see just the names that it does. */
function plainPartsOf(it: Expression): readonly (Expression | undefined)[] {
  switch (it.type) {
    case "dice":
      return [
        it.count,
        ...(it.faces.type === "size" ? [it.faces.size] : it.faces.type === "own" ? it.faces.items : []),
      ];
    case "call":
      return it.args;
    case "list":
      return it.items;
    case "span":
      return [it.from, it.to];
    case "table":
      return [it.subject, ...it.rows.flatMap(({ key, value }) => [key, value])];
    case "negate":
    case "not":
      return [it.operand];
    case "run":
      return [it.first, ...it.rest.map(({ operand }) => operand)];
    case "compare":
      return [it.left, it.right];
    case "if":
      return [it.condition, it.yes, it.no];
    case "for":
      return it.pools;
    case "repeat":
      return [it.times, it.from?.value];
    default:
      return [];
  }
}

function unknown({ name, at }: Name, known: readonly string[], statements: readonly Statement[]): Fault {
  const [, count, die] = /^(.+?)(d(?:\d+|f).*)$/.exec(name) ?? [];
  const fixes = [
    statements.some((it) => it.name.name === name) && "It is named only afterwards. Name a thing before it is used.",
    known.includes(count) && `For that many dice, write (${count})${die}.`,
    FUNCTIONS.has(name) && `It is a function, as in ${FUNCTIONS.get(name)?.usage}.`,
    name === "d" && "A die's sides must touch it, as in d6 or d(size).",
    name[0] === "d" && known.includes(name.slice(1)) && `For a die of that size, write d(${name.slice(1)}).`,
    known.length > 0 && `${suggest(name, known)} A word needs quotes.`,
  ];
  const fix =
    fixes.find(Boolean) ?? `Give it a value first, as in param ${name} = 3, or put quotes round it if it is a word.`;
  return new Fault(`unknown name ${quoted(name)}. ${fix}`, at);
}

export function checkNames(statements: readonly Statement[], givens: readonly string[]): Usage {
  const scope: { name: string; isRead: boolean }[] = givens.map((name) => ({ name, isRead: false }));
  const [words, tested, slips]: string[][] = [[], [], []];

  const define = ({ name: { name, at }, value }: Naming): void => {
    visit(value);
    if (givens.includes(name))
      throw new Fault(`${name} is given to this formula already. Use it as it is, or choose another name.`, at);
    if (scope.some((it) => it.name === name)) {
      throw new Fault(`${name} is named twice, and a name is never changed. Choose a new one, such as ${name}2.`, at);
    }
    scope.push({ name, isRead: false });
  };
  const visit = (it: Expression): void => {
    if (it.type === "word") words.push(it.word.toLowerCase());
    if (it.type === "compare" && it.right.type === "word") tested.push(it.right.word.toLowerCase());
    if (it.type === "table") for (const { key } of it.rows) checkRow(key);
    slips.push(...[slipIn(it) ?? []].flat());
    if (it.type === "name") {
      const named = scope.findLast(({ name }) => name === it.name);
      if (!named)
        throw unknown(
          it,
          scope.map(({ name }) => name),
          statements,
        );
      named.isRead = true;
    }
    for (const part of plainPartsOf(it)) if (part) visit(part);
    if (!("body" in it)) return;
    const outer = scope.length;
    if (it.type === "group") it.locals.forEach(define);
    const own = it.type === "for" ? it.names : it.type === "repeat" && it.from ? [it.from.name] : [];
    if (own[1]?.name === own[0]?.name && own[1])
      throw new Fault("the two of a pair need different names, such as a and b", own[1].at);
    scope.push(...own.map(({ name }) => ({ name, isRead: false })));
    visit(it.body);
    scope.length = outer;
  };

  for (const statement of statements) {
    // A result cannot be read, so it may share its name with something that it is made from.
    if (isBare(statement)) visit(statement.value);
    else define(statement);
  }
  const isOutput = (name: string): boolean =>
    statements.some((it) => it.type === "out" && it.name.name === name && !isBare(it));
  // A param or a given may bring any word.
  const isOpen = givens.length > 0 || statements.some(({ type, value }) => type === "param" && value.type === "word");
  return {
    slips: [...new Set([...slips, ...(isOpen ? [] : strayWords(tested, words))])],
    reads: new Set(scope.slice(0, givens.length).flatMap(({ name, isRead }) => (isRead ? name : []))),
    unread: scope.slice(givens.length).flatMap(({ name, isRead }) => (isRead || isOutput(name) ? [] : name)),
    words: new Set(words),
  };
}
