import { autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Text } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { completionFor, HIGHLIGHTING, type Language, supportFor } from "./languages.js";

export interface Mistake {
  readonly line: number;
  readonly column: number;
  readonly message: string;
}

interface Props {
  readonly label: string;
  readonly text: string;
  readonly language: Language;
  readonly mistake?: Mistake;
  onChange(text: string): void;
}

/** A mistake has only a start, so it is marked to the end of the word there. */
function diagnosticOf({ line, column, message }: Mistake, doc: Text): Diagnostic {
  const { from: start, to: end, text } = doc.line(Math.max(1, Math.min(doc.lines, line)));
  const at = Math.max(0, Math.min(text.length - 1, column - 1));
  const length = /^([\w./-]+|"[^"]*"|.?)/.exec(text.slice(at))?.[0].length ?? 0;
  return { from: start + at, to: Math.min(end, start + at + length), severity: "error", message };
}

/** Tab is left to the browser, so that a keyboard can always leave. */
export function Editor({ label, text, language, mistake, onChange }: Props): JSX.Element {
  const [holder, editor, tell] = [
    useRef<HTMLDivElement>(null),
    useRef<EditorView | undefined>(undefined),
    useRef(onChange),
  ];
  const known = useRef(text);
  tell.current = onChange;

  const stateOf = (doc: string): EditorState =>
    EditorState.create({
      doc,
      extensions: [
        language === "formula" ? [] : lineNumbers(),
        history(),
        bracketMatching(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        supportFor(language),
        HIGHLIGHTING,
        // Nothing is chosen until an arrow key or a click chooses it, so Enter is a new line.
        autocompletion({ override: [completionFor(language)], icons: false, selectOnOpen: false }),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (!docChanged || state.doc.toString() === known.current) return;
          known.current = state.doc.toString();
          tell.current(known.current);
        }),
      ],
    });

  useLayoutEffect(() => {
    const made = new EditorView({ parent: holder.current as HTMLDivElement, state: stateOf(known.current) });
    editor.current = made;
    return () => made.destroy();
  }, [language, label]);

  useLayoutEffect(() => {
    const now = editor.current as EditorView;
    if (text === known.current) return;
    known.current = now.state.toText(text).toString();
    // A new state, so that Undo cannot write another file's text into this one.
    now.setState(stateOf(text));
  }, [text]);

  useEffect(() => {
    const now = editor.current as EditorView;
    now.dispatch(setDiagnostics(now.state, mistake ? [diagnosticOf(mistake, now.state.doc)] : []));
  }, [mistake?.line, mistake?.column, mistake?.message]);

  return <div class={`editor ${language}`} ref={holder} />;
}
