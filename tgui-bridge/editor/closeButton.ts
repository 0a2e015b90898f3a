import type { EditorController } from './EditorController.js';

/** The longest wait for edits that are sent only once, as they are to the DM version's server. */
const WAIT_MS = 8000;
/** The longest wait for edits that are resent. BYOND can drop every message for a minute. */
const WAIT_WITH_RESENDS_MS = 65_000;
const POLL_MS = 50;

/**
 * Holds back a press of tgui's close button until the server has every edit, and then repeats the
 * press. The server stops listening once the window closes, and BYOND would drop a last burst of
 * acts. Returns a function that removes the hold.
 */
export function holdCloseButton(controller: EditorController): () => void {
  let timer: ReturnType<typeof setInterval> | undefined;
  let deadline = 0;
  const mayClose = () => {
    controller.tools.commit();
    return controller.client.pending === 0 || (timer !== undefined && performance.now() > deadline);
  };
  const onClick = (event: Event) => {
    const { target } = event;
    const button = target instanceof Element && target.closest<HTMLElement>('.TitleBar__close');
    if (!button) return;
    // Without resends, the wait may be for an edit that BYOND dropped, so a second press closes.
    if (mayClose() || (timer !== undefined && !controller.serverAcknowledges)) {
      clearInterval(timer);
      timer = undefined;
      return controller.sendEverything();
    }
    event.stopPropagation();
    controller.client.notify('Closing once the server has your last edits…');
    if (timer !== undefined) return;
    deadline = performance.now() + (controller.serverAcknowledges ? WAIT_WITH_RESENDS_MS : WAIT_MS);
    timer = setInterval(() => mayClose() && button.click(), POLL_MS);
  };
  window.addEventListener('click', onClick, true);
  return () => {
    window.removeEventListener('click', onClick, true);
    clearInterval(timer);
  };
}
