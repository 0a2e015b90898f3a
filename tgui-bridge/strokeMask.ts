/** Replaces the game's `SpriteEditor/strokeMask.ts`. */

import type { LayerTarget, SpriteFields } from './sprite.js';
import { core, readText } from './wasm/core.js';
import { GraffitiError } from './wasm/error.js';

type Point = [number, number];

/** A bit for each of `points`, six to a character. Points are not checked against the canvas. */
export function encodeStrokeMask(points: Iterable<Point>, width: number, height: number): string {
  // An iterator may use the shared buffer itself, or reuse its pair, so it is copied out first.
  const list: Point[] = Array.isArray(points) ? points : Array.from(points, ([x, y]) => [x, y]);
  const shared = core();
  const buffer = shared.points;
  for (let at = 0; at < list.length; at++) {
    buffer[2 * at] = list[at][0];
    buffer[2 * at + 1] = list[at][1];
  }
  const length = shared.wasm.encode_mask(list.length, width, height);
  if (length < 0) {
    const message = `a stroke and its canvas have at most ${core().words.length} pixels`;
    throw new GraffitiError({ code: 'too_large', message });
  }
  return readText(length);
}

/** The fields of a transaction that name its layer. `layer` is 0-based here. */
export function strokeLayer(data: Partial<SpriteFields> | undefined, layer: number): LayerTarget {
  return data?.layerTarget ?? { layer: layer + 1 };
}

/** The fields of a transaction that carry its pixels: a mask if the server takes one. */
export function strokePixels(
  points: Map<string, Point>,
  data: Pick<SpriteFields, 'width' | 'height' | 'compactStrokes'> | undefined,
): { mask: string; points?: undefined } | { points: Point[]; mask?: undefined } {
  const list = Array.from(points.values());
  if (!data?.compactStrokes) return { points: list };
  return { mask: encodeStrokeMask(list, data.width, data.height) };
}
