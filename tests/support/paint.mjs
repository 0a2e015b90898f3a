/** Pictures as `{ 'x,y': '#rrggbb' }` of their painted pixels, which assertions can show. */
import assert from 'node:assert/strict';
import { artToRgba, layerArts } from 'aphelion-graffiti';
import { eventually } from './player.mjs';

/** How much of opaque paint covers a wall. */
const COVER = 204 / 255;

const place = (at) => `${at % 32},${Math.floor(at / 32)}`;
const hex = (rgb) => `#${Buffer.from(rgb.slice(0, 3)).toString('hex')}`;

/** `color` on each pixel from one corner to the other. */
export function block(color, [left, top], [right, bottom] = [left, top]) {
  const paint = {};
  for (let y = top; y <= bottom; y++)
    for (let x = left; x <= right; x++) paint[`${x},${y}`] = color;
  return paint;
}

/** The painted pixels among a one-tile picture's `[r, g, b, a]` pixels. */
export function paintOf(pixels) {
  return Object.fromEntries(
    pixels.flatMap((pixel, at) => (pixel[3] ? [[place(at), hex(pixel)]] : [])),
  );
}

export function paintOfArt(art) {
  const bytes = [...artToRgba(art, 'shown')];
  return paintOf(Array.from({ length: 1024 }, (_, at) => bytes.slice(4 * at, 4 * at + 4)));
}

export function paintOfLayers(piece) {
  return layerArts(piece).map(paintOfArt);
}

/**
 * The pixels that differ from `bare`. Each is given as its colour in `expected` if spraying that
 * colour would produce it, and otherwise as it is drawn.
 */
export function paintOver(bare, pixels, expected) {
  const changed = pixels.flatMap((pixel, at) => {
    if (pixel.join() === bare[at].join()) return [];
    const color = expected[place(at)];
    const under = (bare[at][3] / 255) * (1 - COVER);
    const mixed = (value, part) => (value * COVER + bare[at][part] * under) / (COVER + under);
    const fits =
      color &&
      Buffer.from(color.slice(1), 'hex').every(
        (value, part) => Math.abs(mixed(value, part) - pixel[part]) < 3,
      );
    return [[place(at), fits ? color : `${hex(pixel)} as drawn`]];
  });
  return Object.fromEntries(changed);
}

/** Waits until `player` sees exactly `expected` on a tile that looked like `bare`. */
export function seesPaint(player, tile, bare, expected) {
  return eventually(async () =>
    assert.deepEqual(paintOver(bare, await player.tilePixels(tile), expected), expected),
  );
}
