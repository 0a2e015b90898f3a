/** The pixel codecs' module and the buffers it shares: the other side of src/wasm/core.rs. */
import { type InitOutput } from '../generated/core.js';
/** The views are of wasm memory, which any call may grow: ask again after one, and hand none out. */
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
/** The module, compiled on first use. Views are renewed once growing memory has emptied them. */
export declare function core(): Core;
/**
 * Puts `text` in the input, a byte to each UTF-16 unit, and returns how many fit. No format has
 * anything but ASCII, so the rest becomes a character that none has either.
 */
export declare function write({ encoder, input }: Core, text: string): number;
export declare function readText(length: number): string;
