/** Files at their limits and just past them, through the command. */
import { expect, test } from 'bun:test';
import { CANVAS_ALPHABET } from 'aphelion-graffiti/canvas';
import { mapText, times } from '../../benches/samples.js';
import { character } from '../support/hair.js';
import { png } from '../support/png.mjs';
import type { Round } from '../support/round.js';
import { art, check, graffiti, inLibrary, KiB, MiB, PIECE, padded, read } from './support.js';

const PASSED = /^passed/;
const OFF = { 2: 0, 1: 0, 4: 0, 8: 0 };
const colors = (count: number) => times(count, (at) => `#${(0x100000 + at).toString(16)}`);

/** A grid with no runs, that uses `count` colours. */
const noise = (count: number) =>
  `f${times(1024, (at) => CANVAS_ALPHABET[1 + (at % Math.min(count, 63))]).join('')}`;

function drawing(count = 63, appendages: string[] = []) {
  const dirs = Object.fromEntries(Object.keys(OFF).map((dir) => [dir, noise(count)]));
  const layer = (name, at) => [at + 1, { name, zone: 8, outer: 0, dirs, emissive: OFF }];
  const more = appendages.length && { appendages: Object.fromEntries(appendages.map(layer)) };
  return { version: 2, palette: colors(count), tint: null, dirs, emissive: OFF, ...more };
}

const style = (keys: object) =>
  JSON.stringify({ format: 'aphelion-custom-style', version: 1, ...keys });
const hair = (drawing: object) => style({ target: 'hair', drawing, hair: character.looks[0].hair });

function wholeBody(markings: object[] = []): string {
  const zones = ['head', 'chest', 'l_arm', 'r_arm', 'l_hand', 'r_hand', 'l_leg', 'r_leg'];
  const regions = zones.map((zone) => [zone, { drawing: drawing(), markings }]);
  return style({ target: 'body', regions: Object.fromEntries(regions) });
}

function expectSize(name: string, text: string, most: number): void {
  expect(check(name, padded(text, most))).toMatch(PASSED);
  expect(check(name, padded(text, most + 1))).toContain(`over ${most} bytes`);
}

const mapOf = (arts: number, placements: number, long = false) =>
  mapText(
    times(arts, (number) => art(number, long)),
    placements,
    1,
  );

/** Readable maps of `size` bytes that each take the most memory in one way, and a problem of each. */
function costliestMaps(size: number): [string, Buffer][] {
  const values = 65_536 + size / 64 - 100;
  const map = (rest: string) => Buffer.from(padded(`{"version":2,${rest}}`, size));
  const withArt = (arts: unknown) => `"placements":[],"art":{${arts}}`;
  const [hash, only] = Object.entries(JSON.parse(mapOf(1, 1)).art)[0];
  const half = (at: number) =>
    `{"anchor":{"kind":"a","wall":0},"art":"${hash}","ckey":"${at.toString(36)}",` +
    `"who":"${at.toString(36)}","at":"","pid":"","half":1,"miss":0}`;
  const halves = times(Math.floor(size / (half(1e6).length + 1)) - 10, half);
  const deep = `${'{"":'.repeat(5)}0${'}'.repeat(5)}`;
  // A text that needs repair is copied, and one in UTF-16 can grow by half as it is decoded.
  const repaired = (text: string) => withArt(`"a":"${text}\\n\\udc01"`);
  return [
    ['art 1:', map(withArt(times(values, (at) => `"${`${at}`.padStart(45, '0')}":0`)))],
    ['art 1:', map(withArt(times(Math.floor(values / 6), (at) => `"${at}":${deep}`)))],
    ['at the top', map(`${times(values, (at) => `"${`${at}`.padStart(45, '0')}":0`)}`)],
    ['past its caps', map(`"art":${JSON.stringify({ [hash]: only })},"placements":[${halves}]`)],
    [
      'art 1:',
      Buffer.from(`\ufeff{"version":2,${repaired('画'.repeat(size / 2 - 99))}}`, 'utf16le'),
    ],
  ];
}

test('a style file is refused past its size', () => {
  const single = 32 * KiB;
  const body = 160 * KiB;
  expectSize('hair.json', hair(drawing(63, ['A', 'B', 'C'])), single);
  expectSize('bare.json', JSON.stringify(drawing()), single);
  expectSize('body.json', wholeBody(), body);
});

test('a PNG is refused past its size, its side or its pixels', () => {
  const bytes = 16 * MiB;
  const side = 4096;
  const pixels = 4_194_304;
  const load = (file: Buffer) => graffiti({ 'a.png': file }, 'import', 'a.png', '-o', 'a.json');
  const ramp = (x: number, y: number) => [(x * 7 + y * 13) & 255];
  const largest = png(side, pixels / side, ramp, { type: 'grey', interlaced: true });
  const withTail = (size: number) => Buffer.concat([largest], size);
  expect(load(withTail(bytes))).toMatch(PASSED);
  expect(load(withTail(bytes + 1))).toContain(`over ${bytes} bytes`);
  for (const [width, height] of [
    [side + 1, 1],
    [side, pixels / side + 1],
    [2 ** 31 - 1, 2 ** 31 - 1],
  ])
    expect(load(png(width, height))).toContain(`the most is ${side} a side`);
});

test("a map's file is refused past its size, and the costliest ones load in bounded memory", async () => {
  const most = 16 * MiB;
  const memory = 128 * MiB;
  expectSize('maps/a.json', mapOf(3, 9), most);
  for (const [problem, file] of costliestMaps(most)) {
    expect(file.length).toBeLessThanOrEqual(most);
    const load = async (round: Round) => {
      await round.init('Box');
      while (!round.effects.length) await Bun.sleep(20).then(() => round.tick());
      expect(JSON.stringify(round.effects)).toContain(problem);
    };
    await inLibrary({ 'data/graffiti/maps/box.json': file }, load, memory);
  }
});

test('an oversized placement is reported', () => {
  const most = 64 * KiB;
  const map = JSON.parse(mapOf(1, 1));
  const entry = JSON.stringify(map.placements.pop());
  const sized = (size: number) =>
    check('a.json', JSON.stringify(map).replace('"placements":[', `$&${padded(entry, size)}`));
  expect(sized(most)).toMatch(PASSED);
  expect(sized(most + 1)).toContain(`over ${most} bytes`);
});

test("a library's file is refused past its size", () => {
  const most = 2 * MiB;
  expectSize('library/a/a.json', read('tests/data/library.json').trim(), most);
});

test('a sidecar is refused past its size or its keys', () => {
  const bytes = 16 * MiB;
  const keys = 4096;
  const sidecar = JSON.stringify({ character1: { hair: drawing() } });
  expectSize('custom_sprites.json', sidecar, bytes);
  const others = (count: number) => times(count - 1, (at) => `,"${at}":0`).join('');
  const withKeys = (count: number) =>
    check('custom_sprites.json', `${sidecar.slice(0, -1)}${others(count)}}`);
  expect(withKeys(keys)).not.toContain(`more than ${keys} keys`);
  expect(withKeys(keys + 1)).toContain(`more than ${keys} keys`);
});

test('an oversized sheet is not read', () => {
  const most = MiB;
  const sheet = (size: number) =>
    graffiti({ 'maps/a.json': mapOf(1, 1), 'sheets/a/b.dmi': Buffer.alloc(size) }, 'check', '.');
  expect([sheet(most), sheet(most + 1)]).toEqual([
    expect.stringContaining('it is damaged'),
    expect.stringContaining(`over ${most} bytes`),
  ]);
});

test('a file is refused past the values that its size allows', () => {
  const free = 65_536;
  const bytesEach = 64;
  const size = 2 << 20;
  // The three members are values too.
  const withValues = (count: number) =>
    check(
      'a.json',
      padded(`{"version":2,"placements":[],"stacks":[0${',0'.repeat(count - 4)}]}`, size),
    );
  const most = free + Math.floor(size / bytesEach);
  expect(withValues(most)).toMatch(PASSED);
  expect(withValues(most + 1)).toContain('too many values');
});

test('check and purge report folders that nest too deeply', () => {
  const most = 7;
  const folder = (depth: number) => ({ [`maps/${'a/'.repeat(depth)}b.json`]: mapOf(1, 1) });
  const purge = ['purge', 'painter0', '--data', '.', '--yes'];
  expect(graffiti(folder(most), 'check', '.')).toMatch(PASSED);
  expect(graffiti(folder(most + 1), 'check', '.')).toContain('nest too deeply');
  expect(graffiti(folder(most - 1), ...purge)).toMatch(PASSED);
  expect(graffiti(folder(most), ...purge)).toContain('nest too deeply');
});

test('render refuses too large a scale or picture', () => {
  const scale = 32;
  const pixels = 268_435_456;
  const render = (text: string, by: number) =>
    graffiti({ 'a.json': text }, 'render', 'a.json', '-o', 'a.png', '--scale', `${by}`);
  expect(render(PIECE, scale)).toMatch(PASSED);
  expect(render(PIECE, scale + 1)).toContain(`1..=${scale}`);
  expect(render(mapOf(1, pixels / (32 * scale) ** 2), scale)).toContain('use a smaller --scale');
});

test('a map past any of its caps evicts paint', () => {
  const placements = 4000;
  const arts = 2000;
  const bytes = 5 * MiB;
  expect(check('a.json', mapOf(arts, placements))).toMatch(PASSED);
  expect(check('a.json', mapOf(arts, placements + 1))).toContain('evicts 1 of');
  expect(check('a.json', mapOf(arts + 1, arts + 1))).toContain('evicts 1 of');
  const { pal, grid, glow } = art(0, true);
  const fitting = Math.floor(bytes / (pal + grid + glow).length);
  expect(check('a.json', mapOf(fitting, fitting, true))).toMatch(PASSED);
  expect(check('a.json', mapOf(fitting + 1, fitting + 1, true))).toContain('evicts 1 of');
});

test('a piece that a spot has no room for is dormant', () => {
  const most = 5;
  const stacked = (count: number) => check('a.json', mapText([art(0)], count, count));
  expect(stacked(most)).toMatch(PASSED);
  expect(stacked(most + 1)).toContain('dormant');
});

test('a drawing with too many colours is refused', () => {
  const most = 63;
  expect(check('a.json', hair(drawing(most)))).toMatch(PASSED);
  expect(check('a.json', hair(drawing(most + 1)))).toContain(`${most}`);
});

test('too many appendages, or too long a name, is refused', () => {
  const most = 3;
  const name = 20;
  const named = (count: number, length: number) =>
    check('a.json', hair(drawing(63, Array(count).fill('🎀'.repeat(length)))));
  expect(named(most, name)).toMatch(PASSED);
  expect(named(most + 1, name)).toContain('appendages');
  expect(named(most, name + 1)).toContain(`1 to ${name}`);
});

test('too many base markings on a zone are refused', () => {
  const most = 3;
  const marking = (at: number) => ({ name: `Stripe ${at}`, color: '#204060', emissive: 0 });
  expect(check('a.json', wholeBody(times(most, marking)))).toMatch(PASSED);
  expect(check('a.json', wholeBody(times(most + 1, marking)))).toContain('markings');
});
