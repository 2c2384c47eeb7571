function listText(items: readonly unknown[]): string {
  // Salvos and fleets are mostly runs of one thing, which is written once with its count.
  const runs: { count: number; text: string }[] = [];
  for (let at = 0; at < items.length; at++) {
    const last = runs[runs.length - 1];
    const text = last && items[at] === items[at - 1] ? last.text : plainText(items[at]);
    if (text === last?.text) last.count++;
    else runs.push({ count: 1, text });
  }
  return `[${runs.map(({ count, text }) => `${count}*${text}`).join()}]`;
}

/**
 * Plain data as text that is equal exactly when the data is, whatever the order of its fields. Fields called `name`
 * are left out: they are labels, which no rule may read.
 */
export function plainText(data: unknown): string {
  if (typeof data === "function") throw new Error("a function is not plain data");
  if (typeof data !== "object" || data === null) return typeof data === "string" ? JSON.stringify(data) : `${data}`;
  if (Array.isArray(data)) return listText(data);
  if (Symbol.iterator in data) return listText([...(data as Iterable<unknown>)]);
  let text = "";
  for (const field of Object.keys(data).sort()) {
    const value = (data as Record<string, unknown>)[field];
    if (field !== "name" && value !== undefined) text += `${field}:${plainText(value)},`;
  }
  return `{${text}}`;
}
