import type { SavedPart } from '../backend';
import type { Services } from './page';

/** After a save, further changes gather for this long. */
const PAUSE_MS = 100;

/** Saves some state as soon as it changes, for as long as the calling component lives. */
export function keepSaved(read: () => SavedPart, { backend, notices }: Services): void {
  let isBusy = $state(false);
  let lastSeen = JSON.stringify(read());
  let isFailing = false;

  async function save(part: SavedPart): Promise<void> {
    isBusy = true;
    try {
      const warning = await backend.savePart(part);
      if (warning) notices.fail(warning);
      isFailing = false;
    } catch (error) {
      // A full disk is reported once, not at every move.
      if (!isFailing) notices.fail(error);
      isFailing = true;
    }
    setTimeout(() => (isBusy = false), PAUSE_MS);
  }

  $effect(() => {
    if (isBusy) return;
    const part = read();
    const seen = JSON.stringify(part);
    if (seen !== lastSeen) save(part);
    lastSeen = seen;
  });
}
