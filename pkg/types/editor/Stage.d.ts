import { type ReactNode } from 'react';
import type { Outline } from '../generated/wire.js';
import type { Point } from '../workspace.js';
import type { Easel } from './easel.js';
type Props = {
    width: number;
    height: number;
    /** The first column to show, and the one after the last. Pixels keep their places. */
    columns?: [number, number];
    easel: Easel;
    selection: Outline | null;
    /** Rows of `0` and `1`. The `0`s are shaded. */
    mask?: string[];
    grid: boolean;
    /** Marks the edges of tiles even with the grid off. */
    tiled?: boolean;
    /** Why nothing can be drawn just now, if so. */
    blocked?: string;
    onWheel(step: 1 | -1): void;
    /** The pixel that the brush is over, which may be off the canvas. */
    onCursor?(point: Point | null): void;
    /** Drawn over the grid. */
    overlay?: ReactNode;
    /** The pictures, bottom first. Each is stretched over the canvas. */
    children: ReactNode;
};
/** The canvas: zoomed pictures under a grid, a marquee and the brush, for pointer and keyboard. */
export declare function Stage(props: Props): import("react").JSX.Element;
export {};
