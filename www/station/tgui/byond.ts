/** The part of tgui's global `Byond` that the windows call. */

export function saveBlob(blob: Blob, name: string, extension: string): void {
  const href = URL.createObjectURL(blob);
  const download = name.endsWith(extension) ? name : name + extension;
  Object.assign(document.createElement('a'), { href, download }).click();
  URL.revokeObjectURL(href);
}

export function installByond(): void {
  Object.assign(globalThis, { Byond: { saveBlob } });
}
