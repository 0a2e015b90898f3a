/** The 32-bit library through its C exports, JSON included, and the CLI. */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { encodePiece, flatten, type GraffitiArt } from 'aphelion-graffiti';
import { buildByond } from '../scripts/build-byond.js';
import { TARGET_DIR } from '../scripts/library.js';
import { LINUX_32, rust } from '../scripts/setup/rust.js';
import { run } from '../scripts/shell.js';
import { buildHost, type Call, replies, timeCalls } from '../tests/support/host.js';
import { BENCH_DIR, buildExample } from './example.js';
import { median, type Row } from './report.js';
import { type Kind, type Random, samplePiece, seeded, times } from './samples.js';

const SAMPLES = 50;

export function buildNative(): void {
  buildByond();
  buildHost();
  buildExample('bench-native');
  // Where `cargo install` builds it too.
  run(['cargo', 'build', '--quiet', '--locked', '--release'], rust());
}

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
  const merge = (kind: Kind) =>
    measure(`merge five arts, ${kind}`, () => [
      'graffiti_merge',
      JSON.stringify(times(5, () => art(kind))),
    ]);
  const onPiece = (name: string, kind: Kind, width: number) =>
    measure(`${name}, ${kind}${width > 32 ? ', two tiles' : ''}`, () => [
      `graffiti_${name}`,
      encodePiece(samplePiece(random, kind, width)),
    ]);
  const flattened = onPiece('flatten', 'adversarial', 64);
  return [
    { ...merge('dense'), baseline: 22_700, target: { atMost: 45 } },
    { ...merge('translucent'), baseline: 45_700, target: { atMost: 90 } },
    merge('typical'),
    merge('adversarial'),
    { ...flattened, target: { atMost: 2.5 * (flattened.beside ?? 0) } },
    onPiece('flatten', 'typical', 32),
    measure('split, adversarial', () => ['graffiti_split', JSON.stringify(art('adversarial', 64))]),
    onPiece('validate_piece', 'typical', 32),
    onPiece('validate_piece', 'adversarial', 64),
  ];
}

function commandRow(what: string, verb: string, ...args: string[]): Row {
  const command = [join(TARGET_DIR, 'release/graffiti'), verb, ...args];
  // A shell does the starting: from bun, with its heap to fork, that takes longer than the work.
  const loop = `for _ in $(seq ${SAMPLES}); do "$@" >/dev/null 2>&1 || exit; done`;
  const runs = times(7, () => {
    const start = performance.now();
    run(['sh', '-c', loop, 'sh', ...command]);
    return ((performance.now() - start) * 1000) / SAMPLES;
  });
  return { work: `graffiti ${verb}, ${what}`, ours: median(runs) };
}

/** A drawing for each zone but the taur's, with noise in every view. */
function markings(random: Random): [string, object][] {
  const views = <T>(make: () => T) => Object.fromEntries([2, 1, 4, 8].map((dir) => [dir, make()]));
  const zones = ['head', 'chest', 'l_arm', 'r_arm', 'l_hand', 'r_hand', 'l_leg', 'r_leg'];
  return zones.map((zone) => {
    const palette = samplePiece(random, 'dense').palette.map((color) => color.slice(0, 7));
    const dirs = views(() => samplePiece(random, 'dense').layers[0].grid);
    return [zone, { version: 2, palette, tint: null, dirs, emissive: views(() => 0) }];
  });
}

export async function commandRows(seed: number): Promise<Row[]> {
  const random = seeded(seed);
  const [file, picture] = ['input.json', 'picture.png'].map((name) => join(BENCH_DIR, name));
  const rows: Row[] = [];
  for (const [kind, width] of [
    ['typical', 32],
    ['adversarial', 64],
  ] as const) {
    await Bun.write(file, encodePiece(samplePiece(random, kind, width)));
    rows.push(
      commandRow(kind, 'check', file),
      commandRow(kind, 'flatten', file),
      commandRow(kind, 'render', file, '-o', picture),
      commandRow(`${kind}, from that PNG`, 'import', picture, '-o', '-'),
    );
  }
  const regions = Object.fromEntries(
    markings(random).map(([zone, drawing]) => [zone, { drawing }]),
  );
  const style = { format: 'aphelion-custom-style', version: 1, target: 'body', regions };
  const slot = () => ({ limb_markings: Object.fromEntries(markings(random)) });
  const sidecar = Object.fromEntries(times(10, (at) => [`character${at + 1}`, slot()]));
  for (const [what, content] of [
    ['a whole-body style of noise', style],
    ['a sidecar of ten such bodies', sidecar],
  ] as const) {
    await Bun.write(file, JSON.stringify(content));
    rows.push(commandRow(what, 'check', file), commandRow(what, 'render', file, '-o', picture));
  }
  return rows;
}
