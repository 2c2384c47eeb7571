// What word processors and editors put in YAML that YAML itself does not allow.

const AFTER_A_MARK = "(?<=(?:^|[:[{,-]) {0,80})";

/** In order: a block of text, a comment, text in straight quotes, text in curly quotes, and a bracket. */
const PIECES = new RegExp(
  [
    String.raw`(?<=[:-] {1,80})[|>][-+\d]{0,2} *(?:#.*)?\n+( +).*(?:\n(?:\1.*| *$))*`,
    String.raw`(?<!\S)#.*`,
    String.raw`${AFTER_A_MARK}(?:"(?:[^"\\\n]|\\.){0,2000}"|'(?:[^'\n]|''){0,2000}')`,
    String.raw`${AFTER_A_MARK}(?:[“”„][^“”„"\n]{0,2000}[“”]|[‘’][^‘’'\n]{0,2000}’)`,
    String.raw`[[\]{}]`,
  ].join("|"),
  "gm",
);

const NEAR = 100;

/** Curly quotes become straight where they enclose a whole key or value. Inside a sentence they are the user's text. */
export function withStraightQuotes(source: string): string {
  if (!/[“”„‘’]/.test(source)) return source;
  let brackets = 0;
  return source.replace(PIECES, (piece: string, _indent, at: number) => {
    const before = at < NEAR ? `\n${source.slice(0, at)}` : source.slice(at - NEAR, at);
    const after = source.slice(at + piece.length, at + piece.length + NEAR);
    const startsValue = brackets > 0 || /(?:\n *(?:- +)*|:\s+)(?:&\S+ +)?$/.test(before);
    const endsValue = (brackets > 0 ? /^\s*(?:$|[,\]}:#])/ : /^ *(?:$|[\n:#])/).test(after);
    if (startsValue && "[{".includes(piece)) brackets++;
    if (brackets > 0 && "]}".includes(piece)) brackets--;
    if (!startsValue || !endsValue || !/^[“”„‘’]/.test(piece)) return piece;
    return `'${piece.slice(1, -1).replaceAll("'", "''")}'`;
  });
}

export const withoutTabs = (source: string, width: number): string =>
  source.replace(/^ *\t[ \t]*/gm, (indent) =>
    " ".repeat([...indent].reduce((at, space) => (space === "\t" ? at + width - (at % width) : at + 1), 0)),
  );
