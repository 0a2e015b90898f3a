/** One piece's life on the practice station, from a blank canvas to an admin's delete. */
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { plainText } from 'aphelion-graffiti';
import {
  block,
  paintOf,
  paintOfArt,
  paintOfLayers,
  paintOver,
  seesPaint,
} from '../support/paint.mjs';
import {
  button,
  canvasPixels,
  eventually,
  pointAt,
  skipTime,
  swatch,
  WAITS,
  WALL,
} from '../support/player.mjs';
import { startStation } from '../support/station.mjs';

const [RED, BLUE, GREEN] = ['#e43b44', '#0099db', '#63c74d'];
const PIECE_NAME = `"Жук" <b>&</b> 'n' 🙂`;
const LAYER_NAME = '<i>Ёж</i> & "🦔"';
const CHARACTER = `Zoë "Я" <u>O'Neil</u> & 🎨`;

const BOTTOM = block(RED, [0, 4], [31, 4]);
/** A row of five about (10, 10), turned upright. */
const TOP = block(BLUE, [10, 8], [10, 12]);
const WHOLE = { ...BOTTOM, ...TOP };
/** Seconds in which the slowed paint job puts up some of its strips, and far from all. */
const FIRST_STRIPS = 4;

const station = await startStation();
after(() => station.close());
let ann = await station.join({ name: CHARACTER, slowdown: 3 });
const bare = await ann.tilePixels(WALL);

const savedPiece = () => station.library('player1').pieces.g1.piece;
const onWall = async (player) => paintOver(bare, await player.tilePixels(WALL), WHOLE);

async function showsLayers(editor, expected) {
  const layer = (id) => canvasPixels(editor.locator(`canvas[data-layer="${id}"]`));
  await eventually(async () => {
    const layers = await Promise.all(['l1', 'l2'].map(layer));
    assert.deepEqual(
      layers.map(({ pixels }) => paintOf(pixels)),
      expected,
    );
  });
}

test('a new player draws on two layers, undoes, turns a selection and saves', async () => {
  const editor = await ann.openStudio();
  await swatch(editor, RED).click();
  await pointAt(
    editor,
    [
      [0, 4],
      [31, 4],
    ],
    { joined: true },
  );
  await button(editor, 'Add layer').click();
  await editor.getByRole('tab', { name: 'Layer 2', selected: true }).waitFor();
  await editor.getByRole('textbox', { name: 'Layer name' }).fill(LAYER_NAME);
  await ann.page.keyboard.press('Enter');
  await swatch(editor, BLUE).click();
  await pointAt(
    editor,
    [
      [8, 10],
      [12, 10],
    ],
    { joined: true },
  );
  const row = block(BLUE, [8, 10], [12, 10]);

  await swatch(editor, GREEN).click();
  await pointAt(editor, [[20, 20]]);
  await showsLayers(editor, [BOTTOM, { ...row, ...block(GREEN, [20, 20]) }]);
  await button(editor, 'Undo').click();
  await showsLayers(editor, [BOTTOM, row]);

  await button(editor, 'Select').click();
  await pointAt(
    editor,
    [
      [8, 8],
      [12, 12],
    ],
    { joined: true },
  );
  await button(editor, 'Turn clockwise').click();
  await button(editor, 'Save').click();
  await showsLayers(editor, [BOTTOM, TOP]);
  await eventually(() => assert.deepEqual(paintOfLayers(savedPiece()), [BOTTOM, TOP]));
});

test('after a reload it is in their library, and takes any name as text', async () => {
  await ann.page.reload();
  const can = await ann.openCan();
  const thumbnail = await canvasPixels(can.getByRole('listitem').getByRole('img'));
  assert.deepEqual(paintOf(thumbnail.pixels), WHOLE);

  await button(can, /^Rename/).click();
  const field = can.getByRole('textbox', { name: 'Name', exact: true });
  await field.fill(PIECE_NAME);
  await skipTime(ann.page, WAITS.libraryWrite);
  await field.press('Enter');
  await eventually(() => assert.equal(plainText(savedPiece().name), PIECE_NAME));
  await can.getByText(PIECE_NAME, { exact: true }).waitFor();
  await button(can, 'Edit').click();
  const editor = ann.window('GraffitiEditor');
  await showsLayers(editor, [BOTTOM, TOP]);
  await editor.getByRole('tab').getByText(LAYER_NAME, { exact: true }).waitFor();
  assert.equal(await editor.getByRole('heading').first().textContent(), 'Graffiti studio');
  await ann.close(editor);
});

test('it goes on in stages, stops as they walk off, and resumes for no more paint', async () => {
  let can = await ann.openCan();
  await button(can, 'Paint').click();
  await can.getByRole('status').getByText(PIECE_NAME).waitFor();
  await button(ann.hands, /charges$/).click();
  await ann.said(`It is set to paint "${PIECE_NAME}".`);

  await ann.sprayArmed(WALL);
  const bar = ann.page.getByRole('progressbar', { name: `${CHARACTER} is working` });
  await bar.waitFor();
  await skipTime(ann.page, FIRST_STRIPS);
  await eventually(async () => assert.notDeepEqual(await onWall(ann), {}));
  await ann.page.keyboard.press('ArrowUp');
  await bar.waitFor({ state: 'detached' });

  const { progress } = await eventually(() => station.library('player1').unfinished.resume);
  assert.ok(progress > 0 && progress < 16, `${progress} of its 16 strips`);
  const isUp = ([place]) => (place in BOTTOM ? parseInt(place, 10) < 4 * progress : progress > 10);
  await seesPaint(ann, WALL, bare, Object.fromEntries(Object.entries(WHOLE).filter(isUp)));

  await ann.sidebar.getByLabel('Paint jobs').selectOption('0.05');
  can = await ann.openCan();
  await button(can.getByRole('region', { name: 'Unfinished' }), 'Resume').click();
  await can.getByRole('status').getByText(PIECE_NAME).waitFor();
  await ann.close(can);
  await skipTime(ann.page, WAITS.paintStart);
  await ann.click('Spray', WALL);
  await eventually(() => assert.ok(!station.library('player1').unfinished));
  await seesPaint(ann, WALL, bare, WHOLE);
  await button(ann.hands, '25 charges').waitFor();
});

test('a second tab is a second player, who sees the piece and its painter', async () => {
  const bob = await station.join();
  assert.equal(await bob.sidebar.getByLabel('Account').inputValue(), 'player2');
  await bob.page.getByRole('main').getByText(CHARACTER, { exact: true }).waitFor();
  await seesPaint(bob, WALL, bare, WHOLE);
  await bob.click('Examine', WALL);
  await bob.said('A piece of graffiti.');
  await bob.page.close();
});

test('it is still there after the server restarts', async () => {
  await station.restart();
  await ann.page.getByRole('dialog', { name: 'Disconnected' }).waitFor();
  await ann.page.close();
  const { placements, art } = station.map();
  assert.deepEqual(
    placements.map(({ anchor, ckey }) => [anchor.x, anchor.y, anchor.surface, ckey]),
    [[WALL.x, WALL.y, 'wall', 'player1']],
  );
  assert.deepEqual(paintOfArt(art[placements[0].art]), WHOLE);
  ann = await station.join();
  await seesPaint(ann, WALL, bare, WHOLE);
});

test('an admin deletes it from the wall and the file, but only on a Yes', async () => {
  const manager = await ann.openManager();
  const row = manager.getByRole('row').filter({ hasText: CHARACTER });
  assert.deepEqual(paintOf((await canvasPixels(row.locator('canvas'))).pixels), WHOLE);
  const confirm = ann.page.getByRole('dialog', { name: 'Confirm' });
  for (const answer of ['No', 'Yes']) {
    assert.deepEqual(await onWall(ann), WHOLE);
    await button(row, 'Delete').click();
    await button(confirm, answer).click();
  }
  await row.waitFor({ state: 'detached' });
  await seesPaint(ann, WALL, bare, {});
  await station.stop();
  assert.deepEqual(station.map().placements, []);
  assert.deepEqual(paintOfLayers(savedPiece()), [BOTTOM, TOP]);
});
