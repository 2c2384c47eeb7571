// The table that stands beside a definition as it is written, such as each unit's attack on each other.
import { type Block, text } from "../../core/blocks.js";
import { InputError } from "../../core/errors.js";
import { capitalised } from "../../core/words.js";
import { sheetBlocks } from "../../report/tables/sheets.js";
import type { Files } from "../../study/load/host.js";
import { type ProgressHooks, planOf } from "../../study/run/plan.js";
import { conclude } from "../../study/run/run.js";
import type { Question } from "../protocol.js";
import { bareQuestion, withLoaded, withPairsOf } from "./asking.js";
import type { Loaded } from "./workspace.js";

export async function previewOf(
  { kind, pairs }: Question,
  loaded: Loaded,
  files: Files,
  hooks: ProgressHooks,
): Promise<Block[]> {
  try {
    const plan = await planOf(withLoaded(withPairsOf(await bareQuestion(kind, files), pairs), loaded), hooks);
    const blocks = plan.sheet ? sheetBlocks(conclude(plan, new Map()), plan.sheet) : [];
    return blocks.filter(({ type }) => type !== "heading");
  } catch (error) {
    if (error instanceof InputError) return [text(`There is no table yet. ${capitalised(error.message)}`)];
    throw error;
  }
}
