/** The server through its C exports, on real files. Only the time inside each call is counted. */
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { encodeStrokeMask } from 'aphelion-graffiti/strokeMask';
import { Round, status, turf } from '../tests/support/round.js';
import { BENCH_DIR } from './example.js';
import { fullArts, libraryText } from './persistence.js';
import { median, type Row, WORST_CALL } from './report.js';
import { mapText, type Random, samplePiece, seeded, stroke, times } from './samples.js';

const FOLDER = join(BENCH_DIR, 'round');
const SECONDS = 15;

/** Starts a round on a new data folder that holds `files`. */
export async function start(
  files: Record<string, string> = {},
  parts: object = {},
): Promise<Round> {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  for (const [path, text] of Object.entries(files))
    await Bun.write(join(FOLDER, 'data/graffiti', path), text);
  const round = new Round(FOLDER);
  await round.init('bench', parts);
  round.took = [];
  return round;
}

export function pencil(layer: number, color: string, mask: string) {
  return {
    command: 'transaction',
    transaction: { type: 'pencil', layer, layerId: `l${layer}`, dir: '2', color, mask },
  };
}

export function brushStroke(random: Random, width: number): string {
  const distinct = new Map(stroke(random, 6000, width).map((point) => [`${point}`, point]));
  return encodeStrokeMask([...distinct.values()].slice(0, 300), width, 32);
}

/** Joins `count` players, and opens a four-layer freehand session for each. */
async function painters(round: Round, count: number, width = 32) {
  const sessions = [];
  for (const at of times(count, Number)) {
    const ckey = `painter${at}`;
    const tile = { x: 2 + 3 * (at % 60), y: 100 + Math.floor(at / 60), z: 2 };
    await round.join(ckey);
    const session = await round.freehand(ckey, tile);
    await round.send(
      session.act('setWidth', { width }),
      ...times(3, () => session.act('layerAdd')),
    );
    sessions.push({ ...session, ckey, tile });
  }
  return sessions;
}

async function compositeRow(
  random: Random,
  kind: 'typical' | 'adversarial',
  width: number,
): Promise<Row> {
  const round = await start();
  const [{ act }] = await painters(round, 1, width);
  const { palette } = samplePiece(random, kind);
  for (const layer of kind === 'adversarial' ? [1, 2, 3, 4] : []) {
    const owners = times(width * 32, () => random(palette.length));
    const mask = (owner: number) =>
      encodeStrokeMask(
        owners.flatMap((one, at): [number, number][] => (one === owner ? [[at, 0]] : [])),
        width,
        32,
      );
    await round.send(
      ...palette.map((color, owner) =>
        act('spriteEditorCommand', pencil(layer, color, mask(owner))),
      ),
    );
    await round.wait(1);
  }
  const composites: number[] = [];
  for (const _ of times(400, Number)) {
    // A few pixels on each tile change both composites, and leave the art as noisy as it was.
    const few = encodeStrokeMask(
      times(8, (at): [number, number] => [(random(32) + 32 * at) % width, random(32)]),
      width,
      32,
    );
    const mask = kind === 'typical' ? brushStroke(random, width) : few;
    round.time += 15;
    await round.send(
      act('spriteEditorCommand', pencil(1 + random(4), palette[random(palette.length)], mask)),
    );
    round.took = [];
    round.effects = [];
    await round.tick();
    if (round.effects.some(({ type }) => type === 'show'))
      composites.push(round.took.reduce((sum, took) => sum + took));
  }
  await round.shutdown();
  await round.end();
  const work = `a composite with its icon file, ${kind}${width > 32 ? ', two tiles' : ''}`;
  return { work, ours: median(composites), baseline: kind === 'typical' ? 14_900 : 72_600 };
}

function callRows(crowd: string, took: number[]): Row[] {
  const sorted = took.toSorted((one, other) => one - other);
  return [
    {
      work: `${crowd}: a call, 99th percentile`,
      ours: sorted[Math.floor(sorted.length * 0.99)],
      target: { atMost: 200 },
    },
    { work: `${crowd}: the worst call`, ours: sorted[sorted.length - 1], target: WORST_CALL },
  ];
}

/** Everyone draws 300 pixels every 0.3 s, and is checked twice a second, as the glue does. */
async function crowdRows(random: Random, count: number, patches: boolean): Promise<Row[]> {
  const round = await start();
  const sessions = await painters(round, count);
  await round.send(...sessions.map(({ act }) => act('canvasResync', { patches })));
  const masks = times(500, () => brushStroke(random, 32));
  const { palette } = samplePiece(random, 'typical');
  const drawn = new Map<string, number[]>();
  let largest = 0;
  round.took = [];
  for (let tick = 0; tick < SECONDS * 20; tick++) {
    round.effects = [];
    await round.send(
      ...sessions
        .filter((_, at) => (at + tick) % 6 === 0)
        .map(({ act }) =>
          act(
            'spriteEditorCommand',
            pencil(1 + random(4), palette[random(palette.length)], masks[random(masks.length)]),
          ),
        ),
      ...sessions
        .filter((_, at) => (at + tick) % 10 === 0)
        .map(({ ckey, handle, tile }) => ({
          type: 'checked',
          ckey,
          handle,
          status: status(ckey),
          turfs: [turf(tile), turf({ ...tile, x: tile.x + 1 })],
        })),
    );
    await round.tick();
    for (const { data } of round.effects)
      largest = Math.max(largest, JSON.stringify(data ?? '').length);
    for (const { place } of round.effects.filter(({ type }) => type === 'show')) {
      drawn.set(JSON.stringify(place), [...(drawn.get(JSON.stringify(place)) ?? []), round.time]);
    }
  }
  const took = round.took.slice();
  await round.shutdown();
  await round.end();
  if (drawn.size !== count) throw new Error(`Only ${drawn.size} of ${count} walls were drawn.`);
  const gaps = [...drawn.values()].flatMap((moments) =>
    moments.slice(1).map((moment, at) => moment - moments[at]),
  );
  const crowd = `${count} painters, ${patches ? 'patches' : 'views'}`;
  const hasTargets = count === 100;
  return [
    {
      work: `${crowd}: work a second`,
      ours: took.reduce((sum, one) => sum + one) / SECONDS,
      ...(hasTargets && { baseline: 689_000, target: { atMost: 8000 } }),
    },
    {
      work: `${crowd}: the longest wait between a wall's updates`,
      ours: Math.max(...gaps) * 1e5,
      ...(hasTargets && { baseline: 1e7, target: { atMost: 1.5e6 } }),
    },
    {
      work: `${crowd}: the largest update`,
      ours: largest / 1000,
      unit: 'KB',
    },
    ...callRows(crowd, took),
  ];
}

/** The heaviest things that are not painting, on a map at its caps. */
async function heavyRows(random: Random): Promise<Row[]> {
  const round = await start({
    'maps/bench.json': mapText(fullArts(random, 'dense'), 4000, 1),
    'library/a/admin.json': libraryText(random, 'adversarial', 64),
  });
  const rows: Row[] = [];
  const worst = async (work: string, job: () => Promise<unknown>) => {
    round.took = [];
    await job();
    rows.push({
      work: `the worst call ${work}`,
      ours: Math.max(...round.took),
      target: WORST_CALL,
    });
  };
  const admin = (action: string, params: object = {}) =>
    round.send({ type: 'manager_act', ckey: 'admin', admin: 1, action, params });
  await worst('loading a full map', () =>
    round.until(() => round.effects.filter(({ type }) => type === 'show').length === 4000),
  );
  await worst('listing 50 adversarial pieces', () => round.join('admin'));
  await worst('in the Graffiti Manager', () => admin('sort', { key: 'area' }));
  await worst('clearing the map', async () => {
    const [{ handle }] = await admin('clearMap');
    await round.send({ type: 'confirmed', ckey: 'admin', admin: 1, handle, yes: 1 });
    await round.tick();
  });
  await round.shutdown();
  await round.end();
  return rows;
}

export async function roundRows(seed: number): Promise<Row[]> {
  const random = seeded(seed);
  return [
    await compositeRow(random, 'typical', 32),
    await compositeRow(random, 'adversarial', 64),
    ...(await crowdRows(random, 100, false)),
    ...(await crowdRows(random, 100, true)),
    ...(await crowdRows(random, 1000, false)),
    ...(await heavyRows(random)),
  ];
}
