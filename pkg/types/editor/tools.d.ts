/** The toolbar's tools. The workspace decides what each does to pixels. */
import { type Shape } from '../generated/wire.js';
type Tool = {
    label: string;
    icon: string;
    key: string;
    /** The `TOOL_FLAG` that the server must allow for this tool to be offered. */
    needs: number;
    hint: string;
    /** The shape of the tool's strokes, if it makes strokes. */
    shape?: Shape;
    filledShape?: Shape;
};
declare const TABLE: {
    readonly select: {
        readonly label: "Select";
        readonly icon: "vector-square";
        readonly key: "M";
        readonly needs: 16;
        readonly hint: "Right-drag subtracts · Ctrl+C, X, V · R turns · Shift+H mirrors · Enter places · Esc cancels";
    };
    readonly pencil: {
        readonly label: "Pencil";
        readonly icon: "pencil";
        readonly key: "B";
        readonly needs: 1;
        readonly hint: "Shift-click draws a line · Alt-click picks a colour";
        readonly shape: "freehand";
    };
    readonly eraser: {
        readonly label: "Eraser";
        readonly icon: "eraser";
        readonly key: "E";
        readonly needs: 2;
        readonly hint: "Shift-click erases a line";
        readonly shape: "freehand";
    };
    readonly line: {
        readonly label: "Line";
        readonly icon: "slash";
        readonly key: "L";
        readonly needs: 1;
        readonly hint: "Drag from end to end";
        readonly shape: "line";
    };
    readonly rectangle: {
        readonly label: "Rectangle";
        readonly icon: "square-o";
        readonly key: "U";
        readonly needs: 1;
        readonly hint: "Drag from corner to corner";
        readonly shape: "rectangle";
        readonly filledShape: "filledRectangle";
    };
    readonly ellipse: {
        readonly label: "Ellipse";
        readonly icon: "circle-o";
        readonly key: "O";
        readonly needs: 1;
        readonly hint: "Drag out the box that it fits in";
        readonly shape: "ellipse";
        readonly filledShape: "filledEllipse";
    };
    readonly fill: {
        readonly label: "Fill";
        readonly icon: "fill-drip";
        readonly key: "G";
        readonly needs: 8;
        readonly hint: "Click an area of this layer";
    };
    readonly replace: {
        readonly label: "Replace colour";
        readonly icon: "right-left";
        readonly key: "K";
        readonly needs: 1;
        readonly hint: "Click a colour to repaint all of it on this layer";
        readonly shape: "replace";
    };
    readonly eyedropper: {
        readonly label: "Eyedropper";
        readonly icon: "eye-dropper";
        readonly key: "I";
        readonly needs: 4;
        readonly hint: "Click paint to take its colour · Alt-click does this with any tool";
    };
};
export type ToolName = keyof typeof TABLE;
export declare const TOOLS: Record<ToolName, Tool>;
export declare const TOOL_KEYS: ("M" | "B" | "E" | "L" | "U" | "O" | "G" | "K" | "I")[];
export declare function toolsFor(flags: number): ToolName[];
/** Whether brush size and mirroring apply. */
export declare function hasBrush(name: ToolName): boolean;
/** What the toolbars set. The server never hears of these. */
export declare const DEFAULT_SETTINGS: {
    tool: ToolName;
    size: number;
    filled: boolean;
    mirrorX: boolean;
    mirrorY: boolean;
    /** Whether a copy takes every layer. */
    copyAll: boolean;
    grid: boolean;
    guide: boolean;
    dimOthers: boolean;
};
export type ToolSettings = typeof DEFAULT_SETTINGS;
export {};
