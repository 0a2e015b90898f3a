/** No stroke is lost to a slow link and the game's act limits. */
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { paintOfLayers } from '../support/paint.mjs';
import { button, eventually, pointAt, swatch, WALL } from '../support/player.mjs';
import { startStation } from '../support/station.mjs';

const COLORS = ['#e43b44', '#feae34', '#63c74d', '#0099db', '#b55088', '#ffffff', '#3e2731'];
const DOTS = 400;

const station = await startStation();
after(() => station.close());

/** Gives the colour of each dot by its `x,y`. */
async function dotQuickly(editor, devtools, dots, colors, dotsAColor) {
  const canvas = await editor.getByRole('application', { name: 'Canvas' }).boundingBox();
  const swatches = await Promise.all(colors.map((color) => swatch(editor, color).boundingBox()));
  const [expected, events] = [{}, []];
  // Playwright's own clicks wait on one another, and a busy machine would slow them to the limit.
  const click = ({ x, y, width, height }, across, down) => {
    const mouse = { x: x + across * width, y: y + down * height, button: 'left', clickCount: 1 };
    for (const type of ['mousePressed', 'mouseReleased'])
      events.push(devtools.send('Input.dispatchMouseEvent', { type, ...mouse }));
  };
  for (let dot = 0; dot < dots; dot++) {
    const color = Math.floor(dot / dotsAColor) % colors.length;
    if (dot % dotsAColor === 0) click(swatches[color], 0.5, 0.5);
    // 37 shares no factor with 1,024, so no pixel comes twice.
    const [x, y] = [(37 * dot) % 32, ((37 * dot) % 1024) >> 5];
    click(canvas, (x + 0.5) / 32, (y + 0.5) / 32);
    expected[[x, y]] = colors[color];
  }
  await Promise.all(events);
  return expected;
}

for (const [account, patches] of [
  ['ours', true],
  ['plain', false],
]) {
  test(`${DOTS} quick dots reach the saved piece, with patches ${patches ? 'on' : 'off'}`, async () => {
    const player = await station.join({ account, patches, latency: 300, merge: true });
    const sent = [];
    const devtools = await player.page.context().newCDPSession(player.page);
    devtools.on('Network.webSocketFrameSent', ({ response }) =>
      sent.push(JSON.parse(response.payloadData).type),
    );
    await devtools.send('Network.enable');

    const editor = await player.openStudio();
    const expected = await dotQuickly(editor, devtools, DOTS, COLORS, 4);
    await button(editor, 'Save').click();

    const { piece } = await eventually(() => station.library(account).pieces.g1, 120_000);
    assert.equal(Object.keys(expected).length, DOTS);
    assert.deepEqual(paintOfLayers(piece), [expected]);
    assert.doesNotMatch(await player.chat.textContent(), /dropped/);
    assert.equal(sent.includes('act/edits'), patches, [...new Set(sent)].join());
    await player.page.close();
  });
}

test('closing straight after a flurry on a wall loses nothing, with patches off', async () => {
  const player = await station.join({ account: 'hasty', patches: false, latency: 300 });
  const editor = await player.openFreehand(WALL);
  const devtools = await player.page.context().newCDPSession(player.page);
  // On a wall each colour takes an act of its own, and these are twice what may go in a second.
  const colors = await editor
    .getByRole('group', { name: 'Default colours' })
    .getByRole('button')
    .evaluateAll((all) => all.slice(1, 21).map((one) => one.ariaLabel));
  const expected = await dotQuickly(editor, devtools, 60, colors, 1);
  await player.close(editor);
  const { piece } = await eventually(() => {
    const { unfinished } = station.library('hasty');
    assert.ok(unfinished);
    return unfinished;
  });
  assert.deepEqual(paintOfLayers(piece), [expected]);
  assert.doesNotMatch(await player.chat.textContent(), /dropped/);
});

test('a stroke still under way as they walk off is kept in the Unfinished slot', async () => {
  const player = await station.join({ account: 'walker', latency: 300 });
  const editor = await player.openFreehand(WALL);
  await pointAt(editor, [[0, 0]]);
  await editor.locator('[data-waiting="0"]').waitFor();
  await swatch(editor, COLORS[0]).click();
  await editor.getByRole('application', { name: 'Canvas' }).hover({ position: { x: 1, y: 1 } });
  await player.page.mouse.down();
  // Made-up events, as real ones would take the focus from the canvas and so finish the stroke.
  await eventually(async () => {
    for (const type of ['pointerdown', 'keydown', 'keyup'])
      await player.page.locator('body').dispatchEvent(type, { key: 'ArrowUp', code: 'ArrowUp' });
    await editor.waitFor({ state: 'detached', timeout: 1000 });
  });
  await eventually(() => {
    const { piece } = station.library('walker').unfinished;
    assert.deepEqual(paintOfLayers(piece), [{ '0,0': COLORS[0] }]);
  });
});
