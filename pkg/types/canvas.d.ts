import type { SpriteFields, SpriteLayer, StringLayer } from './sprite.js';
export { CANVAS_ALPHABET, WIDE_CANVAS } from './generated/wire.js';
export { fitsMiddleHalf, pictureFitsMiddleHalf } from './middleHalf.js';
/** Direction to codes. Null stands for a view that an earlier update carried. */
type Views = Record<string, string | null>;
/** A sprite's pixels as the server sends them. */
export type CompactCanvas = {
    palette: string[];
    digits: number;
    /** The bottom layer. */
    views: Views;
    /** The other layers, by id. */
    appendages?: Record<string, Views>;
    /** The bottom layer's id. */
    viewsLayer?: string;
    /** By layer id: a number that changes whenever the layer's codes do. */
    viewSerials?: Record<string, number>;
};
/** A sprite as the server sends it. */
export type CompactSprite = SpriteFields & {
    canvas: CompactCanvas;
};
/** A view that the window keeps for updates that leave it out. */
export type SentView = {
    codes: string;
    serial?: number;
};
/** The sprite with its bottom layer as frames. Equal views give the same frame: never change one. */
export declare function decodeCanvas<Sprite extends CompactSprite>(sprite: Sprite): Omit<Sprite, 'canvas'> & {
    layers: SpriteLayer[];
};
/** The other layers' frames, by id and direction. */
export declare function decodeAppendages(sprite: CompactSprite): Record<string, Partial<Record<string, StringLayer>>>;
/**
 * The sprite with the views that its update left out put back from `sent`, which gains those it
 * carried. If `missing`, some could not be, and the caller should send `canvasResync`.
 */
export declare function fillSentViews<Sprite extends CompactSprite>(sprite: Sprite, sent: Record<string, SentView>): {
    sprite: Sprite;
    missing: boolean;
};
