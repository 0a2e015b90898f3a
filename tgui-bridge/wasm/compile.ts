/**
 * Compiles an inlined module at once. tgui delivers one script and calls us while it renders, so
 * there is no file to fetch and no moment to await.
 */
export function compile(base64: string): WebAssembly.Module {
  // `Uint8Array.fromBase64` is newer than the oldest engine that tgui supports.
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return new WebAssembly.Module(bytes);
}
