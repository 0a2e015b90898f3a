/** Seeded art for benchmarks and property tests. */
import { artGlowKind, artHash, type GraffitiArt, type Piece, parsePiece } from 'aphelion-graffiti';
import { CANVAS_ALPHABET, type CompactSprite } from 'aphelion-graffiti/canvas';

/** A whole number from 0 to `below - 1`. */
export type Random = (below: number) => number;

export function seeded(seed: number): Random {
  let state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  return (below) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return Math.floor(((state >>> 0) / 2 ** 32) * below);
  };
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

const KINDS = {
  /** Brush strokes in a couple of dozen colours, some translucent. */
  typical: { layers: 3, colors: 24, translucent: 6, noise: false },
  /** A random opaque colour on every pixel. */
  dense: { layers: 1, colors: 63, translucent: 0, noise: true },
  /** A random translucent colour on every pixel. */
  translucent: { layers: 1, colors: 63, translucent: 63, noise: true },
  /** Four such layers, so that nearly every flattened pixel has a colour of its own. */
  adversarial: { layers: 4, colors: 63, translucent: 63, noise: true },
};

export type Kind = keyof typeof KINDS;

function hex(value: number, digits: number): string {
  return value.toString(16).padStart(digits, '0');
}

function colors(random: Random, count: number, translucent: number): string[] {
  const rgb = new Set<string>();
  while (rgb.size < count) rgb.add(`#${hex(random(1 << 24), 6)}`);
  return [...rgb].map((color, at) => color + hex(at < translucent ? 51 + random(100) : 255, 2));
}

/** A wandering line, as a hand draws. */
export function stroke(random: Random, length: number, width: number): [number, number][] {
  let [x, y] = [random(width), random(32)];
  return times(length, () => {
    x = Math.min(width - 1, Math.max(0, x + random(3) - 1));
    y = Math.min(31, Math.max(0, y + random(3) - 1));
    return [x, y];
  });
}

/** A layer's 1-based palette indices, a character each. */
function layerCodes(random: Random, kind: Kind, width: number): string {
  const { colors, noise } = KINDS[kind];
  const indices = times(width * 32, () => (noise ? 1 + random(colors) : 0));
  for (let drawn = 0; !noise && drawn < width / 4; drawn++) {
    const index = 1 + random(colors);
    for (const [x, y] of stroke(random, 40, width)) indices[y * width + x] = index;
  }
  return indices.map((index) => CANVAS_ALPHABET[index]).join('');
}

export function samplePiece(random: Random, kind: Kind, width = 32): Piece {
  const layers = times(KINDS[kind].layers, (at) => ({
    name: `Layer ${at + 1}`,
    glow: random(2),
    grid: `f${layerCodes(random, kind, width)}`,
  }));
  const palette = colors(random, KINDS[kind].colors, KINDS[kind].translucent);
  const piece = { name: kind, description: '', width, palette, layers };
  return parsePiece(JSON.stringify({ format: 'aphelion-graffiti', version: 1, ...piece }));
}

/** An editor's update with one view, as `JSON.parse` leaves it. */
export function sampleSprite(random: Random, kind: Kind, width = 32): CompactSprite {
  const palette = ['#00000000', ...colors(random, KINDS[kind].colors, KINDS[kind].translucent)];
  const canvas = { palette, digits: 1, views: { 2: layerCodes(random, kind, width) } };
  return JSON.parse(JSON.stringify({ width, height: 32, dirs: 1, backdrop: '', canvas }));
}

/** A map file of `count` placements that take turns with `arts`, `depth` to a tile. */
export function mapText(arts: GraffitiArt[], count: number, depth: number): string {
  const hashes = arts.map(artHash);
  const placements = times(count, (number) => {
    const [tile, ckey] = [Math.floor(number / depth), `painter${number % Math.ceil(count / 16)}`];
    const [x, y, at] = [1 + (tile % 200), 1 + Math.floor(tile / 200), `${1793000000 + number}`];
    const area = `/area/station/hallway/primary/deck${tile % 40}`;
    const anchor = { kind: 'station', x, y, z: 1, area, surface: 'wall' };
    const [art, pid] = [hashes[number % arts.length], `${ckey}-${at}-1000`];
    return { anchor, art, ckey, who: `Zoë O&#39;Neil ${ckey.slice(7)}`, at, pid, half: 0, miss: 0 };
  });
  return JSON.stringify({
    version: 2,
    art: Object.fromEntries(arts.map((art, at) => [hashes[at], { ...art, k: artGlowKind(art) }])),
    placements,
    seen: Object.fromEntries(placements.map(({ ckey, at }) => [ckey, at])),
  });
}
