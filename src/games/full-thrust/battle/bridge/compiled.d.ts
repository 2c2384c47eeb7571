import type { Layouts } from "./memory.js";

/** The build writes this module: the kernel's WebAssembly, and where its compiler put each field of each record. */
export const COMPILED: { readonly base64: string; readonly layouts: Layouts };
