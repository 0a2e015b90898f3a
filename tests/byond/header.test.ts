/** The DM header and the manual's DM, read by SpacemanDMM's parser. Nothing here runs DM. */
import { expect, test } from 'bun:test';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { version } from '../../package.json';
import { TARGET_DIR } from '../../scripts/library.js';
import { ROOT } from '../../scripts/shell.js';
import { codeBlocks } from '../support/docs.mjs';
import { exportedNames, replies } from '../support/host.js';
import { scratch } from '../support/scratch.mjs';
import { oneColorArt, pinned } from '../support/vectors.js';

const header = readFileSync(join(ROOT, 'dist/byond/aphelion_graffiti.dm'), 'utf8');
const macros = [...header.matchAll(/^#define (aphelion_\w+)\((.*?)\) /gm)].map(
  ([, name, list]) => ({
    name,
    parameters: list === '...' ? [] : list.split(', '),
  }),
);

/** Each proc's `call_ext` calls, as [export, argument count]. */
function parse(code) {
  const project = join(TARGET_DIR, 'header-test.dme');
  writeFileSync(project, `${header}\n${code}\n`);
  const { success, stdout, stderr } = Bun.spawnSync([
    process.env.PYTHON,
    join(ROOT, 'tests/support/dm_calls.py'),
    project,
  ]);
  if (!success || stderr.length > 0) throw new Error(`DM did not parse: ${stderr}`);
  return JSON.parse(stdout);
}

const uses = parse(
  macros
    .map(
      ({ name, parameters }, at) =>
        `/proc/use${at}(${parameters})\n\treturn ${name}(${parameters})`,
    )
    .join('\n'),
);

test('the parser would notice a mistake', () => {
  expect(() => parse('/proc/broken()\n\treturn aphelion_graffiti_version() +* )')).toThrow(
    'did not parse',
  );
});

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
    // With a drawing, it is the file to write.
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

test('the header is of this version', () => {
  expect(header).toContain(`#define APHELION_GRAFFITI_VERSION "${version}"`);
});

test("the manual's DM parses, and uses only macros that exist", () => {
  const code = codeBlocks('docs/adopting.md', 'dm')
    .filter((block) => !block.startsWith('#include'))
    .join('\n');
  const calls = Object.values(parse(code)).flat();
  expect(calls.length).toBeGreaterThan(0);
  expect(calls).toHaveLength(code.match(/\baphelion_graffiti_\w+\(/g).length);
});

test("the procs that the bodies' manual asks for parse", () => {
  const code = codeBlocks('docs/adopting-bodies.md', 'dm').join('\n');
  expect(Object.keys(parse(code))).toHaveLength(code.match(/^\/proc\//gm).length);
});
