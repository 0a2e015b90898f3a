import { GraffitiError } from './error.js';
import type { GraffitiArt } from './generated/wire.js';
import { core, readText, write } from './wasm/core.js';

/** `shown`: as windows draw it, opaque paint solid. `placed`: as on a wall, at most 80% opaque. */
export type Look = 'shown' | 'placed';

/** An art's pixels for `new ImageData(rgba, art.w)`. Its glow is not read. */
export function artToRgba(art: GraffitiArt, look: Look = 'shown'): Uint8ClampedArray<ArrayBuffer> {
  if (typeof art?.w !== 'number' || typeof art.pal !== 'string' || typeof art.grid !== 'string') {
    const message = 'an art is an object with w, pal, grid and glow';
    throw new GraffitiError({ code: 'bad_argument', message });
  }
  if (look !== 'shown' && look !== 'placed') {
    throw new GraffitiError({ code: 'bad_argument', message: "the look is 'shown' or 'placed'" });
  }
  const shared = core();
  const length = write(shared, art.pal + art.grid);
  const palLength = Math.min(art.pal.length, length);
  const pixels = shared.wasm.draw_art(art.w, palLength, length, look === 'placed' ? 1 : 0);
  // The call allocates, so the views may be new ones.
  if (pixels < 0) throw new GraffitiError(JSON.parse(readText(core(), -pixels)));
  return core().rgba.slice(0, pixels * 4);
}
