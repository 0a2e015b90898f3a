/** The DM header's macros, checked against the native library's exports. Nothing here runs DM. */
import { expect, test } from 'bun:test';
import { join } from 'node:path';
import { macros, uses } from '../dm/header.js';
import { exportedNames, replies } from '../support/loader.js';
import { ROOT, scratch } from '../support/scratch.mjs';
import { oneColorArt, pinned } from '../support/vectors.js';

test('the macros call every export, and nothing else', () => {
  expect(
    [
      ...new Set(
        Object.values(uses)
          .flat()
          .map(([name]) => name),
      ),
    ].sort(),
  ).toEqual(exportedNames());
});

test.each(macros)('$name passes what its export takes', ({ name, parameters }) => {
  const art = { ...oneColorArt('#ff0000'), w: 64 };
  for (const key of ['grid', 'glow']) art[key] += art[key].slice(2);
  const [piece, path] = [JSON.stringify(pinned), join(ROOT, 'www/example.json')];
  const samples = {
    source: piece,
    piece,
    // Beside a drawing, the path names the file to write.
    path: parameters.includes('drawing') ? join(scratch(), 'drawing.dmi') : path,
    drawing: JSON.stringify({
      version: 1,
      palette: ['#aa5500'],
      dirs: { 2: `f${'1'.repeat(1024)}` },
    }),
    art: JSON.stringify(art),
    arts: JSON.stringify([art]),
    pal: art.pal,
    typed: '#ff0000',
    mask: '21',
    spraying: '1',
    columns: '4',
    limit: '9',
    width: '4',
    height: '2',
    config: JSON.stringify({ data: scratch(), map: { name: 'Test', custom: 0, levels: [2] } }),
    event: JSON.stringify({ type: 'round_ended', round: 'earlier', time: '10' }),
    now: '10',
    // As text, because JavaScript would put the keys that are digits in order.
    sample: replies([['graffiti_json_sample']])[0].slice('{"ok":'.length, -1),
  };
  const [[exported, count]] = uses[`use${macros.findIndex((macro) => macro.name === name)}`];
  expect(count).toBe(parameters.length);
  const calls = [[exported, ...parameters.map((parameter) => samples[parameter])]];
  // No thread may outlive the library.
  if (exported === 'graffiti_init') calls.push(['graffiti_shutdown']);
  const [reply] = replies(calls);
  const needsServer = ['graffiti_handle', 'graffiti_poll', 'graffiti_shutdown'].includes(exported);
  expect(reply).toMatch(needsServer ? /^\{"(ok":|error":\{"code":"not_running")/ : /^\{"ok":/);
});
