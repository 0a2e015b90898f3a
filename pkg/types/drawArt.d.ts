import { type GraffitiArt } from './generated/wire.js';
export type DrawableArt = Pick<GraffitiArt, 'w' | 'pal' | 'grid'>;
/** The width of the canvas for an art that claims to be `w` wide. */
export declare function canvasWidth(w: unknown): number;
/** Replaces the context's pixels with the art's. A damaged art clears them and returns false. */
export declare function drawArt(context: CanvasRenderingContext2D, art: DrawableArt): boolean;
