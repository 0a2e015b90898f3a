import { expect, test } from 'bun:test';
import {
  CANVAS_ALPHABET,
  decodeAppendages,
  decodeCanvas,
  fillSentViews,
  fitsMiddleHalf,
  WIDE_CANVAS,
} from 'aphelion-graffiti/canvas';
import * as plain from '../../benches/baseline/plain.js';
import { seeded, times } from '../../benches/samples.js';

function sprite(canvas, width = 3, height = 1) {
  return {
    width,
    height,
    dirs: 1,
    backdrop: '',
    canvas: { palette: ['a', 'b'], digits: 1, views: {}, ...canvas },
  };
}

const frameOf = (one) => decodeCanvas(one).layers[0].data[2];

test('the constants', () => {
  expect([CANVAS_ALPHABET, WIDE_CANVAS]).toEqual([plain.ALPHABET, 64]);
});

test('decodeCanvas swaps the canvas for one layer, leaving out absent views', () => {
  expect(
    decodeCanvas({ ...sprite({ views: { 2: '1!', 1: null, 4: '' } }), noPaste: 1 }),
  ).toStrictEqual({
    width: 3,
    height: 1,
    dirs: 1,
    backdrop: '',
    noPaste: 1,
    layers: [{ name: 'Drawing', visible: true, data: { 2: [['b', 'a', 'a']] } }],
  });
  expect(frameOf(sprite({ views: { 2: 'é129' } }))).toStrictEqual([['a', 'b', undefined]]);
});

test('any codes decode as plain TypeScript does', () => {
  const random = seeded(4);
  const characters = [...'0001122', ...CANVAS_ALPHABET, '!', 'é', '🙂'];
  const palette = times(5000, String);
  for (let round = 0; round < 200; round++) {
    const codes = times(1 + random(400), () => characters[random(characters.length)]).join('');
    const one = sprite(
      { palette, digits: 1 + random(3), views: { 2: codes } },
      1 + random(20),
      1 + random(9),
    );
    expect(decodeCanvas(one)).toStrictEqual(plain.decodeCanvas(one));
  }
});

test('equal views are one frame, across updates and layers', () => {
  const one = sprite({ views: { 2: '010' }, appendages: { l2: { 2: '010' }, l3: [] } });
  const frame = frameOf(one);
  expect(frameOf(structuredClone(one))).toBe(frame);
  expect(decodeAppendages(one).l2[2]).toBe(frame);
  expect(decodeAppendages(one).l3).toEqual({});
  expect([decodeAppendages(sprite({})), decodeAppendages(sprite({ appendages: [] }))]).toEqual([
    {},
    {},
  ]);
  expect(frameOf({ ...one, width: 1, height: 3 })).not.toBe(frame);
  one.canvas.palette.push('c');
  expect(frameOf(one)).not.toBe(frame);
});

test('the cache holds 32 frames, first in, first out', () => {
  const nth = (at) => frameOf(sprite({ palette: [`fifo${at}`], views: { 2: '0' } }));
  const frames = times(32, nth);
  expect(nth(0)).toBe(frames[0]);
  nth(32);
  expect(nth(1)).toBe(frames[1]);
  expect(nth(0)).not.toBe(frames[0]);
});

test('the largest canvas decodes though memory grows for it, and a larger one is refused', () => {
  const largest = sprite({ digits: 3, views: { 2: '001'.repeat(65_536) } }, 256, 256);
  expect(frameOf(largest)[255][255]).toBe('b');
  expect(() => frameOf({ ...largest, width: 1e9 })).toThrow('at most 65536 pixels');
});

test('fillSentViews fills a view only under the serial it came with', () => {
  const sent = {};
  const update = (codes, l1) =>
    sprite({ views: { 2: codes }, viewsLayer: 'l1', viewSerials: { l1 } });
  expect(fillSentViews(update('011', 4), sent).missing).toBe(false);
  const unchanged = update(null, 4);
  expect(fillSentViews(unchanged, sent)).toEqual({
    sprite: { ...unchanged, canvas: { ...unchanged.canvas, views: { 2: '011' }, appendages: {} } },
    missing: false,
  });
  expect(unchanged).toEqual(update(null, 4));
  const { sprite: stale, missing } = fillSentViews(update(null, 5), sent);
  expect([stale.canvas.views, missing]).toEqual([{}, true]);
  expect(sent).toEqual({ 'l1|2': { codes: '011', serial: 4 } });
});

test('any run of updates fills as plain TypeScript does', () => {
  const random = seeded(5);
  const pick = (...choices) => choices[random(choices.length)];
  const views = () => ({ 2: pick(null, '', '0', '1'), [pick(1, 4)]: pick(null, '2') });
  const [ours, theirs] = [{}, {}];
  for (let round = 0; round < 500; round++) {
    const update = sprite({
      views: views(),
      viewsLayer: pick(undefined, 'l1', 'l2'),
      appendages: pick(undefined, [], { l2: views(), l3: views() }),
      viewSerials: pick(undefined, { l1: random(2), l2: random(2) }),
    });
    expect(fillSentViews(update, ours)).toEqual(plain.fillSentViews(update, theirs));
    expect(ours).toEqual(theirs);
  }
});

test('fitsMiddleHalf', () => {
  const row = (width, at, value, other) => times(width, (x) => (x === at ? value : other));
  const frame = (at, value, width = 64) => [-1, at].map((x) => row(width, x, value, '#00000000'));
  const mask = (at) => [-1, at].map((x) => row(64, x, '1', '0').join(''));
  const columns = [-1, 15, 16, 47, 48];
  const fits = [true, false, true, true, false];
  expect(columns.map((x) => fitsMiddleHalf(frame(x, '#ff0000ff'), undefined))).toEqual(fits);
  expect(columns.map((x) => fitsMiddleHalf(frame(x, undefined), undefined))).toEqual(fits);
  expect(columns.map((x) => fitsMiddleHalf(frame(-1), mask(x)))).toEqual(fits);
  expect([frame(-1, '', 32), [], undefined].map((one) => fitsMiddleHalf(one))).toEqual([
    false,
    false,
    false,
  ]);
});
