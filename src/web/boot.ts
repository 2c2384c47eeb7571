import { unpackedScript } from "./bundled.js";

// The page's policy knows this script by its hash, as it does the one that it adds.
document.body.append(Object.assign(document.createElement("script"), { textContent: unpackedScript("page") }));
