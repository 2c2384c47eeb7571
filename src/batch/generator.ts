import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { streamKey } from "./seeds.js";

/** For the choices that a fit or a search makes by chance. Trials have generators of their own. */
export const generatorFor = (seed: number, key: string): RandomGenerator =>
  xoroshiro128plusFromState([...streamKey(seed, key).slice(0, 4)]);
