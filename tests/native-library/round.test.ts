/** Whole rounds through the native library, on real files. */
import { expect, test } from 'bun:test';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { artHash, flatten, splitWide, Workspace } from 'aphelion-graffiti';
import { ROOT } from '../../scripts/shell.js';
import example from '../../www/example.json';
import { PANIC_PROBE } from '../support/loader.js';
import { Round, status } from '../support/round.js';
import { scratch } from '../support/scratch.mjs';

const at = (x) => ({ x, y: 7, z: 2 });
const dot = {
  type: 'pencil',
  layer: 1,
  layerId: 'l1',
  dir: '2',
  color: '#ff0000ff',
  points: [[3, 4]],
};
const stroke = (transaction) => ['spriteEditorCommand', { command: 'transaction', transaction }];
const ofType = (round, wanted) => round.effects.filter(({ type }) => type === wanted);

/** The icon state that each place shows by now, keyed by the tile's x or the poster's id. */
function shown(round) {
  const states = ofType(round, 'show').map(({ place, icon }) => [
    place.spot?.tile.x ?? place.poster,
    icon?.state,
  ]);
  return Object.fromEntries([...new Map(states)].filter(([, state]) => state));
}

async function started(folder, library = undefined) {
  const round = new Round(folder, library);
  await round.init('Test Station');
  await round.join('ada');
  return round;
}

test('what is painted in one round is on the same tiles in the next', async () => {
  const folder = scratch();
  const round = await started(folder);
  await round.join('bo');

  // Freehand, from a window that runs the wasm workspace and takes patches.
  const window = new Workspace();
  const { handle, act } = await round.freehand('ada', at(10));
  const receive = async (event) =>
    window.receive((await round.send(event)).find(({ type }) => type === 'update').data);
  await receive(act('canvasResync', { patches: 1 }));
  window.draw('l1', {
    shape: 'ellipse',
    points: [
      [2, 2],
      [20, 20],
    ],
    color: '#e43b44',
  });
  window.apply(dot);
  await receive(act(...window.flush(0).acts[0]));
  expect(window.flush(0)).toMatchObject({ acts: [], unconfirmed: 0 });
  await round.send({ type: 'window_closed', ckey: 'ada', window: { type: 'editor', handle } });
  const freehand = artHash(window.toArt());
  expect(shown(round)).toEqual({ 10: freehand });
  expect(readFileSync(join(folder, ofType(round, 'show')[0].icon.file), 'latin1')).toStartWith(
    '\x89PNG',
  );

  // An imported two-tile piece, stopped part-way and resumed.
  await round.canAct('bo', 'graffitiImport');
  await round.send({ type: 'uploaded', ckey: 'bo', path: join(ROOT, 'www/example.json') });
  await round.canAct('bo', 'graffitiArm', { id: 'g1' });
  const finish = async (completed) => {
    const job = ofType(round, 'start_action').at(-1);
    await round.send({
      type: 'action_ended',
      ckey: 'bo',
      handle: job.handle,
      completed,
      status: status('bo'),
    });
    await round.tick();
  };
  await round.click('bo', at(20));
  await round.wait(20);
  await finish(0);
  const [left, right] = splitWide(flatten(example)).map(artHash);
  expect([shown(round)[20], shown(round)[20] === left]).toEqual([expect.any(String), false]);
  await round.canAct('bo', 'graffitiResume');
  expect((await round.click('bo', at(30)))[0].text).toBe('wrong wall!');
  await round.click('bo', at(21));
  const [whole, rest] = ofType(round, 'start_action').map((action) => action.deciseconds);
  expect(rest).toBeLessThan(whole - 150);
  await finish(1);

  // A poster, and a piece that an admin deletes while it is being painted.
  await round.wait(3);
  const poster = await round.freehand('ada', at(30), {
    id: 'poster',
    ripped: 0,
    pixels: Array(1024).fill('#808080'),
  });
  await round.send(poster.act(...stroke(dot)));
  await round.wait(3);
  const doomed = await round.freehand('bo', at(40));
  await round.send(doomed.act(...stroke(dot)));
  await round.tick();
  const admin = (action, params) =>
    round.send({ type: 'manager_act', ckey: 'ada', admin: 1, action, params });
  const { pid } = (await admin('refresh'))[0].data.rows.find((row) => row.x === 40);
  const [question] = await admin('delete', { pids: [pid] });
  await round.send({ type: 'confirmed', ckey: 'ada', admin: 1, handle: question.handle, yes: 1 });
  const walls = { 10: freehand, 20: left, 21: right };
  expect(shown(round)).toEqual({ ...walls, poster: expect.any(String) });
  expect(ofType(round, 'charge').map((charge) => [charge.can, charge.cost])).toEqual([
    ['can-ada', 5],
    ['can-bo', 5],
  ]);

  const stale = round.eventCall({ type: 'connected', ckey: 'ada' });
  await round.shutdown();
  expect(await round.threads()).toBe(1);
  round.effects = [];
  await round.calls([['reload']]);
  await round.init('Test Station');
  expect((await round.calls([stale]))[0].error.code).toBe('not_running');
  await round.until(() => ofType(round, 'show').length === 3);
  expect(shown(round)).toEqual(walls);
  for (const { icon } of ofType(round, 'show'))
    expect([icon.file.includes('/sheets/'), existsSync(join(folder, icon.file))]).toEqual([
      true,
      true,
    ]);

  // The poster's session was still open at the shutdown, and its draft was kept.
  await round.join('ada');
  const { unfinished } = ofType(round, 'update').at(-1).static_data.graffitiLibrary;
  expect([unfinished.thumb.pal, unfinished.resume]).toEqual([dot.color, null]);
  await round.shutdown();
  await round.end();

  // Linux keeps a library that has waited on a thread, so only a new process is sure to load afresh.
  const fresh = await started(folder);
  await fresh.until(() => ofType(fresh, 'show').length === 3);
  expect(shown(fresh)).toEqual(walls);
  await fresh.end();
});

test('a reboot that neither shuts down nor unloads loses nothing', async () => {
  const round = await started(scratch());
  const { act } = await round.freehand('ada', at(10));
  await round.send(act(...stroke(dot)));
  await round.tick();
  const [before, stale] = [shown(round), round.eventCall(act(...stroke(dot)))];
  round.effects = [];
  round.time = 0;
  await round.init('Test Station');
  expect((await round.calls([stale]))[0].error.code).toBe('not_running');
  await round.until(() => shown(round)[10]);
  expect([shown(round), await round.threads()]).toEqual([before, 2]);
  await round.end();
});

test('init gives the logs of a round that was left running and could not save', async () => {
  const folder = scratch();
  const round = await started(folder);
  const { act } = await round.freehand('ada', at(10));
  await round.send(act(...stroke(dot)));
  await round.tick();
  const maps = join(folder, 'data/graffiti/maps');
  rmSync(maps, { recursive: true, force: true });
  writeFileSync(maps, 'not a folder');
  round.effects = [];
  await round.init('Test Station');
  const logs = ofType(round, 'log').map(({ text }) => text);
  expect(logs).toContainEqual(expect.stringContaining('could not be saved'));
  await round.end();
});

test('hair runs on the same calls with no graffiti, and a drawing becomes an icon file', async () => {
  const folder = scratch();
  const round = new Round(folder);
  const names = ['hair_styles', 'tall_styles', 'facial_hair_styles', 'markings'];
  const lists = [...names, 'hair_gradients', 'facial_hair_gradients'].map((key) => [key, []]);
  const config = { bodies: { saves: 'saves', catalogue: Object.fromEntries(lists) } };
  const drawing = { version: 1, palette: ['#aa5500'], dirs: { 2: `r21${'f0'.repeat(68)}20` } };
  const [init, icon, blank] = await round.calls([
    ['graffiti_init', JSON.stringify(config)],
    ['graffiti_drawing_icons', JSON.stringify(drawing), 'tmp/hair.dmi'],
    ['graffiti_drawing_icons', JSON.stringify({ ...drawing, dirs: [] }), 'tmp/blank.dmi'],
  ]);
  const event = { type: 'save_drafts', ckey: 'ada', round: init.ok.round, time: '1' };
  await round.calls([['graffiti_handle', JSON.stringify(event)]]);
  expect([icon, blank.error.code, round.effects]).toEqual([
    { ok: 0 },
    'no_paint',
    [{ type: 'drafts_saved', ckey: 'ada', saved: 1 }],
  ]);
  expect(readdirSync(folder, { recursive: true }).sort()).toEqual(['tmp', 'tmp/hair.dmi']);
  await round.end();
});

test('a second server is refused the folder', async () => {
  const folder = scratch();
  const [first, second] = [await started(folder), new Round(folder)];
  await expect(second.init('Test Station')).rejects.toThrow('using this data folder');
  await Promise.all([first.end(), second.end()]);
});

test('after a caught panic the paint is set aside, not saved, and the next round starts clean', async () => {
  const folder = scratch();
  const round = await started(folder, PANIC_PROBE);
  const { act } = await round.freehand('ada', at(10));
  await round.send(act(...stroke(dot)));
  await round.tick();
  const replies = await round.calls([
    ['graffiti_server_panic_probe'],
    ['graffiti_poll', '99999'],
    ['graffiti_shutdown'],
  ]);
  expect(replies.map(({ error }) => error.code)).toEqual([
    'internal',
    'not_running',
    'not_running',
  ]);
  expect([
    await round.threads(),
    existsSync(join(folder, 'data/graffiti/maps/test_station.json')),
  ]).toEqual([1, false]);
  const aside = 'data/graffiti/maps/test_station.json.aside-1';
  expect(replies[0].error.message.replaceAll('\\', '/')).toContain(`${aside}: set aside`);
  const { placements, art } = JSON.parse(readFileSync(join(folder, aside), 'utf8'));
  expect(placements.map(({ ckey }) => ckey)).toEqual(['ada']);
  expect(Object.keys(art)).toEqual([shown(round)[10]]);
  await round.init('Test Station');
  await round.end();
});

test('a malformed event is refused by name, and the round goes on', async () => {
  const round = await started(scratch());
  const events = [
    { type: 'launch' },
    { type: 'connected' },
    { type: 'connected', ckey: '../ada' },
    { type: 'cleaned', spot: 5 },
  ];
  const replies = await round.calls(events.map((event) => round.eventCall(event)));
  expect(replies.map(({ error }) => error.message)).toEqual(
    ['unknown variant', '`ckey`', 'a-z', 'Spot'].map((cause) => expect.stringContaining(cause)),
  );
  expect(await round.canAct('ada', 'graffitiFreehand')).toContainEqual({
    type: 'armed',
    can: 'can-ada',
    armed: 1,
  });
  await round.end();
});
