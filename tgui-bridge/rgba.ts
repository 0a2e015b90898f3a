/** An art's pixels as RGBA bytes. */

import { draw_art } from './generated/core.js';
import type { GraffitiArt } from './generated/wire.js';
import { core, write } from './wasm/core.js';
import { fromWasm, GraffitiError } from './wasm/error.js';

/** Four bytes a pixel, not premultiplied. */
export type Rgba = Uint8ClampedArray<ArrayBuffer>;

/** `shown`: as windows draw it, opaque paint solid. `placed`: as on a wall, at most 80% opaque. */
export type Look = 'shown' | 'placed';

/**
 * An art's pixels for `new ImageData(rgba, art.w)`. Its glow is not read. In Chromium a new array
 * costs more than the decoding, so to draw many arts pass one `ImageData`'s `data` as `into`.
 */
export function artToRgba(art: GraffitiArt, look: Look = 'shown', into?: Rgba): Rgba {
  if (typeof art?.w !== 'number' || typeof art.pal !== 'string' || typeof art.grid !== 'string') {
    const message = 'an art is an object with w, pal, grid and glow';
    throw new GraffitiError({ code: 'bad_argument', message });
  }
  const length = write(core(), art.pal + art.grid);
  let pixels: number;
  try {
    pixels = draw_art(art.w, Math.min(art.pal.length, length), length, isPlaced(look));
  } catch (thrown) {
    throw fromWasm(thrown);
  }
  return copyRgba(core().rgba.subarray(0, pixels * 4), into);
}

/** Copies `view` out of wasm memory, to `into` or else to a new array. */
export function copyRgba(view: Rgba, into: Rgba | undefined): Rgba {
  if (into === undefined) return view.slice();
  if (!ArrayBuffer.isView(into) || into.byteLength !== into.length || into.length !== view.length) {
    const message = `the array to fill must be a Uint8ClampedArray of ${view.length} bytes`;
    throw new GraffitiError({ code: 'bad_argument', message });
  }
  into.set(view);
  return into;
}

export function isPlaced(look: Look): boolean {
  if (look === 'shown' || look === 'placed') return look === 'placed';
  throw new GraffitiError({ code: 'bad_argument', message: "the look is 'shown' or 'placed'" });
}
