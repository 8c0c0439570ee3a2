// The keys that mean the same on every page.

export type AppKey = 'paste' | 'copyMoves' | 'copyCube' | 'undo' | 'redo';

export type Key = Pick<
  KeyboardEvent,
  'key' | 'code' | 'keyCode' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'
>;

const FIELD = 'textarea, input:not([type=range])';

/** A key's letter in lower case: as printed on Latin layouts, and by position on others. */
export function letterOf({ key, code }: Key): string | null {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  const isOtherScript = /^[\p{L}\p{M}]+$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return isOtherScript && code.startsWith('Key') ? code.slice(3).toLowerCase() : null;
}

export function appKey(event: Key): AppKey | null {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return null;
  switch (letterOf(event)) {
    case 'v':
      return 'paste';
    case 'c':
      return event.shiftKey ? 'copyCube' : 'copyMoves';
    case 'z':
      return event.shiftKey ? 'redo' : 'undo';
    case 'y':
      return 'redo';
    default:
      return null;
  }
}

/** The digit on a key of the top row or the numpad, whatever the layout and Num Lock make of it. */
export function digitOf({ key, code }: Key): number | null {
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1] ?? /^\d$/.exec(key)?.[0];
  return digit === undefined ? null : Number(digit);
}

/** The digit that is pressed with Ctrl, which asks for a page. */
export function pageKey(event: Key): number | null {
  const digit = digitOf(event);
  return (event.ctrlKey || event.metaKey) && !event.altKey ? digit : null;
}

/** Whether a key belongs to the focused control, or to the selected text. */
export function ownsKey(event: KeyboardEvent): boolean {
  const target = event.target instanceof Element ? event.target : null;
  const key = appKey(event);
  if (document.querySelector('dialog[open]')) return true;
  if (target?.closest(FIELD)) return key !== 'copyCube';
  if (target?.closest('select') && !key && /^(\d|Enter| )$/.test(event.key)) return true;
  if (target?.closest('input, select') && /^(Arrow|Page|Home|End)/.test(event.key)) return true;
  if (target?.closest('button, summary') && ['Enter', ' '].includes(event.key)) return true;
  return key === 'copyMoves' && Boolean(getSelection()?.toString());
}

/** Whether a paste belongs to the focused field, or to a dialog. */
export function ownsPaste(): boolean {
  return Boolean(document.querySelector('dialog[open]') ?? document.activeElement?.closest(FIELD));
}

/** Esc in a text field gives the keys back to the page. In a dialog it closes that. */
export function leavesField({ key, isComposing, target }: KeyboardEvent): boolean {
  const field = target instanceof Element && target.closest(FIELD);
  return key === 'Escape' && !isComposing && field instanceof Element && !field.closest('dialog');
}

/** A clicked button takes no focus, so Enter and the letters still go to the page afterwards. */
export function keepFocusOffButtons(event: MouseEvent): void {
  if (!(event.target instanceof Element && event.target.closest('button, summary'))) return;
  event.preventDefault();
  giveKeysToPage();
}

export function giveKeysToPage(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  getSelection()?.removeAllRanges();
}

/** The button that led to a screen is gone, so a screen reader is taken to the screen's heading. */
export function focusHeading(): void {
  const heading = document.querySelector<HTMLElement>('main h2');
  heading?.setAttribute('tabindex', '-1');
  heading?.focus({ preventScroll: true });
  scrollTo(0, 0);
}
