/** A word as a shell must have it typed. */
export function forShell(value: unknown): string {
  const word = `${value}`;
  if (/^[\w./+-]+$/.test(word)) return word;
  return /["$`\\!\n]/.test(word) ? `'${word.replace(/'/g, "'\\''")}'` : `"${word}"`;
}
