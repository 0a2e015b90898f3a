/** The server's editing session, in a 32-bit program. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encodeStrokeMask } from 'aphelion-graffiti/strokeMask';
import { BENCH_DIR } from './example.js';
import { nativeFigures } from './native.js';
import type { Row } from './report.js';
import { type Kind, type Random, samplePiece, seeded, stroke, times } from './samples.js';

/** Writes a two-tile, four-layer piece and 200 strokes of exactly `pixels` each. Returns the path. */
function writeStrokes(random: Random, kind: Kind, pixels: number): string {
  const piece = samplePiece(random, kind, 64);
  piece.layers = times(4, (at) => piece.layers[at % piece.layers.length]);
  const acts = times(200, () => {
    const distinct = new Map(stroke(random, pixels * 100, 64).map((point) => [`${point}`, point]));
    const mask = encodeStrokeMask([...distinct.values()].slice(0, pixels), 64, 32);
    const [layer, color] = [1 + random(4), piece.palette[random(piece.palette.length)]];
    const transaction = {
      type: 'pencil',
      name: 'Pencil',
      layer,
      layerId: `l${layer}`,
      dir: '2',
      color,
      mask,
    };
    return { command: 'transaction', transaction };
  });
  const path = join(BENCH_DIR, 'strokes.jsonl');
  writeFileSync(path, [piece, ...acts].map((line) => JSON.stringify(line)).join('\n'));
  return path;
}

export function editingRows(seed: number): Row[] {
  const random = seeded(seed);
  const rows: Row[] = [];
  for (const [kind, kilobytesInDm] of [
    ['typical', 5.5],
    ['adversarial', 8.4],
  ] as const) {
    const path = writeStrokes(random, kind, 300);
    for (const protocol of ['patches', 'views']) {
      const [time, bytes] = nativeFigures('session', path, protocol);
      rows.push(
        {
          work: `a 300-pixel stroke and its update, ${kind}, ${protocol}`,
          ours: time,
          baseline: 2200,
        },
        {
          work: 'the largest of those updates',
          ours: bytes / 1000,
          unit: 'KB',
          baseline: kilobytesInDm,
        },
      );
    }
  }
  for (const [pixels, baseline] of [
    [300, 2600],
    [400, undefined],
  ] as const) {
    const [bytes] = nativeFigures('history', writeStrokes(random, 'adversarial', pixels));
    rows.push({
      work: `a full undo history, 100 steps of ${pixels} pixels`,
      ours: bytes / 1000,
      unit: 'KB',
      baseline,
    });
  }
  return rows;
}
