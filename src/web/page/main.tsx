import { render } from "preact";
import type { Opening } from "../../report/pages/explorer.js";
import { App } from "./app.js";
import { openFiles } from "./opening.js";
import { startViewing } from "./view.js";
import { startWorking } from "./work.js";

const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;

// These run before the editor's own handlers, which would paste a dropped file into the text.
for (const type of ["dragover", "dragleave", "drop"] as const) {
  const handle = (event: DragEvent): void => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    event.stopPropagation();
    document.body.classList.toggle("dropping", type === "dragover");
    if (type === "drop") openFiles([...(event.dataTransfer?.files ?? [])]);
  };
  window.addEventListener(type, handle, true);
}

const opening: Opening | null = JSON.parse(document.getElementById("opening")?.textContent ?? "null");
startViewing(opening);
startWorking();
render(
  <App reports={opening && "reports" in opening ? opening.reports : undefined} />,
  document.getElementById("app") as HTMLElement,
);
