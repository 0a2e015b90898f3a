import { useEffect } from 'react';
import { send } from '../link.js';
import { STEP_MS } from './render.js';

/** East and north, by the key's place on the keyboard. */
const STEPS: Record<string, [number, number]> = {
  KeyW: [0, 1],
  KeyA: [-1, 0],
  KeyS: [0, -1],
  KeyD: [1, 0],
  ArrowUp: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowDown: [0, -1],
  ArrowRight: [1, 0],
};

/** Walks while a key is held, and passes on other keys, unless a window or a field has them. */
export function useKeys(onKey: (code: string) => void): void {
  useEffect(() => {
    let held: { code: string; timer: number } | undefined;
    // A window keeps the keys when its focused control goes, or an arrow would end its session.
    let lastUsed: Element | null = null;
    const point = ({ target }: PointerEvent) => {
      lastUsed = (target as Element).closest('.Frame');
    };
    const release = () => {
      clearInterval(held?.timer);
      held = undefined;
    };
    const press = (event: KeyboardEvent) => {
      const isTaken =
        (event.target as Element).closest('.Frame, dialog, input, select') ||
        (event.target === document.body && lastUsed?.isConnected);
      if (isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
      if (!(event.code in STEPS)) return onKey(event.code);
      event.preventDefault();
      if (event.repeat) return;
      const [dx, dy] = STEPS[event.code];
      const step = () => send({ type: 'step', dx, dy });
      release();
      step();
      held = { code: event.code, timer: window.setInterval(step, STEP_MS * 1.25) };
    };
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('pointerdown', point, { capture: true, signal });
    addEventListener('keydown', press, { signal });
    addEventListener('keyup', ({ code }: KeyboardEvent) => code === held?.code && release(), {
      signal,
    });
    addEventListener('blur', release, { signal });
    return () => {
      listening.abort();
      release();
    };
  }, [onKey]);
}
