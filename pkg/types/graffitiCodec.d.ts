/** Replaces the game's `CustomSpriteEditor/graffitiCodec.ts`. */
import { type GraffitiArt } from './generated/wire.js';
export { GRAFFITI_ALPHA_CEILING, GRAFFITI_ALPHA_FLOOR, GRAFFITI_HEIGHT, GRAFFITI_MAX_COLORS, GRAFFITI_MAX_DESCRIPTION, GRAFFITI_MAX_LAYER_NAME, GRAFFITI_MAX_LAYERS, GRAFFITI_MAX_NAME, GRAFFITI_WIDE_WIDTH, GRAFFITI_WIDTH, type GraffitiArt, } from './generated/wire.js';
export { shownAlpha, shownColor, shownFrame } from './shown.js';
/** Each pixel's 1-based palette entry, 0 where transparent. Null if anything is invalid. */
export declare function decodeFlat(encoded: string, paletteSize: number, pixelCount: number): number[] | null;
/** The `#rrggbbaa` entries of an art's `pal`; none if any is malformed. */
export declare function unpackPalette(packed: string): string[];
/** Each pixel's stored colour, `''` where transparent; no pixels if the grid does not decode. */
export declare function artToPixels(art: GraffitiArt): string[];
