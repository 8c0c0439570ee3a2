import { onBackButtonPress } from '@tauri-apps/api/app';
import { Channel } from '@tauri-apps/api/core';
import { readImage, readText, writeText } from '@tauri-apps/plugin-clipboard-manager';

import { problemOf, type Backend, type JobEvent } from '.';
import { commands } from './bindings';

/** From Android's `MainActivity`. */
const { systemBars } = window as { systemBars?: { paint(colour: string, isDark: boolean): void } };

const backListeners = new Set<() => Promise<void>>();

/** Android's web view skips entries of the history that were made before any touch. */
function catchBack(onBack: () => void): () => void {
  const listening = onBackButtonPress(onBack);
  async function release(): Promise<void> {
    if (backListeners.delete(release)) await (await listening).unregister();
  }
  backListeners.add(release);
  return () => void release();
}

/** A listener outlives its page, and would then swallow every press of Back. */
async function restart(): Promise<void> {
  await Promise.allSettled([...backListeners].map((release) => release()));
  location.reload();
}

async function clipboardPicture(): Promise<ImageData> {
  const image = await readImage();
  const [{ width }, bytes] = await Promise.all([image.size(), image.rgba()]).finally(() =>
    image.close(),
  );
  return new ImageData(new Uint8ClampedArray(bytes), width);
}

// A web view's own menu offers to reload, print and inspect. Only that for text is of use.
addEventListener('contextmenu', (event) => {
  const isField = event.target instanceof Element && event.target.closest('input, textarea');
  if (!isField && !getSelection()?.toString()) event.preventDefault();
});

export const backend: Backend = {
  ...commands,
  startJob: (request, hear) =>
    commands
      .startJob(request, new Channel(hear as (event: JobEvent) => void))
      .catch((error: unknown) => hear({ kind: 'failed', problem: problemOf(error) })),
  beforeClosing: (mayClose) =>
    commands.listenForClosing(new Channel(async () => commands.answerClosing(await mayClose()))),
  readClipboard: () => readText().catch(() => ''),
  readClipboardPicture: () => clipboardPicture().catch(() => null),
  writeClipboard: (text) => writeText(text),
  paintBars: (colour, isDark) => systemBars?.paint(colour, isDark),
  catchBack: systemBars && catchBack,
  restart,
};
