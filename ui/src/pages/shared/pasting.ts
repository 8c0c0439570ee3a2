// Text on its way to becoming a cube.

import { message, refusal, type Backend, type CubeSource, type Size } from '../../backend';
import { ownScheme } from '../../cube2d/colours.svelte';
import type { Notices } from '../../state/notices.svelte';

export async function clipboardText(backend: Backend): Promise<string> {
  const text = await backend.readClipboard();
  if (!text.trim()) throw refusal('notice-no-text');
  return text;
}

/** Stickers in the user's colours, or a scramble for this size. */
export function fromText(text: string, size: Size): CubeSource {
  return { kind: 'text', text, size, scheme: ownScheme() };
}

/** Lower case means wide turns, but a scramble wholly in it may only have been typed in haste. */
export function offerFaceTurns(
  notices: Notices,
  faceTurns: string | null,
  readInstead: (faceTurns: string) => void,
): void {
  if (faceTurns === null) return;
  const take = (): void => readInstead(faceTurns);
  notices.tell(message('notice-wide-turns'), { label: message('control-face-turns'), take });
}
