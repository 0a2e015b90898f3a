import { type ReactNode } from 'react';
import type { Point } from '../workspace.js';
import type { EditorController } from './EditorController.js';
import { type Colors } from './Swatches.js';
type Props = {
    controller: EditorController;
    /** Crops the view to these columns: the first, and the one after the last. */
    columns?: [number, number];
    /** Rows of `0` and `1`. The `0`s are shaded. */
    mask?: string[];
    /** Marks the edges of tiles even with the grid off. */
    tiled?: boolean;
    /** Why nothing can be drawn just now, in place of the controller's reason. */
    blocked?: string;
    /** The colours that the wheel steps through. */
    colors: Colors;
    /** Called with the pixel under the brush, which may be off the canvas. */
    onCursor?(point: Point | null): void;
    /** Drawn over the grid. */
    overlay?: ReactNode;
    /** The images to show, bottom first. Each is stretched over the canvas. */
    children: ReactNode;
};
/** The area that the player draws on, by pointer or keyboard, with its grid and outlines. */
export declare function EditorCanvas(props: Props): import("react").JSX.Element;
export {};
