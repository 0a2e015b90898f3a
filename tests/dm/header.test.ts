/** The DM header and the manual's DM, read by SpacemanDMM's parser. Nothing here runs DM. */
import { expect, test } from 'bun:test';
import { version } from '../../package.json';
import { codeBlocks } from '../support/docs.mjs';
import { header, parse } from './header.js';
import { read } from './project.js';

test('the parser would notice a mistake', () => {
  expect(() => parse('/proc/broken()\n\treturn aphelion_graffiti_version() +* )')).toThrow(
    'did not parse',
  );
});

test('the header is of this version', () => {
  expect(header).toContain(`#define APHELION_GRAFFITI_VERSION "${version}"`);
});

test("the manual's DM parses, and uses only macros that exist", () => {
  const code = codeBlocks('docs/adopting-procs.md', 'dm')
    .filter((block) => !block.startsWith('#include'))
    .join('\n');
  const calls = Object.values(parse(code)).flat();
  expect(calls.length).toBeGreaterThan(0);
  expect(calls).toHaveLength(code.match(/\baphelion_graffiti_\w+\(/g).length);
});

test('the header has the protocol of the library and the windows', () => {
  const [, protocol] = read('src/lib.rs').match(/const PROTOCOL: u32 = (\d+);/);
  expect(header).toContain(`#define APHELION_GRAFFITI_PROTOCOL ${protocol}\n`);
});
