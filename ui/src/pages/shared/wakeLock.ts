/** Keeps the screen on where the system allows it. Gives the way to let it sleep again. */
export function keepScreenAwake(): () => void {
  let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
  const request = (): void => {
    if (document.hidden || !('wakeLock' in navigator)) return;
    lock = lock.then((held) =>
      held?.released === false ? held : navigator.wakeLock.request('screen').catch(() => null),
    );
  };
  const listening = new AbortController();
  // The system takes the lock away whenever the app is out of sight, and iOS gives it only to a tap.
  for (const type of ['visibilitychange', 'click'])
    document.addEventListener(type, request, { signal: listening.signal });
  request();
  return () => {
    listening.abort();
    lock.then((held) => held?.release());
  };
}
