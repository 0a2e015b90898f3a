/** `graffiti serve` on a copy of a server's folder, its guards, and `npm start`. */
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { paintOfArt, paintOver } from '../support/paint.mjs';
import { button, eventually } from '../support/player.mjs';
import { salonPage } from '../support/salon.mjs';
import { ROOT, scratch } from '../support/scratch.mjs';
import { addressOf, GRAFFITI, startStation } from '../support/station.mjs';

const fixture = (name) => readFileSync(join(ROOT, 'tests/data', name), 'utf8');

// One more miss would drop each of these placements, and no one map could match all their anchors.
const map = JSON.parse(fixture('map.json'));
const [first] = map.placements;
const moved = (ckey, change) => ({
  ...first,
  ckey,
  pid: ckey,
  anchor: { ...first.anchor, ...change },
});
map.placements.push(
  moved('oldarea', { area: '/area/station/gone' }),
  moved('oldfloor', { surface: 'floor' }),
  moved('between', { x: 10.5 }),
  moved('faraway', { x: 1e6, z: 900 }),
  moved('upstairs', { x: 200, y: 150, z: 2 }),
  moved('newest', { x: 100, y: 100 }),
);
for (const placement of map.placements) placement.miss = 19;

/** An account that never joins, with every preference set. */
const absent = {
  characters: [
    { looks: [], taur: 0, no_glow: 1 },
    { looks: [], taur: 1, no_glow: 0 },
    { looks: [], taur: 1, no_glow: 1 },
  ],
  selected: 3,
  swatches: ['#112233'],
};
const preferences = { ada: { looks: [], taur: 1, swatches: [] }, absent };

const data = scratch({
  'maps/box.json': JSON.stringify(map),
  'library/a/ada.json': fixture('library.json'),
  'player_saves/preferences.json': JSON.stringify(preferences),
});
const station = await startStation({ data });
after(() => station.close());
const player = await station.join();

function status(path, headers) {
  const { hostname, port } = new URL(station.url);
  return new Promise((resolve, reject) => {
    const answered = (response) => {
      response.socket.destroy();
      resolve(response.statusCode);
    };
    const asking = request({ hostname, port, path, headers, agent: false }, answered);
    asking.on('upgrade', answered).on('error', reject).end();
  });
}

/** Joins on a bare socket and sends `messages`. Gives the chat that they cause, and if it closed. */
function exchange(messages) {
  return player.page.evaluate(async (texts) => {
    const socket = new WebSocket(`ws://${location.host}/socket`);
    const chat = [];
    return new Promise((resolve) => {
      socket.onopen = () => {
        for (const text of ['{"type":"join"}', ...texts, '{"type":"examine_can"}'])
          socket.send(text);
      };
      socket.onclose = () => resolve({ chat, closed: true });
      socket.onmessage = ({ data }) => {
        const { type, html } = typeof data === 'string' ? JSON.parse(data) : {};
        if (html?.includes('spray can')) resolve({ chat, closed: false });
        else if (type === 'chat') chat.push(html);
      };
    });
  }, messages);
}

test('a server’s art is on show, on every level, and its libraries are reachable', async () => {
  await player.sidebar.getByLabel('Account').selectOption('ada');
  await player.page.locator('[data-account="ada"]').waitFor();
  const can = await player.openCan();
  assert.equal(await can.getByRole('listitem').count(), 6);
  await player.close(can);

  const manager = await player.openManager();
  await manager.getByRole('textbox').fill('upstairs');
  await player.page.keyboard.press('Enter');
  await button(manager.getByRole('row').filter({ hasText: 'upstairs' }), 'Jump').click();
  await player.page.locator('[data-account="ada"][data-tile="200 149"]').waitFor();
  await player.close(manager);
  const tile = { x: 200, y: 150 };
  const painted = await player.tilePixels(tile);
  // Washing it shows what was beneath.
  await player.click('Wash', tile);
  const expected = paintOfArt(map.art[first.art]);
  await eventually(async () =>
    assert.deepEqual(paintOver(await player.tilePixels(tile), painted, expected), expected),
  );
});

test('preferences from before there were slots become the first character', async () => {
  const taur = (await salonPage(player)).getByRole('checkbox', { name: 'Taur body' });
  assert.equal(await taur.isChecked(), true);
  await button(player.sidebar, 'Edit character 2').click();
  await eventually(async () => assert.equal(await taur.isChecked(), false));
});

test('saving one account’s preferences keeps the others whole', () => {
  const saved = JSON.parse(readFileSync(join(data, 'player_saves/preferences.json'), 'utf8'));
  assert.equal(saved.ada.selected, 2);
  assert.deepEqual(saved.absent, absent);
});

test('rounds on it drop nothing, count no miss and add no example', async () => {
  for (const [round, name] of [
    [2, 'practice_station'],
    [3, 'box'],
  ]) {
    await player.sidebar.getByLabel('Map').selectOption(name);
    await player.said(`Round ${round}, on ${name}`);
  }
  const kept = map.placements.filter(({ ckey }) => ckey !== 'upstairs');
  assert.deepEqual(station.map('box').placements, kept);
  assert.equal(station.map(), undefined);
  assert.deepEqual(readdirSync(join(data, 'library')), ['a']);
  assert.equal(readFileSync(join(data, 'library/a/ada.json'), 'utf8'), fixture('library.json'));
});

test('it answers only its own Host and Origin, and serves only the page', async () => {
  const { origin, port } = new URL(station.url);
  const upgrade = {
    Connection: 'Upgrade',
    Upgrade: 'websocket',
    'Sec-WebSocket-Version': '13',
    'Sec-WebSocket-Key': Buffer.alloc(16).toString('base64'),
  };
  for (const [expected, path, headers] of [
    [200, '/', {}],
    [200, '/viewer/', { Host: `localhost:${port}` }],
    [101, '/socket', { ...upgrade, Origin: origin }],
    [403, '/', { Host: `elsewhere.example:${port}` }],
    [403, '/', { Host: `localhost.elsewhere.example:${port}` }],
    [403, '/socket', { ...upgrade, Origin: 'http://elsewhere.example' }],
    [403, '/socket', { ...upgrade, Origin: 'http://127.0.0.1:1' }],
    [403, '/socket', { ...upgrade, Origin: 'null' }],
    [403, '/socket', { ...upgrade, Host: 'elsewhere.example', Origin: 'http://elsewhere.example' }],
    [404, '/../../package.json', {}],
    [404, '/%2e%2e/%2e%2e/package.json', {}],
    [404, '/maps/box.json', {}],
  ]) {
    assert.equal(await status(path, headers), expected, JSON.stringify([path, headers]));
  }
});

test('a bad message gets its cause', async () => {
  const far = JSON.stringify({ type: 'click', tool: 'wash', tile: { x: 2 ** 24, y: -5, z: 0 } });
  const { chat, closed } = await exchange(['{', '{"type":"step","dx":"west","dy":0}', far]);
  assert.match(chat.join('\n'), /not valid JSON.*\n.*refused a message.*\n.*get there/);
  assert.equal(closed, false);
});

test('it says why it cannot start', () => {
  for (const [options, cause] of [
    [['--page', scratch(), '--port', '0', '--data', scratch()], /npm run build:page/],
    [['--port', new URL(station.url).port, '--data', scratch()], /Choose another with --port/],
    [['--port', '0', '--data', data], /is using this data folder/],
  ]) {
    const { status, stderr } = spawnSync(GRAFFITI, ['serve', ...options], {
      encoding: 'utf8',
      timeout: 60_000,
    });
    assert.match(stderr, cause);
    assert.equal(status, 1);
  }
});

test('without the flag for tests, nothing can move its clock', async (t) => {
  const plain = spawn(GRAFFITI, ['serve', '--port', '0', '--data', scratch()]);
  t.after(() => plain.kill() && once(plain, 'exit'));
  const response = await fetch(`${await addressOf(plain)}skip-time/1000`, { method: 'POST' });
  assert.equal(response.status, 405);
});

test('npm start serves the folder named from where it was typed, and saves on Ctrl+C', async (t) => {
  const cwd = scratch();
  const options = { cwd, env: { ...process.env, PORT: '0' }, detached: true };
  const npm = spawn('npm', ['start', '--prefix', ROOT, '--', '--data', 'mine'], options);
  t.after(() => npm.exitCode === null && npm.signalCode === null && process.kill(-npm.pid));
  const url = await addressOf(npm);
  assert.match(await (await fetch(url)).text(), /practice station/);
  assert.ok(existsSync(join(cwd, 'mine/maps/practice_station.json')));

  let farewell = '';
  npm.stderr.on('data', (text) => {
    farewell += text;
  });
  process.kill(-npm.pid, 'SIGINT');
  await once(npm.stderr, 'end');
  assert.match(farewell, /The round is over/);
});
