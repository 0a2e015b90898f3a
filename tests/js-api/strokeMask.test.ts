import { expect, test } from 'bun:test';
import { encodeStrokeMask, strokeLayer, strokePixels } from 'aphelion-graffiti/strokeMask';
import * as plain from '../../benches/baseline/plain.js';
import { seeded, times } from '../../benches/samples.js';

const points = new Map([
  ['2,1', [2, 1]],
  ['1,0', [1, 0]],
]);

test('a mask from an array, an iterator or nothing', () => {
  expect(encodeStrokeMask([...points.values()], 4, 2)).toBe('21');
  expect(encodeStrokeMask(points.values(), 4, 2)).toBe('21');
  expect(encodeStrokeMask([], 4, 2)).toBe('00');
});

test('an iterator may itself call the library, and reuse its pair', () => {
  function* busy() {
    const pair = [];
    for (const point of points.values()) {
      encodeStrokeMask([[0, 0]], 4, 2);
      yield Object.assign(pair, point);
    }
  }
  expect(encodeStrokeMask(busy(), 4, 2)).toBe('21');
});

test('points off the canvas wrap or vanish as in plain TypeScript', () => {
  const random = seeded(6);
  const odd = [Number.NaN, 2 ** 32, -(2 ** 32), 0.5, -0.5, Number.POSITIVE_INFINITY];
  const coordinate = () => (random(20) ? random(50) - 5 : odd[random(odd.length)]);
  for (let round = 0; round < 300; round++) {
    const stroke = [
      times(random(60), () => [coordinate(), coordinate()]),
      1 + random(40),
      1 + random(40),
    ];
    expect(encodeStrokeMask(...stroke)).toBe(plain.encodeStrokeMask(...stroke));
  }
});

test('a canvas or stroke past the limit is refused', () => {
  expect(encodeStrokeMask(Array(65_536).fill([255, 255]), 256, 256).slice(-2)).toBe('08');
  expect(() => encodeStrokeMask([], 1e5, 1e5)).toThrow('at most 65536');
  expect(() => encodeStrokeMask(Array(65_537).fill([0, 0]), 4, 2)).toThrow('at most 65536');
});

test('strokeLayer gives the target itself, or counts from 1', () => {
  const layerTarget = { layer: 3, layerId: 'l7' };
  expect(strokeLayer({ layerTarget }, 0)).toBe(layerTarget);
  expect([strokeLayer(undefined, 0), strokeLayer({}, 1)]).toStrictEqual([
    { layer: 1 },
    { layer: 2 },
  ]);
});

test('strokePixels gives a mask only to a server that takes one', () => {
  expect(strokePixels(points, { width: 4, height: 2, compactStrokes: 1 })).toStrictEqual({
    mask: '21',
  });
  for (const data of [undefined, { width: 4, height: 2, compactStrokes: 0 }]) {
    expect(strokePixels(points, data)).toStrictEqual({ points: [...points.values()] });
  }
});
