import { Names, withSpaces, wordKey } from "../../core/words.js";
import { described, either, mapOf, sentence } from "../../input/shape.js";
import type { KindDescription } from "../settings/description.js";

/** A scenario's `labels`: plain words for a setting, metric or value, or under a setting's name for its own values. */
export const LABELS = described(
  "Plain words for settings, metrics and values, such as {red: the pack}",
  mapOf(either("map", mapOf(sentence), sentence)),
);

export type WrittenLabels = ReturnType<typeof LABELS.read>;

/** The designer's own words. They are for people, and never reach a column or a value of a CSV file. */
export class Labels {
  private readonly words = new Names<string>("label");
  private readonly bySetting = new Names<Names<string>>("label");

  constructor(private readonly written: WrittenLabels = []) {
    for (const { key, value } of written) {
      if (typeof value === "string") this.words.set(key, value);
      else
        this.bySetting.set(
          key,
          new Names(
            "label",
            value.map((it) => [it.key, it.value]),
          ),
        );
    }
  }

  /** The words for just this name, if there are any. */
  of(name: string): string | undefined {
    return this.words.exactly(name);
  }

  /** Undefined when it has no label, whole or in part. A label for `destroyer` also reaches `5 destroyer`. */
  ofValue(setting: string, value: string): string | undefined {
    if (this.written.length === 0) return undefined;
    const find = (text: string): string | undefined =>
      this.bySetting.exactly(setting)?.exactly(text) ?? this.words.exactly(text);
    const parts = value.replace(PART, (_, count, name) => count + (find(name) ?? name));
    return find(value) ?? (parts === value ? undefined : parts);
  }

  /** The kind with its settings, metrics and measures in these words, so that "red wins" becomes "the pack wins". */
  relabel<Kind extends KindDescription>(kind: Kind): Kind {
    if (this.written.length === 0) return kind;
    const settings = new Set(kind.settings.map(({ name }) => name));
    const inside = (label: string): string =>
      label.replace(/\w+/g, (word) => (settings.has(word) && this.words.exactly(word)) || word);
    const relabelled = <T extends { name: string; label?: string }>(things: readonly T[] = []): T[] =>
      things.map((it) => ({
        ...it,
        label: this.words.exactly(it.name) ?? inside(it.label ?? withSpaces(it.name)),
      }));
    const { before, after } = kind.loneCharts ?? {};
    return {
      ...kind,
      settings: relabelled(kind.settings),
      traits: relabelled(kind.traits),
      // With a label such as "chance of a big strike", it is a big strike that takes so much damage.
      metrics: relabelled(kind.metrics).map((metric) => {
        const event = /^chance of (.+)/i.exec(metric.label)?.[1];
        return metric.threshold && event ? { ...metric, threshold: { ...metric.threshold, event } } : metric;
      }),
      measures: relabelled(kind.measures),
      loneCharts: { before: relabelled(before), after: relabelled(after) },
    };
  }

  /** The keys that label nothing among these names, and these values of each setting. */
  idle(
    names: readonly string[],
    valuesOf: (setting: string) => readonly string[],
    settings: readonly string[],
  ): string[] {
    const keysOf = (among: readonly string[]): Set<string> =>
      new Set(among.flatMap((value) => [value, ...[...value.matchAll(PART)].map((it) => it[2])]).map(wordKey));
    const known = this.written.length ? keysOf([...names, ...settings.flatMap(valuesOf)]) : new Set();
    return this.written.flatMap(({ key, value }) => {
      if (typeof value === "string") return known.has(wordKey(key)) ? [] : key;
      const own = keysOf(settings.filter((name) => wordKey(name) === wordKey(key)).flatMap(valuesOf));
      return value.flatMap((it) => (own.has(wordKey(it.key)) ? [] : `${key} ${it.key}`));
    });
  }
}

/** One name in a value such as `5 destroyer + frigate`, after its count. */
const PART = /(?<=^| \+ )(\d+ |)(.+?)(?= \+ |$)/g;
