import type { Attachment } from 'svelte/attachments';
import { Vector2 } from 'three';

import { Gestures, type Touch } from './gestures';
import type { Scene } from './scene';

/** Pixels of scrolling that zoom by a factor of e. */
const WHEEL_PIXELS = 700;
const PIXELS_PER_LINE = 30;

/** Gives an element's pointer and wheel events to a scene. */
export function pointers(
  scene: Scene,
  mayTurn: () => boolean,
  zooms: boolean,
): Attachment<HTMLElement> {
  return (element) => {
    const gestures = new Gestures(scene, mayTurn);
    const leaveScene = scene.add(gestures);
    const listening = new AbortController();
    const options = { signal: listening.signal, passive: false };

    const touch = (event: PointerEvent): Touch => {
      const { left, top } = element.getBoundingClientRect();
      const at = new Vector2(event.clientX - left, event.clientY - top);
      return { id: event.pointerId, at, timeMs: event.timeStamp };
    };
    const down = (event: PointerEvent): void => {
      if (event.button !== 0) return;
      // A primary pointer means that no other is down, whatever events were lost.
      if (event.isPrimary) gestures.cancel();
      gestures.down(touch(event));
      element.setPointerCapture(event.pointerId);
    };
    const wheel = (event: WheelEvent): void => {
      event.preventDefault();
      const pixels =
        event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE);
      scene.send({ kind: 'zoom', factor: Math.exp(-pixels / WHEEL_PIXELS) });
    };

    element.addEventListener('pointerdown', down, options);
    element.addEventListener('pointermove', (event) => gestures.move(touch(event)), options);
    element.addEventListener('pointerup', (event) => gestures.up(touch(event)), options);
    element.addEventListener('pointercancel', (event) => gestures.cancel(event.pointerId), options);
    window.addEventListener('blur', () => gestures.cancel(), options);
    if (zooms) element.addEventListener('wheel', wheel, options);

    return () => {
      gestures.cancel();
      listening.abort();
      leaveScene();
    };
  };
}
