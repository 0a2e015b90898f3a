/** PNG import, through the typed API. */
import { fitPicture } from 'aphelion-graffiti';
import { png } from '../tests/support/png.mjs';
import { median, type Row } from './report.js';
import { type Random, seeded, times } from './samples.js';

/** A square of gradients with grain, which has too many colours at any size. */
export function photograph(random: Random, side: number): Uint8Array {
  const shade = (at: number) => Math.floor((240 * at) / side) + random(8);
  return png(side, side, (x: number, y: number) => [shade(x), shade(y), shade((x + y) / 2), 255]);
}

export function pictureRows(seed: number): Row[] {
  const random = seeded(seed);
  return [32, 320, 2048].map((side) => {
    const file = photograph(random, side);
    const runs = times(9, () => {
      const start = performance.now();
      fitPicture(file, { width: 32 });
      return (performance.now() - start) * 1000;
    });
    return { work: `fitPicture, a photograph ${side} pixels square`, ours: median(runs) };
  });
}
