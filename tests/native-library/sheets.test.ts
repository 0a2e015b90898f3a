/** The command's sheets, read back by SpacemanDMM's DMI reader. Nothing here runs BYOND. */
import { afterAll, expect, test } from 'bun:test';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { artGlowKind, artHash, artToRgba, flatten, mergeArts } from 'aphelion-graffiti';
import { decodeFlat } from 'aphelion-graffiti/graffitiCodec';
import { mapText, samplePiece, seeded, times } from '../../benches/samples.js';
import { GRAFFITI } from '../../scripts/build-station.js';
import { output, ROOT } from '../../scripts/shell.js';

const scratch = mkdtempSync(join(tmpdir(), 'graffiti-sheets-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const [INDEXED, RGBA] = [3, 6];
const hex = (bytes) => Buffer.from(bytes).toString('hex');

/** The states that a stack's art should have, as [name, pixels]. */
function expectedStates(art) {
  const rgba = artToRgba(art, 'placed');
  const glow = decodeFlat(art.glow, 1, 1024);
  const mask = times(1024, (at) => (glow[at] ? [255, 255, 255, rgba[at * 4 + 3]] : [0, 0, 0, 0]));
  const states = [
    [artHash(art), hex(rgba)],
    [`${artHash(art)}_g`, hex(mask.flat())],
  ];
  return states.slice(0, artGlowKind(art) === 2 ? 2 : 1);
}

test.each([
  ['typical', 1, 3, INDEXED],
  ['typical', 2, 15, RGBA],
])('%s art, %d deep on %d tiles, has the right pixels', (kind, depth, tiles, colorType) => {
  const random = seeded(1);
  const stacks = times(tiles, () => times(depth, () => flatten(samplePiece(random, kind))));
  const [map, out] = [join(scratch, `${depth}.json`), join(scratch, `${depth}`)];
  writeFileSync(map, mapText(stacks.flat(), tiles * depth, depth));
  const command = [GRAFFITI, 'sheets', map, '--out', out];
  expect(output(command)).toContain('1 written');

  const sheet = join(out, readdirSync(out)[0]);
  const bytes = readFileSync(sheet);
  expect(bytes[25]).toBe(colorType);
  expect(bytes.indexOf('zTXt')).toBeWithin(0, bytes.indexOf('IDAT'));
  const reader = [process.env.PYTHON, join(ROOT, 'tests/support/dmi_states.py'), sheet];
  const expected = [['', '00'.repeat(4096)], ...stacks.map(mergeArts).flatMap(expectedStates)];
  expect(expected.length).toBeGreaterThan(1 + tiles);
  expect(JSON.parse(output(reader))).toEqual(expected);
});
