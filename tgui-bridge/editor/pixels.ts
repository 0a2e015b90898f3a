import type { Rgba } from '../rgba.js';

type Surface = { context: CanvasRenderingContext2D; image: ImageData; shown?: Int32Array };
type Size = [width: number, height: number];
type Fill = (into: Rgba) => unknown;

const surfaces = new WeakMap<HTMLCanvasElement, Surface>();

/** Makes `canvas` that size. Under tgui's tests it has no context, and so no surface. */
function surfaceOf(canvas: HTMLCanvasElement, [width, height]: Size): Surface | undefined {
  const kept = surfaces.get(canvas);
  if (kept?.image.width === width && kept.image.height === height) return kept;
  // Kept in main memory, as uploading a picture this small costs more than drawing it.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) return undefined;
  Object.assign(canvas, { width, height });
  const surface = { context, image: context.createImageData(width, height) };
  surfaces.set(canvas, surface);
  return surface;
}

/** Makes `canvas` that size, shows the bytes that `fill` writes, and gives its context. */
export function putPixels(canvas: HTMLCanvasElement, size: Size, fill: Fill) {
  const surface = surfaceOf(canvas, size);
  if (!surface) return null;
  fill(surface.image.data);
  surface.context.putImageData(surface.image, 0, 0);
  return surface.context;
}

/** The same for a canvas that nothing else draws on, which is left alone if it shows them already. */
export function putChangedPixels(canvas: HTMLCanvasElement, size: Size, fill: Fill): void {
  const surface = surfaceOf(canvas, size);
  if (!surface) return;
  fill(surface.image.data);
  const pixels = new Int32Array(surface.image.data.buffer);
  surface.shown ??= new Int32Array(pixels.length);
  const { shown } = surface;
  let same = 0;
  while (same < pixels.length && pixels[same] === shown[same]) same++;
  if (same === pixels.length) return;
  shown.set(pixels);
  surface.context.putImageData(surface.image, 0, 0);
}
