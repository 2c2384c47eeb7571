// Two games may each have their own form of one question, under one name.

import { distinct } from "../../core/lists.js";
import { Names, uncapitalised } from "../../core/words.js";
import { pairsIn } from "../../input/entry.js";
import type { Setting } from "../settings/settings.js";
import type { Kind } from "./kind.js";

/** A setting that both forms have, with what the other makes of it. */
function bothWays(own: Setting, other: Setting | undefined, mark: string): Setting {
  if (!other) return own;
  const usual = (it: Setting): string => `${it.defaultHelp ?? it.default}`;
  const words = own.words && other.words && distinct([...own.words, ...other.words]);
  const help = own.help === other.help ? own.help : `${own.help}. With ${mark}: ${uncapitalised(other.help)}`;
  return {
    ...own,
    words,
    help,
    defaultHelp: usual(own) === usual(other) ? usual(own) : `${usual(own)}; with ${mark}, ${usual(other)}`,
  };
}

const isChosen = ({ chosenBy = [] }: Kind, keys: readonly string[]): boolean =>
  keys.some((key) => Names.words("setting", chosenBy).findSingularToo(key));

/** The form of a kind that a question with these settings has. */
export const formFor = (kind: Kind, keys: readonly string[]): Kind =>
  kind.forms?.find((form) => isChosen(form, keys)) ?? kind.forms?.[0] ?? kind;

/** It takes the flags and keys of both, and is built as the other when any setting that the other is `chosenBy` is given. */
export function eitherKind(usual: Kind, other: Kind): Kind {
  const marks = other.chosenBy ?? [];
  const namesake = ({ name }: Setting, { settings }: Kind): Setting | undefined =>
    settings.find((it) => it.name === name);
  return {
    ...usual,
    summary: `${usual.summary}. With ${marks[0]}: ${uncapitalised(other.summary)}`,
    examples: [...usual.examples, ...other.examples],
    settings: [
      ...usual.settings.map((setting) => bothWays(setting, namesake(setting, other), marks[0])),
      ...other.settings.filter((setting) => !namesake(setting, usual)),
    ],
    forms: [usual, other],
    builtFor(written, catalog) {
      const keys = written.flatMap(pairsIn).map(({ key }) => key);
      const kind = isChosen(other, keys) ? other : usual;
      return kind.builtFor?.(written, catalog) ?? kind;
    },
  };
}
