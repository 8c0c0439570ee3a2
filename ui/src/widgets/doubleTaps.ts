// A control often gives way to another once it is tapped. A double tap must not hit that one too.

/** The usual limits of a double click, with room for a finger. */
const DOUBLE_TAP = { ms: 500, pixels: 24 };

/** Swallows the second half of a double tap where the control that took the first has gone. */
export function guardDoubleTaps(): () => void {
  let first: { control: Element; x: number; y: number; timeMs: number } | null = null;
  let pressedMs = 0;

  const isStray = ({ clientX, clientY }: MouseEvent): boolean =>
    first !== null &&
    pressedMs - first.timeMs < DOUBLE_TAP.ms &&
    Math.hypot(clientX - first.x, clientY - first.y) < DOUBLE_TAP.pixels &&
    !first.control.contains(document.elementFromPoint(first.x, first.y));

  const guard = (event: MouseEvent): void => {
    if (event.type === 'pointerdown') pressedMs = event.timeStamp;
    // A click that counts no presses comes from the keyboard or a screen reader.
    if (event.type === 'click' && event.detail === 0) return;
    if (isStray(event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === 'click' && event.target instanceof Element) {
      const control = event.target.closest('button, summary, dialog');
      first = control && { control, x: event.clientX, y: event.clientY, timeMs: event.timeStamp };
    }
  };

  const listening = new AbortController();
  for (const type of ['pointerdown', 'mousedown', 'click'] as const)
    addEventListener(type, guard, { capture: true, signal: listening.signal });
  return () => listening.abort();
}
