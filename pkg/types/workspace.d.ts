import { BODY_UPDATE_KEYS, type Box, type Clip, GRAFFITI_UPDATE_KEYS, type GraffitiArt, type HatEffect, type LayerInfo, type Outline, type Piece, type Received, type StepName, type Stroke, type Transaction, type Turn, type Flushed as WireFlushed, type WorkspaceState } from './generated/wire.js';
import { type Look, type Rgba } from './rgba.js';
export type { Box, Clip, HatEffect, Stroke, WorkspaceState };
/** `[x, y]` in whole pixels from the top left. It may be off the canvas. */
export type Point = Stroke['points'][number];
export type WorkspaceOptions = {
    /** Painting on a wall: pencil and fill only, and nothing is taken away. */
    surface?: boolean;
    /** The box that paint may go in. */
    bounds?: Box;
    /** The pixels that paint may go on, as rows of `0` and `1`. */
    mask?: string[];
    /** False stays on the DM protocol, even with a server that could send patches. */
    patches?: boolean;
};
export type DrawOptions = {
    look?: Look;
    into?: Rgba;
};
export type Flushed = Omit<WireFlushed, 'wait'> & {
    /** When to flush again if nothing else happens first; null if there is no need. */
    nextAt: number | null;
};
/** The part of an editor window's data that `receive` reads. */
export type EditorUpdate = Partial<Record<(typeof GRAFFITI_UPDATE_KEYS | typeof BODY_UPDATE_KEYS)[number], unknown>>;
/**
 * Graffiti, hair or markings being edited, under the server's own rules. A refused edit throws a
 * `GraffitiError` and changes nothing. Layers are named by id.
 *
 * It lives in wasm memory: call `free()` when done with it. Nothing it returns refers to that
 * memory. A workspace that is never freed holds its memory until it is garbage collected.
 */
export declare class Workspace {
    private editor;
    constructor(piece?: Piece | null, options?: WorkspaceOptions | null);
    /** Releases its memory. Any later call but this one throws with the code `freed`. */
    free(): void;
    private use;
    get state(): WorkspaceState;
    get width(): 32 | 64;
    get height(): number;
    /** Bottom first. */
    get layers(): LayerInfo[];
    /** The colours in use, in the order they entered the paint. */
    get colors(): string[];
    /** The steps that can be undone, the next one last. */
    get undoStack(): StepName[];
    /** The steps that can be redone, the next one last. */
    get redoStack(): StepName[];
    /** The piece in stored form, under the name it was opened with. It must have paint. */
    toPiece(): Piece;
    /** What `flatten(toPiece())` gives, without encoding the layers. */
    toArt(): GraffitiArt;
    /** One layer for `putImageData`, with its floating paint or the `stroke` being drawn. */
    layerRgba(layer: string, options?: (DrawOptions & {
        stroke?: Stroke;
    }) | null): Rgba;
    /** All the layers merged, at the canvas's width, without floating paint. */
    flatRgba(options?: DrawOptions | null): Rgba;
    /** The paint at `point` on `layer`, or on the topmost layer that has some. */
    colorAt(point: Point, layer?: string): string | null;
    /** Makes one of the editor's acts, as the server would. Returns whether anything changed. */
    act(action: string, params?: object): boolean;
    apply(transaction: Transaction): boolean;
    /** Undoes up to ten steps. */
    undo(count?: number): boolean;
    redo(count?: number): boolean;
    draw(layer: string, stroke: Stroke): Transaction | null;
    fill(layer: string, point: Point, color: string): Transaction;
    get selection(): Outline | null;
    /** Lands floating paint, and selects the box with these corners. */
    select(layer: string, from: Point, to: Point): Transaction | null;
    /** Lands floating paint, and takes a box out of the selection. */
    subtract(from: Point, to: Point): Transaction | null;
    /** Floats the selection `offset` from where this drag began. */
    drag(offset: Point): void;
    /** Ends a drag. The paint lands if all of it can and it has only been dragged. */
    release(): Transaction | null;
    /** Turns or mirrors the selection, leaving its paint floating. */
    turn(turn: Turn): void;
    /** The selection's shape and paint. With `allLayers`, each pixel is the topmost painted one. */
    copy(allLayers?: boolean): Clip | null;
    /** Copies the selection, and takes its paint off in one step. */
    cut(): {
        clip: Clip | null;
        transaction: Transaction | null;
    };
    /** Lands floating paint, and floats `clip` where it was copied from. */
    paste(layer: string, clip: Clip): Transaction | null;
    /** Lands floating paint, cutting off what cannot land, and drops the selection. */
    deselect(): Transaction | null;
    /** Drops the selection, and throws floating paint away. */
    cancelSelection(): void;
    /** Asks a markings editor's server to show the floating paint on the body, or to stop. */
    previewSelection(): void;
    /** `clip` with the game's own hair or markings under it, from the data's `baseCopyResult`. */
    withBase(clip: Clip, base: object): Clip;
    /** A Custom colour as it paints when it is blended with `by`. */
    tinted(color: string, by: string): string;
    /** What a hat does to an appendage. `strict` has the bits of the zones that it strictly covers. */
    underHat({ zone, outer }: {
        zone: number;
        outer: 0 | 1;
    }, strict: number): HatEffect;
    /** Takes the window's data, in either protocol, and shows the server's workspace. */
    receive(data: EditorUpdate): Received;
    /** Puts any act in the outbox. An edit is also made here, as by `act`. */
    send(action: string, params?: object | null): boolean;
    /**
     * The acts to send at `now`, in milliseconds on a clock that never goes back. Call it after each
     * gesture, `send` and `receive`, and at `nextAt`. With `closing`, nothing is held back.
     */
    flush(now: number, options?: {
        closing?: boolean;
    } | null): Flushed;
}
