import { type RefObject, useEffect, useRef } from 'react';

/** A touchpad sends many small turns; this much is one notch of a wheel. */
const NOTCH = 40;

/** A ref whose element steps with the wheel instead of scrolling, which React's own prop cannot. */
export function useWheel<Target extends HTMLElement>(
  onStep: (step: 1 | -1) => void,
): RefObject<Target | null> {
  const target = useRef<Target>(null);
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
