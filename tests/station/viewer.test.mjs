/** The piece viewer, a page of the practice station. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { ROOT } from '../support/scratch.mjs';
import { startStation } from '../support/station.mjs';

const PINNED = readFileSync(join(ROOT, 'tests/data/pinned-piece.json'), 'utf8');

const station = await startStation();
after(() => station.close());
const { page, sidebar } = await station.join();
const link = await sidebar.getByRole('link', { name: 'Piece viewer' }).getAttribute('href');
await page.goto(new URL(link, station.url).href);

async function drop(bytes) {
  const dataTransfer = await page.evaluateHandle(
    (list) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(list)], 'dropped.json'));
      return transfer;
    },
    [...bytes],
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

function pixel(selector, y) {
  return page.$eval(
    selector,
    (canvas, row) => [...canvas.getContext('2d').getImageData(0, row, 1, 1).data],
    y,
  );
}

test('it opens with the example', async () => {
  assert.equal(await page.textContent('h1'), 'Far side');
  assert.deepEqual(await page.locator('#layers figcaption').allTextContents(), [
    'Night',
    'Planet',
    'Shadow',
    'Lights (glows)',
  ]);
});

test('a dropped UTF-16 file shows its name as text, its hash, art, glow and layers', async () => {
  await drop(Buffer.from(`\ufeff${PINNED.replace('Pinned', '<i>Жук</i> & 🙂')}`, 'utf16le'));
  await page.getByText('dfb8008c48fd821254c6be4f72e292bc').waitFor();
  assert.equal(await page.textContent('h1'), '<i>Жук</i> & 🙂');
  assert.deepEqual(await pixel('#shown', 0), [255, 0, 0, 255]);
  assert.deepEqual(await pixel('#placed', 0), [255, 0, 0, 204]);
  assert.deepEqual([(await pixel('#glow', 0))[3], (await pixel('#glow', 8))[3]], [0, 204]);
  assert.deepEqual(await pixel('#layers figure:nth-child(2) canvas', 8), [0, 255, 0, 160]);
});

test('a bad file gets its cause and leaves the piece on show', async () => {
  for (const [buffer, cause] of [
    [Buffer.from(PINNED.replace('32', '48')), 'must be the number 32 or 64'],
    [Buffer.from(PINNED.replace('Pinned', 'Zoë'), 'latin1'), 'save it as UTF-8'],
    [Buffer.alloc(40_000), 'over 32768 bytes'],
  ]) {
    await page.setInputFiles('#file', { name: 'bad.json', mimeType: 'application/json', buffer });
    await page.getByRole('alert').getByText(cause).waitFor();
  }
  assert.equal(await page.textContent('#hash'), 'dfb8008c48fd821254c6be4f72e292bc');
  assert.deepEqual(station.errors, []);
});
