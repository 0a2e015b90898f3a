/** The worked cases, and what both the package's tests and the library's need to run them. */
export { default as vectors } from '../data/codec.json';
export { default as pinned } from '../data/pinned-piece.json';

export const PINNED_HASH = 'dfb8008c48fd821254c6be4f72e292bc';

/** An art of one colour, painted and glowing where the rules say, for pixels 1 to 1,024. */
export function oneColorArt(color, paints = (_) => true, glows = (_) => false) {
  const grid = (rule) =>
    `g1${Array.from({ length: 1024 }, (_, at) => `1${+rule(at + 1)}`).join('')}`;
  return { w: 32, pal: color.padEnd(9, 'f'), grid: grid(paints), glow: grid(glows) };
}

const odd = (at) => at % 2 === 1;

export const FINGERPRINT_ARTS = [
  oneColorArt(
    '#c0392bff',
    (at) => at % 3 !== 0,
    (at) => at % 5 === 0,
  ),
  oneColorArt('#2e86c180', odd, odd),
];

export function fingerprint(hash) {
  return new Bun.CryptoHasher('md5').update(`204|${hash}`).digest('hex');
}
