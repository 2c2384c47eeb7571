function listText(items: readonly unknown[], without: readonly string[]): string {
  // Salvos and fleets are mostly runs of one thing, which is written once with its count.
  const runs: { count: number; text: string }[] = [];
  for (let at = 0; at < items.length; at++) {
    const last = runs[runs.length - 1];
    const text = last && items[at] === items[at - 1] ? last.text : plainText(items[at], without);
    if (text === last?.text) last.count++;
    else runs.push({ count: 1, text });
  }
  return `[${runs.map(({ count, text }) => `${count}*${text}`).join()}]`;
}

/** Plain data as text that is equal exactly when the data is, whatever the order of its fields, `without` some of them. */
export function plainText(data: unknown, without: readonly string[] = []): string {
  if (typeof data === "function") throw new Error("a function is not plain data");
  if (typeof data !== "object" || data === null) return typeof data === "string" ? JSON.stringify(data) : `${data}`;
  if (Array.isArray(data)) return listText(data, without);
  if (Symbol.iterator in data) return listText([...(data as Iterable<unknown>)], without);
  let text = "";
  for (const field of Object.keys(data).sort()) {
    const value = (data as Record<string, unknown>)[field];
    if (value !== undefined && !without.includes(field)) text += `${field}:${plainText(value, without)},`;
  }
  return `{${text}}`;
}

export const NAME_FIELDS = ["name"];

/** For things whose names are only labels, as those of ships and weapons are. Never for a record with a user's keys. */
export const unnamedText = (data: unknown): string => plainText(data, NAME_FIELDS);
