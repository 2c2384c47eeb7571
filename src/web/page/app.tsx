import { effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import { capitalised } from "../../core/words.js";
import type { View } from "../link.js";
import { Ask } from "./ask.js";
import { remember, remembered } from "./drafts.js";
import { EXAMPLES } from "./examples.js";
import { notice } from "./notices.js";
import { Results } from "./results.js";
import { Studies } from "./studies.js";
import { go, view } from "./view.js";
import { answer, fault } from "./work.js";
import { FileList, OpenButton, Write } from "./write.js";

const THEME = "anorak:theme";

const isDark = signal(
  remembered(THEME) ? remembered(THEME) === "dark" : matchMedia("(prefers-color-scheme: dark)").matches,
);

effect(() => {
  document.documentElement.dataset.theme = isDark.value ? "dark" : "light";
  document.title = answer.value ? `${answer.value.title || answer.value.summary} · Anorak` : "Anorak";
});

function switchTheme(): void {
  isDark.value = !isDark.value;
  remember(THEME, isDark.value ? "dark" : "light");
}

const TABS: Readonly<Record<View["type"], string>> = {
  question: "Ask",
  study: "Studies",
  studies: "Studies",
  file: "Write",
  write: "Write",
};

let lastQuestion: View | undefined;

function Bar({ now }: { now: View }): JSX.Element {
  if (now.type === "question") lastQuestion = now;
  const tab = (label: string, href: string, back?: View): JSX.Element => (
    <a
      href={href}
      aria-current={TABS[now.type] === label ? "page" : undefined}
      onClick={(event) => {
        if (!back) return;
        event.preventDefault();
        go(back);
      }}
    >
      {label}
    </a>
  );
  return (
    <header class="bar">
      <span class="brand">
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M12 1.5 21.5 7v10L12 22.5 2.500 17V7ZM12 1.500 21.500 17h-19Z" />
        </svg>
        Anorak
      </span>
      <nav aria-label="Sections">
        {tab("Ask", EXAMPLES[0].link, lastQuestion)}
        {tab("Studies", "#studies")}
        {tab("Write", "#write")}
      </nav>
      <OpenButton />
      <button type="button" class="icon" aria-label="Dark colours" aria-pressed={isDark.value} onClick={switchTheme}>
        ◐
      </button>
    </header>
  );
}

/** On a phone the results are under the controls, so the answer also stays at the foot of the screen. */
function Glance(): JSX.Element {
  const said = fault.value ? capitalised(fault.value.message) : (answer.value?.summary ?? "Working…");
  const show = (): void => {
    const results = document.getElementById("results");
    results?.focus({ preventScroll: true });
    results?.scrollIntoView();
  };
  return (
    <button type="button" class={fault.value ? "glance wrong" : "glance"} onClick={show}>
      <span>{said}</span> <strong>Results ↓</strong>
    </button>
  );
}

function Body({ now }: { now: View }): JSX.Element {
  if (now.type === "studies") return <Studies />;
  if (now.type === "write") return <FileList />;
  return (
    <div class={`panes ${now.type}`}>
      {(now.type === "question" || now.type === "file") && (
        <section class="controls" aria-label={now.type === "file" ? "Editor" : "Question"}>
          {now.type === "file" ? <Write now={now} /> : <Ask now={now} />}
          <Glance />
        </section>
      )}
      <Results />
    </div>
  );
}

export function App(): JSX.Element {
  const [now, said] = [view.value, notice.value];
  return (
    <>
      <Bar now={now} />
      <main>
        {(now.type === "question" || now.type === "study") && (
          <nav class="examples" aria-label="Examples">
            <span>Try</span>
            {EXAMPLES.map(({ label, link }) => (
              <a key={label} href={link}>
                {label}
              </a>
            ))}
          </nav>
        )}
        <Body now={now} />
        <div class="notice" aria-live="polite">
          {said && (
            <p class={said.isBad ? "bad" : undefined} role={said.isBad ? "alert" : undefined}>
              <span>{said.text}</span>
              <button type="button" class="icon" aria-label="Dismiss" onClick={() => (notice.value = undefined)}>
                ×
              </button>
            </p>
          )}
        </div>
      </main>
    </>
  );
}
