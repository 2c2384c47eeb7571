import { expect, test } from "vitest";
import { table } from "../../core/blocks.js";
import { toTerminal } from "./terminal.js";

const linesOf = (head, rows, labels) => [...toTerminal([table(head, rows, labels)])].join("").split("\n");

test.each([
  ["Gnat", 4],
  ["Zoë", 3],
  ["Zoe\u0308", 3],
  ["大和", 4],
  ["거북선", 6],
  ["🚀", 2],
  ["👩‍🚀", 2],
  ["🇯🇵", 2],
  ["4 ± 1 █▌", 8],
])("%s takes %i columns, on the left or the right", (name, columns) => {
  const padding = " ".repeat(9 - columns);
  expect(linesOf(["long name", "long name"], [[name, name]], 1)[2]).toBe(`${name}${padding}  ${padding}${name}`);
});

test("the widest name or heading sets a column's width", () => {
  const rows = [
    ["宇宙戦艦", "1"],
    ["Gnat", "20"],
  ];
  expect(linesOf(["ship", "質量"], rows, 1)).toEqual([
    "ship      質量",
    "--------  ----",
    "宇宙戦艦     1",
    "Gnat        20",
    "",
  ]);
});

test("a control character is measured as the mark that is printed for it", () => {
  expect(linesOf(["name", "n"], [["a\u0007b", "1"]], 1)[2]).toBe("a\ufffdb   1");
});
