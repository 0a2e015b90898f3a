import { type GraffitiArt, type LayerInfo, type Outline, type Piece, type Received, type Shape, type StepName, type Transaction, type Turn } from './generated/wire.js';
import { type Look, type Rgba } from './rgba.js';
/** `[x, y]` in whole pixels from the top left. It may be off the canvas. */
export type Point = [number, number];
/** `[left, top, right, bottom]`, edges included. */
export type Box = [number, number, number, number];
export type WorkspaceOptions = {
    /** Painting on a wall: pencil and fill only, and nothing is taken away. */
    surface?: boolean;
    /** Where paint may go. */
    bounds?: Box;
    /** The same, as rows of `0` and `1`. */
    mask?: string[];
};
export type Stroke = {
    /** The pointer's samples. A line or a box uses the first and the last. */
    points: Point[];
    /** Null erases. */
    color: string | null;
    /** `freehand` unless given. */
    shape?: Shape;
    /** The brush's width, 1 to 16. */
    size?: number;
    mirrorX?: boolean;
    mirrorY?: boolean;
};
/** A copied selection. It is plain data, so it outlives the workspace. */
export type Clip = {
    rect: Box;
    mask: string[] | null;
    pixels: string[];
};
export type DrawOptions = {
    look?: Look;
    into?: Rgba;
};
/** The `edits` act's payload. */
export type Batch = {
    first: number;
    edits: [action: string, params: object][];
};
/** The keys of an editor window's data that `receive` reads. */
export type EditorUpdate = Partial<Record<'graffiti' | 'editorData' | 'editorPatch' | 'drawBounds' | 'drawMask', unknown>>;
/**
 * A piece being edited, under the server's own rules. A refused edit throws a `GraffitiError` and
 * changes nothing. Layers are named by id.
 *
 * It lives in wasm memory: call `free()` when done with it. Nothing it returns refers to that
 * memory. One that is dropped instead is freed whenever the garbage collector gets to it.
 */
export declare class Workspace {
    readonly height: number;
    private editor;
    constructor(piece?: Piece | null, { surface, bounds, mask }?: WorkspaceOptions);
    /** Releases its memory. Any later call but this one throws with the code `freed`. */
    free(): void;
    private call;
    get width(): 32 | 64;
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
    layerRgba(layer: string, options?: DrawOptions & {
        stroke?: Stroke;
    }): Rgba;
    /** All the layers merged, at the canvas's width, without floating paint. */
    flatRgba(options?: DrawOptions): Rgba;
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
    /** Takes the window's data, in either protocol, and shows the server's picture. */
    receive(data: EditorUpdate): Received;
    /** The edits that a server which sends patches has not settled yet; null if there are none. */
    batch(): Batch | null;
}
