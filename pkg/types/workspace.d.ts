import type { GraffitiArt, LayerInfo, Outline, Piece, Received, StepName, Transaction, Turn } from './generated/wire.js';
import { type Rgba } from './rgba.js';
import type { Clip, DrawOptions, Flushed, HatEffect, Point, Stroke, WorkspaceOptions, WorkspaceState } from './workspaceTypes.js';
export type * from './workspaceTypes.js';
declare const GRAFFITI_KEYS: readonly ["editorData", "editorPatch", "drawBounds", "drawMask", "graffiti", "noticeRevision"];
declare const BODY_KEYS: readonly ["editorData", "editorPatch", "drawBounds", "drawMask", "appendages", "availableColors", "visibleView", "regions", "regionZones", "lockedRegions"];
export type EditorUpdate = Partial<Record<(typeof GRAFFITI_KEYS | typeof BODY_KEYS)[number], unknown>>;
/**
 * Graffiti, hair or markings being edited, under the server's own rules. A refused edit throws a `GraffitiError` and
 * changes nothing. Layers are named by id.
 *
 * It lives in wasm memory: call `free()` when done with it. Nothing it returns refers to that
 * memory. One that is dropped instead is freed whenever the garbage collector gets to it.
 */
export declare class Workspace {
    private editor;
    constructor(piece?: Piece | null, options?: WorkspaceOptions | null);
    /** Releases its memory. Any later call but this one throws with the code `freed`. */
    free(): void;
    private call;
    get state(): WorkspaceState;
    get width(): 32 | 64;
    get height(): number;
    /** Bottom first. */
    get layers(): LayerInfo[];
    /** The colours in use, in the order they entered the paint. */
    get colors(): string[];
    /** The next step is last. */
    get undoStack(): StepName[];
    get redoStack(): StepName[];
    /** The piece in stored form, under the name it was opened with. One with no paint is refused. */
    toPiece(): Piece;
    /** What `flatten(toPiece())` gives, without encoding the layers. */
    toArt(): GraffitiArt;
    /** One layer for `putImageData`, with its floating paint or the `stroke` being drawn. */
    layerRgba(layer: string, options?: (DrawOptions & {
        stroke?: Stroke;
    }) | null): Rgba;
    /** All the layers merged, at the canvas's width, without floating paint. */
    flatRgba(options?: DrawOptions | null): Rgba;
    private rgba;
    /** The paint at `point` on `layer`, or on the topmost layer that has some. */
    colorAt(point: Point, layer?: string): string | null;
    /** Makes one of the editor's acts, as the server would. Returns whether anything changed. */
    act(action: string, params?: object): boolean;
    apply(transaction: Transaction): boolean;
    /** Up to ten steps. */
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
    /** What a hat whose mask strictly covers the zones `strict` does to such an appendage. */
    underHat({ zone, outer }: {
        zone: number;
        outer: 0 | 1;
    }, strict: number): HatEffect;
    /** Takes the window's data, in either protocol, and shows the server's picture. */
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
