/** The part of tgui's global `Byond` that the windows and tgui-core call. */
import { setupHotKeys } from 'tgui-core/hotkeys';

type KeyListener = (code: string, isDown: boolean) => void;

/** Each hears the letters and digits that windows pass on, as a US layout's `KeyboardEvent.code`. */
export const keyListeners = new Set<KeyListener>();

/** tgui-core sends the game a command for each key. The station has no use for other commands. */
function command(text: string): void {
  const [, verb, key] = text.match(/^(KeyDown|KeyUp) "(\w)"$/) ?? [];
  if (!key) return;
  const code = /\d/.test(key) ? `Digit${key}` : `Key${key}`;
  for (const listener of keyListeners) listener(code, verb === 'KeyDown');
}

export function saveBlob(blob: Blob, name: string, extension: string): void {
  const href = URL.createObjectURL(blob);
  const download = name.endsWith(extension) ? name : name + extension;
  Object.assign(document.createElement('a'), { href, download }).click();
  URL.revokeObjectURL(href);
}

export function installByond(): void {
  // tgui-core asks `winget` for the skin's macros, and the station has none.
  Object.assign(globalThis, { Byond: { saveBlob, command, winget: async () => ({}) } });
  setupHotKeys();
}
