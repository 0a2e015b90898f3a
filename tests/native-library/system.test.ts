/** What differs between Linux and Windows: unloading, file names, and files that are in use. */
import { expect, test } from 'bun:test';
import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { times } from '../../benches/samples.js';
import { catalogue } from '../support/hair.js';
import { encodeCalls, LIBRARY, loaderCommand, PANIC_PROBE, replies } from '../support/loader.js';
import { Round } from '../support/round.js';
import { scratch } from '../support/scratch.mjs';
import { pinned } from '../support/vectors.js';

const MAP = 'data/graffiti/maps/box.json';
const lastOf = (round, wanted) => round.effects.findLast(({ type }) => type === wanted);
const placements = (path) => JSON.parse(readFileSync(path, 'utf8')).placements;

async function started(folder) {
  const round = new Round(folder);
  await round.init('Box');
  await round.join('ada');
  return round;
}

/** Paints a dot on a wall, and returns the icon that the game is told to show, if there is one. */
async function paintDot(round, x) {
  round.effects = [];
  await round.wait(3);
  const { handle, act } = await round.freehand('ada', { x, y: 7, z: 2 });
  const pencil = { type: 'pencil', layer: 1, layerId: 'l1', dir: '2', color: '#ff0000ff' };
  const transaction = { ...pencil, points: [[3, 4]] };
  await round.send(act('spriteEditorCommand', { command: 'transaction', transaction }));
  await round.send({ type: 'window_closed', ckey: 'ada', window: { type: 'editor', handle } });
  await round.tick();
  return lastOf(round, 'show')?.icon;
}

/** Starts another process that keeps `path` open until the process ends. */
async function reader(folder, path) {
  const other = new Round(folder);
  expect(await other.calls([['hold', path]])).toEqual([{ ok: { held: 1 } }]);
  return other;
}

test('a reboot that closes the library without a shutdown loses nothing', async () => {
  const folder = scratch();
  const round = await started(folder);
  await paintDot(round, 10);
  // The store's thread is still running the library's code.
  expect(await round.calls([['reload']])).toEqual([{ ok: { unloaded: 0 } }]);
  await round.init('Box');
  expect([placements(join(folder, MAP)).length, await round.threads()]).toEqual([1, 2]);
  await round.end();
});

test('one process lasts for hundreds of reboots', () => {
  const config = JSON.stringify({ bodies: { saves: scratch(), catalogue } });
  const calls = times(400, () => [['graffiti_init', config], ['graffiti_shutdown'], ['reload']]);
  const answered = replies(calls.flat()).filter((reply) => JSON.parse(reply).ok);
  expect(answered).toHaveLength(1200);
});

test('a panic says where it was and prints no backtrace, before and after a reload', () => {
  const { status, stdout, stderr } = spawnSync(...loaderCommand(PANIC_PROBE), {
    input: encodeCalls([['graffiti_panic_probe'], ['reload'], ['graffiti_panic_probe']]),
    env: { ...process.env, RUST_BACKTRACE: '1' },
    encoding: 'utf8',
  });
  const [before, , after] = stdout.trimEnd().split('\n');
  expect([status, after]).toEqual([0, before]);
  expect(JSON.parse(before).error.message).toMatch(/ at src\/byond\/\w+\.rs:\d+/);
  expect(stderr).toMatch(/^(aphelion-graffiti panicked at \S+\nthe probe was called\n){2}$/);
});

test('the game, its data and an upload may be in folders with any letters', async () => {
  const [game, data, upload] = ['Zoë 基地 🙂', 'données/墙', 'ярлык.json'];
  const folder = join(scratch({ [`${game}/${upload}`]: JSON.stringify(pinned) }), game);
  const library = join(folder, basename(LIBRARY));
  copyFileSync(LIBRARY, library);
  const round = new Round(folder, library);
  expect(await round.calls([['graffiti_read_piece', upload]])).toMatchObject([{ ok: {} }]);
  await round.init('Box', { data });
  await round.join('ada');
  const live = await paintDot(round, 10);
  expect(existsSync(join(folder, live.file))).toBe(true);

  round.effects = [];
  await round.init('Box', { data });
  await round.until(() => lastOf(round, 'show'));
  const sheet = lastOf(round, 'show').icon;
  expect(existsSync(join(folder, sheet.file))).toBe(true);
  // DM is given paths from the game's folder, with forward slashes on either system.
  expect(live.file).toMatch(/^données\/墙\/icons\/\w+\.dmi$/);
  expect(sheet.file).toMatch(/^données\/墙\/sheets\/box\/\w+\.dmi$/);
  await round.end();
});

test.each(['con', 'nul', 'com1'])('%s, a device to Windows, has a library', async (ckey) => {
  const folder = scratch({ 'piece.json': JSON.stringify(pinned) });
  const round = new Round(folder);
  await round.init('Box');
  await round.join(ckey);
  await round.canAct(ckey, 'graffitiImport');
  await round.send({ type: 'uploaded', ckey, path: 'piece.json' });
  await round.shutdown();
  const library = join(folder, `data/graffiti/library/${ckey[0]}/${ckey}.json`);
  expect(Object.keys(JSON.parse(readFileSync(library, 'utf8')).pieces)).toEqual(['g1']);

  await round.init('Box');
  await round.join(ckey);
  expect(JSON.stringify(lastOf(round, 'update').static_data)).toContain('"g1"');
  await round.end();
});

test('a save waits for a program that is reading the file', async () => {
  const folder = scratch();
  const round = await started(folder);
  await paintDot(round, 10);
  await round.init('Box');
  await round.join('ada');
  await round.until(() => lastOf(round, 'show')?.icon.file.includes('/sheets/'));
  await paintDot(round, 20);

  const other = await reader(folder, MAP);
  await Promise.all([round.shutdown(), Bun.sleep(200).then(() => other.end())]);
  expect(placements(join(folder, MAP))).toHaveLength(2);
  await round.end();
});

test('paint shows though another program has the file that its icon is made in', async () => {
  const first = await started(scratch());
  const { file } = await paintDot(first, 10);
  await first.end();

  const folder = scratch();
  const round = await started(folder);
  writeFileSync(join(folder, `${file}.new`), '');
  const other = await reader(folder, `${file}.new`);
  expect(await paintDot(round, 10)).toMatchObject({ file });
  expect(readFileSync(join(folder, file), 'latin1')).toStartWith('\x89PNG');
  await Promise.all([round.end(), other.end()]);
});

test('the folder is free again once its server has been killed', async () => {
  const folder = scratch();
  const [first, second] = [await started(folder), new Round(folder)];
  await expect(second.init('Box')).rejects.toThrow('using this data folder');
  await first.kill();
  await second.init('Box');
  await second.end();
});
