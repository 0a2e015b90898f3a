/** PNG import and export. Import is the other side of src/wasm/stateless.rs. */

import * as wasm from './generated/editor.js';
import { type Clip, type Fitted, type GraffitiArt, MAX_PICTURE_BYTES } from './generated/wire.js';
import { artToRgba } from './rgba.js';
import { call } from './wasm/editor.js';
import { GraffitiError } from './wasm/error.js';

export type FittedPicture = Omit<Fitted, 'rect' | 'pixels'> & {
  /** The paint, in the middle of the canvas, for `Workspace.paste`. */
  clip: Clip;
};

/**
 * A PNG file as paint for a canvas that already has `colors`, as a `Workspace` gives them. A
 * picture that fits is kept exactly, as is pixel art that was enlarged by a whole number.
 */
export function fitPicture(
  png: Uint8Array,
  canvas: { width: 32 | 64; colors?: string[] },
): FittedPicture {
  if (!ArrayBuffer.isView(png) || png.byteLength !== png.length) {
    throw new GraffitiError({ code: 'bad_argument', message: 'the file must be a Uint8Array' });
  }
  // Rust refuses a file past the limit, so no more than that is copied over.
  const file = png.subarray(0, MAX_PICTURE_BYTES + 1);
  const values = { width: canvas?.width, colors: canvas?.colors ?? [] };
  const { rect, pixels, ...facts } = call(() => wasm.fitPicture(file, values));
  return { clip: { rect, mask: null, pixels }, ...facts };
}

/** An art as a PNG file, as windows show it. This works only in a browser, which encodes it. */
export async function artToPng(art: GraffitiArt): Promise<Blob> {
  const pixels = new ImageData(artToRgba(art), art.w);
  // A 2D context would premultiply, and so round the colours of translucent paint.
  const bitmap = await createImageBitmap(pixels, { premultiplyAlpha: 'none' });
  const canvas = new OffscreenCanvas(pixels.width, pixels.height);
  canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(bitmap);
  return canvas.convertToBlob();
}
