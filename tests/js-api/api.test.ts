import { expect, test } from 'bun:test';
import * as api from 'aphelion-graffiti';
import * as plain from '../../benches/baseline/plain.js';
import { samplePiece, seeded } from '../../benches/samples.js';
import { oneColorArt, pinned } from '../support/vectors.js';

const text = JSON.stringify(pinned);
const piece = api.parsePiece(text);
const art = api.flatten(piece);

function codeOf(call) {
  try {
    call();
  } catch (error) {
    expect(error).toBeInstanceOf(api.GraffitiError);
    return error.code;
  }
}

test('a parsed piece is the stored form, and encodes to the same bytes', () => {
  const { format: _, version: __, ...stored } = pinned;
  expect(piece).toEqual(stored);
  expect(api.encodePiece(piece)).toBe(text);
  expect(
    api.parsePiece(`\ufeff${JSON.stringify(pinned, null, 2).replaceAll('\n', '\r\n')}`),
  ).toEqual(piece);
});

test('names are stored escaped and read back as typed', () => {
  const name = `Жук's <b>"🙂"&`;
  const stored = api.parsePiece(api.encodePiece({ ...piece, name })).name;
  expect(stored).toBe('Жук&#39;s &lt;b&gt;&#34;🙂&#34;&amp;');
  expect(api.plainText(stored)).toBe(name);
  expect(api.encodePiece({ ...piece, name: 'cut \ud83d' })).toContain('"cut \\ufffd"');
});

test('merging the layers gives the flattened piece', () => {
  for (const one of [piece, samplePiece(seeded(1), 'adversarial', 64)]) {
    expect(api.mergeArts(api.layerArts(one))).toEqual(api.flatten(one));
  }
});

test('artToRgba draws either look, into a new array or a given one', () => {
  const random = seeded(2);
  for (const kind of ['typical', 'dense', 'adversarial']) {
    const sample = api.flatten(samplePiece(random, kind, 64));
    expect(api.artToRgba(sample, 'shown')).toEqual(plain.artToRgba(sample));
  }
  const first = api.artToRgba(oneColorArt('#10203066'), 'shown');
  const into = new Uint8ClampedArray(4096);
  expect(api.artToRgba(oneColorArt('#405060'), 'placed', into)).toBe(into);
  expect([...first.slice(0, 4), ...into.slice(-4)]).toEqual([16, 32, 48, 128, 64, 80, 96, 204]);
  expect(first.buffer.byteLength).toBe(4096);
});

test('every refusal is a GraffitiError with a code', () => {
  const cycle = {};
  cycle.self = cycle;
  for (const [code, call] of [
    ['bad_json', () => api.parsePiece('{')],
    ['too_large', () => api.parsePiece('x'.repeat(5e7))],
    ['too_large', () => api.mergeArts(Array(5000).fill(art))],
    ['missing_key', () => api.parsePiece(JSON.stringify(piece))],
    ['bad_argument', () => api.parsePiece(undefined)],
    ['bad_argument', () => api.flatten(cycle)],
    ['bad_argument', () => api.flatten(piece, { layer: 1 })],
    ['bad_argument', () => api.flatten(piece, { layer: -1, x: 0 })],
    ['bad_argument', () => api.flatten(piece, { layer: 1, x: Number.NaN })],
    ['not_object', () => api.flatten(undefined)],
    ['bad_argument', () => api.mergeArts([])],
    ['bad_width', () => api.splitWide(art)],
    ['bad_palette', () => api.artHash({ ...art, pal: art.pal.toUpperCase() })],
    ['bad_palette', () => api.artToRgba({ ...art, pal: `é${art.pal.slice(1)}` })],
    ['bad_grid', () => api.artToRgba({ ...art, grid: 'g1'.repeat(1e6) })],
    ['bad_width', () => api.artToRgba({ ...art, w: 32.5 })],
    ['bad_argument', () => api.artToRgba(null)],
    ['bad_argument', () => api.artToRgba(art, 'bright')],
    ['bad_argument', () => api.artToRgba(art, 'shown', new Uint8ClampedArray(4))],
  ]) {
    expect([`${call}`, codeOf(call)]).toEqual([`${call}`, code]);
  }
  expect(api.flatten(piece)).toEqual(art);
});
