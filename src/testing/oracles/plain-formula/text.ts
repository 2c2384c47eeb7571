// Prints a tree with no more brackets than the manual's order of operations needs, so that the parser is tested too.

const [BODY, OR, AND, NOT, COMPARE, PLUS, TIMES, NEGATE, ATOM] = [0, 1, 2, 3, 4, 5, 6, 7, 8];

const rankOfSign = (sign) => ("*/%".includes(sign) ? TIMES : "+-".includes(sign) ? PLUS : COMPARE);

function rankOf(tree) {
  if (tree.form === "sign") return rankOfSign(tree.sign);
  if (tree.form === "plain" && tree.value < 0) return NEGATE;
  if (["if", "for", "pairs", "repeat", "carry"].includes(tree.form)) return BODY;
  return { or: OR, and: AND, not: NOT, negate: NEGATE }[tree.form] ?? ATOM;
}

const text = (tree, least = BODY) => (rankOf(tree) < least ? `(${TEXTS[tree.form](tree)})` : TEXTS[tree.form](tree));
const listed = (trees) => trees.map((it) => text(it)).join(", ");
const called = (tree, ...given) => `${tree.form}(${listed(given)})`;
const compared = ({ form, of, sign, against }) => `${form}(${text(of, PLUS)} ${sign} ${text(against, PLUS)})`;
const suffixText = ({ name, count, test }) => `${name}${count ?? ""}${test ? test.sign + test.value : ""}`;
const part = (it) => (typeof it === "object" ? `(${text(it)})` : (it ?? ""));
const rowText = ({ key, result }) => `${key ? text(key) : "else"}: ${text(result)}`;

const TEXTS = {
  plain: ({ value }) => JSON.stringify(value),
  size: ({ sides }) => `d${sides}`,
  name: ({ name }) => name,
  local: ({ name, is, body }) => `(${name} = ${text(is)}; ${text(body)})`,
  negate: ({ of }) => `-${text(of, NEGATE)}`,
  not: ({ of }) => `not ${text(of, NOT)}`,
  and: ({ left, right }) => `${text(left, AND)} and ${text(right, NOT)}`,
  or: ({ left, right }) => `${text(left, OR)} or ${text(right, AND)}`,
  sign: ({ sign, left, right }) =>
    `${text(left, Math.max(PLUS, rankOfSign(sign)))} ${sign} ${text(right, rankOfSign(sign) + 1)}`,
  if: ({ test, yes, no }) => `if ${text(test)} then ${text(yes)} else ${text(no)}`,
  table: ({ of, rows }) => `table ${text(of)} {${rows.map(rowText).join(", ")}}`,
  list: ({ items }) => `[${listed(items)}]`,
  span: ({ from, to }) => `${text(from, OR)}..${text(to, OR)}`,
  dice: ({ count, sides, faces, suffixes }) =>
    `${part(count)}d${faces ? `{${listed(faces.items)}}` : part(sides)}${suffixes.map(suffixText).join("")}`,
  for: ({ name, of, body }) => `for ${name} in ${text(of)}: ${text(body)}`,
  pairs: ({ name, other, left, right, body }) =>
    `for ${name}, ${other} in pairs(${listed([left, right])}): ${text(body)}`,
  repeat: ({ count, body }) => `repeat ${text(count)}: ${text(body)}`,
  carry: ({ count, names, starts, body }) =>
    `repeat ${text(count)} from ${names.map((name, at) => `${name} = ${text(starts[at])}`).join(", ")}: ${text(body)}`,
  carryMany: (tree) => `(${tree.results.join(", ")} = ${TEXTS.carry(tree)}; ${text(tree.after)})`,
  several: ({ items }) => `(${listed(items)})`,
  abs: (tree) => called(tree, tree.of),
  floor: (tree) => called(tree, tree.of),
  ceil: (tree) => called(tree, tree.of),
  round: (tree) => called(tree, tree.of),
  sum: (tree) => called(tree, tree.of),
  max: (tree) => called(tree, ...tree.of),
  min: (tree) => called(tree, ...tree.of),
  count: compared,
  keep: compared,
  cancel: compared,
  highest: (tree) => called(tree, tree.of, tree.count),
  lowest: (tree) => called(tree, tree.of, tree.count),
  sets: (tree) => called(tree, tree.of),
  draw: (tree) => called(tree, tree.of, tree.count),
  shift: (tree) => called(tree, tree.of, tree.by),
  sides: (tree) => called(tree, tree.of),
};

function statementText({ name, is, out, param }) {
  if (name === "result") return `; ${text(is)}`;
  return `\n${param ? "param " : out ? "out " : ""}${name} = ${text(is)}`;
}

export const textOf = (statements) => statements.map(statementText).join("").replace(/^;?\s/, "");
