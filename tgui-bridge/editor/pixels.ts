import type { Rgba } from '../rgba.js';
import type { Size } from './pixelRows.js';

type PixelBuffer = { context: CanvasRenderingContext2D; image: ImageData; shown?: Int32Array };
type Fill = (into: Rgba) => unknown;

const buffers = new WeakMap<HTMLCanvasElement, PixelBuffer>();

/** Resizes `canvas` and returns its buffer. Under tgui's tests a canvas has no context or buffer. */
function bufferOf(canvas: HTMLCanvasElement, { width, height }: Size): PixelBuffer | undefined {
  const kept = buffers.get(canvas);
  if (kept?.image.width === width && kept.image.height === height) return kept;
  // Keeps the canvas off the GPU, as uploading so few pixels costs more than drawing them.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) return undefined;
  Object.assign(canvas, { width, height });
  const buffer = { context, image: context.createImageData(width, height) };
  buffers.set(canvas, buffer);
  return buffer;
}

/** Resizes `canvas`, shows the bytes that `fill` writes, and returns the canvas's context. */
export function putPixels(canvas: HTMLCanvasElement, size: Size, fill?: Fill) {
  const buffer = bufferOf(canvas, size);
  if (!buffer) return null;
  fill?.(buffer.image.data);
  buffer.context.putImageData(buffer.image, 0, 0);
  return buffer.context;
}

/** Like `putPixels`, but skips pixels that are shown already. Nothing else may draw on `canvas`. */
export function putChangedPixels(canvas: HTMLCanvasElement, size: Size, fill: Fill): void {
  const buffer = bufferOf(canvas, size);
  if (!buffer) return;
  fill(buffer.image.data);
  const pixels = new Int32Array(buffer.image.data.buffer);
  buffer.shown ??= new Int32Array(pixels.length);
  const { shown } = buffer;
  let same = 0;
  while (same < pixels.length && pixels[same] === shown[same]) same++;
  if (same === pixels.length) return;
  shown.set(pixels);
  buffer.context.putImageData(buffer.image, 0, 0);
}
