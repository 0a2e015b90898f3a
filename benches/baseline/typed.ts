/** "Typed TS": the same work tuned with typed arrays and lookup tables, giving the same results. */
import type { GraffitiArt } from 'aphelion-graffiti';
import { ALPHABET, canvasDecoder, flatDigits, shownAlpha, unpackPalette } from './plain.js';

const VALUES = new Int16Array(128).fill(-1);
const DIGITS = new TextEncoder().encode(ALPHABET);
DIGITS.forEach((code, value) => {
  VALUES[code] = value;
});
const scratch = new Uint16Array(2048);
const decoder = new TextDecoder();

function decodeToScratch(encoded: string, size: number, count: number): boolean {
  const digits = flatDigits(encoded, size, count);
  let filled = 0;
  for (let at = 2; digits && at < encoded.length; at += digits + 1) {
    const length = VALUES[encoded.charCodeAt(at)];
    let index = VALUES[encoded.charCodeAt(at + 1)];
    if (digits === 2) index = (index << 6) | VALUES[encoded.charCodeAt(at + 2)];
    if (!(length > 0 && length < 16 && index >= 0 && index <= size) || filled + length > count)
      return false;
    for (const end = filled + length; filled < end; filled++) scratch[filled] = index;
  }
  return filled === count;
}

export function decodeFlat(encoded: string, size: number, count: number): number[] | null {
  if (!decodeToScratch(encoded, size, count)) return null;
  const indices = new Array<number>(count | 0);
  for (let at = 0; at < count; at++) indices[at] = scratch[at];
  return indices;
}

export function artToPixels(art: GraffitiArt): string[] {
  const colors = ['', ...unpackPalette(art.pal)];
  if (!decodeToScratch(art.grid, colors.length - 1, art.w * 32)) return [];
  const pixels = new Array<string>((art.w * 32) | 0);
  for (let at = 0; at < pixels.length; at++) pixels[at] = colors[scratch[at]];
  return pixels;
}

export function artToRgba({ w, pal, grid }: GraffitiArt): Uint8ClampedArray {
  const colors = new Uint32Array(pal.length / 9 + 1);
  const byte = (at: number) => (VALUES[pal.charCodeAt(at)] << 4) | VALUES[pal.charCodeAt(at + 1)];
  for (let at = 0; at < pal.length; at += 9) {
    colors[at / 9 + 1] =
      byte(at + 1) | (byte(at + 3) << 8) | (byte(at + 5) << 16) | (shownAlpha(byte(at + 7)) << 24);
  }
  const words = new Uint32Array(decodeToScratch(grid, colors.length - 1, w * 32) ? w * 32 : 0);
  for (let at = 0; at < words.length; at++) words[at] = colors[scratch[at]];
  return new Uint8ClampedArray(words.buffer);
}

export const decodeCanvas = canvasDecoder(
  (codes, { width, height, canvas: { digits, palette } }) => {
    const frame = new Array<string[]>(height);
    for (let y = 0, at = 0; y < height; y++) {
      const row = new Array<string>(width);
      for (let x = 0; x < width; x++) {
        let index = 0;
        for (let digit = 0; digit < digits; digit++)
          index = (index << 6) | Math.max(0, VALUES[codes.charCodeAt(at++)]);
        row[x] = palette[index];
      }
      frame[y] = row;
    }
    return frame;
  },
);

export function encodeStrokeMask(
  points: Iterable<[number, number]>,
  width: number,
  height: number,
): string {
  const slots = new Uint8Array(Math.ceil((width * height) / 6));
  for (const point of points) {
    const position = point[1] * width + point[0];
    slots[(position / 6) | 0] |= 1 << (position % 6);
  }
  for (let at = 0; at < slots.length; at++) slots[at] = DIGITS[slots[at]];
  return decoder.decode(slots);
}
