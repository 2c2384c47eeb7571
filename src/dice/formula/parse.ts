import { translating } from "./anydice.js";
import { stray } from "./expected.js";
import { Parser } from "./expressions.js";
import { Fault } from "./fault.js";
import type { Statement } from "./syntax.js";
import { Tokens } from "./tokens.js";

function program(tokens: Tokens): Statement[] {
  const parser = new Parser(tokens);
  const statements: Statement[] = [];
  for (let isApart = true; tokens.peek().type !== "end"; ) {
    if (tokens.skip(";")) {
      isApart = true;
      continue;
    }
    const type = tokens.skip("param") ? "param" : tokens.skip("out") ? "out" : tokens.seesNaming() ? "let" : undefined;
    if (!type && !isApart) throw stray(tokens);
    if (type === "param") statements.push({ type, ...parser.naming() });
    else if (type)
      statements.push(
        ...parser
          .namings()
          .map((it, at, { length }): Statement => ({ type: at === 0 && length > 1 ? "let" : type, ...it })),
      );
    else statements.push(result(tokens, parser));
    isApart = false;
  }
  return statements;
}

function result(tokens: Tokens, parser: Parser): Statement {
  const { at } = tokens.peek();
  const value = parser.expression();
  const isApart = tokens.sees(";");
  while (tokens.skip(";"));
  if (tokens.peek().type === "end") return { type: "out", name: { type: "name", at, end: at, name: "result" }, value };
  if (value.type === "name" && value.name === "output")
    throw new Fault("AnyDice's output is not needed. Write the dice alone, or out name = 3d6.", at);
  if (!isApart && !tokens.seesNaming() && !tokens.sees("out") && !tokens.sees("param")) throw stray(tokens);
  throw new Fault(
    "only the last value may go without a name. Put out and a name before this one, as in out hits = …",
    at,
  );
}

export function parseStatements(text: string): Statement[] {
  const tokens = new Tokens(text);
  return translating(text, () => program(tokens));
}
