/** Decoding a view of the compact canvas, so that equal views give the same frame object. */

import type { StringLayer } from './sprite.js';
import { core, write } from './wasm/core.js';
import { GraffitiError } from './wasm/error.js';

/** What a view's codes are read against. */
export type Encoding = { width: number; height: number; digits: number; palette: string[] };

const CACHE_SIZE = 32;

/** Oldest first. Comparing these in place is quicker than building and hashing a key. */
const cache: { codes: string; encoding: Encoding; frame: StringLayer }[] = [];

function isSameEncoding(one: Encoding, other: Encoding): boolean {
  return (
    one.width === other.width &&
    one.height === other.height &&
    one.digits === other.digits &&
    one.palette.length === other.palette.length &&
    one.palette.every((color, at) => color === other.palette[at])
  );
}

function decode(codes: string, { width, height, digits, palette }: Encoding): StringLayer {
  const shared = core();
  if (!shared.wasm.decode_view(write(shared, codes), digits, width * height)) {
    const message = `a canvas has at most ${core().words.length} pixels and 3 digits a code`;
    throw new GraffitiError({ code: 'too_large', message });
  }
  const { words } = core();
  const frame: StringLayer = [];
  for (let y = 0; y < height; y++) {
    const row = new Array<string>(width);
    for (let x = 0, at = y * width; x < width; x++, at++) row[x] = palette[words[at]];
    frame.push(row);
  }
  return frame;
}

/** The frame of `codes`. The cache keeps `encoding`, so the caller must not change it later. */
export function frameOf(codes: string, encoding: Encoding): StringLayer {
  for (let at = cache.length - 1; at >= 0; at--) {
    const entry = cache[at];
    if (entry.codes === codes && isSameEncoding(entry.encoding, encoding)) return entry.frame;
  }
  const frame = decode(codes, encoding);
  if (cache.push({ codes, encoding, frame }) > CACHE_SIZE) cache.shift();
  return frame;
}
