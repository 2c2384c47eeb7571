import { expect, test } from "vitest";
import { sayFleet } from "./fleets.js";

test("a force is said as people would say it", () => {
  expect(sayFleet("2 spearman + 3 shaman + 4 rifles + 5 cavalry + 2 harpy + 2 colossus + ogre + commandos")).toBe(
    "2 spearmen, 3 shamans, 4 rifles, 5 cavalry, 2 harpies, 2 colossuses, an ogre and 1 commandos",
  );
});
