import { expect, test } from 'bun:test';
import { artToRgba, fitPicture, flatten, MAX_PICTURE_BYTES, Workspace } from 'aphelion-graffiti';
import { png } from '../support/png.mjs';
import { pinned } from '../support/vectors.js';

const hex = (channels) => `#${Buffer.from(channels).toString('hex')}`;
const CLEAR = '#00000000';
const ONE_TILE = { width: 32 };
const grid = (width, height, at) =>
  Array.from({ length: width * height }, (_, index) =>
    at(index % width, Math.floor(index / width)),
  );
const gradient = (x, y) => [x * 8, y * 8, 255 - x * 4, 255];

/** What the editor's export holds, with each pixel `scale` times as wide and tall. */
function exported(art, scale = 1) {
  const rgba = artToRgba(art);
  const start = (x, y) => 4 * (Math.floor(y / scale) * art.w + Math.floor(x / scale));
  return png(art.w * scale, 32 * scale, (x, y) => rgba.subarray(start(x, y), start(x, y) + 4));
}

function refusal(file) {
  try {
    fitPicture(file, ONE_TILE);
  } catch ({ code, message }) {
    return `${code}: ${message}`;
  }
}

const shade = (x, y) => (x + 2 * y) % 4;
const PLTE = [1, 2, 3, 200, 0, 0, 0, 200, 0, 0, 0, 200];
const greys = [CLEAR, '#555555ff', '#aaaaaaff', '#ffffffff'];
const colors = [CLEAR, '#c80000ff', '#00c80066', '#0000c8ff'];
const rgba = (at) => [...PLTE.slice(at * 3, at * 3 + 3), [0, 255, 128, 255][at]];
const KINDS = [
  [
    'paletted',
    { type: 'palette', depth: 2, chunks: { PLTE, tRNS: [0, 255, 128] } },
    (at) => [at],
    colors,
  ],
  ['grey', { type: 'grey', depth: 2, chunks: { tRNS: [0, 0] } }, (at) => [at], greys],
  ['grey and alpha', { type: 'greyAlpha' }, (at) => [at * 85, at && 255], greys],
  [
    'keyed RGB',
    { type: 'rgb', chunks: { tRNS: [0, 0, 0, 0, 0, 0] } },
    (at) => Array(3).fill(at * 85),
    greys,
  ],
  ['RGBA', {}, rgba, colors],
  ['16-bit', { depth: 16 }, (at) => rgba(at).map((channel) => channel * 257), colors],
];

test.each(
  KINDS,
)('a %s PNG that fits is kept exactly, interlaced or not', (_, kind, samples, paint) => {
  for (const interlaced of [false, true]) {
    const file = png(21, 10, (x, y) => samples(shade(x, y)), { ...kind, interlaced });
    const pixels = grid(21, 10, (x, y) => paint[shade(x, y)]);
    expect(fitPicture(file, ONE_TILE)).toEqual({
      clip: { rect: [5, 11, 25, 20], mask: null, pixels },
      sourceWidth: 21,
      sourceHeight: 10,
      scaled: 0,
      reduced: 0,
    });
  }
});

test('an exported picture comes back at any scale, as one step', () => {
  const art = flatten(pinned);
  for (const scale of [1, 3, 8]) {
    const workspace = new Workspace();
    const { clip, scaled, reduced } = fitPicture(exported(art, scale), workspace);
    workspace.paste('l1', clip);
    workspace.deselect();
    expect([scaled, reduced, workspace.undoStack.length]).toEqual([0, 0, 1]);
    expect(workspace.flatRgba()).toEqual(artToRgba(art));
  }
});

test('every alpha that paint can have survives the trip', () => {
  for (let alpha = 51; alpha <= 204; alpha++) {
    const color = hex([9, 8, 7, alpha === 204 ? 255 : alpha]);
    const workspace = new Workspace();
    workspace.fill('l1', [0, 0], color);
    expect(fitPicture(exported(workspace.toArt()), ONE_TILE).clip.pixels[0]).toBe(color);
    workspace.free();
  }
});

test('enlarged pixel art is recognised, even where it is not the shape of the canvas', () => {
  const art = (x, y) => rgba(shade(x, y));
  const file = png(240, 170, (x, y) => art(Math.floor(x / 10), Math.floor(y / 10)));
  expect(fitPicture(file, ONE_TILE)).toMatchObject({
    ...fitPicture(png(24, 17, art), ONE_TILE),
    sourceWidth: 240,
    sourceHeight: 170,
  });
});

test('a larger picture keeps its shape, and clear pixels do not darken its paint', () => {
  const stripes = (x) => (x % 2 ? [0, 0, 0, 0] : [250, 100, 0, 255]);
  const wide = fitPicture(png(128, 41, stripes), { width: 64 });
  expect([wide.scaled, wide.clip.rect]).toEqual([1, [0, 5, 63, 25]]);
  expect(new Set(wide.clip.pixels)).toEqual(new Set(['#fa640066']));
  expect(fitPicture(png(1, 4096, stripes), ONE_TILE).clip.rect).toEqual([15, 0, 15, 31]);
});

test.each([
  0, 30, 61, 62, 63,
])('beside %d colours in use, the picture lands and is close', (used) => {
  const workspace = new Workspace();
  for (let at = 0; at < used; at++) {
    const color = hex(gradient((at % 8) * 4 + 2, (at >> 3) * 4 + 2));
    workspace.draw('l1', { points: [[at % 32, at >> 5]], color });
  }
  workspace.act('layerAdd');
  const { clip, reduced } = fitPicture(png(32, 32, gradient), workspace);
  workspace.paste('l2', clip);
  workspace.deselect();
  expect([reduced, workspace.colors.length]).toEqual([1, 63]);
  const [shown, source] = [workspace.layerRgba('l2'), grid(32, 32, gradient).flat()];
  const error = source.reduce((sum, value, at) => sum + Math.abs(value - shown[at]), 0);
  expect(error / source.length).toBeLessThan(7);
  expect(shown.every((value, at) => at % 4 < 3 || value === 255)).toBe(true);
});

test('what is not a usable PNG is refused with its cause', () => {
  const good = png(32, 32, gradient);
  expect(refusal(png(2 ** 31 - 1, 2 ** 31 - 1))).toStartWith(
    'too_large: the picture is 2147483647',
  );
  expect(refusal(png(2049, 2048))).toStartWith('too_large: the picture is 2049 by 2048');
  expect(refusal(new Uint8Array(MAX_PICTURE_BYTES + 9))).toStartWith('too_large');
  expect(refusal(good.subarray(0, 200))).toBe('bad_picture: the PNG file is cut short');
  expect(refusal(Buffer.from(good).fill(7, 100, 104))).toBe('bad_picture: the PNG file is damaged');
  for (const [start, kind] of [
    ['ffd8ffe000104a464946', 'a JPEG'],
    ['49492a0008000000', 'a TIFF'],
    ['4d4d002a00000008', 'a TIFF'],
    ['0000010001002020', 'an ICO'],
    ['3842505300010000', 'a Photoshop'],
    ['00010000e0a50100', 'an Aseprite'],
  ])
    expect(refusal(Buffer.from(start, 'hex'))).toContain(`${kind} picture`);
  expect(refusal(new Uint8Array())).toBe('bad_picture: this is not a PNG picture');
  expect(refusal(png(4, 4, () => [9, 9, 9, 20]))).toStartWith('no_paint');
  expect(refusal('text')).toStartWith('bad_argument');
});
