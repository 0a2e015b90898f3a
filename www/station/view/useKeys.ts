import { useEffect } from 'react';
import { send } from '../common/connection.js';
import { STEP_MS } from '../common/wire.js';
import { keyListeners } from '../tgui/byond.js';

/** Each key's step east and north, by its `KeyboardEvent.code`. */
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

/**
 * Walks while a key is held, and passes on other keys. While a window has the keyboard, the station
 * hears only what tgui-core sends it, as the game does.
 */
export function useKeys(onKey: (code: string) => void): void {
  useEffect(() => {
    let held: { code: string; timer: number } | undefined;
    // When a window's focused control is removed, focus falls to the page. The window must keep the
    // keys, or an arrow would move the player and so end a freehand session.
    let lastClickedWindow: Element | null = null;
    const noteClick = ({ target }: PointerEvent) => {
      lastClickedWindow = (target as Element).closest('.Frame');
    };
    const isInWindow = (target: Element | null) =>
      target?.closest('.Frame') || (target === document.body && lastClickedWindow?.isConnected);
    const stop = () => {
      clearInterval(held?.timer);
      held = undefined;
    };
    const release = (code: string) => code === held?.code && stop();
    const press = (code: string) => {
      if (!(code in STEPS)) return onKey(code);
      const [dx, dy] = STEPS[code];
      const step = () => send({ type: 'step', dx, dy });
      stop();
      step();
      held = { code, timer: window.setInterval(step, STEP_MS * 1.25) };
    };
    const pressOnStation = (event: KeyboardEvent) => {
      const target = event.target as Element;
      const isTaken = isInWindow(target) || target.closest('dialog, input, select');
      if (isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.code in STEPS) event.preventDefault();
      if (!event.repeat) press(event.code);
    };
    // tgui-core listens to the whole page, so it also reports keys that `pressOnStation` has taken.
    const hearWindow = (code: string, isDown: boolean) => {
      if (!isDown) release(code);
      else if (isInWindow(document.activeElement)) press(code);
    };
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('pointerdown', noteClick, { capture: true, signal });
    addEventListener('keydown', pressOnStation, { signal });
    addEventListener('keyup', ({ code }: KeyboardEvent) => release(code), { signal });
    addEventListener('blur', stop, { signal });
    keyListeners.add(hearWindow);
    return () => {
      keyListeners.delete(hearWindow);
      listening.abort();
      stop();
    };
  }, [onKey]);
}
