import { expect, test } from 'bun:test';
import { flatten } from 'aphelion-graffiti';
import * as codec from 'aphelion-graffiti/graffitiCodec';
import * as plain from '../../benches/baseline/plain.js';
import { samplePiece, seeded, times } from '../../benches/samples.js';

const { artToPixels, decodeFlat, shownAlpha, shownColor, shownFrame, unpackPalette } = codec;

test('the constants', () => {
  expect({ ...codec }).toMatchObject({
    GRAFFITI_WIDTH: 32,
    GRAFFITI_WIDE_WIDTH: 64,
    GRAFFITI_HEIGHT: 32,
    GRAFFITI_MAX_LAYERS: 4,
    GRAFFITI_MAX_LAYER_NAME: 20,
    GRAFFITI_MAX_NAME: 32,
    GRAFFITI_MAX_DESCRIPTION: 200,
    GRAFFITI_ALPHA_CEILING: 204,
    GRAFFITI_ALPHA_FLOOR: 51,
    GRAFFITI_MAX_COLORS: 63,
  });
});

test('decodeFlat gives a plain array', () => {
  expect(decodeFlat('g13011', 1, 4)).toStrictEqual([0, 0, 0, 1]);
  expect(decodeFlat('g2210', 64, 2)).toStrictEqual([64, 64]);
  expect(decodeFlat('g11010', 0, 2)).toStrictEqual([0, 0]);
});

test.each([
  ['g13011', 1, 5],
  ['g13011', 0, 4],
  ['g13011', 64, 4],
  ['g101', 1, 1],
  ['g1F1', 1, 15],
  ['g11', 1, 1],
  ['g1', 1, 0],
  ['g11é', 1, 1],
  ['g111', 1.5, 1],
  ['g111', -1, 1],
  ['g111', '1', 1],
  ['g111', 1, 1.5],
  ['g111', 1, 2 ** 32 + 1],
  ['g111', 1, Number.NaN],
  ['g2101', 4096, 1],
  [`g1${'10'.repeat(2049)}`, 0, 2049],
  [null, 1, 1],
  [5, 1, 1],
])('decodeFlat refuses case %#', (encoded, size, count) => {
  expect(decodeFlat(encoded, size, count)).toBeNull();
});

test('unpackPalette takes only whole, lowercase entries', () => {
  expect(unpackPalette('#aa0000ff#00000000')).toEqual(['#aa0000ff', '#00000000']);
  for (const bad of ['#AA0000ff', '#aa0000ff#', '#aa0000ffaaa0000ff', '#aa0000fé', undefined]) {
    expect(unpackPalette(bad)).toEqual([]);
  }
});

test('artToPixels reads a bad palette as empty, and takes any width', () => {
  expect(artToPixels({ w: 1, pal: 'junk', grid: 'g1f0f020', glow: '' })).toEqual(
    Array(32).fill(''),
  );
  expect(artToPixels({ w: 1, pal: 'junk', grid: 'g1f0f021', glow: '' })).toEqual([]);
  expect(artToPixels({ w: 1, pal: '#01020300', grid: 'g1f0f021' }).slice(29)).toEqual([
    '',
    '#01020300',
    '#01020300',
  ]);
});

test('whole and damaged arts decode as plain TypeScript does', () => {
  const random = seeded(3);
  const damage = (text) => {
    const at = random(text.length);
    return (
      text.slice(0, at) +
      ['', '0', '1', 'f', 'g', '_', 'É', '🙂', '11'][random(9)] +
      text.slice(at + random(3))
    );
  };
  for (const kind of ['typical', 'dense', 'adversarial']) {
    const art = flatten(samplePiece(random, kind, 64));
    const others = times(100, (at) =>
      at % 4 ? { ...art, grid: damage(art.grid) } : { ...art, pal: damage(art.pal) },
    );
    for (const one of [art, ...others]) expect(artToPixels(one)).toEqual(plain.artToPixels(one));
  }
});

test('shown alphas, first asked and then remembered', () => {
  expect([2, 51, 203, 255].map(shownAlpha)).toEqual([3, 64, 254, 255]);
  const alphas = [...times(300, Number), 0.2, 127.5, -3, Number.NaN, Number.POSITIVE_INFINITY];
  for (const _ of [1, 2]) expect(alphas.map(shownAlpha)).toEqual(alphas.map(plain.shownAlpha));
});

test('shown colours', () => {
  expect(['#AB000066', '#ab0000', '', '#ab0000zz'].map(shownColor)).toEqual([
    '#AB000080',
    '#ab0000',
    '',
    '#ab0000NaN',
  ]);
  const many = times(10_000, (at) => `#${(at * 7919).toString(16).padStart(8, '0')}`);
  expect(many.map(shownColor)).toEqual(many.map(plain.shownColor));
});

test('shownFrame gives one result for one frame object, and leaves it alone', () => {
  const frame = Object.freeze([Object.freeze(['', '#00000066', '#00000066', '#ffffff'])]);
  expect(shownFrame(frame)).toEqual([['', '#00000080', '#00000080', '#ffffff']]);
  expect(shownFrame(frame)).toBe(shownFrame(frame));
  expect(shownFrame([...frame])).not.toBe(shownFrame(frame));
});
