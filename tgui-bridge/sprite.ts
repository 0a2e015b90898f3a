/** The shapes that tgui's sprite editor works on. */

/** A frame of `#rrggbbaa` pixels, `[y][x]`. */
export type StringLayer = string[][];

/** Which layer a transaction paints: its 1-based place, and its id. */
export type LayerTarget = { layer: number; layerId?: string };

/**
 * Everything in a sprite but its pixels. The game's own type has more fields, which pass through
 * untouched, so the functions that return a sprite are generic over this.
 */
export type SpriteFields = {
  width: number;
  height: number;
  dirs: 1 | 4;
  backdrop: string;
  /** DM sends a flag as 0 or 1. */
  compactStrokes?: boolean | number | null;
  layerTarget?: LayerTarget;
};

/** A layer's frames by direction. South, `2`, is the one view that every sprite has. */
export type SpriteLayer = {
  name: string;
  visible: boolean;
  data: Record<string, StringLayer> & Record<1 | 2 | 4 | 8, StringLayer>;
};
