import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { groupBy } from "../../core/lists.js";
import { capitalised } from "../../core/words.js";
import type { Study } from "../protocol.js";
import { call } from "./engine.js";
import { complain } from "./notices.js";

const studies = signal<readonly Study[]>([]);

export function Studies(): JSX.Element {
  useEffect(() => {
    if (studies.value.length === 0) call("studies").then((found) => (studies.value = found), complain);
  }, []);
  return (
    <div class="page">
      <h1>Studies</h1>
      <p class="intro">
        Each asks one question and tests claims about it. It is worked out afresh when you open it, and you can edit a
        copy.
      </p>
      {[...groupBy(studies.value, ({ study }) => study)].map(([study, all]) => (
        <section key={study}>
          <h2>{capitalised(study.replaceAll("-", " "))}</h2>
          <ul class="cards">
            {all
              .toSorted((a, b) => Number(b.name === study) - Number(a.name === study))
              .map(({ name, title }) => (
                <li key={name}>
                  <a href={`#study=${name}`}>{title}</a>
                </li>
              ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
