/** Replaces the game's `CustomSpriteEditor/graffitiCodec.ts`. */
import { GRAFFITI_HEIGHT, type GraffitiArt } from './generated/wire.js';
import { core, write } from './wasm/core.js';

export {
  GRAFFITI_ALPHA_CEILING,
  GRAFFITI_ALPHA_FLOOR,
  GRAFFITI_HEIGHT,
  GRAFFITI_MAX_COLORS,
  GRAFFITI_MAX_DESCRIPTION,
  GRAFFITI_MAX_LAYER_NAME,
  GRAFFITI_MAX_LAYERS,
  GRAFFITI_MAX_NAME,
  GRAFFITI_WIDE_WIDTH,
  GRAFFITI_WIDTH,
  type GraffitiArt,
} from './generated/wire.js';
export { shownAlpha, shownColor, shownFrame } from './shown.js';

/** The length of `#rrggbbaa`. */
const ENTRY = 9;

/** A flat grid's indices, valid until the next call into wasm; null if it does not decode. */
function decode(encoded: string, paletteSize: number, pixelCount: number): Uint16Array | null {
  if (
    typeof encoded !== 'string' ||
    typeof paletteSize !== 'number' ||
    typeof pixelCount !== 'number'
  ) {
    return null;
  }
  const shared = core();
  return shared.wasm.decode_flat(write(shared, encoded), paletteSize, pixelCount)
    ? core().indices
    : null;
}

/** Each pixel's 1-based palette entry, 0 where transparent. Null if anything is invalid. */
export function decodeFlat(
  encoded: string,
  paletteSize: number,
  pixelCount: number,
): number[] | null {
  const indices = decode(encoded, paletteSize, pixelCount);
  if (indices === null) return null;
  // A number from wasm may be held as a float, for which bun makes a far slower kind of array.
  const result = new Array<number>(pixelCount | 0);
  for (let at = 0; at < pixelCount; at++) result[at] = indices[at];
  return result;
}

/** `skip` empty strings, followed by the entries of `packed` unless one of them is malformed. */
function unpack(packed: string, skip: number): string[] {
  const shared = core();
  const fits = typeof packed === 'string' && write(shared, packed) === packed.length;
  const colors = new Array<string>(skip + (fits ? shared.wasm.count_palette(packed.length) : 0));
  for (let at = skip, start = 0; at < colors.length; at++, start += ENTRY) {
    colors[at] = packed.slice(start, start + ENTRY);
  }
  return colors.fill('', 0, skip);
}

/** The `#rrggbbaa` entries of an art's `pal`; none if any is malformed. */
export function unpackPalette(packed: string): string[] {
  return unpack(packed, 0);
}

/** Each pixel's stored colour, `''` where transparent; no pixels if the grid does not decode. */
export function artToPixels(art: GraffitiArt): string[] {
  const colors = unpack(art.pal, 1);
  const count = art.w * GRAFFITI_HEIGHT;
  const indices = decode(art.grid, colors.length - 1, count);
  if (indices === null) return [];
  const pixels = new Array<string>(count | 0);
  for (let at = 0; at < count; at++) pixels[at] = colors[indices[at]];
  return pixels;
}
