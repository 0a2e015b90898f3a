/** Helpers for drawing pixel art on a canvas, unscaled. */

export const TILE = 32;

export type Pen = CanvasRenderingContext2D;
/** `glow` is the part of `paint` that shows in the dark. */
export type LitPicture = { paint: HTMLCanvasElement | HTMLImageElement; glow?: CanvasImageSource };

export function newCanvas(
  draw: (pen: Pen) => void,
  width = TILE,
  height = width,
): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  draw(canvas.getContext('2d') as Pen);
  return canvas;
}

export function box(pen: Pen, color: string, x: number, y: number, width = 1, height = 1): void {
  pen.fillStyle = color;
  pen.fillRect(x, y, width, height);
}

/** Draws rows of letters, each in its colour from `inks`. Any other letter is clear. */
export function stamp(pen: Pen, rows: string[], inks: Record<string, string>, x = 0, y = 0): void {
  rows.forEach((row, down) => {
    [...row].forEach((letter, across) => {
      if (letter in inks) box(pen, inks[letter], x + across, y + down);
    });
  });
}

/** A repeatable source of random numbers from 0 up to 1. */
export function noise(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x297a2d39;
    return ((state ^ (state >>> 13)) >>> 0) / 2 ** 32;
  };
}
