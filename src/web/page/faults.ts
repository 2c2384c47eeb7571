// Which control a fault is about.
import { computed } from "@preact/signals";
import { form, lastChange } from "./editing.js";
import type { Mistake } from "./editor.js";
import { fault } from "./work.js";

export const withoutPlace = (message: string): string => message.replace(/^.*?:\d+:\d+: /, "").split("\n")[0];

/** A message about one setting starts with its name. Any other is put down to the last one that was changed. */
export const faultySetting = computed((): string | undefined => {
  if (!fault.value) return undefined;
  const message = withoutPlace(fault.value.message);
  const names = form.value?.fields.map(({ name }) => name) ?? [];
  const isNamed = (name: string): boolean => message.startsWith(`${name}: `) || message.startsWith(`${name} would`);
  return names.find(isNamed) ?? lastChange.name ?? names.find((name) => message.startsWith(`${name} `));
});

export const faultIn = (name: string): string | undefined =>
  faultySetting.value === name ? withoutPlace(fault.value?.message ?? "").replace(`${name}: `, "") : undefined;

/** With several formulas, only the line that a message quotes tells which one it is about. */
export function mistakeIn(text: string, isAlone: boolean): Mistake | undefined {
  const [, line, column, message, shown = ""] =
    /line (\d+), column (\d+): (.*)(?:\n {2}(.*))?/.exec(fault.value?.message ?? "") ?? [];
  const isOwn = isAlone || text.includes(shown.replaceAll("…", ""));
  return line && isOwn ? { line: Number(line), column: Number(column), message } : undefined;
}
