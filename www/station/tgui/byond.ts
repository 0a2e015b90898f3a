/** The part of tgui's global `Byond` that the windows and tgui-core call. */
import { setupHotKeys } from 'tgui-core/hotkeys';
import { command } from './keys.js';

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
