/** The build writes this module, which holds the kernel's WebAssembly. */
export const COMPILED: { readonly base64: string };
