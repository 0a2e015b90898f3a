/** Colours as windows draw them. These run once a pixel, so they cache wasm's answers. */
import type { StringLayer } from './sprite.js';
import { core } from './wasm/core.js';

/** How many shown colours are cached. The largest art has fewer. */
const MOST_REMEMBERED = 4096;

const alphas = /* @__PURE__ */ new Uint8Array(256);
const colors = new Map<string, string>();
const frames = new WeakMap<StringLayer, StringLayer>();

/** A stored alpha as its share of the ceiling, 0 to 255. */
export function shownAlpha(alpha: number): number {
  // An empty slot reads 0. The only alpha that really shows as 0 is 0 itself.
  return alphas[alpha] || (alpha === 0 ? 0 : askAlpha(alpha));
}

function askAlpha(alpha: number): number {
  const shown = core().wasm.shown_alpha(alpha);
  alphas[alpha] = shown;
  return shown;
}

/** `color` with its shown alpha. A colour without an alpha comes back as it is. */
export function shownColor(color: string): string {
  return color.length < 9 ? color : (colors.get(color) ?? rememberColor(color));
}

function rememberColor(color: string): string {
  const alpha = shownAlpha(Number.parseInt(color.slice(7, 9), 16));
  const shown = color.slice(0, 7) + alpha.toString(16).padStart(2, '0');
  if (colors.size === MOST_REMEMBERED) colors.clear();
  colors.set(color, shown);
  return shown;
}

/** `shownColor` of each pixel. The same frame object always gives the same result object. */
export function shownFrame(frame: StringLayer): StringLayer {
  let shown = frames.get(frame);
  if (shown === undefined) {
    shown = frame.map(shownRow);
    frames.set(frame, shown);
  }
  return shown;
}

function shownRow(row: string[]): string[] {
  const result = new Array<string>(row.length);
  let stored = '';
  let shown = '';
  for (let x = 0; x < row.length; x++) {
    if (row[x] !== stored) {
      stored = row[x];
      shown = shownColor(stored);
    }
    result[x] = shown;
  }
  return result;
}
