/** The `graffiti` command, process start included. */
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { encodePiece } from 'aphelion-graffiti';
import { TARGET_DIR } from '../scripts/library.js';
import { rust } from '../scripts/setup/rust.js';
import { run } from '../scripts/shell.js';
import { BENCH_DIR } from './example.js';
import { fullArts, libraryText } from './persistence.js';
import { photograph } from './pictures.js';
import { median, type Row } from './report.js';
import { mapText, type Random, samplePiece, seeded, times } from './samples.js';

/** Runs the command `count` times, and returns the mean microseconds of a run. */
function time(count: number, args: string[]): number {
  // A shell starts each run, because forking bun's heap would take longer than the work.
  const loop = `for _ in $(seq ${count}); do "$@" >/dev/null 2>&1 || exit; done`;
  const start = performance.now();
  run(['sh', '-c', loop, 'sh', join(TARGET_DIR, 'release/graffiti'), ...args]);
  return ((performance.now() - start) * 1000) / count;
}

function commandRow(what: string, ...args: string[]): Row {
  const count = Math.ceil(1e6 / time(1, args));
  return { work: `graffiti ${args[0]}, ${what}`, ours: median(times(5, () => time(count, args))) };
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

async function fileRows(random: Random): Promise<Row[]> {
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

async function folderRows(random: Random): Promise<Row[]> {
  const [data, out] = ['folder', 'out'].map((name) => join(BENCH_DIR, name));
  const [map, picture] = [join(data, 'maps/map0.json'), join(out, 'picture.png')];
  const full = mapText(fullArts(random, 'dense'), 4000, 3);
  const library = libraryText(random, 'typical', 32);
  const rows: Row[] = [];
  for (const [maps, what] of [
    [1, 'a full map and 100 full libraries'],
    [10, 'ten times that'],
  ] as const) {
    for (const folder of [data, out]) rmSync(folder, { recursive: true, force: true });
    for (const at of times(maps, Number)) await Bun.write(join(data, `maps/map${at}.json`), full);
    for (const at of times(100 * maps, Number))
      await Bun.write(join(data, `library/p/painter${at}.json`), library);
    rows.push(commandRow(what, 'check', data), {
      work: `graffiti purge, ${what}`,
      ours: median(times(3, (at) => time(1, ['purge', `painter${at}`, '--data', data, '--yes']))),
    });
  }
  await Bun.write(picture, photograph(random, 2048));
  return [
    ...rows,
    commandRow('a photograph of the most pixels', 'import', picture, '-o', '-'),
    commandRow('a full map', 'upgrade', map),
    commandRow('a full map, warm', 'sheets', map, '--out', out),
    commandRow('a full map', 'render', map, '-o', picture),
  ];
}

export async function commandRows(seed: number): Promise<Row[]> {
  // `cargo install` shares this build.
  run(['cargo', 'build', '--locked', '--release'], rust());
  const random = seeded(seed);
  return [...(await fileRows(random)), ...(await folderRows(random))];
}
