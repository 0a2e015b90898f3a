import type { LayerInfo, Turn } from '../generated/wire.js';
import type { Clip, Point, Stroke } from '../workspace.js';
import type { BrushColor } from './BrushColor.js';
import { Signal } from './signal.js';
import { type ToolSettings } from './tools.js';
import type { WorkspaceClient } from './WorkspaceClient.js';
/** What the tools need from their editor. The optional hooks serve hair and markings. */
export type ToolOwner = {
    readonly client: WorkspaceClient;
    readonly brush: BrushColor;
    /** The layer that the tools work on. */
    readonly layer: LayerInfo;
    /** Runs the eyedropper. */
    pickColor(point: Point): void;
    /** Called repeatedly during a stroke, and once for a fill. */
    onPaint(point: Point, erasing: boolean): void;
    /** Called for each pixel that the primary button is held over, whatever the tool. */
    onPixelPressed?(point: Point): void;
    /** Called after each gesture and each command. */
    onIdle?(): void;
    /** Called after a copy of every layer. The editor may extend the copy with `amendCopy`. */
    onCopyAll?(clip: Clip): void;
    /** Returns `clip`, moved to where it should be pasted. */
    positionPaste?(clip: Clip): Clip;
};
type Press = {
    secondary?: boolean;
    shift?: boolean;
    alt?: boolean;
};
/** A press and drag that has not been released yet. */
type Gesture = {
    kind: 'stroke';
    layer: string;
    stroke: Stroke;
} | {
    kind: 'select' | 'subtract' | 'drag';
    layer: string;
    from: Point;
    to: Point;
};
/**
 * Turns presses, drags and commands into edits of the workspace, according to the current tool.
 *
 * Paint "floats" while it has been moved or pasted but not yet written to its layer.
 */
export declare class ToolController {
    private readonly editor;
    settings: {
        tool: import("./tools.js").ToolName;
        size: number;
        filled: boolean;
        mirrorX: boolean;
        mirrorY: boolean;
        copyAll: boolean;
        grid: boolean;
        guide: boolean;
        dimOthers: boolean;
    };
    gesture: Gesture | null;
    readonly settingsChanged: Signal;
    /** Emitted when `gesture` changes, which is on every pointer move, so listeners must be cheap. */
    readonly moved: Signal;
    /** Emitted when a selection is copied or cut. */
    readonly copied: Signal;
    readonly pasted: Signal;
    /** Where the last stroke ended, for a Shift-click's line. */
    private lastPoint;
    constructor(editor: ToolOwner);
    /** A change of tool first commits floating paint. If that is refused, the tool stays. */
    set(change: Partial<ToolSettings>): void;
    press(point: Point, { secondary, shift, alt }?: Press): void;
    private startSelecting;
    private startPainting;
    /** Takes the pointer's samples since the last move, oldest first. */
    move(samples: Point[]): void;
    private command;
    /** Finishes the gesture where it is. */
    release(): void;
    /** Ends the gesture as if it had not begun. */
    cancel(): void;
    /** Finishes the gesture and writes floating paint to its layer. False if that was refused. */
    commit(): boolean;
    /** Drops the gesture and the selection, with any paint that floats. */
    discard(): void;
    turn(turn: Turn): void;
    copy(allLayers?: boolean): void;
    /** Replaces `part` on the clipboard with `whole`. False if something else has been copied since. */
    amendCopy(part: Clip, whole: Clip): boolean;
    cut(): void;
    private toClipboard;
    /** Switches to the Select tool and floats `clip` on the selected layer. False if it could not. */
    paste(clip?: Clip | null): boolean;
}
export {};
