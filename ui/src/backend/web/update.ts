// New releases, which the service worker fetches in the background.

const UPDATE_CHECK_MS = 3_600_000;

/** Tells of each new release, with the way to start it in this tab. Other tabs go on as they are. */
export async function watchForUpdate(onUpdate: (start: () => void) => void): Promise<void> {
  const registration = await navigator.serviceWorker.register('./sw.js');
  function start(): void {
    const { waiting } = registration;
    // Another tab may have switched to it already.
    if (!waiting) return location.reload();
    waiting.onstatechange = () => waiting.state !== 'activating' && location.reload();
    waiting.postMessage({ type: 'SKIP_WAITING' });
  }
  function follow(): void {
    const { installing, active } = registration;
    // With none active, it is the release that this page already runs.
    if (installing && active)
      installing.onstatechange = () => installing.state === 'installed' && onUpdate(start);
  }
  if (registration.waiting && registration.active) onUpdate(start);
  follow();
  registration.onupdatefound = follow;
  // An installed app may stay open for weeks.
  setInterval(() => registration.update().catch(() => {}), UPDATE_CHECK_MS);
}
