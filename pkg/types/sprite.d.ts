/** The shapes that tgui's sprite editor works on. */
import type { Sprite } from './generated/wire.js';
/** A frame of `#rrggbbaa` pixels, `[y][x]`. */
export type StringLayer = string[][];
/** Which layer a transaction paints: its 1-based place, and its id. */
export type LayerTarget = {
    layer: number;
    layerId?: string;
};
/** DM sends a flag as 0 or 1. */
type Flag = Sprite['compactStrokes'];
/**
 * Everything in a sprite but its pixels, with the fields that only the game's window adds. A
 * function that returns a sprite is generic, so the game's own, narrower type passes through it.
 */
export type SpriteFields = Omit<Sprite, 'canvas'> & {
    baseCopyInfo?: unknown;
    layerTarget?: LayerTarget;
    mergeLayers?: unknown;
    noPaste?: Flag;
    noHistory?: Flag;
};
/** A layer's frames by direction. South, `2`, is the one view that every sprite has. */
export type SpriteLayer = {
    name: string;
    visible: boolean;
    data: Record<string, StringLayer> & Record<1 | 2 | 4 | 8, StringLayer>;
};
export {};
