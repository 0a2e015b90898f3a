import { expect, test } from 'bun:test';
import { artGlowKind, artHash, flatten, mergeArts, parsePiece, splitWide } from 'aphelion-graffiti';
import { shownColor } from 'aphelion-graffiti/graffitiCodec';
import { encodeStrokeMask } from 'aphelion-graffiti/strokeMask';
import {
  FINGERPRINT_ARTS,
  fingerprint,
  oneColorArt,
  PINNED_HASH,
  pinned,
  vectors,
} from '../support/vectors.js';

test('the published hash', () => {
  expect(artHash(flatten(parsePiece(JSON.stringify(pinned))))).toBe(PINNED_HASH);
});

test.each(vectors.color)('colour %p is %p', (typed, canonical) => {
  const parse = () =>
    parsePiece(JSON.stringify({ ...pinned, palette: [typed, '#000001', '#000002'] }));
  if (canonical) expect(parse().palette[0]).toBe(canonical);
  else expect(parse).toThrow('palette colour 1');
});

test.each(vectors.shown)('%s is shown as %s', (stored, shown) => {
  expect(shownColor(stored)).toBe(shown);
});

test.each(vectors.blend)('%s under %s is %s', (under, over, blended) => {
  expect(mergeArts([oneColorArt(under), oneColorArt(over)]).pal).toBe(blended.padEnd(9, 'f'));
});

test('the merge fingerprint', () => {
  expect(fingerprint(artHash(mergeArts(FINGERPRINT_ARTS)))).toBe(vectors.fingerprint);
});

test.each(vectors.masks)('mask %#', ({ points, width, height, mask }) => {
  expect(encodeStrokeMask(points, width, height)).toBe(mask);
});

test.each(vectors.flatten)('flatten %#', ({ piece, hash, glowKind, reveal, halves }) => {
  const art = flatten(parsePiece(JSON.stringify(piece)));
  expect([artHash(art), artGlowKind(art)]).toEqual([hash, glowKind]);
  expect(artHash(flatten(piece, reveal))).toBe(reveal.hash);
  expect(art.w === 64 ? splitWide(art).map(artHash) : undefined).toEqual(halves);
});

test.each(vectors.merge)('merge %#', ({ arts, hash }) => {
  expect(artHash(mergeArts(arts))).toBe(hash);
});
