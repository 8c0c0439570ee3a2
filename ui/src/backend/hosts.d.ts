/** The host that this build is for: see `vite.config.ts`. */
declare module '#host' {
  export const backend: import('.').Backend;
}

/** What `cargo xtask web` makes of the `untwist-wasm` crate. */
declare module '#wasm/untwist_wasm.js' {
  export default function initialise(options: {
    module_or_path: WebAssembly.Module;
  }): Promise<unknown>;
  export function ask(name: string, json: string): string;
}

/** The same of the `untwist-wasm-large` crate. */
declare module '#wasm/untwist_wasm_large.js' {
  export { default, ask } from '#wasm/untwist_wasm.js';
}
