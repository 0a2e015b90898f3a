/** The game's end of tgui's key handling: the commands that tgui-core sends for a window's keys. */

/** `code` is the key's `KeyboardEvent.code` on a US layout. */
type Listener = (code: string, isDown: boolean) => void;

const listeners = new Set<Listener>();

/** Calls `listener` for each letter and digit that a window passes on, until `signal` is aborted. */
export function listenToWindows(listener: Listener, signal: AbortSignal): void {
  listeners.add(listener);
  signal.addEventListener('abort', () => listeners.delete(listener));
}

/** `Byond.command`. The station has no use for other keys or commands. */
export function command(text: string): void {
  const [, verb, key] = text.match(/^(KeyDown|KeyUp) "(\w)"$/) ?? [];
  if (!key) return;
  const code = /\d/.test(key) ? `Digit${key}` : `Key${key}`;
  for (const listener of listeners) listener(code, verb === 'KeyDown');
}
