import type { Backend } from '../backend';

/** The text to paste, or an error that says that there is none. */
export async function clipboardText(backend: Backend): Promise<string> {
  const text = await backend.readClipboard();
  if (!text.trim()) throw new Error('The clipboard holds no text.');
  return text;
}
