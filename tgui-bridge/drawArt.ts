import {
  GRAFFITI_HEIGHT,
  GRAFFITI_WIDE_WIDTH,
  GRAFFITI_WIDTH,
  type GraffitiArt,
} from './generated/wire.js';
import { artToRgba } from './rgba.js';
import { GraffitiError } from './wasm/error.js';

export type DrawableArt = Pick<GraffitiArt, 'w' | 'pal' | 'grid'>;

/** One `ImageData` for each width, as making one costs more than decoding into it. */
const images = new Map<number, ImageData>();

/** The width of the canvas for an art that claims to be `w` wide. */
export function canvasWidth(w: unknown): number {
  return w === GRAFFITI_WIDE_WIDTH ? GRAFFITI_WIDE_WIDTH : GRAFFITI_WIDTH;
}

/** Replaces the context's pixels with the art's. A damaged art clears them and returns false. */
export function drawArt(context: CanvasRenderingContext2D, art: DrawableArt): boolean {
  const width = canvasWidth(art.w);
  const image = images.get(width) ?? context.createImageData(width, GRAFFITI_HEIGHT);
  images.set(width, image);
  try {
    artToRgba(art as GraffitiArt, 'shown', image.data);
  } catch (error) {
    if (!(error instanceof GraffitiError)) throw error;
    context.clearRect(0, 0, width, GRAFFITI_HEIGHT);
    return false;
  }
  context.putImageData(image, 0, 0);
  return true;
}
