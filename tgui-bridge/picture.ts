/** PNG import and export: the other side of src/wasm/picture.rs. */
import { GraffitiError } from './error.js';
import { art_png, fit_picture } from './generated/editor.js';
import { type GraffitiArt, MAX_PICTURE_BYTES } from './generated/wire.js';
import { isPlaced, type Look } from './rgba.js';
import { call, guarded, json } from './wasm/editor.js';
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

/** An art as a PNG file, with each pixel `scale` (1 to 32) times as wide and tall. */
export function artToPng(
  art: GraffitiArt,
  options?: { scale?: number; look?: Look },
): Uint8Array<ArrayBuffer> {
  const placed = isPlaced(options?.look ?? 'shown');
  const file = guarded(() => art_png(json(art), placed, json(options?.scale ?? 1)));
  if (file[0] === '{'.charCodeAt(0)) {
    throw new GraffitiError(JSON.parse(new TextDecoder().decode(file)));
  }
  // wasm-bindgen copies the bytes out, so they are in a plain buffer of their own.
  return file as Uint8Array<ArrayBuffer>;
}
