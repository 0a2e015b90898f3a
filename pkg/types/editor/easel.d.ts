/** The tools in use: turns presses, drags and commands into calls on a workspace. */
import type { Outline, Turn } from '../generated/wire.js';
import type { Clip, Point, Stroke, Workspace } from '../workspace.js';
import { Signal } from './signal.js';
import { type ToolSettings } from './tools.js';
/** The part of a workspace that the tools use. */
export type Sheet = Pick<Workspace, 'draw' | 'fill' | 'selection' | 'select' | 'subtract' | 'drag' | 'release' | 'turn' | 'copy' | 'cut' | 'paste' | 'deselect' | 'cancelSelection'>;
/** What an editor gives its easel. */
export type EaselHost = {
    /** Runs `change`, sends what it made and redraws. A refusal is shown, and gives false. */
    edit(change: (sheet: Sheet) => unknown): boolean;
    selection(): Outline | null;
    layer(): string;
    color(): string;
    /** The eyedropper. */
    sample(point: Point): void;
    /** Called with each pixel that the primary button is down on, whatever the tool. */
    touch?(point: Point): void;
    /** Called when a gesture or a command is over. */
    rest?(): void;
    /** Tells the player that a copy, cut or paste is done, as little else shows it. */
    confirm(text: string): void;
    /** Called with a copy of every layer, which `amendCopy` can add to. */
    copiedAll?(clip: Clip): void;
    /** `clip`, moved to where it is to be pasted. */
    placed?(clip: Clip): Clip | undefined;
    /** Called as a stroke or fill goes on. */
    drawing?(point: Point, erasing: boolean): void;
};
export type Press = {
    secondary?: boolean;
    shift?: boolean;
    alt?: boolean;
};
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
export declare class Easel {
    private readonly host;
    settings: ToolSettings;
    gesture: Gesture | null;
    /** Raised when `settings` changes. */
    readonly changed: Signal;
    /** Raised when `gesture` does. No React render listens to it. */
    readonly moved: Signal;
    /** Raised when a selection is copied or cut. */
    readonly copied: Signal;
    /** Raised when paint has been pasted. */
    readonly pasted: Signal;
    /** Where the last stroke ended, for a Shift-click's line. */
    private lastPoint;
    constructor(host: EaselHost);
    /** Another tool first lands floating paint, and is not taken up if that is refused. */
    set(change: Partial<ToolSettings>): void;
    press(point: Point, { secondary, shift, alt }?: Press): void;
    /** Takes the pointer's samples since the last move, oldest first. */
    move(samples: Point[]): void;
    private command;
    /** Finishes the gesture where it is. */
    release(): void;
    /** Ends the gesture as if it had not begun. */
    cancel(): void;
    /** Finishes the gesture and lands floating paint. False if that paint was refused. */
    land(): boolean;
    /** Drops the gesture and the selection, with any paint that floats. */
    discard(): void;
    turn(turn: Turn): void;
    copy(allLayers?: boolean): void;
    /** Puts `whole` in place of the copy `part`, unless something else has been copied since. */
    amendCopy(part: Clip, whole: Clip): boolean;
    cut(): void;
    private keep;
    /** Takes up Select, and floats `clip` on the chosen layer. Says whether it is there. */
    paste(clip?: Clip | null): boolean;
}
export {};
