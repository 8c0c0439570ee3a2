import { Channel } from '@tauri-apps/api/core';
import { readText, writeText } from '@tauri-apps/plugin-clipboard-manager';

import { problemOf, type Backend, type JobEvent } from '.';
import { commands } from './bindings';

export const tauri: Backend = {
  ...commands,
  startJob: (request, hear) =>
    commands
      .startJob(request, new Channel(hear as (event: JobEvent) => void))
      .catch((error: unknown) => hear({ kind: 'failed', problem: problemOf(error) })),
  beforeClosing: (mayClose) =>
    commands.listenForClosing(new Channel(async () => commands.answerClosing(await mayClose()))),
  readClipboard: () => readText().catch(() => ''),
  writeClipboard: (text) => writeText(text),
};
