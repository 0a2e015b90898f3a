import { useLayoutEffect, useRef, useState } from 'react';
import type { Act } from '../ui/window.js';

export type Session = {
  /** Whether the server says which acts it has, so that the rest can be sent again. */
  readonly isAcknowledged: boolean;
  /** Puts all that is loose in line, and says whether the server has everything. */
  settle(): boolean;
  /** Tells the player why the window has not closed yet. */
  linger(): void;
  /** Sends everything now, as the window may be about to go. */
  finish(): void;
  /** Sends what is in line already, and frees it. */
  close(): void;
};

/** The longest that the close button waits for edits that are sent only once. */
const CLOSING_MS = 8000;
/** The same for those that are resent. BYOND can drop every message, a close too, for a minute. */
const RESENDING_MS = 65_000;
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
    let deadline = 0;
    const mayClose = () => opened.settle() || (timer !== undefined && performance.now() > deadline);
    // The server stops listening at tgui's close button, and BYOND would drop a last rush of acts.
    // So the press is held back, and made again later.
    const beforeClose = (event: Event) => {
      const { target } = event;
      const button = target instanceof Element && target.closest<HTMLElement>('.TitleBar__close');
      if (!button) return;
      // Nothing is sent twice to the DM server, so a wait may be for an edit that BYOND dropped.
      // There, a second press goes straight through.
      if (mayClose() || (timer !== undefined && !opened.isAcknowledged)) {
        clearInterval(timer);
        timer = undefined;
        return finish();
      }
      event.stopPropagation();
      opened.linger();
      if (timer !== undefined) return;
      deadline = performance.now() + (opened.isAcknowledged ? RESENDING_MS : CLOSING_MS);
      timer = setInterval(() => mayClose() && button.click(), LOOK_MS);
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
