/* tslint:disable */
/* eslint-disable */

/**
 * The entries in the packed palette in the input; 0 if it is malformed.
 */
export function count_palette(length: number): number;

/**
 * Decodes the flat grid in the input to the indices. False if anything is out of range.
 */
export function decode_flat(length: number, colors: number, pixels: number): boolean;

/**
 * Decodes the view in the input to the words. False if the canvas is past the limits.
 */
export function decode_view(length: number, digits: number, pixels: number): boolean;

/**
 * Draws an art as RGBA in the words, and returns how many pixels it has. The input holds its `pal`
 * and then its `grid`.
 */
export function draw_art(width: number, pal_length: number, length: number, placed: boolean): number;

/**
 * Encodes the `count` points in the input as a mask in the text. Returns its length, or -1 if the
 * canvas or the stroke is past the limits.
 */
export function encode_mask(count: number, width: number, height: number): number;

/**
 * The address and length of the input, words, indices and text buffers, in turn.
 */
export function layout(): Uint32Array;

/**
 * The alpha that a window draws for a stored one.
 */
export function shown_alpha(alpha: number): number;

/**
 * Sends a panic's message to `console.error`, which tgui puts in its error log.
 */
export function start(): void;

/**
 * What to do with one view of an update, as a [`ViewFate`]. NaN stands for no serial.
 */
export function view_fate(has_codes: boolean, serial: number, is_kept: boolean, kept_serial: number): number;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly count_palette: (a: number) => number;
    readonly decode_flat: (a: number, b: number, c: number) => number;
    readonly decode_view: (a: number, b: number, c: number) => number;
    readonly draw_art: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly encode_mask: (a: number, b: number, c: number) => number;
    readonly layout: () => [number, number];
    readonly shown_alpha: (a: number) => number;
    readonly start: () => void;
    readonly view_fate: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
