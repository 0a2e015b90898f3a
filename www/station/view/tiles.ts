/** The station's own art: each tile, drawn to suit its neighbours. */

import { box, newCanvas, noise, type Pen, stamp, TILE } from '../common/pixels.js';
import type { TileKind } from '../common/wire.js';

/** The kind of the tile this far east and north. */
export type Around = (dx: number, dy: number) => TileKind;

const isSolid = (kind: TileKind) => kind === 'wall' || kind === 'window';
const INK = '#12141f';

function speckle(pen: Pen, random: () => number, color: string, count: number): void {
  for (let left = count; left > 0; left--) {
    const [x, y] = [random(), random()].map((share) => Math.floor(share * TILE));
    box(pen, color, x, y, random() < 0.3 ? 2 : 1);
  }
}

function floor(pen: Pen, random: () => number): void {
  box(pen, '#343b4d', 0, 0, TILE, TILE);
  for (const x of [0, 16]) {
    for (const y of [0, 16]) {
      box(pen, x === y ? '#4b546a' : '#464e63', x, y, 15, 15);
      box(pen, '#ffffff12', x, y, 15, 1);
      box(pen, '#ffffff0a', x, y + 1, 1, 14);
    }
  }
  speckle(pen, random, '#0000001a', 7);
}

function plating(pen: Pen, random: () => number): void {
  box(pen, '#23262f', 0, 0, TILE, TILE);
  box(pen, '#393b45', 0, 0, 31, 31);
  box(pen, '#454853', 0, 0, 31, 1);
  for (let y = 3; y < 28; y += 5) {
    for (let x = y % 2 ? 3 : 7; x < 28; x += 8) {
      box(pen, '#474a56', x, y, 3, 1);
      box(pen, '#2b2d36', x, y + 1, 3, 1);
    }
  }
  speckle(pen, random, '#8a5a3438', 10);
}

/** Plain and pale, so that paint reads well on it. */
function wallFace(pen: Pen, random: () => number): void {
  box(pen, '#8f9aad', 0, 0, TILE, TILE);
  box(pen, '#98a3b5', 0, 4, TILE, 8);
  box(pen, '#7e889c', 31, 3, 1, 25);
  box(pen, '#a3aebf', 0, 3, 1, 25);
  for (const x of [3, 28]) for (const y of [6, 20]) box(pen, '#737d92', x, y);
  box(pen, '#5f8fa3', 0, 23, TILE, 2);
  speckle(pen, random, '#0000000d', 8);
  box(pen, '#c3ccd9', 0, 0, TILE, 2);
  box(pen, '#6d778c', 0, 2, TILE, 1);
  box(pen, '#69738a', 0, 28, TILE, 1);
  box(pen, '#454d62', 0, 29, TILE, 3);
}

function wallTop(pen: Pen, around: Around): void {
  box(pen, '#6f7a90', 0, 0, TILE, TILE);
  box(pen, '#7b869b', 6, 0, 20, TILE);
  box(pen, '#626c82', 6, 31, 20, 1);
  box(pen, '#8792a6', 6, 0, 20, 1);
  for (const x of [9, 22]) for (const y of [4, 27]) box(pen, '#5d677d', x, y);
  box(pen, '#aeb8c8', 1, 0, 2, TILE);
  box(pen, '#525b71', 29, 0, 2, TILE);
  if (!isSolid(around(0, 1))) box(pen, '#c3ccd9', 0, 0, TILE, 2);
}

function wall(pen: Pen, around: Around, random: () => number): void {
  if (isSolid(around(0, -1))) wallTop(pen, around);
  else wallFace(pen, random);
  if (!isSolid(around(-1, 0))) box(pen, INK, 0, 0, 1, TILE);
  if (!isSolid(around(1, 0))) box(pen, INK, 31, 0, 1, TILE);
}

/** The glass and its frame. What lies behind is drawn first. */
export function drawPane(pen: Pen, around: Around): void {
  box(pen, '#58b4e052', 0, 0, TILE, TILE);
  for (let step = 0; step < 14; step++) {
    box(pen, '#ffffff2b', 19 - step, 6 + step, 3);
    if (step < 9) box(pen, '#ffffff24', 25 - step, 13 + step);
  }
  box(pen, '#c3ccd9', 0, 0, TILE, 2);
  box(pen, '#4a566e', 0, 2, TILE, 1);
  box(pen, '#a5d8ee', 0, 28, TILE, 1);
  box(pen, '#454d62', 0, 29, TILE, 3);
  box(pen, '#4a566e', 0, 2, around(-1, 0) === 'window' ? 1 : 2, 27);
  if (around(1, 0) !== 'window') box(pen, '#4a566e', 30, 2, 2, 27);
}

function crate(pen: Pen): void {
  box(pen, '#00000055', 4, 26, 26, 4);
  box(pen, INK, 3, 6, 26, 22);
  box(pen, '#d08a3c', 4, 7, 24, 8);
  box(pen, '#eab060', 4, 7, 24, 1);
  box(pen, '#9a5a2c', 4, 15, 24, 12);
  box(pen, '#5e3622', 4, 15, 24, 1);
  for (const x of [7, 23]) {
    box(pen, '#7d879b', x, 7, 2, 8);
    box(pen, '#4d556a', x, 15, 2, 12);
  }
  box(pen, '#e9e2cf', 13, 19, 6, 4);
  box(pen, '#7a7468', 14, 20, 4, 1);
}

const PLANT = [
  '       kk   kk    ',
  '  kk  kllk kllk   ',
  ' kllk klgkklgk kk ',
  ' klglkklgklggkkllk',
  '  kgglkggkggkklggk',
  'kk kggkdgdgdklggk ',
  'llkkdggdgdgdggdk  ',
  'glllkdgddgdggdkkk ',
  'kgggldgdgddgdklllk',
  ' kkdggddgdddglggdk',
  '   kkdddgdddgddkk ',
  '     kkdddddkkk   ',
  '   kkkkkdgdkkkkk  ',
  '   kwwwwwwwwwwsk  ',
  '   kssssssssssmk  ',
  '    kwwwwwwwssk   ',
  '    kwoooooobsk   ',
  '    kwwwwwwwssk   ',
  '     kwwwwwssk    ',
  '     kkkkkkkkk    ',
];

function plant(pen: Pen): void {
  box(pen, '#00000044', 10, 24, 14, 3);
  const greens = { l: '#8fd65a', g: '#4fa34a', d: '#27663f' };
  const pot = { w: '#e4e7ee', s: '#a7afc0', m: '#7b8398', o: '#e07a3c', b: '#a5532c' };
  stamp(pen, PLANT, { k: INK, ...greens, ...pot }, 7, 6);
}

function table(pen: Pen, around: Around): void {
  const [left, right] = [around(-1, 0) === 'table' ? 0 : 2, around(1, 0) === 'table' ? 32 : 30];
  box(pen, '#00000044', left, 24, right - left, 5);
  box(pen, INK, left ? 4 : 26, 24, 3, 5);
  box(pen, INK, left ? 1 : 0, 6, 31, 19);
  box(pen, '#a8744a', left, 7, right - left, 14);
  box(pen, '#c48f5c', left, 7, right - left, 1);
  for (const y of [11, 16]) box(pen, '#96633e', left, y, right - left, 1);
  box(pen, '#6b422c', left, 21, right - left, 3);
  const cans = left ? ['#e43b44', '#feae34', '#2ce8f5'] : ['#b55088'];
  cans.forEach((color, at) => {
    const [x, y] = [7 + 8 * at, 3 + 2 * (at % 2)];
    const rows = [
      '  kk  ',
      ' kwwk ',
      'kssssk',
      ...Array(2).fill('kcccdk'),
      'kwwwsk',
      'kwwwsk',
      ...Array(2).fill('kcccdk'),
      ' kkkk ',
    ];
    stamp(pen, rows, { k: INK, w: '#f4f4f8', s: '#a7afc0', c: color, d: `${color}99` }, x, y + 2);
  });
  if (left) return;
  box(pen, '#efe9d8', 16, 10, 10, 8);
  box(pen, '#5a6988', 18, 12, 6, 1);
  box(pen, '#e43b44', 18, 15, 4, 1);
}

/** Hazard stripes where plating meets floor, and the shade that walls cast. */
function edges(pen: Pen, kind: TileKind, around: Around): void {
  if (kind === 'plating' && around(1, 0) === 'floor') {
    for (let y = 0; y < TILE; y++)
      for (let x = 27; x < TILE; x++) box(pen, (x + y) % 8 < 4 ? '#d9a930' : '#23232b', x, y);
  }
  for (const depth of [2, 5, 8]) {
    if (isSolid(around(0, 1))) box(pen, '#0a0c1a24', 0, 0, TILE, depth);
    if (isSolid(around(-1, 0))) box(pen, '#0a0c1a1c', 0, 0, depth >> 1, TILE);
    if (isSolid(around(1, 0))) box(pen, '#0a0c1a14', TILE - (depth >> 1), 0, depth >> 1, TILE);
  }
}

/** Draws what is under a tile's paint. Space, and a window onto it, are left clear. */
export function drawGround(pen: Pen, kind: TileKind, around: Around, seed: number): void {
  const random = noise(seed);
  if (kind === 'wall') {
    wall(pen, around, random);
  } else if (kind === 'window') {
    if (around(0, 1) !== 'space' && around(0, -1) !== 'space') floor(pen, random);
  } else if (kind === 'uncharted') {
    box(pen, '#1d2231', 0, 0, TILE, TILE);
    box(pen, '#161a27', 0, 0, 31, 31);
  } else if (kind !== 'space') {
    (kind === 'plating' || kind === 'crate' ? plating : floor)(pen, random);
    edges(pen, kind, around);
  }
}

/** What stands on a tile, over its paint. */
export const FURNITURE: Partial<Record<TileKind, (pen: Pen, around: Around) => void>> = {
  crate,
  plant,
  table,
};

/** A strip light on the north edge of a floor tile, and the pool that it casts. */
export function drawLamp(pen: Pen, isOn: boolean): void {
  box(pen, INK, 7, 0, 18, 4);
  box(pen, '#7d879b', 8, 0, 16, 3);
  box(pen, isOn ? '#fff6d8' : '#4d556a', 10, 0, 12, 3);
  for (const radius of isOn ? [16, 28, 42, 58] : []) {
    for (let y = 0; y < radius; y++) {
      const half = Math.round(Math.sqrt(radius ** 2 - y ** 2) * 0.8);
      box(pen, '#ffeec20b', 16 - half, y, 2 * half);
    }
  }
}

/** A picture that repeats behind the station. */
export function starfield(): HTMLCanvasElement {
  const [width, height] = [480, 320];
  const draw = (pen: Pen) => {
    const random = noise(7);
    const place = () => [Math.floor(random() * width), Math.floor(random() * height)];
    box(pen, '#0a0b16', 0, 0, width, height);
    for (let count = 0; count < 420; count++) {
      const [x, y] = place();
      box(pen, ['#ffffff', '#8fb4ff', '#ffd9a0', '#4a5480', '#4a5480', '#2c3358'][count % 6], x, y);
      if (count % 42 > 0) continue;
      box(pen, '#9db9ff70', x - 1, y, 3, 1);
      box(pen, '#9db9ff70', x, y - 1, 1, 3);
    }
  };
  return newCanvas(draw, width, height);
}
