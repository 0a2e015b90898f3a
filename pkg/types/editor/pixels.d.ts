import type { Rgba } from '../rgba.js';
import type { Size } from './pixelRows.js';
type Fill = (into: Rgba) => unknown;
/** Resizes `canvas`, shows the bytes that `fill` writes, and returns the canvas's context. */
export declare function putPixels(canvas: HTMLCanvasElement, size: Size, fill?: Fill): CanvasRenderingContext2D | null;
/** Like `putPixels`, but skips pixels that are shown already. Nothing else may draw on `canvas`. */
export declare function putChangedPixels(canvas: HTMLCanvasElement, size: Size, fill: Fill): void;
export {};
