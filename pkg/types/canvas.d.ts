import { type CompactCanvas } from './generated/wire.js';
import type { SpriteFields, SpriteLayer, StringLayer } from './sprite.js';
export { CANVAS_ALPHABET, type CompactCanvas, WIDE_CANVAS } from './generated/wire.js';
export { fitsMiddleHalf, pictureFitsMiddleHalf } from './middleHalf.js';
/** A sprite as the server sends it. */
export type CompactSprite = SpriteFields & {
    canvas: CompactCanvas;
};
/** A view that the window keeps for updates that leave it out. */
export type SentView = {
    codes: string;
    serial?: number;
};
/** The sprite with its bottom layer as frames. Equal views share a frame, so never change it. */
export declare function decodeCanvas<Sprite extends CompactSprite>(sprite: Sprite): Omit<Sprite, 'canvas'> & {
    layers: SpriteLayer[];
};
/** The other layers' frames, by id and direction. */
export declare function decodeAppendages(sprite: CompactSprite): Record<string, Partial<Record<string, StringLayer>>>;
/**
 * Puts back, from `sent`, the views that an update left out of `sprite`. The views that it carried
 * are added to `sent`. If `missing`, a view was in neither: the caller should send `canvasResync`.
 */
export declare function fillSentViews<Sprite extends CompactSprite>(sprite: Sprite, sent: Record<string, SentView>): {
    sprite: Sprite;
    missing: boolean;
};
