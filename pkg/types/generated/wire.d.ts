export declare const GRAFFITI_UPDATE_KEYS: readonly ["editorData", "editorPatch", "drawBounds", "drawMask", "graffiti", "noticeRevision"];
export declare const BODY_UPDATE_KEYS: readonly ["editorData", "editorPatch", "drawBounds", "drawMask", "appendages", "availableColors", "visibleView", "regions", "regionZones", "lockedRegions"];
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
export declare const MAX_BRUSH = 16;
export declare const WIDE_CANVAS = 64;
export declare const MIDDLE_HALF_START = 16;
export declare const MIDDLE_HALF_END = 48;
export declare const VIEW_KEEP = 0;
export declare const VIEW_FILL = 1;
export declare const MAX_SEARCH = 64;
/**
 * An appendage as a window lists it.
 */
export type AppendageInfo = {
    id: string;
    /**
     * The views in which it has paint.
     */
    edited: Record<Dir, 0 | 1>;
    emissive: Record<Dir, 0 | 1>;
    name: AppendageName;
    zone: HairZone;
    /**
     * Whether the appendage is drawn over hats.
     */
    outer: 0 | 1;
};
/**
 * An appendage's name: short, not empty, and with no markup. It is not HTML-escaped.
 */
export type AppendageName = string;
/**
 * An appendage's settings: everything except its paint and glow.
 */
export type Attachment = {
    name: AppendageName;
    zone: HairZone;
    /**
     * Whether the appendage is drawn over hats.
     */
    outer: 0 | 1;
};
/**
 * Where copies come from. `origin` is how far right and up a hairstyle moves the canvas.
 */
export type BaseCopyInfo = {
    source: string;
    style: string | null;
    origin: [number, number];
    height: number;
};
/**
 * The answer to the act `copyBaseLayer`.
 */
export type BaseCopyResult = {
    request: number;
    source: string;
    origin: [number, number];
    width: number;
    height: number;
    palette: string[];
    codes: string;
} | {
    request: number;
    error: Flag;
};
/**
 * One of a region's base markings. `index` counts from 1. `locked` means a fixed colour.
 */
export type BaseMarkingData = {
    index: number;
    name: string;
    color: Rgb;
    locked: Flag;
};
/**
 * The data that every hair or markings window has.
 */
export type BodyEditorData = {
    canRestorePrevious: Flag;
    /**
     * Sent once. tgui keeps a key until it is sent again.
     */
    baseCopyResult: BaseCopyResult | null;
    context: 'preferences' | 'salon';
    resourcesReady: Flag;
    lockedDirections: Array<Dir> | null;
    colorMode: SwatchBlend;
    customTint: Rgb;
    /**
     * What the account's swatches are multiplied by.
     */
    displayTint: Rgb | null;
    customPalette: Array<Rgb>;
    availableColors: Array<Rgb>;
    maxCustomColors: number;
    emissiveAllowed: Flag;
    candidate: CandidateData | null;
    canHideParts: Flag;
    hideParts: Flag;
    canHideUnderwear: Flag;
    hideUnderwear: Flag;
};
/**
 * The static data of a hair or markings window.
 */
export type BodyEditorStaticData = {
    drawMask: Views<Array<string>> | null;
    baseCopyInfo: BaseCopyInfo | null;
    hairStyles?: Array<string>;
};
/**
 * A box of at least one pixel, its edges included. On the wire it is `[left, top, right, bottom]`.
 */
export type Box = [number, number, number, number];
/**
 * What graffiti adds to the data of a can's window.
 */
export type CanData = {
    graffiti: CanState;
};
/**
 * A can's settings, as one player's window shows them.
 */
export type CanState = {
    /**
     * `freehand`, `unfinished` or a piece's id.
     */
    armed: string | null;
    /**
     * Null for freehand, a missing piece, or a viewer who is not holding the can.
     */
    armedName: string | null;
    tab: CanTab;
    hasEditor: 0 | 1;
};
/**
 * The static data of the Custom Graffiti tab.
 */
export type CanStaticData = {
    graffitiLibrary: LibraryListing;
};
/**
 * A tab of a can's window.
 */
export type CanTab = "stencils" | "graffiti";
/**
 * A style that waits for the player to confirm it.
 */
export type CandidateData = {
    source: CandidateSource;
    /**
     * Null. The host puts its pictures here.
     */
    previews: null;
    summary?: string | null;
    regions?: Array<string> | null;
    skipped?: Array<string> | null;
};
/**
 * Where a candidate came from.
 */
export type CandidateSource = "import" | "restore";
/**
 * Player text as it is stored: short, on one line and HTML-escaped, so that DM may put it in chat.
 */
export type CleanText = string;
/**
 * A copied selection. It is plain data, so it outlives the workspace.
 */
export type Clip = {
    rect: Box;
    /**
     * The box's rows of `0` and `1`, or null if all of it is selected.
     */
    mask: Array<string> | null;
    /**
     * A colour for each pixel of the box.
     */
    pixels: Array<Pixel>;
    /**
     * The answer to `copyBaseLayer` that some of the paint came from.
     */
    baseCopy?: number;
    baseCopySource?: string;
};
/**
 * A colour a player can paint with: opaque, or with an alpha from the floor to under the ceiling.
 */
export type Color = string;
/**
 * A sprite's pixels, in the DM protocol.
 */
export type CompactCanvas = {
    palette: Array<Pixel>;
    digits: number;
    /**
     * The bottom layer's codes, by direction. For a view that the window already holds, the DM
     * server sends null. Ours sends empty text, as an object with only nulls may not survive DM.
     */
    views: Record<string, string | null>;
    /**
     * The other layers' views, by id.
     */
    appendages?: Record<string, Record<string, string | null>>;
    /**
     * The bottom layer's id.
     */
    viewsLayer?: string;
    /**
     * By layer id: a number that changes whenever the layer's codes do.
     */
    viewSerials?: Record<string, number>;
};
/**
 * The way a view faces. On the wire it is BYOND's number for it, as a string.
 */
export type Dir = "2" | "1" | "4" | "8";
/**
 * The keys that a session sends to a hair or markings window.
 */
export type DraftUpdate = {
    edited: Record<Dir, 0 | 1>;
    visibleView: Dir;
    appendages?: Array<AppendageInfo>;
    editorData?: EditorData;
    /**
     * tgui keeps a key until it is sent again, so a whole canvas nulls an earlier editor's patch.
     */
    editorPatch?: EditorPatch | null;
    drawBounds: Partial<Record<Dir, Box | null>>;
    strokeNotice: string | null;
};
/**
 * The editor, in the DM protocol.
 */
export type EditorData = {
    colorMode: 'rgb' | 'rgba';
    toolFlags: Tools;
    undoStack: Array<StepName>;
    redoStack: Array<StepName>;
    sprite: Sprite;
    serverPalette: Array<Color>;
    serverSelectedColor: Color;
};
/**
 * The notices and swatches in the data of every editor's window.
 */
export type EditorFields = {
    /**
     * The id of a layer that has just been added.
     */
    focusLayer: string | null;
    customPalette: string[];
    maxCustomColors: number;
    saveRevision: number;
    saveError: string | null;
    transferError: string | null;
    transferNotice: string | null;
    noticeRevision: number;
};
/**
 * The editor, in the patch protocol. What the window can work out is left out.
 */
export type EditorPatch = {
    /**
     * Which session this is, so that a window knows when to start again.
     */
    editor: number;
    /**
     * Rises with each update, so that a window can ignore an old update.
     */
    revision: number;
    /**
     * A body's size. Graffiti's is in `graffiti`.
     */
    width?: number;
    height?: number;
    /**
     * Each view of each layer, in turn.
     */
    views: Array<PatchedView>;
    nextLayer: number;
    /**
     * The last numbered act that has come. A new window numbers on from here.
     */
    received: number;
    /**
     * Every numbered act up to this one was applied, or is in `refused`.
     */
    settled: number;
    refused: Array<RefusedEdit>;
    undo: StepName | null;
    redo: StepName | null;
    brush: Color;
    picks: Array<Color>;
    /**
     * The window is about to be closed, and should send its last edits.
     */
    ending?: 1;
};
/**
 * The kind of an [`Error`]. Programs match on these names, so their spelling must not change.
 */
export type ErrorCode = "too_large" | "bad_text" | "bad_json" | "not_object" | "unknown_key" | "missing_key" | "wrong_format" | "wrong_version" | "wrong_target" | "bad_width" | "bad_palette" | "bad_layer" | "bad_grid" | "no_paint" | "bad_color" | "bad_picture" | "bad_mask" | "bad_edit" | "not_allowed" | "too_many_colors" | "no_change" | "loses_paint" | "bad_update" | "freed" | "bad_argument" | "bad_entry" | "in_use" | "io" | "not_running" | "internal";
/**
 * Why a call was refused. The message names the cause and never quotes the input, so it is safe
 * to show or log.
 */
export type ErrorData = {
    code: ErrorCode;
    /**
     * The cause, for a person.
     */
    message: string;
};
/**
 * A picture as paint, no larger than the canvas that it was fitted to.
 */
export type Fitted = {
    /**
     * Where the paint lies, centred on the canvas: left, top, right and bottom, edges included.
     */
    rect: [number, number, number, number];
    /**
     * The paint inside `rect`, row by row.
     */
    pixels: Array<Pixel>;
    /**
     * The picture's own width.
     */
    sourceWidth: number;
    /**
     * The picture's own height.
     */
    sourceHeight: number;
    /**
     * Whether pixels were averaged to make the picture fit.
     */
    scaled: 0 | 1;
    /**
     * Whether colours were changed, as there were too many or they were too faint.
     */
    reduced: 0 | 1;
};
/**
 * A `bool` in a window's data. BYOND has none, so the window receives a number.
 */
export type Flag = 0 | 1;
/**
 * The acts to send now, and when to flush again.
 */
export type Flushed = {
    /**
     * To pass to tgui's `act`, in order.
     */
    acts: [action: string, params: Record<string, unknown>][];
    /**
     * How many acts are still held back.
     */
    waiting: number;
    /**
     * How many acts were sent, and have not shown in an update yet.
     */
    unconfirmed: number;
    /**
     * The milliseconds until there may be more to send, unless something else happens first.
     */
    wait: number | null;
    /**
     * Whether the window's pixels or history have changed.
     */
    changed: boolean;
};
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
 * Where graffiti is being painted.
 */
export type GraffitiKind = "studio" | "surface";
export type GraffitiOverview<Extra> = {
    kind: GraffitiKind | null;
    width: Width;
    layers: Array<LayerInfo>;
    full: 0 | 1;
} & Extra;
/**
 * The static data of a graffiti editor's window.
 */
export type GraffitiStaticData = {
    defaultPalette: Array<string>;
    /**
     * What lies under each tile, left first.
     */
    graffitiBackground: Array<GraffitiArt | null> | null;
    drawMask: PosterMask | null;
};
/**
 * The keys that a session sends to a graffiti editor's window.
 */
export type GraffitiUpdate<Extra = null> = {
    graffiti: GraffitiOverview<Extra>;
    editorData?: EditorData;
    /**
     * tgui keeps a key until it is sent again, so a whole canvas nulls an earlier editor's patch.
     */
    editorPatch?: EditorPatch | null;
    drawBounds: Partial<Record<Dir, Box | null>>;
    strokeNotice: string | null;
};
/**
 * For hair and facial hair.
 */
export type HairData = {
    emissive: Views<Flag>;
    hairStyle: string;
    hairColor: Rgb;
    canChangeHair: Flag;
    hasGradient: Flag;
    showGradient: Flag;
};
/**
 * Where an appendage attaches. On the wire it is the game's `HAIR_APPENDAGE_` bit.
 */
export type HairZone = number;
/**
 * What a hat does to a layer of hair. Every hat trims the base layer.
 */
export type HatEffect = "shown" | "trimmed" | "hidden";
/**
 * For hair, but not facial hair.
 */
export type HeadHairData = {
    maxAppendages: number;
    maxAppendageName: number;
    tryOn: string | null;
    focusLayer: string | null;
};
export type LayerInfo = {
    /**
     * Never reused within a workspace.
     */
    id: string;
    /**
     * A graffiti layer's name, HTML-escaped.
     */
    name: CleanText;
    glow: 0 | 1;
    /**
     * An appendage's name, which is not escaped, its zone's bit, and whether it goes over hats.
     */
    attachment?: Attachment;
};
export type LibraryListing = {
    count: number;
    cap: number;
    /**
     * Newest first.
     */
    entries: Array<SavedListing>;
    unfinished: UnfinishedListing | null;
    defaultPalette: Array<string>;
};
/**
 * The data of the Graffiti Manager's window. Names and the search are HTML-escaped.
 */
export type ManagerData = {
    mapName: string;
    rows: Array<Row>;
    /**
     * How many placements match the search, on all pages.
     */
    total: number;
    search: string;
    sort: Sort;
    /**
     * Which page this is, from 1.
     */
    page: number;
    pageSize: number;
};
export type MarkingsData = {
    selectedZone: Zone | null;
    focusRevision: number;
    regionEmissive: {
        [key in Zone]?: Views<Flag>;
    };
    /**
     * The reason for each lock.
     */
    lockedRegions: {
        [key in Zone]?: string;
    };
    regionMarkings: {
        [key in Zone]?: Array<BaseMarkingData>;
    };
    paletteNotice: string | null;
};
export type MarkingsStaticData = {
    /**
     * Rows of digits. `0` is no region, and any other is a place in `regionZones`, from 1.
     */
    regions: Views<Array<string>>;
    regionZones: Array<Zone>;
    regionLabels: {
        [key in Zone]?: string;
    };
    regionMarkingChoices: {
        [key in Zone]?: Array<string>;
    };
    maxBaseMarkings: number;
    emissive: Views<Flag>;
};
/**
 * The data of a mirror's window. The host adds the pictures.
 */
export type MirrorData = {
    /**
     * The share of the time to answer that is left, from 1 to 0.
     */
    timeout: number | null;
    canSave: Flag;
    saveState: 'saved' | 'error' | null;
    saveMessage: string | null;
    messageError: Flag;
    visibleView: Dir;
};
/**
 * The static data of a mirror's window.
 */
export type MirrorStaticData = {
    /**
     * `result` follows work on oneself, which is already applied.
     */
    mode: 'approval' | 'result';
    /**
     * What kind of work it is, such as `tattoo`.
     */
    label: string;
    /**
     * The regions that a tattoo changes.
     */
    changes: Array<string>;
    artistName: string;
    restoration: Flag;
    /**
     * Names the exact design on show.
     */
    token: string | null;
};
/**
 * What a selection does to a frame when it lands.
 */
export type Movement = {
    rect: Box;
    offset: [number, number];
} | Paste;
/**
 * What a window needs to draw a selection's marquee.
 */
export type Outline = {
    layer: string;
    /**
     * May be partly off the canvas.
     */
    rect: Box;
    /**
     * The box's rows of `0` and `1`, unless all of it is selected.
     */
    mask: Array<string> | null;
    /**
     * Whether the selection holds paint that is not on the canvas yet.
     */
    floating: 0 | 1;
};
/**
 * New values for some of the pixels in a box.
 */
export type Paste = {
    area: Box;
    /**
     * A value that ends `00` erases.
     */
    palette: Array<Pixel>;
    /**
     * The characters in a code: 1 or 2.
     */
    digits: number;
    /**
     * A code for each pixel of the box: a 0-based palette index, or dots to leave the pixel alone.
     */
    codes: string;
};
/**
 * The changed pixels of one frame. A patch has its own palette, so it depends only on its base.
 */
export type Patch = {
    /**
     * The serial of the frame that it changes; null for a blank one.
     */
    base: number | null;
    palette: Array<Pixel>;
    /**
     * Which pixels, as a stroke mask. Left out if there are none.
     */
    mask?: string;
    /**
     * Each changed pixel's value, as a canvas code. Left out if the palette has only one entry.
     */
    codes?: string;
};
export type PatchedView = {
    serial: number;
    patch?: Patch;
};
/**
 * A piece in its canonical, stored form.
 */
export type Piece = {
    /**
     * The piece's name, HTML-escaped.
     */
    name: string;
    /**
     * The piece's description, HTML-escaped.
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
 * One layer of a piece.
 */
export type PieceLayer = {
    /**
     * The layer's name, HTML-escaped.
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
 * The fields of `graffiti` that concern the can, the library and the site.
 */
export type PieceStatus = {
    charges: number | null;
    canSave: 0 | 1;
    libraryCount: number;
    libraryCap: number;
    /**
     * Whether paint on the site will be gone next round.
     */
    roundOnly: 0 | 1;
    pieceId: string | null;
    /**
     * Set on a poster.
     */
    oneTile?: 1;
};
/**
 * A stored pixel: red in the low byte, alpha in the high one, not premultiplied.
 *
 * Alpha 255 marks opaque paint, which hides the paint beneath it. An art saved before
 * [`ALPHA_CEILING`] was introduced may hold any alpha.
 */
export type Pixel = string;
/**
 * The pixels of a poster that take paint, under the key of graffiti's only view.
 */
export type PosterMask = {
    "2": Array<string>;
};
/**
 * What an update meant for the window.
 */
export type Received = {
    /**
     * An earlier update was missed, so the canvas has not changed. The outbox asks for all of it.
     */
    resync: boolean;
    /**
     * The error code of each of the window's edits that the server has now refused.
     */
    refused: ErrorCode[];
};
/**
 * A numbered edit that the server refused.
 */
export type RefusedEdit = {
    edit: number;
    code: ErrorCode;
};
/**
 * How much of a piece shows during a paint job. The layers below `layer` show whole, `layer`
 * shows its first `x` columns, and the layers above it do not show.
 */
export type Reveal = {
    /**
     * The layer being sprayed, 1 at the bottom. 0 shows the whole piece.
     */
    layer: number;
    /**
     * How many of that layer's columns show.
     */
    x: number;
};
/**
 * An opaque colour. Its text is `#rrggbb`, read in any case and written in lowercase.
 */
export type Rgb = string;
/**
 * One placement. The area and coordinates are its tile's, or its anchor's if it has no tile.
 */
export type Row = {
    pid: string;
    ckey: string;
    /**
     * The character who painted the piece.
     */
    who: string;
    /**
     * The area's type path.
     */
    area: string | null;
    x: number | null;
    y: number | null;
    /**
     * The real z level, or 0 if that is unknown.
     */
    z: number;
    at: string;
    state: RowState;
    art: GraffitiArt;
};
/**
 * Whether a listed placement shows, and whether it lasts.
 */
export type RowState = "shown" | "dormant" | "round_only";
export type SalonData = {
    recipientName: string;
    selfWork: Flag;
    salonState: SalonState;
    /**
     * In milliseconds.
     */
    applyDuration: number;
};
/**
 * How far a salon session has got.
 */
export type SalonState = "drafting" | "awaiting approval" | "applying" | "completed";
export type SavedListing = {
    id: string;
    name: string;
    description: string;
    width: number;
    /**
     * Unix seconds, or empty.
     */
    created: string;
    updated: string;
    glow: 0 | 1;
    /**
     * How many layers the piece has.
     */
    layers: number;
    thumb: GraffitiArt;
};
/**
 * The keys that a session sends to the window of any kind of editor.
 */
export type SessionUpdate = {
    editorData?: EditorData;
    /**
     * tgui keeps a key until it is sent again, so a whole canvas nulls an earlier editor's patch.
     */
    editorPatch?: EditorPatch | null;
    drawBounds: Partial<Record<Dir, Box | null>>;
    strokeNotice: string | null;
};
/**
 * What a stroke draws with its points.
 */
export type Shape = "freehand" | "line" | "rectangle" | "filledRectangle" | "ellipse" | "filledEllipse" | "replace";
export type Sort = "date" | "ckey" | "area";
export type Sprite = {
    width: number;
    height: number;
    dirs: 1 | 4;
    backdrop: string | null;
    canvas: CompactCanvas;
    compactStrokes?: boolean | number | null;
    selectionPreview?: boolean | number | null;
};
/**
 * What a window calls a step.
 */
export type StepName = "Pencil" | "Eraser" | "Flood Fill" | "Move selection" | "Add layer" | "Remove layer" | "Rename layer" | "Move layer" | "Change layer glow" | "Add appendage layer" | "Remove appendage layer" | "Copy to over-hat layer" | "Rename appendage" | "Move appendage" | "Change appendage kind" | "Clear" | "Import style" | "Restore previous style" | "Change hairstyle" | "Change hair color" | "Change base markings";
/**
 * A gesture with a drawing tool.
 */
export type Stroke = {
    /**
     * The pointer's samples, in order. They may be off the canvas.
     */
    points: Array<[number, number]>;
    /**
     * The paint. A stroke with none erases.
     */
    color: Color | null;
    /**
     * What is drawn through the points: `freehand` unless given.
     */
    shape?: Shape;
    /**
     * The round brush's width, from 1 to `MAX_BRUSH`. An even width reaches further up and left.
     */
    size?: number;
    /**
     * Whether the stroke is also drawn reflected from left to right.
     */
    mirrorX?: boolean;
    /**
     * Whether the stroke is also drawn reflected from top to bottom.
     */
    mirrorY?: boolean;
};
export type StrokePixels = {
    "mask": string;
} | {
    "points": Array<[number, number]>;
};
/**
 * What the account's swatches are multiplied by.
 */
export type SwatchBlend = "literal" | "tint" | "hair" | "mutant";
/**
 * A set of tools: the protocol's `toolFlags`.
 */
export type Tools = number;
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
     * That layer's id, so that the edit cannot land on another that an undo has just moved there.
     */
    layerId?: string;
    dir: Dir;
} & ({
    "type": "pencil";
    color: string;
} & ({
    "mask": string;
} | {
    "points": Array<[number, number]>;
}) | {
    "type": "eraser";
} & StrokePixels | {
    "type": "bucket";
    color: string;
    point: [number, number];
} | {
    "type": "move";
} & Movement);
export type Turn = "clockwise" | "counterClockwise" | "mirror";
export type UnfinishedListing = {
    id: null;
    resume: unknown;
    /**
     * The strips sprayed, -1 for a freehand piece, or null if there is nowhere to resume.
     */
    progress: number | null;
    /**
     * What a paint job has put up so far.
     */
    revealed: GraffitiArt | null;
    name: string;
    description: string;
    width: number;
    /**
     * Unix seconds, or empty.
     */
    created: string;
    updated: string;
    glow: 0 | 1;
    /**
     * How many layers the piece has.
     */
    layers: number;
    thumb: GraffitiArt;
};
/**
 * A value for each view, in the order of [`Dir::ALL`]. On the wire it is an object keyed by view.
 */
export type Views<T> = Record<Dir, T>;
/**
 * How wide an art or a piece is.
 */
export type Width = 32 | 64;
/**
 * What a window shows beside the pixels. It includes the edits that the server has yet to see.
 */
export type WorkspaceState = {
    width: Width;
    height: number;
    /**
     * The view that gestures work on. The act `setView` changes it.
     */
    view: Dir;
    /**
     * 0 while an appendage's paint in that view has yet to come from the server.
     */
    ready: 0 | 1;
    /**
     * The protocol's `toolFlags`.
     */
    tools: Tools;
    /**
     * The ids of the layers that have paint in that view.
     */
    painted: Array<string>;
    /**
     * The protocol's `serverPalette`.
     */
    palette: Array<Color>;
    layers: Array<LayerInfo>;
    colors: Array<Color>;
    undoStack: Array<StepName>;
    redoStack: Array<StepName>;
    /**
     * The name of the next step to undo, even one that only the server knows.
     */
    undo: string | null;
    /**
     * The name of the next step to redo, even one that only the server knows.
     */
    redo: string | null;
};
/**
 * A part of the body that has its own markings drawing.
 */
export type Zone = string;
