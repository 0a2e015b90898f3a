/** What a `Workspace` takes and gives. */
import type { Dir, LayerInfo, Shape, StepName } from './generated/wire.js';
import type { Look, Rgba } from './rgba.js';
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
    /** False stays on the game's existing protocol, even with a server that could send patches. */
    patches?: boolean;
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
    /** The answer to `copyBaseLayer` that some of its paint came from. */
    baseCopy?: number;
    baseCopySource?: string;
};
export type HatEffect = 'shown' | 'trimmed' | 'hidden';
export type DrawOptions = {
    look?: Look;
    into?: Rgba;
};
export type Flushed = {
    /** To pass to tgui's `act`, in order. */
    acts: [action: string, params: Record<string, unknown>][];
    /** How many acts are still held back. */
    waiting: number;
    /** How many acts were sent, and have not shown in an update yet. */
    unconfirmed: number;
    /** When to flush again if nothing else happens first; null if there is no need. */
    nextAt: number | null;
    /** Whether the picture or the history has changed. */
    changed: boolean;
};
/** What a window shows beside the pixels. It counts the edits that the server has yet to see. */
export type WorkspaceState = {
    width: 32 | 64;
    height: number;
    /** The view that gestures work on. The act `setView` changes it. */
    view: Dir;
    /** 0 while an appendage's paint in that view has yet to come from the server. */
    ready: 0 | 1;
    /** The protocol's `toolFlags`. */
    tools: number;
    layers: LayerInfo[];
    /** The ids of the layers that have paint in that view. */
    painted: string[];
    colors: string[];
    /** The protocol's `serverPalette`. */
    palette: string[];
    undoStack: StepName[];
    redoStack: StepName[];
    /** The name of the next step, even one that only the server knows. */
    undo: string | null;
    redo: string | null;
};
