import { useLayoutEffect, useRef, useState } from 'react';
import type { Act } from '../ui/window.js';

export type Session = {
  /** Sends everything now, as the window may be about to go. */
  finish(): void;
  /** The same, and frees it. */
  close(): void;
};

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
    // The server stops listening at tgui's close button, before the window is unmounted.
    const beforeClose = ({ target }: Event) => {
      if (target instanceof Element && target.closest('.TitleBar__close')) finish();
    };
    window.addEventListener('pagehide', finish);
    window.addEventListener('click', beforeClose, true);
    return () => {
      window.removeEventListener('pagehide', finish);
      window.removeEventListener('click', beforeClose, true);
      opened.close();
    };
  }, []);
  return session;
}
