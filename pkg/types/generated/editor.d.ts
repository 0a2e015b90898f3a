/* tslint:disable */
/* eslint-disable */
import type * as wire from './wire.js';


/**
 * A [`LocalEditor`] that JavaScript holds.
 */
export class Editor {
    free(): void;
    [Symbol.dispose](): void;
    act(action: any, params: any): boolean;
    cancelSelection(): void;
    colorAt(named: any): string | null;
    copy(named: any): wire.Clip | null;
    deselect(): wire.Transaction | null;
    drag(named: any): void;
    draw(named: any): wire.Transaction | null;
    erase(): wire.Transaction | null;
    fill(named: any): wire.Transaction;
    /**
     * A view of wasm memory, which is valid until the next call.
     */
    flatRgba(placed: boolean): Uint8ClampedArray<ArrayBuffer>;
    /**
     * `now` is in whole milliseconds.
     */
    flush(now: number, closing: boolean): wire.Flushed;
    /**
     * A view of wasm memory, which is valid until the next call.
     */
    layerRgba(layer: any, named: any, placed: boolean): Uint8ClampedArray<ArrayBuffer>;
    /**
     * Opens `piece`, or a blank tile if it is null or undefined.
     */
    constructor(piece: any, options: any);
    paste(named: any): wire.Transaction | null;
    previewSelection(): void;
    receive(data: any): wire.Received;
    release(): wire.Transaction | null;
    select(named: any): wire.Transaction | null;
    selection(): wire.Outline | null;
    send(action: any, params: any): boolean;
    state(): wire.WorkspaceState;
    subtract(named: any): wire.Transaction | null;
    tinted(named: any): string;
    toArt(): wire.GraffitiArt;
    toPiece(): wire.Piece;
    turn(turn: any): void;
    underHat(named: any): wire.HatEffect;
    withBase(named: any): wire.Clip;
}

export function artGlowKind(art: any): 0 | 1 | 2;

export function artHash(art: any): string;

export function encodePiece(piece: any): string;

/**
 * `canvas` is `{width, colors}`.
 */
export function fitPicture(file: Uint8Array | number[], canvas: any): wire.Fitted;

export function flatten(piece: any, reveal: any): wire.GraffitiArt;

export function layerArts(piece: any): wire.GraffitiArt[];

/**
 * For each `offered` base marking, the index of the first `worn` one that it clashes with. With no
 * clash, the index is past the end. Both are lists of `{name, group}`.
 */
export function markingClashes(offered: any, worn: any): number[];

export function mergeArts(arts: any): wire.GraffitiArt;

export function parsePiece(source: any): wire.Piece;

export function plainText(stored: any): string;

export function splitWide(art: any): [wire.GraffitiArt, wire.GraffitiArt];

/**
 * Sends a panic's message to `console.error`, which tgui puts in its error log.
 */
export function start(): void;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_editor_free: (a: number, b: number) => void;
    readonly artGlowKind: (a: any) => [number, number, number];
    readonly artHash: (a: any) => [number, number, number, number];
    readonly editor_act: (a: number, b: any, c: any) => [number, number, number];
    readonly editor_cancelSelection: (a: number) => void;
    readonly editor_colorAt: (a: number, b: any) => [number, number, number];
    readonly editor_copy: (a: number, b: any) => [number, number, number];
    readonly editor_deselect: (a: number) => [number, number, number];
    readonly editor_drag: (a: number, b: any) => [number, number];
    readonly editor_draw: (a: number, b: any) => [number, number, number];
    readonly editor_erase: (a: number) => [number, number, number];
    readonly editor_fill: (a: number, b: any) => [number, number, number];
    readonly editor_flatRgba: (a: number, b: number) => any;
    readonly editor_flush: (a: number, b: number, c: number) => [number, number, number];
    readonly editor_layerRgba: (a: number, b: any, c: any, d: number) => [number, number, number];
    readonly editor_new: (a: any, b: any) => [number, number, number];
    readonly editor_paste: (a: number, b: any) => [number, number, number];
    readonly editor_previewSelection: (a: number) => [number, number];
    readonly editor_receive: (a: number, b: any) => [number, number, number];
    readonly editor_release: (a: number) => [number, number, number];
    readonly editor_select: (a: number, b: any) => [number, number, number];
    readonly editor_selection: (a: number) => any;
    readonly editor_send: (a: number, b: any, c: any) => [number, number, number];
    readonly editor_state: (a: number) => any;
    readonly editor_subtract: (a: number, b: any) => [number, number, number];
    readonly editor_tinted: (a: number, b: any) => [number, number, number];
    readonly editor_toArt: (a: number) => [number, number, number];
    readonly editor_toPiece: (a: number) => [number, number, number];
    readonly editor_turn: (a: number, b: any) => [number, number];
    readonly editor_underHat: (a: number, b: any) => [number, number, number];
    readonly editor_withBase: (a: number, b: any) => [number, number, number];
    readonly encodePiece: (a: any) => [number, number, number, number];
    readonly fitPicture: (a: number, b: number, c: any) => [number, number, number];
    readonly flatten: (a: any, b: any) => [number, number, number];
    readonly layerArts: (a: any) => [number, number, number];
    readonly markingClashes: (a: any, b: any) => [number, number, number];
    readonly mergeArts: (a: any) => [number, number, number];
    readonly parsePiece: (a: any) => [number, number, number];
    readonly plainText: (a: any) => [number, number, number, number];
    readonly splitWide: (a: any) => [number, number, number];
    readonly start: () => void;
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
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
