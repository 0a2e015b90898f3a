/** The pixel codecs' module and the buffers it shares: the other side of src/wasm/core.rs. */
import { type InitOutput } from '../generated/core.js';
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
/** The module, compiled on first use. Views are renewed once growing memory has emptied them. */
export declare function core(): Core;
/**
 * Puts `text` in the input, a byte for each UTF-16 unit, and returns how many fit. Every format is
 * ASCII, so any other character is written as `?`, which no format accepts either.
 */
export declare function write({ encoder, input }: Core, text: string): number;
export declare function readText(length: number): string;
