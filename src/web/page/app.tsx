import { effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import { capitalised } from "../../core/words.js";
import { type View, viewOf } from "../link.js";
import { Ask } from "./ask.js";
import { unkeptDrafts } from "./drafts.js";
import { EXAMPLES } from "./examples.js";
import { FileList, OpenButton } from "./file-list.js";
import { notice } from "./notices.js";
import { Results } from "./results.js";
import { save } from "./saving.js";
import { remember, remembered } from "./storage.js";
import { Studies } from "./studies.js";
import { go, view } from "./view.js";
import { answer, fault, isStale, status } from "./work.js";
import { Write } from "./write.js";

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

/** An example is asked of the user's own files, unlike a link from someone else. */
const inPage =
  (link: string) =>
  (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(viewOf(link).view);
  };

function Bar({ now, reports }: { now: View; reports?: string }): JSX.Element {
  if (now.type === "question") lastQuestion = now.guests?.length ? now : { ...now, guests: undefined };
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
        {tab("Ask", EXAMPLES[0].link, lastQuestion ?? viewOf(EXAMPLES[0].link).view)}
        {tab("Studies", "#studies")}
        {tab("Write", "#write")}
        {reports && tab("Reports", reports)}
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
  const waiting = status.value === "working" ? "Working…" : "Stopped, with no answer to this question.";
  const rough = status.value === "done" ? "" : "A first look: ";
  const said = fault.value ? capitalised(fault.value.message) : isStale.value ? waiting : rough + answer.value?.summary;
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

function Unkept(): JSX.Element {
  return (
    <>
      {unkeptDrafts.value.map(({ name, text }) => (
        <p class="trouble" role="alert" key={name}>
          This browser has no room to keep {name}. Download it before you close the page, or delete another draft.{" "}
          <button type="button" onClick={() => save(name, text)}>
            Download {name}
          </button>
        </p>
      ))}
    </>
  );
}

/** `reports` is the front page of the folder that the page is in, if it is in one. */
export function App({ reports }: { reports?: string }): JSX.Element {
  const [now, said] = [view.value, notice.value];
  return (
    <>
      <Bar now={now} reports={reports} />
      <main>
        <Unkept />
        {(now.type === "question" || now.type === "study") && (
          <nav class="examples" aria-label="Examples">
            <span>Try</span>
            {EXAMPLES.map(({ label, link }) => (
              <a key={label} href={link} onClick={inPage(link)}>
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
