import { useEffect, useRef } from 'react';

/** The `deltaY` that counts as one notch of a wheel. A touchpad sends many smaller ones. */
const NOTCH = 40;

/** Makes the wheel call `onStep`, not scroll. React's `onWheel` is passive, so cannot do that. */
export function useWheel(onStep: (step: 1 | -1) => void) {
  const target = useRef<HTMLDivElement>(null);
  const scrolled = useRef(0);
  useEffect(() => {
    const element = target.current;
    const turn = (event: WheelEvent) => {
      event.preventDefault();
      scrolled.current += event.deltaY;
      if (Math.abs(scrolled.current) < NOTCH) return;
      onStep(scrolled.current > 0 ? 1 : -1);
      scrolled.current = 0;
    };
    element?.addEventListener('wheel', turn, { passive: false });
    return () => element?.removeEventListener('wheel', turn);
  });
  return target;
}
