/** The practice station on a scratch folder, and players in Chromium. */
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { launchChromium } from './browser.mjs';
import { canvasPixels, eventually, PATIENCE, Player } from './player.mjs';
import { ROOT, run, scratch } from './scratch.mjs';

export const GRAFFITI = join(ROOT, 'target/debug/graffiti');

let isBuilt = false;

function build() {
  if (isBuilt) return;
  run(ROOT, [join(ROOT, 'node_modules/.bin/bun'), 'scripts/build-station.ts']);
  isBuilt = true;
}

/** The address that a starting station prints. */
export async function addressOf(server) {
  let complaints = '';
  server.stderr.on('data', (text) => {
    complaints += text;
  });
  for await (const line of createInterface(server.stdout)) {
    const url = line.match(/http:\/\/127\.0\.0\.1:\d+\//)?.[0];
    if (url) return url;
  }
  throw new Error(`The station did not start: ${complaints}`);
}

class Station {
  /** Every page's console errors and uncaught exceptions. */
  errors = [];
  #server;
  #browser;

  constructor(data) {
    this.data = data;
    process.on('exit', () => this.#server?.kill());
  }

  async start() {
    const options = ['--port', '0', '--data', this.data, '--allow-time-skips'];
    this.#server = spawn(GRAFFITI, ['serve', ...options]);
    this.url = await addressOf(this.#server);
  }

  /** Signals the station, and waits for it to save and exit. */
  async stop(signal = 'SIGTERM') {
    const server = this.#server;
    if (server.exitCode === null && server.kill(signal)) await once(server, 'exit');
    assert.equal(server.exitCode, 0);
  }

  /** Stops and starts the station. Players must join again afterwards. */
  async restart() {
    await this.stop();
    await this.start();
  }

  /** Opens a new tab. `context` has Playwright's options, and the rest are the page's settings. */
  async join({ context, ...settings } = {}) {
    this.#browser ??= launchChromium();
    const viewport = { width: 1500, height: 1040 };
    const page = await (await this.#browser).newPage({ viewport, ...context });
    page.setDefaultTimeout(PATIENCE);
    page.on('pageerror', (error) => this.errors.push(error.stack));
    page.on('console', (line) => line.type() === 'error' && this.errors.push(line.text()));
    await page.goto(`${this.url}?${new URLSearchParams(settings)}`);
    const player = new Player(page);
    await player.hands.waitFor();
    await eventually(async () =>
      assert.ok((await canvasPixels(player.view, [240, 160, 1, 1])).pixels[0][3], 'it is drawn'),
    );
    return player;
  }

  #read(path) {
    const file = join(this.data, path);
    return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
  }

  library(account) {
    return this.#read(`library/${account[0]}/${account}.json`);
  }

  map(name = 'practice_station') {
    return this.#read(`maps/${name}.json`);
  }

  /** Stops everything, and fails if any page had an error. */
  async close() {
    await (await this.#browser)?.close();
    await this.stop();
    assert.deepEqual(this.errors, []);
  }
}

export async function startStation({ data = scratch(), examples = false } = {}) {
  build();
  // The station adds examples only to an empty folder.
  if (!examples) mkdirSync(join(data, 'maps'), { recursive: true });
  const station = new Station(data);
  await station.start();
  return station;
}
