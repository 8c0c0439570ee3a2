// What wasm-bindgen makes of `src-tauri/crates/npm`.

export default function initialise(from: { module_or_path: BufferSource | URL }): Promise<unknown>;

export class Call {
  addPhoto(bytes: Uint8Array, width: number | undefined, channels: number): void;
  answer(json: string): string;
}

export function wantsTables(): boolean;
export function makeTables(): Uint8Array | undefined;
export function useTables(bytes: Uint8Array): void;
