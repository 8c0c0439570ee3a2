import type { Attachment } from 'svelte/attachments';

import type { Solve } from './solve.svelte';

/** How far apart the points are that a fast drag is tested at, in pixels. */
const SAMPLE_SPACING = 8;

/** Lets a tap, a mouse's drag or a key press paint the stickers inside an element. A finger's drag scrolls. */
export function painting(page: Solve): Attachment<HTMLElement> {
  return (element) => {
    let stroke: { pointer: number; x: number; y: number; sticker: number } | null = null;
    let isMouse = false;

    const stickerOf = (target: EventTarget | null): number | null => {
      const isInside = target instanceof HTMLElement && element.contains(target);
      return isInside && target.dataset.sticker ? Number(target.dataset.sticker) : null;
    };

    const begin = (event: PointerEvent): void => {
      const sticker = stickerOf(event.target);
      isMouse = event.pointerType === 'mouse';
      if (sticker === null || event.button !== 0 || !isMouse) return;
      stroke = { pointer: event.pointerId, x: event.clientX, y: event.clientY, sticker };
      page.entering.paint(sticker, false);
    };

    const extend = (event: PointerEvent): void => {
      if (stroke?.pointer !== event.pointerId) return;
      const [dx, dy] = [event.clientX - stroke.x, event.clientY - stroke.y];
      const samples = Math.ceil(Math.hypot(dx, dy) / SAMPLE_SPACING);
      for (let sample = 1; sample <= samples; sample++) {
        const share = sample / samples;
        const sticker = stickerOf(
          document.elementFromPoint(stroke.x + dx * share, stroke.y + dy * share),
        );
        if (sticker === null || sticker === stroke.sticker) continue;
        stroke.sticker = sticker;
        page.entering.paint(sticker, true);
      }
      [stroke.x, stroke.y] = [event.clientX, event.clientY];
    };

    const end = (event: PointerEvent): void => {
      if (stroke?.pointer === event.pointerId) stroke = null;
    };

    // A click that counts no presses comes from the keyboard or a screen reader.
    const activate = (event: MouseEvent): void => {
      const sticker = stickerOf(event.target);
      if (sticker !== null && (event.detail === 0 || !isMouse)) page.entering.paint(sticker, false);
    };

    const listening = new AbortController();
    const { signal } = listening;
    element.addEventListener('pointerdown', begin, { signal });
    element.addEventListener('click', activate, { signal });
    addEventListener('pointermove', extend, { signal });
    addEventListener('pointerup', end, { signal });
    addEventListener('pointercancel', end, { signal });
    return () => listening.abort();
  };
}
