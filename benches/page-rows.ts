/** The rows that docs/speed.md shows, by section. The benchmark marks each with a star. */
export const PAGE_ROWS: Record<string, string[]> = {
  round: [
    '100 painters, patches: work a second',
    "100 painters, patches: the longest wait between a wall's updates",
    '100 painters, patches: the largest update',
    '100 painters, patches: a call, 99th percentile',
    '100 painters, patches: the worst call',
    '1000 painters, views: work a second',
    '1000 painters, views: the worst call',
    'a composite with its icon file, typical',
    'the worst call loading a full map',
    'the worst call listing 50 adversarial pieces',
  ],
  persistence: [
    'a full map of dense pieces, 1 a tile, to sheets, cold',
    'a full map of dense pieces, 1 a tile, to sheets, warm',
    'save a library of 50, typical',
    'memory at the caps, 1 a tile',
  ],
  start: ["the drop-ins' wasm, gzipped", 'both wasm modules, gzipped', 'import the typed API'],
  chromium: [
    'artToPixels, dense',
    'fitsMiddleHalf',
    '50 thumbnails onto canvases, typical',
    'an editor update to pixels, typical, views',
  ],
};
