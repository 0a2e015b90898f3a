/** SVG paths for the canvas's overlays, in canvas pixels. */
import type { Box, Point } from '../workspace.js';
export declare function boxPath([left, top, right, bottom]: Box): string;
export declare function spanning([x0, y0]: Point, [x1, y1]: Point): Box;
/** The outline of the `1`s in `rows`, whose top left is at the given point. */
export declare function edgePath(rows: string[], [left, top]: Point): string;
/** The area of the `0`s or the `1`s of `rows`. */
export declare function areaPath(rows: string[], mark: '0' | '1'): string;
/** Lines between every `step` pixels. */
export declare function gridPath(width: number, height: number, step: number): string;
/** The outline of a brush at pixel (0, 0), traced once from a dab that the workspace makes. */
export declare function brushOutline(size: number): string;
