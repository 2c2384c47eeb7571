// Which versions of Node will do. The one list of them is `engines` in package.json.
import { readFileSync } from "node:fs";

const { engines } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));

// This runs before anything is installed, so it reads for itself the two forms that the list uses.
const SPANS = engines.node.split("||").map((span) => {
  const match = /^(\^|>=)(\d+)\.(\d+)\.0$/.exec(span.trim());
  if (!match) throw new Error(`engines in package.json has "${span.trim()}". Use ^X.Y.0 or >=X.Y.0.`);
  return { open: match[1] === ">=", major: Number(match[2]), minor: Number(match[3]) };
});

const named = ({ open, major, minor }) =>
  open ? `${major}${minor ? `.${minor}` : ""} or later` : `${major} (from ${major}.${minor})`;

export const SUPPORTED = SPANS.map(named).join(", ");

/** Why this version of Node will not do, or undefined when it will. */
export function faultOfNode(version = process.versions.node) {
  const [major, minor] = version.split(".").map(Number);
  const fits = (span) => (major === span.major ? minor >= span.minor : span.open && major > span.major);
  return SPANS.some(fits) ? undefined : `Anorak needs Node ${SUPPORTED}; this is ${version}.`;
}
