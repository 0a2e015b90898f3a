/** Replaces the game's `SpriteEditor/strokeMask.ts`. */
import type { LayerTarget, SpriteFields } from './sprite.js';
type Point = [number, number];
/** A bit for each of `points`, six to a character. Points are not checked against the canvas. */
export declare function encodeStrokeMask(points: Iterable<Point>, width: number, height: number): string;
/** The fields of a transaction that name its layer. `layer` is 0-based here. */
export declare function strokeLayer(data: Partial<SpriteFields> | undefined, layer: number): LayerTarget;
/** The fields of a transaction that carry its pixels: a mask if the server takes one. */
export declare function strokePixels(points: Map<string, Point>, data: Pick<SpriteFields, 'width' | 'height' | 'compactStrokes'> | undefined): {
    mask: string;
    points?: undefined;
} | {
    points: Point[];
    mask?: undefined;
};
export {};
