/** The practice station's limits, on a bare socket. */
import { expect, test } from 'bun:test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { mapText, times } from '../../benches/samples.js';
import { GRAFFITI } from '../../scripts/build-station.js';
import { MAX_UPLOAD_BYTES } from '../../www/station/common/wire.js';
import { scratch } from '../support/scratch.mjs';
import { addressOf } from '../support/station.mjs';
import { art, CAPS, graffiti, KiB, MiB, padded } from './support.js';

const SERVE = ['serve', '--port', '0', '--page', '.', '--data', 'data'];
const PAGE = { 'index.html': '' };
const join = (account: string) => JSON.stringify({ type: 'join', account });

/** Lends the address of a station's socket, in a folder of `files`. */
async function inStation<T>(files: object, use: (address: URL) => Promise<T>): Promise<T> {
  const cwd = scratch({ ...PAGE, ...files });
  const server = spawn('prlimit', [...CAPS, GRAFFITI, ...SERVE], { cwd });
  const exited = once(server, 'exit');
  try {
    return await use(new URL(`${(await addressOf(server)).replace('http', 'ws')}socket`));
  } finally {
    server.kill();
    await exited;
  }
}

/** Joins, and sends `messages`. Gives all the text that comes back, or null if the link is ended. */
function talk(address: URL, messages: (string | Uint8Array)[], account: string) {
  const socket = new WebSocket(address);
  return new Promise<string | null>((resolve) => {
    const heard: string[] = [];
    socket.onopen = () => {
      for (const it of [join(account), ...messages, '{"type":"examine_can"}']) socket.send(it);
    };
    socket.onclose = () => resolve(null);
    socket.onmessage = ({ data }) => {
      heard.push(`${data}`);
      if (`${data}`.includes('spray can')) resolve(heard.join('\n'));
    };
  });
}

const exchange = (messages: (string | Uint8Array)[], account = 'ada', files = {}) =>
  inStation(files, (address) => talk(address, messages, account));

/** Joins as a page that has hung, and reads nothing. No WebSocket class can be made to do that. */
async function joinAndHang({ host, hostname, port }: URL, account: string) {
  const socket = connect(Number(port), hostname);
  const upgrade = 'Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13';
  const key = `Sec-WebSocket-Key: ${Buffer.alloc(16).toString('base64')}`;
  socket.write(`GET /socket HTTP/1.1\r\nHost: ${host}\r\n${upgrade}\r\n${key}\r\n\r\n`);
  await once(socket, 'data');
  // One short text frame, with a mask of zeros.
  const frame = [0x81, 0x80 + join(account).length, 0, 0, 0, 0];
  socket.write(Buffer.concat([Buffer.from(frame), Buffer.from(join(account))]));
  await once(socket, 'data');
  return socket.pause().on('error', () => {});
}

test("the station drops acts past BYOND's limits", async () => {
  const second = 10;
  const minute = 200;
  const heard = await exchange(Array(5 * minute).fill('{"type":"act/refresh"}'));
  const dropped = (limit: string) => `${heard}`.split(`only ${limit}`).length - 1;
  // A minute or a second may turn during the burst.
  expect(dropped(`${minute} a minute`)).toBeWithin(3 * minute, 4 * minute + 1);
  expect(dropped(`${second} a second`)).toBeWithin(1, 2 * minute - second + 1);
});

test('an oversized message or upload ends the connection', async () => {
  const message = 128 * KiB;
  const upload = 160 * KiB;
  // The page sends this much of a larger file, so that the server can say what is wrong with it.
  expect(MAX_UPLOAD_BYTES).toBe(upload + 1);
  const atLimits = ['['.repeat(message), new Uint8Array(MAX_UPLOAD_BYTES)];
  expect(await exchange(atLimits)).toContain('nesting');
  expect(await exchange(['['.repeat(message + 1)])).toBeNull();
  expect(await exchange([new Uint8Array(MAX_UPLOAD_BYTES + 1)])).toBeNull();
});

test('the player of a page that stops reading leaves', async () => {
  const most = 16_384;
  await inStation({}, async (address) => {
    const hung = await joinAndHang(address, 'hung');
    // Each is a message to every page. Long ones soon fill what the system holds besides.
    const rename = (at: number) =>
      JSON.stringify({ type: 'character', name: `${at}${'🎀'.repeat(40)}`, slowdown: 1 });
    const lastState = (heard: string | null) =>
      `${heard}`.split('\n').findLast((it) => it.includes('"round_state"'));
    let sent = 0;
    for (
      ;
      lastState(await talk(address, times(2000, rename), 'ada')).includes('"hung"');
      sent += 2000
    )
      expect(sent).toBeLessThan(4 * most);
    expect(sent + 2000).toBeGreaterThan(most);
    hung.destroy();
  });
});

test("the station leaves out tiles past its map's size", async () => {
  const side = 1024;
  const levels = 64;
  const map = JSON.parse(mapText([art(0)], 4, 1));
  const places = [
    { x: side, y: side, z: levels },
    { x: side + 1 },
    { y: side + 1 },
    { z: levels + 1 },
  ];
  for (const [at, place] of places.entries()) Object.assign(map.placements[at].anchor, place);
  const heard = await exchange([], 'ada', { 'data/maps/box.json': JSON.stringify(map) });
  expect(JSON.parse(`${heard}`.split('\n')[0]).tiles).toEqual([[places[0], 'wall']]);
});

test('the station does not start on oversized preferences', async () => {
  const most = 16 * MiB;
  const files = (size: number) => ({ 'data/player_saves/preferences.json': padded('{}', size) });
  expect(await exchange([], 'ada', files(most))).toContain('"account":"ada"');
  expect(graffiti({ ...PAGE, ...files(most + 1) }, ...SERVE)).toContain(`over ${most} bytes`);
});

test("too long an account's name is replaced", async () => {
  const most = 64;
  const longest = 'a'.repeat(most);
  expect(await exchange([], longest)).toContain(`"account":"${longest}"`);
  expect(await exchange([], `${longest}a`)).toContain('"account":"player1"');
});
