import type { CompactCanvas } from 'aphelion-graffiti/canvas';
import type { SpriteData } from '../SpriteEditor/Types/types';

export * from 'aphelion-graffiti/canvas';
export type CompactSprite = Omit<SpriteData, 'layers'> & {
  canvas: CompactCanvas;
};
