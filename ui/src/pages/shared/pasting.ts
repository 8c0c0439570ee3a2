// Text on its way to becoming a cube.

import { on } from 'svelte/events';

import {
  message,
  refusal,
  type Backend,
  type CubeSource,
  type Pasteboard,
  type Puzzle,
} from '../../backend';
import { ownScheme } from '../../cube2d/colours.svelte';
import type { Notices } from '../../state/notices.svelte';
import { appKey } from '../../widgets/keys';

/** Hears each Ctrl+V that `isWanted`, with what it pastes. Gives the way to stop. */
export function onPaste(
  backend: Backend,
  paste: (from: Pasteboard) => void,
  isWanted = (): boolean => true,
): () => void {
  function take(event: Event, from: Pasteboard): void {
    if (event.defaultPrevented || !isWanted()) return;
    event.preventDefault();
    paste(from);
  }
  if (!backend.pastesByEvent)
    return on(window, 'keydown', (event) => appKey(event) === 'paste' && take(event, backend));
  // On Linux the middle button pastes too, as it is let go.
  let isMiddleClick = false;
  const stops = [
    on(window, 'pointerup', (event) => (isMiddleClick = event.button === 1)),
    on(window, 'keydown', () => (isMiddleClick = false)),
    on(window, 'paste', (event) => isMiddleClick || take(event, contentsOf(event))),
  ];
  return () => stops.forEach((stop) => stop());
}

/** An event's data can be read only while it is being handled. */
function contentsOf({ clipboardData: data }: ClipboardEvent): Pasteboard {
  const picture = [...(data?.files ?? [])].find(({ type }) => type.startsWith('image/')) ?? null;
  const text = data?.getData('text/plain') ?? '';
  return { readClipboard: async () => text, readClipboardPicture: async () => picture };
}

export async function clipboardText(from: Pasteboard): Promise<string> {
  const text = await from.readClipboard();
  if (!text.trim()) throw refusal('notice-no-text');
  return text;
}

/** Stickers in the user's colours, or a scramble for this puzzle. */
export function fromText(text: string, puzzle: Puzzle): CubeSource {
  return { kind: 'text', text, puzzle, scheme: ownScheme() };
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
