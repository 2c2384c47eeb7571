import { quoted } from "../../core/words.js";
import { Fault } from "./fault.js";
import { KEYWORDS, type Name } from "./syntax.js";
import type { Token, Tokens } from "./tokens.js";

export const shown = ({ type, text }: Token): string =>
  type === "end" ? "the formula ends" : `there is ${quoted(text)}`;

/** For what follows a whole value, and cannot. */
export function stray(tokens: Tokens): Fault {
  const token = tokens.peek();
  const fixes = new Map([
    ["=", "To compare, write ==. A name is one word that does not start like a die."],
    [",", "For one pool of several things, write [d8, d10]. A loop's step gives several values as (a, b)."],
    [":", "To name something, write name = …"],
    ["..", "A span goes in square brackets, as in [1..6]. To sweep a number, make it a param."],
    [")", "It closes no bracket."],
    ["]", "It closes no bracket."],
    ["}", "It closes no bracket."],
  ]);
  const lacksSign = "A sign such as + is missing before it. If it starts the result, put ; or out result = before it.";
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

export function expect(tokens: Tokens, mark: string, example: string): void {
  if (tokens.skip(mark)) return;
  const token = tokens.peek();
  if (token.text === "=" && token.type === "mark") throw stray(tokens);
  throw new Fault(`${quoted(mark)} is needed here, but ${shown(token)}. Write it as ${example}.`, token.at);
}

export function takeName(tokens: Tokens): Name {
  const token = tokens.take();
  if (token.type === "name") return { type: "name", at: token.at, end: token.end, name: token.text };
  const taken =
    token.type === "die"
      ? ", which reads as a die"
      : KEYWORDS.includes(token.text)
        ? ", which is a word of the language"
        : "";
  throw new Fault(`a name is needed here, but ${shown(token)}${taken}. Use one such as hits or to_hit.`, token.at);
}
