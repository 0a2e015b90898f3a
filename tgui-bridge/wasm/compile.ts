// `Uint8Array.fromBase64` is newer than the oldest engine that tgui supports. This decoder uses it
// where it exists, and does no work on import.
import { base64Decode } from '@bufbuild/protobuf/wire';

/**
 * Compiles an inlined module at once. tgui delivers one script and calls us while it renders, so
 * there is no file to fetch and no moment to await.
 */
export function compile(base64: string[]): WebAssembly.Module {
  return new WebAssembly.Module(base64Decode(base64.join('')));
}
