/** A full library's thumbnails onto real canvases, by the call that the windows make. */
import { drawArt, flatten, type GraffitiArt } from 'aphelion-graffiti';
import * as plain from './baseline/plain.js';
import * as typed from './baseline/typed.js';
import { race } from './race.js';
import type { Row } from './report.js';
import { type Kind, type Random, samplePiece, seeded, times } from './samples.js';

type Draw = (context: CanvasRenderingContext2D, art: GraffitiArt) => unknown;

/** Nothing is cached, as when the tab opens. That is the only time that a window draws every row. */
const DRAWS: Draw[] = [
  drawArt,
  ...[plain, typed].map(
    ({ artToRgba }): Draw =>
      (context, art) => {
        const rgba = artToRgba(art) as ImageDataArray;
        context.putImageData(new ImageData(rgba, art.w), 0, 0);
      },
  ),
];

function newContext(width: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height: 32 });
  return canvas.getContext('2d') as CanvasRenderingContext2D;
}

function row(random: Random, kind: Kind, width: number): Row {
  const work = `50 thumbnails onto canvases, ${kind}${width > 32 ? ', two tiles' : ''}`;
  const arts = times(50, () => flatten(samplePiece(random, kind, width)));
  const pictures = DRAWS.map((draw) => {
    const context = newContext(width);
    draw(context, arts[0]);
    return context.canvas.toDataURL();
  });
  if (new Set(pictures).size > 1) throw new Error(`${work}: the implementations disagree`);
  const jobs = DRAWS.map((draw) => {
    const contexts = arts.map(() => newContext(width));
    return (all: GraffitiArt[]) => {
      for (const [at, art] of all.entries()) draw(contexts[at], art);
    };
  });
  return race(work, [arts], jobs);
}

export function thumbnailRows(seed: number): Row[] {
  const random = seeded(seed);
  return [row(random, 'typical', 32), row(random, 'dense', 32), row(random, 'adversarial', 64)];
}
