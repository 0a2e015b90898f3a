/** PNG import and export. Import is the other side of src/wasm/picture.rs. */
import { GraffitiError } from './error.js';
import { fit_picture } from './generated/editor.js';
import { type GraffitiArt, MAX_PICTURE_BYTES } from './generated/wire.js';
import { artToRgba } from './rgba.js';
import { call, json } from './wasm/editor.js';
import type { Box, Clip } from './workspace.js';

export type FittedPicture = {
  /** For `Workspace.paste`. It is in the middle of the canvas. */
  clip: Clip;
  sourceWidth: number;
  sourceHeight: number;
  /** Whether pixels were averaged to make it fit. */
  scaled: 0 | 1;
  /** Whether colours were changed, as there were too many or they were too faint. */
  reduced: 0 | 1;
};

type Fitted = Omit<FittedPicture, 'clip'> & { rect: Box; pixels: string[] };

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
  const values = json({ width: canvas?.width, colors: canvas?.colors ?? [] });
  const { rect, pixels, ...facts } = call<Fitted>(() => fit_picture(file, values));
  return { clip: { rect, mask: null, pixels }, ...facts };
}

/** An art as a PNG file, as windows show it. The browser encodes it, so this needs one. */
export async function artToPng(art: GraffitiArt): Promise<Blob> {
  const pixels = new ImageData(artToRgba(art), art.w);
  // A 2D context would premultiply, and so round the colours of translucent paint.
  const bitmap = await createImageBitmap(pixels, { premultiplyAlpha: 'none' });
  const canvas = new OffscreenCanvas(pixels.width, pixels.height);
  canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(bitmap);
  return canvas.convertToBlob();
}
