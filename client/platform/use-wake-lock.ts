import { useEffect } from 'preact/hooks';

/** Keeps the screen on while `wanted`. Browsers offer that only over HTTPS, and may refuse it. */
export function useWakeLock(wanted = true): void {
  useEffect(() => {
    if (!wanted || !('wakeLock' in navigator)) return undefined;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    function hold(): void {
      if (!document.hidden) lock = navigator.wakeLock.request().catch(() => undefined);
    }
    hold();
    // A page that is hidden loses its lock.
    document.addEventListener('visibilitychange', hold);
    return () => {
      document.removeEventListener('visibilitychange', hold);
      void lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
