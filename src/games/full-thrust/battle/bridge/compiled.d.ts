/** `kernel/`, as WebAssembly in base64. The build writes this module, so that every platform loads it as it does any other. */
export const COMPILED: string;
