import type { Message } from '../../backend';
import { settings } from '../../state/settings.svelte';
import { keepFile } from './files';
import type { Services } from './page';

/** Lets the user keep everything in one file, and says where it went. */
export async function backUp({ backend, solveLog, learnerLog }: Services): Promise<Message | null> {
  return keepFile(backend, await backend.backUp(settings, solveLog.waiting, learnerLog.waiting));
}
