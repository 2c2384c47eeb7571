// A study's claims and cases as controls. Each change is made in the file's own text.
import type { JSX } from "preact";
import { capitalised, wordKey } from "../../core/words.js";
import { joinedByCommas, splitAtCommas, spreadOver } from "../choices.js";
import type { Form, Planned } from "../protocol.js";
import {
  lineOf,
  outlineOf,
  type Part,
  type Path,
  type Plain,
  partAt,
  textsIn,
  withKey,
  withValue,
} from "../texts/outline.js";
import { fileText, setText } from "./editing.js";
import { withoutPlace } from "./faults.js";
import { Typed } from "./stepper.js";
import { answer, isCurrent, planned } from "./work.js";

const RELATIONS = { above: "is above", below: "is below", equals: "is about" };

const put = (path: Path, value: Plain | undefined): void => setText(withValue(fileText.value, path, value));

const valuesIn = (part: Part | undefined): string[] =>
  textsIn(part).flatMap((it) => it.split(",").map((value) => value.trim()));

const asPlain = (values: readonly string[]): Plain | undefined => (values.length > 1 ? values : values[0]);

/** The settings of a map that have no control of their own, as text. */
function Others({
  path,
  part,
  but,
  label,
}: {
  path: Path;
  part?: Part;
  but: readonly string[];
  label: string;
}): JSX.Element {
  const rest = (part?.items ?? []).filter(({ key }) => !but.some((it) => wordKey(it) === wordKey(key)));
  return (
    <>
      {rest.map(({ key, part }) => (
        <div class="line" key={key}>
          <span>{capitalised(key.replaceAll("_", " "))}</span>
          <Typed
            label={`${label}: ${key}`}
            text={joinedByCommas(textsIn(part))}
            onChange={(text) => put([...path, key], asPlain(splitAtCommas(text)))}
          />
          <button
            type="button"
            class="icon"
            aria-label={`${label}: remove ${key}`}
            onClick={() => put([...path, key], undefined)}
          >
            ×
          </button>
        </div>
      ))}
    </>
  );
}

/** Which cases a claim is about. With nothing pressed, it is about all of them. */
function Where({
  path,
  of,
  swept,
  label,
}: {
  path: Path;
  of?: Part;
  swept: Planned["swept"];
  label: string;
}): JSX.Element {
  const said = of?.items
    .map(({ key, part }) => `${key.replaceAll("_", " ")} ${valuesIn(part).join(" or ")}`)
    .join("; ");
  return (
    <details hidden={!of && swept.length === 0}>
      <summary>For {said || "every case"}</summary>
      {swept.map(({ name, label: heading, values }) => {
        const pressed = spreadOver(valuesIn(partAt(of, name)), values);
        const toggled = (value: string): string[] =>
          pressed.includes(value) ? pressed.filter((it) => it !== value) : [...pressed, value];
        return (
          <fieldset class="line" key={name} aria-label={`${label}: ${heading}`}>
            <span>{heading}</span>
            <div class="chips">
              {[...new Set([...values, ...pressed])].map((value) => (
                <button
                  type="button"
                  key={value}
                  aria-pressed={pressed.includes(value)}
                  onClick={() => put([...path, name], asPlain(toggled(value)))}
                >
                  {value}
                </button>
              ))}
            </div>
          </fieldset>
        );
      })}
      <Others path={path} part={of} but={swept.map(({ name }) => name)} label={label} />
    </details>
  );
}

const usualTarget = (own: Form, metric: string): string =>
  own.metrics.find(({ name }) => name === metric)?.isChance ? "50%" : "1";

function ClaimCard({ own, claim, at }: { own: Form; claim: Part; at: number }): JSX.Element {
  const [path, label, swept] = [["claims", at], `Claim ${at + 1}`, planned.value?.swept ?? []];
  const textOf = (key: string): string => lineOf(partAt(claim, key));
  const relation = Object.keys(RELATIONS).find((it) => partAt(claim, it)) ?? "above";
  const target = partAt(claim, relation);
  const margin = relation === "equals" ? "within" : "by";
  const metric = textOf("metric");
  const isChance = (name: string): boolean => usualTarget(own, name).endsWith("%");
  const setRelation = (next: string): void => {
    const gap = next === "equals" ? "within" : "by";
    const renamed = withKey(withKey(fileText.value, [...path, relation], next), [...path, margin], gap);
    const usual = next === "equals" && !textOf(margin) ? (isChance(metric) ? "5%" : "0.5") : undefined;
    setText(usual ? withValue(renamed, [...path, gap], usual) : renamed);
  };
  const setMetric = (next: string): void => {
    // A percentage is no amount of damage.
    const stale = isChance(next) ? [] : [relation, margin].filter((key) => textOf(key).endsWith("%"));
    setText(
      stale.reduce(
        (text, key) => withValue(text, [...path, key], "1"),
        withValue(fileText.value, [...path, "metric"], next),
      ),
    );
  };
  const twins = swept.flatMap(({ name, label, values }) =>
    values.map((value) => ({
      text: `{${name}: ${value}}`,
      said: `that with ${label.toLowerCase()} ${value}`,
      twin: { [name]: value },
    })),
  );
  const twin = target?.type === "map" ? lineOf(target) : "";
  const metrics = own.metrics.filter(({ name }) => name === metric || (answer.value?.metrics.includes(name) ?? true));
  const tick = (key: string, words: string): JSX.Element => {
    const isOn = /^(true|yes|on)$/i.test(textOf(key));
    return (
      <label>
        <input type="checkbox" checked={isOn} onChange={() => put([...path, key], isOn ? undefined : "true")} /> {words}
      </label>
    );
  };
  const trouble = isCurrent("planned") ? planned.value?.unjudged.get(at) : undefined;
  return (
    <fieldset class={trouble ? "claim wrong" : "claim"} aria-label={label}>
      <div class="row">
        <Typed
          label={`${label}: its words`}
          text={textOf("says").trim()}
          isLong
          onChange={(text) => put([...path, "says"], text)}
        />
        <button type="button" class="icon" aria-label={`Remove claim ${at + 1}`} onClick={() => put(path, undefined)}>
          ×
        </button>
      </div>
      <div class="toolbar">
        <select
          aria-label={`${label}: figure`}
          value={metric}
          onChange={(event) => setMetric(event.currentTarget.value)}
        >
          {!metrics.some(({ name }) => name === metric) && <option>{metric}</option>}
          {metrics.map(({ name, label }) => (
            <option key={name} value={name}>
              {capitalised(label)}
            </option>
          ))}
        </select>
        <select
          aria-label={`${label}: relation`}
          value={relation}
          onChange={(event) => setRelation(event.currentTarget.value)}
        >
          {Object.entries(RELATIONS).map(([name, words]) => (
            <option key={name} value={name}>
              {words}
            </option>
          ))}
        </select>
        <select
          aria-label={`${label}: compared with`}
          hidden={twins.length === 0 && !twin}
          value={twin}
          onChange={({ currentTarget: { value } }) =>
            put([...path, relation], twins.find(({ text }) => text === value)?.twin ?? usualTarget(own, metric))
          }
        >
          <option value="">a number</option>
          {twin && !twins.some(({ text }) => text === twin) && (
            <option value={twin}>that with {twin.slice(1, -1)}</option>
          )}
          {twins.map(({ text, said }) => (
            <option key={text} value={text}>
              {said}
            </option>
          ))}
        </select>
        {!twin && (
          <Typed label={`${label}: number`} text={lineOf(target)} onChange={(text) => put([...path, relation], text)} />
        )}
        <span>{relation === "equals" ? "to within" : "by at least"}</span>
        <Typed
          label={`${label}: gap`}
          text={textOf(margin)}
          placeholder="0"
          onChange={(text) => put([...path, margin], text || (relation === "equals" ? "0" : undefined))}
        />
      </div>
      <Where path={[...path, "of"]} of={partAt(claim, "of")} swept={swept} label={label} />
      <div class="toolbar ticks">
        {tick("headline", "A headline")}
        {tick("robust", "Judge it under other rulings too")}
      </div>
      {trouble && <p class="mistake">Not judged: {withoutPlace(trouble.message)}</p>}
    </fieldset>
  );
}

export function Claims({ own }: { own: Form }): JSX.Element {
  const claims = partAt(outlineOf(fileText.value), "claims");
  const all = claims?.type === "list" ? claims.items : [];
  const add = (): void => {
    const { name, label } = own.metrics.find((it) => it.name === answer.value?.metrics[0]) ?? own.metrics[0];
    const above = usualTarget(own, name);
    put(["claims", all.length], { says: `The ${label} is above ${above}`, metric: name, above });
  };
  return (
    <section aria-label="Claims">
      <h3>Claims</h3>
      {all.map(({ part }, at) => (
        <ClaimCard key={at} own={own} claim={part} at={at} />
      ))}
      {claims?.type !== "map" && (
        <button type="button" onClick={add}>
          Add a claim
        </button>
      )}
    </section>
  );
}

export function Cases({ cases }: { cases: Part }): JSX.Element {
  const copy = (): void => {
    const last = cases.items[cases.items.length - 1].part.items;
    put(
      ["cases", cases.items.length],
      Object.fromEntries(last.map(({ key, part }) => [key, asPlain(textsIn(part)) ?? ""])),
    );
  };
  return (
    <details>
      <summary>Cases ({cases.items.length})</summary>
      <p class="help">Each is tried with every combination of the settings above, and its own values win.</p>
      {cases.items.map(({ part }, at) => (
        <fieldset class="claim" key={at} aria-label={`Case ${at + 1}`}>
          <Others path={["cases", at]} part={part} but={[]} label={`Case ${at + 1}`} />
          <button type="button" class="quiet" onClick={() => put(["cases", at], undefined)}>
            Remove this case
          </button>
        </fieldset>
      ))}
      <button type="button" onClick={copy}>
        Add a case
      </button>
    </details>
  );
}
