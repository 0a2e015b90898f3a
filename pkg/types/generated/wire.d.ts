/**
 * What kind of refusal an [`Error`] is. Programs match on this; the spelling is public.
 */
export type ErrorCode = "too_large" | "bad_text" | "bad_json" | "not_object" | "unknown_key" | "missing_key" | "wrong_format" | "wrong_version" | "bad_width" | "bad_palette" | "bad_layer" | "bad_grid" | "no_paint" | "bad_color" | "bad_mask" | "bad_argument" | "io" | "internal";
/**
 * Flattened graffiti, as it is stored and placed.
 */
export type GraffitiArt = {
    /**
     * The width in pixels, 32 or 64. The height is always 32.
     */
    w: number;
    /**
     * The palette: lowercase `#rrggbbaa` entries, joined.
     */
    pal: string;
    /**
     * Each pixel's 1-based palette entry, as a flat grid.
     */
    grid: string;
    /**
     * 1 for each glowing pixel, as a flat grid.
     */
    glow: string;
};
/**
 * One layer of a piece.
 */
export type PieceLayer = {
    /**
     * Its name, HTML-escaped.
     */
    name: string;
    /**
     * Whether its paint glows.
     */
    glow: 0 | 1;
    /**
     * Each pixel's 1-based palette entry, as a layer grid.
     */
    grid: string;
};
/**
 * A piece in its canonical, stored form.
 */
export type Piece = {
    /**
     * Its name, HTML-escaped.
     */
    name: string;
    /**
     * Its description, HTML-escaped.
     */
    description: string;
    /**
     * The width in pixels. The height is always 32.
     */
    width: 32 | 64;
    /**
     * 1 to 63 distinct colours, `#rrggbb` or `#rrggbbaa`.
     */
    palette: string[];
    /**
     * 1 to 4 layers, bottom first.
     */
    layers: Array<PieceLayer>;
};
export declare const CANVAS_ALPHABET = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_";
export declare const GRAFFITI_WIDTH = 32;
export declare const GRAFFITI_WIDE_WIDTH = 64;
export declare const GRAFFITI_HEIGHT = 32;
export declare const GRAFFITI_MAX_LAYERS = 4;
export declare const GRAFFITI_MAX_LAYER_NAME = 20;
export declare const GRAFFITI_MAX_NAME = 32;
export declare const GRAFFITI_MAX_DESCRIPTION = 200;
export declare const GRAFFITI_MAX_COLORS = 63;
export declare const GRAFFITI_ALPHA_CEILING = 204;
export declare const GRAFFITI_ALPHA_FLOOR = 51;
export declare const MAX_PIECE_BYTES = 32768;
export declare const MAX_ARGUMENT_BYTES = 524288;
export declare const WIDE_CANVAS = 64;
export declare const MIDDLE_HALF_START = 16;
export declare const MIDDLE_HALF_END = 48;
export declare const VIEW_KEEP = 0;
export declare const VIEW_FILL = 1;
