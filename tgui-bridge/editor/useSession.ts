import { useLayoutEffect, useRef, useState } from 'react';
import type { Act } from '../ui/window.js';

export type Session = {
  /** Puts all that is loose in line, and says whether the server has everything. */
  settle(): boolean;
  /** Sends everything now, as the window may be about to go. */
  finish(): void;
  /** Sends what is in line already, and frees it. */
  close(): void;
};

/** The longest that the close button waits for edits to reach the server, and how often it looks. */
const CLOSING_MS = 8000;
const LOOK_MS = 50;

/** Keeps one session for as long as the window shows. It is null in the first render. */
export function useSession<Kept extends Session>(act: Act, open: (act: Act) => Kept): Kept | null {
  const latest = useRef({ act, open });
  const [session, setSession] = useState<Kept | null>(null);
  useLayoutEffect(() => {
    latest.current = { act, open };
  });
  useLayoutEffect(() => {
    const opened = latest.current.open((action, params) => latest.current.act(action, params));
    setSession(opened);
    const finish = () => opened.finish();
    let timer: ReturnType<typeof setInterval> | undefined;
    // The server stops listening at tgui's close button, and BYOND would drop a last rush of acts.
    // So the press is held back, and made again later. A second press goes straight through.
    const beforeClose = (event: Event) => {
      const { target } = event;
      const button = target instanceof Element && target.closest<HTMLElement>('.TitleBar__close');
      if (!button) return;
      if (timer !== undefined || opened.settle()) {
        clearInterval(timer);
        timer = undefined;
        return finish();
      }
      event.stopPropagation();
      const deadline = performance.now() + CLOSING_MS;
      timer = setInterval(() => {
        if (opened.settle() || performance.now() > deadline) button.click();
      }, LOOK_MS);
    };
    window.addEventListener('pagehide', finish);
    window.addEventListener('click', beforeClose, true);
    return () => {
      window.removeEventListener('pagehide', finish);
      window.removeEventListener('click', beforeClose, true);
      clearInterval(timer);
      opened.close();
    };
  }, []);
  return session;
}
