/** Checks what the DM self-test expects, so that the self-test can fail only where BYOND differs. */
import { expect, test } from 'bun:test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { output, ROOT } from '../../scripts/shell.js';
import { replies } from '../support/loader.js';
import { scratch } from '../support/scratch.mjs';
import { pinned } from '../support/vectors.js';

const code = readFileSync(join(ROOT, 'dmsrc/glue/core/self_test.dm'), 'utf8');
const inCode = (pattern) => code.match(pattern).slice(1);
const call = (...words) => JSON.parse(replies([words])[0]);

test("the self-test's piece is the pinned one, and has its hash", () => {
  const [piece] = inCode(/piece = json_decode\(@'(.*)'\)/);
  const [hash] = inCode(/#define GRAFFITI_TEST_HASH "(.*)"/);
  expect(JSON.parse(piece)).toEqual(pinned);
  expect(call('graffiti_flatten', piece).ok.hash).toBe(hash);
});

test("the self-test's icon has the states and the one pixel that it looks for", () => {
  const [color] = inCode(/#define GRAFFITI_TEST_COLOR "(.*)"/);
  const [start, count, rest] = inCode(/"2" = "(\w+)\[repeat_string\((\d+), "(.)"\)\]"/);
  const [states] = inCode(/if\(states != "(.*)"\)/);
  const drawing = { version: 1, palette: [color], dirs: { 2: start + rest.repeat(count) } };
  const path = join(scratch(), 'test.dmi');
  expect(call('graffiti_drawing_icons', JSON.stringify(drawing), path).error).toBeUndefined();

  const reader = [process.env.PYTHON, join(ROOT, 'tests/support/dmi_states.py'), path];
  const view = (dir) => Object.fromEntries(JSON.parse(output([...reader, dir])));
  expect(Object.keys(view('SOUTH')).join(', ')).toBe(states);
  expect(view('SOUTH').paint).toBe(`${color.slice(1)}ff${'00000000'.repeat(1023)}`);
  expect(view('NORTH').paint).toBe('00000000'.repeat(1024));
});
