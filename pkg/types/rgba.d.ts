/** An art's pixels as RGBA bytes. */
import type { GraffitiArt } from './generated/wire.js';
/** Four bytes a pixel, not premultiplied. */
export type Rgba = Uint8ClampedArray<ArrayBuffer>;
/** `shown`: as windows draw it, opaque paint solid. `placed`: as on a wall, at most 80% opaque. */
export type Look = 'shown' | 'placed';
/**
 * An art's pixels for `new ImageData(rgba, art.w)`. Its glow is not read. In Chromium a new array
 * costs more than the decoding, so to draw many arts pass one `ImageData`'s `data` as `into`.
 */
export declare function artToRgba(art: GraffitiArt, look?: Look, into?: Rgba): Rgba;
/** Copies `view` out of wasm memory, to `into` or else to a new array. */
export declare function copyRgba(view: Rgba, into: Rgba | undefined): Rgba;
export declare function isPlaced(look: Look): boolean;
