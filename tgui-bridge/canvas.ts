/** Replaces the game's `CustomSpriteEditor/canvas.ts`. */
import { type Encoding, frameOf } from './frames.js';
import { type CompactCanvas, VIEW_FILL, VIEW_KEEP } from './generated/wire.js';
import type { SpriteFields, SpriteLayer, StringLayer } from './sprite.js';
import { core } from './wasm/core.js';

export { CANVAS_ALPHABET, type CompactCanvas, WIDE_CANVAS } from './generated/wire.js';
export { fitsMiddleHalf, pictureFitsMiddleHalf } from './middleHalf.js';

/** Direction to codes. Null stands for a view that an earlier update carried. */
type Views = CompactCanvas['views'];

/** A sprite as the server sends it. */
export type CompactSprite = SpriteFields & { canvas: CompactCanvas };

/** A view that the window keeps for updates that leave it out. */
export type SentView = { codes: string; serial?: number };

function encodingOf({ width, height, canvas }: CompactSprite): Encoding {
  return { width, height, digits: canvas.digits, palette: canvas.palette.slice() };
}

function decodeViews(views: Views, encoding: Encoding): SpriteLayer['data'] {
  const frames = {} as SpriteLayer['data'];
  for (const dir in views) {
    const codes = views[dir];
    if (codes) frames[dir] = frameOf(codes, encoding);
  }
  return frames;
}

/** The sprite with its bottom layer as frames. Equal views share a frame, so never change it. */
export function decodeCanvas<Sprite extends CompactSprite>(
  sprite: Sprite,
): Omit<Sprite, 'canvas'> & { layers: SpriteLayer[] } {
  const { canvas, ...fields } = sprite;
  const data = decodeViews(canvas.views, encodingOf(sprite));
  return Object.assign(fields, { layers: [{ name: 'Drawing', visible: true, data }] });
}

/** The other layers' frames, by id and direction. */
export function decodeAppendages(
  sprite: CompactSprite,
): Record<string, Partial<Record<string, StringLayer>>> {
  const { appendages } = sprite.canvas;
  const encoding = encodingOf(sprite);
  const layers: Record<string, SpriteLayer['data']> = {};
  for (const id in appendages) layers[id] = decodeViews(appendages[id], encoding);
  return layers;
}

/**
 * Puts back, from `sent`, the views that an update left out of `sprite`. The views that it carried
 * are added to `sent`. If `missing`, a view was in neither: the caller should send `canvasResync`.
 */
export function fillSentViews<Sprite extends CompactSprite>(
  sprite: Sprite,
  sent: Record<string, SentView>,
): { sprite: Sprite; missing: boolean } {
  const { canvas } = sprite;
  const { wasm } = core();
  let missing = false;
  const fill = (id: string, views: Views): Views => {
    const serial = canvas.viewSerials?.[id];
    const filled: Views = {};
    for (const dir in views) {
      const key = `${id}|${dir}`;
      const codes = views[dir];
      const kept: SentView | undefined = sent[key];
      const fate = wasm.view_fate(
        codes ? 1 : 0,
        serial ?? Number.NaN,
        kept ? 1 : 0,
        kept?.serial ?? Number.NaN,
      );
      if (fate === VIEW_KEEP) sent[key] = { codes: codes as string, serial };
      if (fate === VIEW_KEEP || fate === VIEW_FILL) filled[dir] = sent[key].codes;
      else missing = true;
    }
    return filled;
  };
  const views = fill(canvas.viewsLayer ?? '', canvas.views);
  const appendages: Record<string, Views> = {};
  for (const id in canvas.appendages) appendages[id] = fill(id, canvas.appendages[id]);
  return { sprite: { ...sprite, canvas: { ...canvas, views, appendages } }, missing };
}
