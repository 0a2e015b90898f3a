/** The pixel codecs' module and the buffers it shares: the other side of src/wasm/core.rs. */
import { type InitOutput, initSync, layout } from '../generated/core.js';
import { base64 } from '../generated/coreBytes.js';
import { compile } from './compile.js';

/**
 * The module, and views of its buffers. Any call may grow wasm memory, which empties the views. So
 * call `core()` again after each call, and never hand a view to a caller.
 */
export type Core = {
  wasm: InitOutput;
  input: Uint8Array;
  points: Float64Array;
  words: Uint32Array;
  rgba: Uint8ClampedArray<ArrayBuffer>;
  indices: Uint16Array;
  text: Uint8Array;
  encoder: TextEncoder;
  decoder: TextDecoder;
};

let loaded: Core | undefined;

function load(): Core {
  const wasm = loaded?.wasm ?? initSync({ module: compile(base64()) });
  const [input, inputLength, words, wordCount, indices, indexCount, text, textLength] = layout();
  const { buffer } = wasm.memory;
  loaded = {
    wasm,
    input: new Uint8Array(buffer, input, inputLength),
    points: new Float64Array(buffer, input, inputLength / 8),
    words: new Uint32Array(buffer, words, wordCount),
    rgba: new Uint8ClampedArray(buffer, words, wordCount * 4),
    indices: new Uint16Array(buffer, indices, indexCount),
    text: new Uint8Array(buffer, text, textLength),
    encoder: new TextEncoder(),
    decoder: new TextDecoder(),
  };
  return loaded;
}

/** The module, compiled on first use. Views are renewed once growing memory has emptied them. */
export function core(): Core {
  return loaded !== undefined && loaded.input.length > 0 ? loaded : load();
}

/**
 * Puts `text` in the input, a byte for each UTF-16 unit, and returns how many fit. Every format is
 * ASCII, so any other character is written as `?`, which no format accepts either.
 */
export function write({ encoder, input }: Core, text: string): number {
  const { read, written } = encoder.encodeInto(text, input);
  if (read === written) return written;
  return encoder.encodeInto(text.slice(0, input.length).replace(/[\x80-\uffff]/g, '?'), input)
    .written;
}

export function readText(length: number): string {
  const { decoder, text } = core();
  return decoder.decode(text.subarray(0, length));
}
