/** The rest of what a player can do on the station, on a laptop's screen and a new data folder. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { block, paintOfLayers, seesPaint } from '../support/paint.mjs';
import {
  button,
  eventually,
  FLOOR,
  POSTER,
  pointAt,
  skipTime,
  swatch,
  WAITS,
  WINDOW,
} from '../support/player.mjs';
import { startStation } from '../support/station.mjs';

const PINK = '#ff10f0';
const LAPTOP = { viewport: { width: 1366, height: 650 } };
const STROKE = block(PINK, [10, 10], [20, 10]);

const station = await startStation({ examples: true });
after(() => station.close());
const player = await station.join({ context: LAPTOP });
const { page } = player;
const dialog = (name) => page.getByRole('dialog', { name, exact: true });

/** Sprays the stroke freehand as a new account, which has no cooldown to wait for. */
async function tag(account, tile) {
  const painter = await station.join({ account, context: LAPTOP });
  const editor = await painter.openFreehand(tile);
  await swatch(editor, PINK).click();
  await pointAt(
    editor,
    [
      [10, 10],
      [20, 10],
    ],
    { joined: true },
  );
  await editor.locator('[data-waiting="0"]').waitFor();
  await skipTime(page, WAITS.freehandRedraw);
  return { painter, editor };
}

test('with the lights off, only glowing paint stays bright', async () => {
  const [jelly, honk] = [
    { x: 8, y: 9 },
    { x: 11, y: 9 },
  ];
  const bright = async (tile) =>
    (await player.tilePixels(tile)).filter(([r, g, b, a]) => a > 200 && Math.max(r, g, b) > 200)
      .length;
  await eventually(async () => assert.ok((await bright(honk)) > 300));
  await button(player.sidebar, 'Lights off').click();
  await eventually(async () => assert.equal(await bright(honk), 0));
  assert.ok((await bright(jelly)) > 150);
  await button(player.sidebar, 'Lights on').click();
  await eventually(async () => assert.ok((await bright(honk)) > 300));
});

test('freehand shows as it is drawn; a new round keeps all but a poster’s and what was washed', async () => {
  const tiles = { pane: WINDOW, floor: FLOOR, poster: POSTER };
  const bare = {};
  for (const [name, tile] of Object.entries(tiles)) {
    bare[name] = await player.tilePixels(tile);
    const { painter } = await tag(name, tile);
    await seesPaint(player, tile, bare[name], STROKE);
    await painter.page.close();
  }
  await player.click('Wash', FLOOR);
  await seesPaint(player, FLOOR, bare.floor, {});

  await button(player.sidebar, 'New round').click();
  await player.said('Round 2');
  await seesPaint(player, POSTER, bare.poster, {});
  await seesPaint(player, WINDOW, bare.pane, STROKE);
  await seesPaint(player, FLOOR, bare.floor, {});
  const owners = new Set(station.map().placements.map(({ ckey }) => ckey));
  assert.deepEqual(owners, new Set(['example', 'pane']));
});

test('a poster keeps its paint while it is rolled up, and plain washing takes that off', async () => {
  const bare = await player.tilePixels(POSTER);
  const { painter, editor } = await tag('roller', POSTER);
  await seesPaint(player, POSTER, bare, STROKE);
  await painter.close(editor);
  await player.said(`roller/(roller) painted graffiti at practice (${POSTER.x},${POSTER.y},1).`);
  await painter.page.close();
  for (let rolls = 0; rolls < 2; rolls++) {
    await player.click('Roll', POSTER);
    await eventually(async () => {
      const wall = await player.tilePixels(POSTER);
      assert.notDeepEqual(wall[3 * 32 + 6], bare[3 * 32 + 6], "the poster's corner is gone");
      assert.ok(wall[10 * 32 + 15][0] < 200, 'and so is the pink');
    });
    await player.click('Roll', POSTER);
    await seesPaint(player, POSTER, bare, STROKE);
  }
  await player.click('Wash', POSTER);
  await seesPaint(player, POSTER, bare, {});
});

test('a piece downloads as its file and uploads again, and a huge file is refused', async () => {
  const can = await player.openCan();
  const cats = can.getByRole('listitem', { name: 'Space cat' });
  const download = page.waitForEvent('download');
  await button(cats, 'Export').click();
  const buffer = readFileSync(await (await download).path());
  assert.deepEqual(buffer, readFileSync(new URL('../../www/examples/cat.json', import.meta.url)));

  async function upload(buffer) {
    await skipTime(page, WAITS.libraryWrite);
    await button(can, 'Import').click();
    await dialog('Import a file').waitFor();
    await page
      .getByLabel('File', { exact: true })
      .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });
  }
  await upload(buffer);
  await cats.nth(1).waitFor();
  await upload(Buffer.alloc(1 << 20, ' '));
  await player.said(/over 32768 bytes/);
  await player.close(can);
});

test('a refusal floats up as a balloon', async () => {
  const can = await player.openCan();
  await button(can.getByRole('listitem', { name: 'HONK' }), 'Paint').click();
  await Promise.all([
    page.getByRole('alert').getByText('too wide!').waitFor(),
    player.sprayArmed(POSTER),
  ]);
});

test('the colour dialog adds a swatch, and Ctrl+C keeps the open drawing', async () => {
  const editor = await player.openStudio();
  await button(editor, 'Add custom colour').click();
  await dialog('Choose a colour').getByLabel('Colour').fill('#123456');
  await button(dialog('Choose a colour'), 'OK').click();
  await button(editor.getByRole('group', { name: 'Custom colours' }), '#123456').click();
  await pointAt(editor, [
    [0, 0],
    [31, 31],
  ]);
  await editor.locator('[data-waiting="0"]').waitFor();
  const save = await button(editor, 'Save').boundingBox();
  assert.ok(save.y + save.height <= LAPTOP.viewport.height, 'Save is on the screen');

  await station.stop('SIGINT');
  const corners = { ...block('#123456', [0, 0]), ...block('#123456', [31, 31]) };
  assert.deepEqual(paintOfLayers(station.library('player1').unfinished.piece), [corners]);
});
