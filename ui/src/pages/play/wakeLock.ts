/** Keeps the screen on where the system allows it. Gives the way to let it sleep again. */
export function keepScreenAwake(): () => void {
  let lock: Promise<WakeLockSentinel | null> | null = null;
  const release = (): void => void lock?.then((held) => held?.release());
  const request = (): void => {
    if (document.hidden || !('wakeLock' in navigator)) return;
    release();
    lock = navigator.wakeLock.request('screen').catch(() => null);
  };
  // The system takes the lock away whenever the app is out of sight.
  document.addEventListener('visibilitychange', request);
  request();
  return () => {
    document.removeEventListener('visibilitychange', request);
    release();
  };
}
