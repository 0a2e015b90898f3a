import type { Rgba } from '../rgba.js';

type Surface = { context: CanvasRenderingContext2D; image: ImageData };

const surfaces = new WeakMap<HTMLCanvasElement, Surface>();

/**
 * Makes `canvas` that size, and shows the bytes that `fill` writes. Gives its context; without one,
 * as under tgui's tests, it does nothing.
 */
export function putPixels(
  canvas: HTMLCanvasElement,
  [width, height]: [number, number],
  fill: (into: Rgba) => unknown,
): CanvasRenderingContext2D | null {
  let surface = surfaces.get(canvas);
  if (surface?.image.width !== width || surface.image.height !== height) {
    // Kept in main memory, as uploading a picture this small costs more than drawing it.
    const context = canvas.getContext('2d', { willReadFrequently: true });
    if (!context) return null;
    Object.assign(canvas, { width, height });
    surface = { context, image: context.createImageData(width, height) };
    surfaces.set(canvas, surface);
  }
  fill(surface.image.data);
  surface.context.putImageData(surface.image, 0, 0);
  return surface.context;
}
