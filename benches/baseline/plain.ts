/**
 * "Plain TS": the game's three pixel modules as a careful author writes them with strings and arrays, caches
 * included. It is the benchmarks' baseline, and the model that tests compare the drop-ins with.
 */
import type { GraffitiArt } from 'aphelion-graffiti';
import type { CompactSprite, SentView } from 'aphelion-graffiti/canvas';

type Frame = string[][];
type Point = [number, number];
type Views = Record<string, string | null>;

export const ALPHABET = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_';
const VALUES = new Map([...ALPHABET].map((character, value) => [character, value]));

/** How many characters spell one index, or 0 if the grid is refused on its arguments and prefix alone. */
export function flatDigits(encoded: string, size: number, count: number): number {
  if (typeof encoded !== 'string' || !Number.isInteger(size) || !Number.isInteger(count)) return 0;
  if (size < 0 || size > 4095 || count < 1 || count > 2048) return 0;
  const digits = size > 63 ? 2 : 1;
  return encoded.startsWith(`g${digits}`) && (encoded.length - 2) % (digits + 1) === 0 ? digits : 0;
}

export function decodeFlat(encoded: string, size: number, count: number): number[] | null {
  const digits = flatDigits(encoded, size, count);
  if (!digits) return null;
  const indices: number[] = [];
  for (let at = 2; at < encoded.length; at += digits + 1) {
    const length = VALUES.get(encoded[at]) ?? 0;
    let index = 0;
    for (let digit = 1; digit <= digits; digit++) {
      index = index * 64 + (VALUES.get(encoded[at + digit]) ?? Number.POSITIVE_INFINITY);
    }
    if (length < 1 || length > 15 || index > size || indices.length + length > count) return null;
    for (let step = 0; step < length; step++) indices.push(index);
  }
  return indices.length === count ? indices : null;
}

export function unpackPalette(packed: string): string[] {
  if (typeof packed !== 'string' || packed.length % 9 !== 0) return [];
  const palette: string[] = [];
  for (let at = 0; at < packed.length; at += 9) {
    const entry = packed.slice(at, at + 9);
    if (!/^#[0-9a-f]{8}$/.test(entry)) return [];
    palette.push(entry);
  }
  return palette;
}

export function artToPixels(art: GraffitiArt): string[] {
  const palette = unpackPalette(art.pal);
  const indices = decodeFlat(art.grid, palette.length, art.w * 32) ?? [];
  return indices.map((index) => (index ? palette[index - 1] : ''));
}

export function shownAlpha(alpha: number): number {
  return Math.min(255, Math.round((alpha * 255) / 204));
}

export function shownColor(color: string): string {
  if (color.length < 9) return color;
  const alpha = shownAlpha(Number.parseInt(color.slice(7, 9), 16));
  return color.slice(0, 7) + alpha.toString(16).padStart(2, '0');
}

const shownFrames = new WeakMap<Frame, Frame>();

export function shownFrame(frame: Frame): Frame {
  let shown = shownFrames.get(frame);
  if (!shown) {
    shown = frame.map((row) => row.map(shownColor));
    shownFrames.set(frame, shown);
  }
  return shown;
}

/** A thumbnail's pixels: each colour parsed once, and a four-byte `set` a pixel. */
export function artToRgba(art: GraffitiArt): Uint8ClampedArray {
  const pixels = artToPixels(art);
  const rgba = new Uint8ClampedArray(pixels.length * 4);
  const parsed = new Map<string, number[]>();
  pixels.forEach((color, at) => {
    if (!color) return;
    let bytes = parsed.get(color);
    if (!bytes) {
      bytes = [1, 3, 5, 7].map((start) => Number.parseInt(color.slice(start, start + 2), 16));
      bytes[3] = shownAlpha(bytes[3]);
      parsed.set(color, bytes);
    }
    rgba.set(bytes, at * 4);
  });
  return rgba;
}

function decodeView(codes: string, { width, height, canvas }: CompactSprite): Frame {
  const frame: Frame = [];
  let at = 0;
  for (let y = 0; y < height; y++) {
    const row: string[] = [];
    for (let x = 0; x < width; x++) {
      let index = 0;
      for (let digit = 0; digit < canvas.digits; digit++)
        index = index * 64 + (VALUES.get(codes[at++]) ?? 0);
      row.push(canvas.palette[index]);
    }
    frame.push(row);
  }
  return frame;
}

/** `decodeCanvas` over `decode`, with a 32-frame cache of its own. */
export function canvasDecoder(decode: typeof decodeView) {
  const cache = new Map<string, Frame>();
  return (sprite: CompactSprite) => {
    const { canvas, ...fields } = sprite;
    const data: Record<string, Frame> = {};
    for (const [dir, codes] of Object.entries(canvas.views)) {
      if (!codes) continue;
      const key = `${sprite.width}|${sprite.height}|${canvas.digits}|${canvas.palette.join()}|${codes}`;
      let frame = cache.get(key);
      if (!frame) {
        frame = decode(codes, sprite);
        if (cache.set(key, frame).size > 32) cache.delete(cache.keys().next().value as string);
      }
      data[dir] = frame;
    }
    return { ...fields, layers: [{ name: 'Drawing', visible: true, data }] };
  };
}

export const decodeCanvas = canvasDecoder(decodeView);

export function fillSentViews(sprite: CompactSprite, sent: Record<string, SentView>) {
  const { canvas } = sprite;
  let missing = false;
  const fill = (id: string, views: Views) => {
    const filled: Views = {};
    for (const [dir, codes] of Object.entries(views)) {
      const [key, serial] = [`${id}|${dir}`, canvas.viewSerials?.[id]];
      if (codes) sent[key] = { codes, serial };
      if (sent[key] && sent[key].serial === serial) filled[dir] = sent[key].codes;
      else missing = true;
    }
    return filled;
  };
  const views = fill(canvas.viewsLayer ?? '', canvas.views);
  const others = Object.entries(canvas.appendages ?? {}).map(([id, views]) => [
    id,
    fill(id, views),
  ]);
  return {
    sprite: { ...sprite, canvas: { ...canvas, views, appendages: Object.fromEntries(others) } },
    missing,
  };
}

export function fitsMiddleHalf(frame: Frame | undefined, mask: string[] | undefined): boolean {
  if (frame?.[0]?.length !== 64) return false;
  const fits = (pixel: string, x: number, y: number) =>
    (x >= 16 && x < 48) || (pixel?.endsWith('00') && mask?.[y]?.[x] !== '1');
  return frame.every((row, y) => row.every((pixel, x) => fits(pixel, x, y)));
}

export function encodeStrokeMask(points: Iterable<Point>, width: number, height: number): string {
  const slots = new Array<number>(Math.ceil((width * height) / 6)).fill(0);
  for (const [x, y] of points) {
    const position = y * width + x;
    const slot = Math.floor(position / 6);
    if (slot >= 0 && slot < slots.length) slots[slot] |= 1 << (position % 6);
  }
  return slots.map((bits) => ALPHABET[bits]).join('');
}

export function strokeLayer(data: { layerTarget?: { layer: number } } | undefined, layer: number) {
  return data?.layerTarget ?? { layer: layer + 1 };
}
