/** Files at their limits and just past them, through the command. */
import { expect } from 'bun:test';
import { CANVAS_ALPHABET } from 'aphelion-graffiti/canvas';
import { mapText, times } from '../../benches/samples.js';
import { character } from '../support/hair.js';
import { png } from '../support/png.mjs';
import type { Round } from '../support/round.js';
import { check, graffiti, inLibrary, PIECE, padded, read, type Trials } from './support.js';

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

/** A different art for each number: one colour all over, in short runs if it is to be `long`. */
export function art(number: number, long = false) {
  const whole = (index: number) =>
    `g1${long ? `1${index}`.repeat(1024) : `${`f${index}`.repeat(68)}4${index}`}`;
  return { w: 32, pal: `#${(0x100000 + number).toString(16)}ff`, grid: whole(1), glow: whole(0) };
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

export const FILES: Trials = {
  'A style file'(single, body) {
    expectSize('hair.json', hair(drawing(63, ['A', 'B', 'C'])), single);
    expectSize('bare.json', JSON.stringify(drawing()), single);
    expectSize('body.json', wholeBody(), body);
  },

  'A PNG'(bytes, side, pixels) {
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
  },

  async "A map's file"(most, memory) {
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
  },

  "A placement in a map's file"(most) {
    const map = JSON.parse(mapOf(1, 1));
    const entry = JSON.stringify(map.placements.pop());
    const sized = (size: number) =>
      check('a.json', JSON.stringify(map).replace('"placements":[', `$&${padded(entry, size)}`));
    expect(sized(most)).toMatch(PASSED);
    expect(sized(most + 1)).toContain(`over ${most} bytes`);
  },

  "A library's file": (most) =>
    expectSize('library/a/a.json', read('tests/data/library.json').trim(), most),

  'A sidecar'(bytes, keys) {
    const sidecar = JSON.stringify({ character1: { hair: drawing() } });
    expectSize('custom_sprites.json', sidecar, bytes);
    const others = (count: number) => times(count - 1, (at) => `,"${at}":0`).join('');
    const withKeys = (count: number) =>
      check('custom_sprites.json', `${sidecar.slice(0, -1)}${others(count)}}`);
    expect(withKeys(keys)).not.toContain(`more than ${keys} keys`);
    expect(withKeys(keys + 1)).toContain(`more than ${keys} keys`);
  },

  'A sheet, when it is read back'(most) {
    const sheet = (size: number) =>
      graffiti({ 'maps/a.json': mapOf(1, 1), 'sheets/a/b.dmi': Buffer.alloc(size) }, 'check', '.');
    expect([sheet(most), sheet(most + 1)]).toEqual([
      expect.stringContaining('it is damaged'),
      expect.stringContaining(`over ${most} bytes`),
    ]);
  },

  "Values in a map, a library or a sidecar's slot"(free, bytesEach) {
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
  },

  'Nested folders'(most) {
    const folder = (depth: number) => ({ [`maps/${'a/'.repeat(depth)}b.json`]: mapOf(1, 1) });
    const purge = ['purge', 'painter0', '--data', '.', '--yes'];
    expect(graffiti(folder(most), 'check', '.')).toMatch(PASSED);
    expect(graffiti(folder(most + 1), 'check', '.')).toContain('nest too deeply');
    expect(graffiti(folder(most - 1), ...purge)).toMatch(PASSED);
    expect(graffiti(folder(most), ...purge)).toContain('nest too deeply');
  },

  'A rendered picture'(scale, pixels) {
    const render = (text: string, by: number) =>
      graffiti({ 'a.json': text }, 'render', 'a.json', '-o', 'a.png', '--scale', `${by}`);
    expect(render(PIECE, scale)).toMatch(PASSED);
    expect(render(PIECE, scale + 1)).toContain(`1..=${scale}`);
    expect(render(mapOf(1, pixels / (32 * scale) ** 2), scale)).toContain('use a smaller --scale');
  },

  'A map'(placements, arts, bytes) {
    expect(check('a.json', mapOf(arts, placements))).toMatch(PASSED);
    expect(check('a.json', mapOf(arts, placements + 1))).toContain('evicts 1 of');
    expect(check('a.json', mapOf(arts + 1, arts + 1))).toContain('evicts 1 of');
    const { pal, grid, glow } = art(0, true);
    const fitting = Math.floor(bytes / (pal + grid + glow).length);
    expect(check('a.json', mapOf(fitting, fitting, true))).toMatch(PASSED);
    expect(check('a.json', mapOf(fitting + 1, fitting + 1, true))).toContain('evicts 1 of');
  },

  'One surface of a tile'(most) {
    const stacked = (count: number) => check('a.json', mapText([art(0)], count, count));
    expect(stacked(most)).toMatch(PASSED);
    expect(stacked(most + 1)).toContain('dormant');
  },

  "A drawing's colours"(most) {
    expect(check('a.json', hair(drawing(most)))).toMatch(PASSED);
    expect(check('a.json', hair(drawing(most + 1)))).toContain(`${most}`);
  },

  Appendages(most, name) {
    const named = (count: number, length: number) =>
      check('a.json', hair(drawing(63, Array(count).fill('🎀'.repeat(length)))));
    expect(named(most, name)).toMatch(PASSED);
    expect(named(most + 1, name)).toContain('appendages');
    expect(named(most, name + 1)).toContain(`1 to ${name}`);
  },

  'Base markings on a region'(most) {
    const marking = (at: number) => ({ name: `Stripe ${at}`, color: '#204060', emissive: 0 });
    expect(check('a.json', wholeBody(times(most, marking)))).toMatch(PASSED);
    expect(check('a.json', wholeBody(times(most + 1, marking)))).toContain('markings');
  },
};
