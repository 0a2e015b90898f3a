/** Maps, sheets and libraries on the 32-bit build, with real files. */
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { flatten, type GraffitiArt } from 'aphelion-graffiti';
import { BENCH_DIR, buildExample, runExample } from './example.js';
import { DM_QUOTED, type Row, type Table, WORST_CALL } from './report.js';
import { type Kind, mapText, type Random, samplePiece, seeded, times } from './samples.js';

const DATA_DIR = join(BENCH_DIR, 'data');
const EXAMPLE = 'bench-persistence';
const CAPS = { placements: 4000, arts: 2000, artBytes: 5 << 20 };

/** As many arts as a map takes with its caps raised `scale` times. */
export function fullArts(random: Random, kind: Kind, scale = 1): GraffitiArt[] {
  const arts: GraffitiArt[] = [];
  for (let bytes = 0; arts.length < CAPS.arts * scale; ) {
    const art = flatten(samplePiece(random, kind));
    bytes += art.pal.length + art.grid.length + art.glow.length;
    if (bytes > CAPS.artBytes * scale) break;
    arts.push(art);
  }
  return arts;
}

export function libraryText(random: Random, kind: Kind, width: number): string {
  const entries = times(50, (at) => {
    const piece = samplePiece(random, kind, width);
    return [`g${at + 1}`, { piece, created: '1793000000', updated: '', thumb: flatten(piece) }];
  });
  return JSON.stringify({ version: 1, next_id: 51, pieces: Object.fromEntries(entries) });
}

/** The example's figures for a fresh data folder of these files. */
async function measure(mode: string, files: Record<string, string>, scale = 1) {
  rmSync(DATA_DIR, { recursive: true, force: true });
  for (const [path, text] of Object.entries(files)) await Bun.write(join(DATA_DIR, path), text);
  return runExample(EXAMPLE, mode, DATA_DIR, `${scale}`);
}

function measureMap(mode: string, arts: GraffitiArt[], count: number, depth: number, scale = 1) {
  return measure(mode, { 'maps/bench.json': mapText(arts, count, depth) }, scale);
}

async function storeRows(random: Random, dense: GraffitiArt[]): Promise<Row[]> {
  const rows: Row[] = [];
  for (const depth of [1, 5]) {
    const { cold, warm } = await measureMap('sheets', dense, dense.length, depth);
    const work = `a full map of dense pieces, ${depth} a tile, to sheets`;
    rows.push(
      { work: `${work}, cold`, ours: cold, baseline: 21e6 },
      { work: `${work}, warm`, ours: warm, baseline: 1.5e6 },
    );
  }
  const { cold, warm } = await measureMap('sheets', dense, CAPS.placements, 3);
  rows.push(
    { work: 'the same art in 4000 placements, 3 a tile, cold', ours: cold },
    { work: 'the same art in 4000 placements, 3 a tile, warm', ours: warm },
  );
  const full = await measureMap('save', dense, CAPS.placements, 3);
  const tenfold = await measureMap('save', fullArts(random, 'dense', 10), 40_000, 3, 10);
  const steps = { load: 'load', show: 'place', text: 'encode', save: 'encode and save' };
  for (const [step, verb] of Object.entries(steps)) {
    rows.push(
      { work: `${verb} a full map`, ours: full[step] },
      { work: '  at ten times the caps', ours: tenfold[step] },
    );
  }
  const { purge } = await measureMap('purge', dense, CAPS.placements, 3);
  rows.push({ work: 'purge an account from a full map', ours: purge });
  for (const [kind, width, baseline] of [
    ['typical', 32, 33e3],
    ['adversarial', 64, 150e3],
  ] as const) {
    const took = await measure('library', {
      'library/a/ada.json': libraryText(random, kind, width),
    });
    rows.push(
      { work: `load a library of 50, ${kind}`, ours: took['library load'] },
      { work: `save a library of 50, ${kind}`, ours: took['library save'], baseline },
    );
  }
  for (const [depth, baseline] of [
    [1, 17_000],
    [3, 11_000],
  ]) {
    const { held, peak } = await measureMap('memory', dense, CAPS.placements, depth);
    const work = `memory at the caps, ${depth} a tile`;
    rows.push(
      { work, ours: held / 1000, unit: 'KB', baseline },
      { work: '  at its peak, while loading', ours: peak / 1000, unit: 'KB' },
    );
  }
  return rows;
}

async function gameThreadRows(dense: GraffitiArt[]): Promise<Row[]> {
  const took = await measureMap('play', dense, CAPS.placements, 3);
  const { snapshot } = await measureMap('save', dense, CAPS.placements, 3);
  const rows: Row[] = [
    { work: 'add a placement, evicting', ours: took.add, baseline: 420 },
    { work: 'an owner connects', ours: took.connect },
    { work: 'clean a tile', ours: took.clean },
    { work: 'take what a save writes', ours: snapshot },
    { work: 'a page of admin rows as JSON, by date', ours: took['by date'] },
    { work: 'the same, by area', ours: took['by area'] },
    { work: 'the same, searching', ours: took.search },
    { work: 'an admin clears the map', ours: took.clear },
    { work: 'place a full map, once a round', ours: took.show },
  ];
  return rows.map((row) => ({ ...row, target: WORST_CALL }));
}

async function sheetRows(random: Random): Promise<Row[]> {
  const rows: Row[] = [];
  for (const kind of ['typical', 'dense', 'adversarial'] as const) {
    const arts = times(380, () => flatten(samplePiece(random, kind)));
    const took = await measure('sheet', { 'maps/bench.json': mapText(arts, 1000, 1) });
    const ours = took['sheet bytes'] / 1000;
    const baseline = took['dmi sheet bytes'] / 1000;
    rows.push(
      { work: kind, ours: took.sheet, baseline: took['dmi sheet'], target: { timesFaster: 1 } },
      { work: '  its size', ours, unit: 'KB', baseline },
      { work: '  one live icon, to its file', ours: took.icon },
    );
  }
  return rows;
}

export async function persistenceTables(seed: number): Promise<Table[]> {
  buildExample(EXAMPLE);
  const random = seeded(seed);
  const dense = fullArts(random, 'dense');
  return [
    {
      title: 'Files and memory, 32-bit',
      baseline: DM_QUOTED,
      rows: await storeRows(random, dense),
    },
    {
      title: "A full map on the game's thread, 32-bit",
      baseline: DM_QUOTED,
      rows: await gameThreadRows(dense),
    },
    { title: 'A sheet of 32 states, 32-bit', baseline: 'dmi crate', rows: await sheetRows(random) },
  ];
}
