import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { decodeText } from "./text.js";

const SCENARIO = "kind: opposed\nsetup: {attack: d6, defence: d6}\n";
const UNICODE = {
  "UTF-8": (text) => iconv.encode(text, "utf-8"),
  "UTF-8 with a BOM": (text) => iconv.encode(`\ufeff${text}`, "utf-8"),
  "UTF-16LE": (text) => iconv.encode(text, "utf-16le"),
  "UTF-16LE with a BOM": (text) => iconv.encode(`\ufeff${text}`, "utf-16le"),
  "UTF-16BE": (text) => iconv.encode(text, "utf-16be"),
  "UTF-16BE with a BOM": (text) => iconv.encode(`\ufeff${text}`, "utf-16be"),
};
const ENCODINGS = { ...UNICODE, "Windows-1252": (text) => iconv.encode(text, "windows-1252") };

// A plain Uint8Array, as a browser would give.
const decode = (bytes) => decodeText(new Uint8Array(bytes), "f.yaml");

describe.each(Object.entries(ENCODINGS))("%s", (_, encode) => {
  test.each(["", "a: 12", SCENARIO, `#${"=".repeat(78)}\n${SCENARIO}`])("plain text: %j", (text) => {
    expect(decode(encode(text))).toBe(text);
  });

  test.each([..."éñß€’“…"])("a lone %s, in the middle or last of all", (letter) => {
    for (const text of [`title: a${letter}b\n${SCENARIO}`, `${SCENARIO}title: a${letter}`])
      expect(decode(encode(text))).toBe(text);
  });

  test("an accent only at the end of a large file", () => {
    const text = `${"# nothing but plain letters\n".repeat(20_000)}title: Señor\n`;
    expect(decode(encode(text)).slice(-13)).toBe("title: Señor\n");
  });
});

test.each(Object.entries(UNICODE))("other scripts and emoji in %s", (_, encode) => {
  for (const name of ["宇宙戦艦大和", "Аврора", "Ωμέγα", "🚀"]) {
    const text = `title: ${name}\n${SCENARIO}`;
    expect(decode(encode(text))).toBe(text);
  }
});

test.each(["UTF-16LE with a BOM", "UTF-16BE with a BOM"])("the mark decides in %s", (name) => {
  for (const text of ["大和", `${"#".repeat(79)}\n${SCENARIO}`]) expect(decode(UNICODE[name](text))).toBe(text);
});

test("line ends and odd spaces are tidied", () => {
  expect(decode(Buffer.from("a:\u00a01\r\nb: 2\rc:\u200b 3\r\r\n"))).toBe("a: 1\nb: 2\nc: 3\n");
});

test.each([
  ["a picture", Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1"), /cannot read f\.yaml: it is not text/],
  ["a stray zero", Buffer.from(`${SCENARIO}\0${SCENARIO}`), /not text/],
  ["UTF-32", iconv.encode(`\ufeff${SCENARIO}`, "utf-32le"), /not text/],
  ["a byte too many", Buffer.alloc(5 * 1024 * 1024 + 1, "x"), /5 MB/],
])("%s is refused", (_, bytes, cause) => {
  expect(() => decode(bytes)).toThrow(cause);
});
