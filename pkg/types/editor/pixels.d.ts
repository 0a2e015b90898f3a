import type { Rgba } from '../rgba.js';
type Size = [width: number, height: number];
type Fill = (into: Rgba) => unknown;
/** Makes `canvas` that size, shows the bytes that `fill` writes, and gives its context. */
export declare function putPixels(canvas: HTMLCanvasElement, size: Size, fill: Fill): CanvasRenderingContext2D | null;
/** The same for a canvas that nothing else draws on, which is left alone if it shows them already. */
export declare function putChangedPixels(canvas: HTMLCanvasElement, size: Size, fill: Fill): void;
export {};
