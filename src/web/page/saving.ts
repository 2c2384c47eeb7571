import { complain, say } from "./notices.js";

const KEPT_MS = 60_000;

export function save(name: string, content: Blob | string): void {
  const href = URL.createObjectURL(
    typeof content === "string" ? new Blob([content], { type: "application/octet-stream" }) : content,
  );
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

/** Prints a page of its own, without leaving this one. */
export function printPage(html: string): void {
  document.querySelector("iframe")?.remove();
  const frame = Object.assign(document.createElement("iframe"), {
    srcdoc: html,
    className: "unseen",
    inert: true,
    title: "The sheet to print",
  });
  frame.onload = () => frame.contentWindow?.print();
  document.body.append(frame);
}

/** A page that is not on a secure site has no clipboard, so the text is then shown to be copied by hand. */
export async function copy(text: string, said: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    say(said);
  } catch {
    complain(`This browser would not copy it. Here it is: ${text}`);
  }
}
