/** The product's interfaces, each in a process with little memory and processor time. */
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GRAFFITI } from '../../scripts/build-station.js';
import { ROOT, run } from '../../scripts/shell.js';
import { Round } from '../support/round.js';
import { scratch } from '../support/scratch.mjs';

export const KiB = 2 ** 10;
export const MiB = 2 ** 20;

const caps = (bytes: number) => [`--data=${bytes}`, '--cpu=30'];
const MEMORY = 160 * MiB;
export const CAPS = caps(MEMORY);

export const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');
export const PIECE = read('www/example.json').trim();

/** What the command says about a folder of `files`. It must end by itself. */
export function graffiti(files: object, ...args: string[]): string {
  const options = { cwd: scratch(files), encoding: 'utf8' } as const;
  const { status, stdout, stderr } = spawnSync('prlimit', [...CAPS, GRAFFITI, ...args], options);
  if (status === null || status > 2) throw new Error(`The command died: ${stderr}`);
  return status === 0 ? `passed: ${stdout}` : stderr;
}

export const check = (name: string, text: string) => graffiti({ [name]: text }, 'check', name);

/** What `use(api, ...figures)` gives in Node. It can see none of its caller's variables. */
export function inWasm(use: (...args: never[]) => unknown, ...figures: unknown[]) {
  const code = `
    const modules = ['', '/canvas', '/graffitiCodec', '/strokeMask'].map((name) => import('aphelion-graffiti' + name));
    const outcome = (act) => { try { act(); return 'ok'; } catch (error) { return error.code; } };
    const api = Object.assign({ outcome }, ...(await Promise.all(modules)));
    console.log(JSON.stringify((${use})(api, ...${JSON.stringify(figures)})));`;
  const node = [...CAPS, 'node', '--input-type=module', '--eval', code];
  const { status, stdout, stderr } = spawnSync('prlimit', node, { cwd: ROOT, encoding: 'utf8' });
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

/** Lends the 32-bit library, in a folder of `files`. */
export async function inLibrary(
  files: object,
  use: (round: Round) => Promise<unknown>,
  memory = MEMORY,
) {
  const round = new Round(scratch(files));
  try {
    run(['prlimit', '--pid', `${round.pid}`, ...caps(memory)]);
    await use(round);
  } finally {
    await round.end();
  }
}

/** Lends a round of graffiti that Ada has joined, with a few pieces in her library. */
export function inRound(use: (round: Round) => Promise<unknown>, files: object = {}) {
  const library = { 'data/graffiti/library/a/ada.json': read('tests/data/library.json') };
  return inLibrary({ ...library, ...files }, async (round) => {
    await round.init('Box');
    await round.join('ada');
    await round.wait(1);
    await use(round);
  });
}

/** `object` as JSON of exactly `size` bytes, filled out with `filler` before its last brace. */
export function padded(object: string, size: number, filler = ' '): string {
  const room = size - Buffer.byteLength(object);
  return `${object.slice(0, -1)}${filler.repeat(Math.floor(room / filler.length)).padEnd(room)}}`;
}

export const nested = (depth: number) => `${'['.repeat(depth)}${']'.repeat(depth)}`;

/** A different art for each number: one colour all over, in short runs if it is to be `long`. */
export function art(number: number, long = false) {
  const whole = (index: number) =>
    `g1${long ? `1${index}`.repeat(1024) : `${`f${index}`.repeat(68)}4${index}`}`;
  return { w: 32, pal: `#${(0x100000 + number).toString(16)}ff`, grid: whole(1), glow: whole(0) };
}
