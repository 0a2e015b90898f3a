/** The practice station's limits, on a bare socket. */
import { expect } from 'bun:test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { MAX_UPLOAD_BYTES } from '../../www/station/wire.js';
import { scratch } from '../support/scratch.mjs';
import { addressOf } from '../support/station.mjs';
import { CAPS, GRAFFITI, type Trials } from './support.js';

/** Joins, and sends `messages`. Gives all the text that comes back, or null if the link is ended. */
async function exchange(messages: (string | Uint8Array)[], account = 'ada') {
  const serve = ['serve', '--port', '0', '--page', '.', '--data', 'data'];
  const server = spawn('prlimit', [...CAPS, GRAFFITI, ...serve], {
    cwd: scratch({ 'index.html': '' }),
  });
  const exited = once(server, 'exit');
  try {
    const socket = new WebSocket(`${(await addressOf(server)).replace('http', 'ws')}socket`);
    const join = JSON.stringify({ type: 'join', account });
    return await new Promise<string | null>((resolve) => {
      let heard = '';
      socket.onopen = () => {
        for (const message of [join, ...messages, '{"type":"examine_can"}']) socket.send(message);
      };
      socket.onclose = () => resolve(null);
      socket.onmessage = ({ data }) => {
        if (typeof data === 'string') heard += data;
        if (heard.includes('spray can')) resolve(heard);
      };
    });
  } finally {
    server.kill();
    await exited;
  }
}

export const STATION: Trials = {
  async "A player's acts"(second, minute) {
    const heard = await exchange(Array(5 * minute).fill('{"type":"act/refresh"}'));
    const dropped = (limit: string) => `${heard}`.split(`only ${limit}`).length - 1;
    // A minute or a second may turn during the burst.
    expect(dropped(`${minute} a minute`)).toBeWithin(3 * minute, 4 * minute + 1);
    expect(dropped(`${second} a second`)).toBeWithin(1, 2 * minute - second + 1);
  },

  async 'A message; an upload'(message, upload) {
    // The page sends this much of a larger file, so that the server can say what is wrong with it.
    expect(MAX_UPLOAD_BYTES).toBe(upload + 1);
    const atLimits = ['['.repeat(message), new Uint8Array(MAX_UPLOAD_BYTES)];
    expect(await exchange(atLimits)).toContain('nesting');
    expect(await exchange(['['.repeat(message + 1)])).toBeNull();
    expect(await exchange([new Uint8Array(MAX_UPLOAD_BYTES + 1)])).toBeNull();
  },

  async "An account's name"(most) {
    const longest = 'a'.repeat(most);
    expect(await exchange([], longest)).toContain(`"account":"${longest}"`);
    expect(await exchange([], `${longest}a`)).toContain('"account":"player1"');
  },
};
