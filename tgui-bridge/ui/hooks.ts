import { useCallback, useEffect, useLayoutEffect, useRef } from 'react';

/** A function that never changes and calls the latest `callback`, such as each render's `act`. */
export function useStable<Args extends unknown[]>(callback: (...args: Args) => void) {
  const latest = useRef(callback);
  useLayoutEffect(() => {
    latest.current = callback;
  });
  return useCallback((...args: Args) => latest.current(...args), []);
}

/** Calls `onTimeout` once `subject` has been set, and unchanged, for `milliseconds`. */
export function useTimeout(subject: unknown, milliseconds: number, onTimeout: () => void): void {
  const expire = useStable(onTimeout);
  useEffect(() => {
    if (!subject) return;
    const timer = setTimeout(expire, milliseconds);
    return () => clearTimeout(timer);
  }, [subject, milliseconds, expire]);
}
