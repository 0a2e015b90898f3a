/** SVG paths for the stage's overlays, in canvas pixels. */
import type { Box, Point } from '../workspace.js';
export declare function boxPath([left, top, right, bottom]: Box): string;
export declare function spanning([x0, y0]: Point, [x1, y1]: Point): Box;
/** The edges between the `1`s of `rows` and everything else, with its corner at `origin`. */
export declare function edgePath(rows: string[], [left, top]: Point): string;
/** The area of the `0`s or the `1`s of `rows`. */
export declare function areaPath(rows: string[], mark: '0' | '1'): string;
/** Lines between every `step` pixels. */
export declare function gridPath(width: number, height: number, step: number): string;
