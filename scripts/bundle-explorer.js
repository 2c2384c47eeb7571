// Puts the explorer's page, its workers, the kernel and the shipped studies into one HTML file.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { build } from "esbuild";
import { EXPLORER, EXPLORER_START, NO_OPENING } from "../dist/report/pages/explorer.js";
import { licencesIn } from "./bundle-licences.js";

/** We decode only UTF-8, UTF-16 and Windows-1252, and iconv's tables for East Asian encodings are most of its size. */
const withoutTables = {
  name: "without-tables",
  setup: (it) => it.onLoad({ filter: /iconv-lite.encodings.tables/ }, () => ({ contents: "[]", loader: "json" })),
};

/** A stray `node:` import fails here. */
function bundled(entry) {
  const options = { bundle: true, minify: true, write: false, target: "es2023", legalComments: "eof" };
  return build({
    ...options,
    entryPoints: [entry],
    plugins: [withoutTables],
    metafile: true,
    logLevel: "error",
  });
}

const studies = () =>
  readdirSync("scenarios", { recursive: true })
    .filter((path) => /\.(yaml|csv|json|dice)$/.test(path))
    .sort()
    .map((path) => ({
      name: basename(path),
      folder: path === basename(path) ? "" : path.split(/[\\/]/)[0],
      text: readFileSync(join("scenarios", path), "utf8").replaceAll("\r", ""),
    }));

const packed = (text) => deflateRawSync(text, { level: 9 }).toString("base64");

const hashOf = (script) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`;

export async function bundleExplorer() {
  const entries = ["boot", "page/main", "worker/main", "worker/trials"].map((name) => `dist/web/${name}.js`);
  const builds = await Promise.all([...entries, "src/web/style/all.css"].map(bundled));
  const [boot, page, study, trials, style] = builds.map(({ outputFiles }) => outputFiles[0].text);
  const kernel = readFileSync("dist/dice/simulate/kernel.wasm").toString("base64");
  const contents = JSON.stringify({ study, trials, kernel, shipped: studies() });
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(boot)} ${hashOf(page)} 'wasm-unsafe-eval'`,
    ...[
      "worker-src blob:",
      "style-src 'unsafe-inline'",
      "img-src data: blob:",
      "base-uri 'none'",
      "form-action 'none'",
    ],
  ];
  const html = `${EXPLORER_START}<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<link rel="icon" href="data:,">
<title>Anorak</title>
<style>${style}</style>
</head>
<body>
<noscript><p>The Anorak explorer works out odds in your browser, and needs JavaScript. Save this file and open it in a browser.</p></noscript>
<div id="app"></div>
${NO_OPENING}
<script type="text/plain" id="page">${packed(page)}</script>
<script type="text/plain" id="bundled">${packed(contents)}</script>
<script>${boot}</script>
<script type="text/plain" id="licences">\n${licencesIn(builds).replace(/<(?=[/!])/g, "< ")}</script>
</body>
</html>
`;
  writeFileSync(join("dist", EXPLORER), html);
}
