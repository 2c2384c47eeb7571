// Highlighting and completion for the editor.
import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";
import { FUNCTIONS, KEYWORDS } from "../../dice/formula/syntax.js";
import { form } from "./editing.js";
import { view } from "./view.js";
import { contents } from "./work.js";

export type Language = "formula" | "yaml" | "text";

export const languageOf = (name: string): Language =>
  /\.dice$/i.test(name) ? "formula" : /\.(ya?ml|json)$/i.test(name) ? "yaml" : "text";

const FORMULA = StreamLanguage.define({
  token(stream) {
    if (stream.match(/#.*/)) return "comment";
    if (stream.match(/"[^"]*"?/)) return "string";
    if (stream.match(/\d*d(?:\d+|%|f\b|(?=[({]))(?:!|[kd][hl]\d*|r[or]|cs)*/i)) return "atom";
    if (stream.match(/\d+/)) return "number";
    const word = (stream.match(/\w+/) as RegExpMatchArray | null)?.[0].toLowerCase();
    if (word === undefined) stream.next();
    return (word && (KEYWORDS.includes(word) ? "keyword" : FUNCTIONS.has(word) ? "propertyName" : null)) || null;
  },
});

export const HIGHLIGHTING = syntaxHighlighting(
  HighlightStyle.define([
    { tag: tags.comment, class: "code-comment" },
    { tag: tags.keyword, class: "code-keyword" },
    { tag: [tags.atom, tags.number], class: "code-dice" },
    { tag: tags.string, class: "code-word" },
    { tag: tags.propertyName, class: "code-key" },
  ]),
);

export const supportFor = (language: Language): Extension =>
  language === "formula" ? FORMULA : language === "yaml" ? yaml() : [];

const OF_FORMULAS: readonly Completion[] = [
  ...KEYWORDS.map((label) => ({ label })),
  ...[...FUNCTIONS].map(([label, { usage }]) => ({ label, detail: usage, apply: `${label}(` })),
];

/** The names that the text has itself given to things. */
const ownNames = (text: string, pattern: RegExp): Completion[] =>
  [...text.matchAll(pattern)].map(([, label]) => ({ label }));

export const completionFor =
  (language: Language) =>
  (context: CompletionContext): CompletionResult | null => {
    const word = context.matchBefore(language === "formula" ? /[a-z_]\w*/i : /[a-z_][\w-]*/i);
    // A lone d is the start of a die.
    if (language === "text" || (!context.explicit && (word?.text.length ?? 0) < 2)) return null;
    const [from, text] = [word?.from ?? context.pos, context.state.doc.toString()];
    const before = text.slice(context.state.doc.lineAt(from).from, from);
    const isKey = /(^\s*(- )?|[{,]\s*)$/.test(before) && !/\[[^\]]*$/.test(before);
    const ofYaml = (contents.value?.words ?? [])
      .filter((it) => it.isKey === isKey)
      .map(({ label, info }) => ({ label, detail: info.slice(0, 60), apply: isKey ? `${label}: ` : label, boost: 1 }));
    const named = ownNames(text, /(\w+) *=(?!=)/g);
    // A formula in a file may be a rule's.
    const hasGivens = view.value.type === "file";
    const givens = (contents.value?.givens ?? []).map((label) => ({ label }));
    const options =
      language === "formula"
        ? [...OF_FORMULAS, ...named, ...(hasGivens ? givens : (form.value?.formulas ?? []).map((label) => ({ label })))]
        : [
            ...ofYaml,
            ...(isKey ? [] : ownNames(text, /^ {2}([\w-]+):/gm)),
            ...(/=/.test(before) ? [...OF_FORMULAS, ...named, ...givens] : []),
          ];
    return { from, options: [...new Map(options.map((it) => [it.label, it])).values()] };
  };
