import { type RefObject, useEffect, useRef } from 'react';

/** A touchpad sends many small turns; this much is one notch of a wheel. */
const NOTCH = 40;

/** A ref whose element steps with the wheel instead of scrolling, which React's own prop cannot. */
export function useWheel<Target extends HTMLElement>(
  onStep: (step: 1 | -1) => void,
): RefObject<Target | null> {
  const target = useRef<Target>(null);
  const turned = useRef(0);
  useEffect(() => {
    const element = target.current;
    const turn = (event: WheelEvent) => {
      event.preventDefault();
      turned.current += event.deltaY;
      if (Math.abs(turned.current) < NOTCH) return;
      onStep(turned.current > 0 ? 1 : -1);
      turned.current = 0;
    };
    element?.addEventListener('wheel', turn, { passive: false });
    return () => element?.removeEventListener('wheel', turn);
  });
  return target;
}
