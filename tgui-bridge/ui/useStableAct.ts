import { useCallback, useLayoutEffect, useRef } from 'react';
import type { Act } from './window.js';

/** A function that never changes and calls the latest `act`. tgui may pass a new one each render. */
export function useStableAct(act: Act): Act {
  const latest = useRef(act);
  useLayoutEffect(() => {
    latest.current = act;
  });
  return useCallback((...message) => latest.current(...message), []);
}
