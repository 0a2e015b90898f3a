/** The native library through its C exports, JSON included. */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { encodePiece, flatten, type GraffitiArt } from 'aphelion-graffiti';
import { LINUX_32 } from '../scripts/setup/rust.js';
import { type Call, replies, timeCalls } from '../tests/support/loader.js';
import { BENCH_DIR } from './example.js';
import { median, type Row } from './report.js';
import { type Kind, samplePiece, seeded, times } from './samples.js';

const SAMPLES = 50;

/** What native.rs measures for these arguments. */
export function nativeFigures(...args: string[]): number[] {
  const program = join(BENCH_DIR, LINUX_32, 'release/examples/bench-native');
  return JSON.parse(execFileSync(program, args, { encoding: 'utf8' }));
}

/** A call's median time, beside that of hashing the arts in its reply. */
function measure(work: string, call: () => Call): Row {
  const calls = times(SAMPLES, call);
  const hashed = replies(calls).flatMap((text) => {
    const { ok, error } = JSON.parse(text);
    if (error) throw new Error(`${work}: ${error.message}`);
    const arts: GraffitiArt[] = [ok].flat().flatMap((result) => result.art ?? []);
    return arts.map((art) => Object.values(art).join('|').length);
  });
  const bytes = Math.round(hashed.reduce((sum, length) => sum + length, 0) / SAMPLES);
  return {
    work,
    ours: median(timeCalls(calls, 101)),
    beside: bytes ? nativeFigures('md5', `${bytes}`)[0] : undefined,
  };
}

export function nativeRows(seed: number): Row[] {
  const random = seeded(seed);
  const art = (kind: Kind, width?: number) => flatten(samplePiece(random, kind, width));
  const merge = (kind: Kind, count = 5) =>
    measure(`merge ${count} arts, ${kind}`, () => [
      'graffiti_merge',
      JSON.stringify(times(count, () => art(kind))),
    ]);
  const onPiece = (name: string, kind: Kind, width: number) =>
    measure(`${name}, ${kind}${width > 32 ? ', two tiles' : ''}`, () => [
      `graffiti_${name}`,
      encodePiece(samplePiece(random, kind, width)),
    ]);
  return [
    { ...merge('dense'), baseline: 22_700 },
    { ...merge('translucent'), baseline: 45_700 },
    merge('typical'),
    merge('adversarial'),
    merge('dense', 50),
    onPiece('flatten', 'adversarial', 64),
    onPiece('flatten', 'typical', 32),
    measure('split, adversarial', () => ['graffiti_split', JSON.stringify(art('adversarial', 64))]),
    onPiece('validate_piece', 'typical', 32),
    onPiece('validate_piece', 'adversarial', 64),
  ];
}
