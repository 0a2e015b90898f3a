/** The toolbar's tools. What each does to pixels is the workspace's business. */
import { type Shape } from '../generated/wire.js';
export type Tool = {
    label: string;
    icon: string;
    key: string;
    /** The server's tool that its edits arrive as. */
    needs: number;
    hint: string;
    /** What it draws, if it makes strokes. */
    shape?: Shape;
    filledShape?: Shape;
};
declare const TABLE: {
    select: {
        label: string;
        icon: string;
        key: string;
        needs: 16;
        hint: string;
    };
    pencil: {
        label: string;
        icon: string;
        key: string;
        needs: 1;
        hint: string;
        shape: "freehand";
    };
    eraser: {
        label: string;
        icon: string;
        key: string;
        needs: 2;
        hint: string;
        shape: "freehand";
    };
    line: {
        label: string;
        icon: string;
        key: string;
        needs: 1;
        hint: string;
        shape: "line";
    };
    rectangle: {
        label: string;
        icon: string;
        key: string;
        needs: 1;
        hint: string;
        shape: "rectangle";
        filledShape: "filledRectangle";
    };
    ellipse: {
        label: string;
        icon: string;
        key: string;
        needs: 1;
        hint: string;
        shape: "ellipse";
        filledShape: "filledEllipse";
    };
    fill: {
        label: string;
        icon: string;
        key: string;
        needs: 8;
        hint: string;
    };
    replace: {
        label: string;
        icon: string;
        key: string;
        needs: 1;
        hint: string;
        shape: "replace";
    };
    eyedropper: {
        label: string;
        icon: string;
        key: string;
        needs: 4;
        hint: string;
    };
};
export type ToolName = keyof typeof TABLE;
export declare const TOOLS: Record<ToolName, Tool>;
export declare function toolsFor(flags: number): ToolName[];
/** Whether brush size and mirroring apply. */
export declare function hasBrush(name: ToolName): boolean;
export type ToolSettings = {
    tool: ToolName;
    size: number;
    filled: boolean;
    mirrorX: boolean;
    mirrorY: boolean;
    /** Whether a copy takes every layer. */
    copyAll: boolean;
};
export declare const FIRST_SETTINGS: ToolSettings;
export {};
