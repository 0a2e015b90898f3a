/**
 * What kind of refusal an [`Error`] is. Programs match on this; the spelling is public.
 */
export type ErrorCode = "too_large" | "bad_text" | "bad_json" | "not_object" | "unknown_key" | "missing_key" | "wrong_format" | "wrong_version" | "wrong_target" | "bad_width" | "bad_palette" | "bad_layer" | "bad_grid" | "no_paint" | "bad_color" | "bad_picture" | "bad_mask" | "bad_edit" | "not_allowed" | "too_many_colors" | "no_change" | "loses_paint" | "bad_update" | "freed" | "bad_argument" | "bad_entry" | "in_use" | "io" | "not_running" | "internal";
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
/**
 * The way a view faces. On the wire it is BYOND's number for it, as a string.
 */
export type Dir = "2" | "1" | "4" | "8";
/**
 * The pixels of a stroke.
 */
export type StrokePixels = {
    "mask": string;
} | {
    "points": Array<[number, number]>;
};
/**
 * New values for some of the pixels in a box.
 */
export type Placement = {
    /**
     * The box.
     */
    area: [number, number, number, number];
    /**
     * The values. One that ends `00` erases.
     */
    palette: string[];
    /**
     * The characters in a code: 1 or 2.
     */
    digits: number;
    /**
     * A code for each pixel of the box: a 0-based palette index, or dots to leave it.
     */
    codes: string;
};
/**
 * How a selection ends up.
 */
export type Movement = {
    /**
     * The box.
     */
    rect: [number, number, number, number];
    /**
     * How far.
     */
    offset: [number, number];
} | Placement;
/**
 * One edit to one frame, in its wire form.
 */
export type Transaction = {
    /**
     * The step's name. Servers ignore it.
     */
    name?: string;
    /**
     * The layer's place, 1 at the bottom.
     */
    layer: number;
    /**
     * That layer's id, so that the edit cannot land on one that an undo has just moved there.
     */
    layerId?: string;
    /**
     * The view.
     */
    dir: Dir;
} & ({
    "type": "pencil";
    /**
     * The paint.
     */
    color: string;
} & ({
    "mask": string;
} | {
    "points": Array<[number, number]>;
}) | {
    "type": "eraser";
} & StrokePixels | {
    "type": "bucket";
    /**
     * The paint.
     */
    color: string;
    /**
     * Where it starts.
     */
    point: [number, number];
} | {
    "type": "move";
} & Movement);
/**
 * What a window calls a step.
 */
export type StepName = "Pencil" | "Eraser" | "Flood Fill" | "Move selection" | "Add layer" | "Remove layer" | "Rename layer" | "Move layer" | "Change layer glow" | "Add appendage layer" | "Remove appendage layer" | "Copy to over-hat layer" | "Rename appendage" | "Move appendage" | "Change appendage kind" | "Clear" | "Import style" | "Restore previous style" | "Change hairstyle" | "Change hair color" | "Change base markings";
/**
 * A layer as a window lists it.
 */
export type LayerInfo = {
    /**
     * Never reused within a workspace.
     */
    id: string;
    /**
     * A graffiti layer's name, HTML-escaped.
     */
    name: string;
    /**
     * Whether a graffiti layer's paint glows.
     */
    glow: 0 | 1;
    /**
     * An appendage's name, which is not escaped, its zone's bit, and whether it goes over hats.
     */
    attachment?: {
        name: string;
        zone: number;
        outer: 0 | 1;
    };
};
/**
 * What a stroke draws with its points.
 */
export type Shape = "freehand" | "line" | "rectangle" | "filledRectangle" | "ellipse" | "filledEllipse" | "replace";
/**
 * A way to turn a selection.
 */
export type Turn = "clockwise" | "counterClockwise" | "mirror";
/**
 * A selection's marquee.
 */
export type Outline = {
    /**
     * The id of its layer.
     */
    layer: string;
    /**
     * Its box, which may be partly off the canvas.
     */
    rect: [number, number, number, number];
    /**
     * The box's rows of `0` and `1`, unless all of it is selected.
     */
    mask: Array<string> | null;
    /**
     * Whether it holds paint that is not on the canvas yet.
     */
    floating: 0 | 1;
};
/**
 * What an update meant for the window.
 */
export type Received = {
    /**
     * An earlier update was missed, so the picture has not changed. The outbox asks for it again.
     */
    resync: boolean;
    /**
     * The error code of each of the window's edits that the server has now refused.
     */
    refused: ErrorCode[];
};
/**
 * The order of the rows.
 */
export type Sort = "date" | "ckey" | "area";
/**
 * How a listed placement stands.
 */
export type RowState = "shown" | "dormant" | "round_only";
/**
 * One placement. Its place is its tile's if it has one, or else what its anchor says.
 */
export type Row = {
    /**
     * Its piece's id.
     */
    pid: string;
    /**
     * Its owner.
     */
    ckey: string;
    /**
     * The character who painted it.
     */
    who: string;
    /**
     * The area's type path.
     */
    area: string | null;
    /**
     * Eastward.
     */
    x: number | null;
    /**
     * Northward.
     */
    y: number | null;
    /**
     * The real level, or 0.
     */
    z: number;
    /**
     * When it was placed.
     */
    at: string;
    /**
     * How it stands.
     */
    state: RowState;
    art: GraffitiArt;
};
/**
 * One page of placements. It serialises as the window's data, but for the map's name.
 */
export type Page = {
    /**
     * The rows.
     */
    rows: Array<Row>;
    /**
     * The matches on every page.
     */
    total: number;
    /**
     * The search.
     */
    search: string;
    /**
     * The order.
     */
    sort: Sort;
    /**
     * Which page this is, from 1.
     */
    page: number;
    /**
     * The rows on a full page.
     */
    pageSize: number;
};
export declare const HAIR_ZONES: {
    readonly BackOfHead: 8;
    readonly Crown: 16;
    readonly DownBack: 64;
    readonly DownFront: 32;
    readonly Forehead: 1;
    readonly Left: 2;
    readonly Right: 4;
};
export declare const TOOL_FLAG: {
    readonly eraser: 2;
    readonly eyedropper: 4;
    readonly fill: 8;
    readonly pencil: 1;
    readonly select: 16;
};
export declare const CANVAS_ALPHABET = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_";
export declare const PROTOCOL: number;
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
export declare const MAX_PICTURE_BYTES = 16777216;
export declare const MAX_ARGUMENT_BYTES = 524288;
export declare const MAX_BRUSH = 16;
export declare const MAX_SEARCH = 64;
export declare const WIDE_CANVAS = 64;
export declare const MIDDLE_HALF_START = 16;
export declare const MIDDLE_HALF_END = 48;
export declare const VIEW_KEEP = 0;
export declare const VIEW_FILL = 1;
