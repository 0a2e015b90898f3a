/** The graffiti editor in Chromium, against the native server: pointers, names and pictures. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { artToRgba, fitPicture, flatten } from 'aphelion-graffiti';
import { button, canvasPixels, eventually, POSTER } from '../support/player.mjs';
import { png } from '../support/png.mjs';
import { startStation } from '../support/station.mjs';

const station = await startStation();
after(() => station.close());

const RED = [0xe4, 0x3b, 0x44, 255];
let accounts = 0;

/** Opens a new player's studio, or a freehand session on `tile`, with red on the brush. */
async function open(t, { tile, ...context } = {}) {
  const account = `artist${++accounts}`;
  const player = await station.join({ account, context });
  const { page } = player;
  t.after(() => page.close());
  const frame = await (tile ? player.openFreehand(tile) : player.openStudio());
  const canvas = frame.getByRole('application', { name: 'Canvas' });
  await button(frame, '#e43b44').click();
  const box = await canvas.boundingBox();
  return {
    page,
    frame,
    canvas,
    box,
    press: (name) => button(frame, name).click(),
    at: (x, y) => ({
      x: box.x + ((x + 0.5) * box.width) / 32,
      y: box.y + ((y + 0.5) * box.height) / 32,
    }),
    shows: (expected, picture = canvas.locator('[data-layer=l1]')) =>
      eventually(async () =>
        assert.deepEqual(painted((await canvasPixels(picture)).pixels), expected),
      ),
    /** Saves, and gives the piece from the library's file. */
    async save() {
      await button(frame, 'Save').click();
      return eventually(() => station.library(account).pieces.g1.piece);
    },
  };
}

/** The painted pixels of a one-tile picture, by `x,y`. */
function painted(pixels) {
  const entries = pixels.map((pixel, at) => [`${at % 32},${at >> 5}`, pixel]);
  return Object.fromEntries(entries.filter(([, pixel]) => pixel[3] > 0));
}

function paintOf(piece) {
  const rgba = artToRgba(flatten(piece));
  return painted(Array.from({ length: 1024 }, (_, at) => [...rgba.subarray(4 * at, 4 * at + 4)]));
}

const red = (...points) => Object.fromEntries(points.map((point) => [point, RED]));

for (const scale of [1, 1.25, 1.5, 1.75]) {
  test(`the corner pixels can be hit, to their outer edges, at scale ${scale}`, async (t) => {
    const { page, box, shows, save } = await open(t, { deviceScaleFactor: scale });
    for (const x of [box.x + 1, box.x + box.width - 1]) {
      for (const y of [box.y + 1, box.y + box.height - 1]) await page.mouse.click(x, y);
    }
    const corners = red('0,0', '31,0', '0,31', '31,31');
    await shows(corners);
    assert.deepEqual(paintOf(await save()), corners);
    const zoom = (box.width * scale) / 32;
    assert.ok(Math.abs(zoom - Math.round(zoom)) < 0.01, `a pixel is ${zoom} of the screen's`);
  });
}

test('a pen and a finger paint, and a cancelled touch leaves nothing behind', async (t) => {
  const { page, at, shows, save } = await open(t, { hasTouch: true });
  const input = await page.context().newCDPSession(page);
  const pen = { pointerType: 'pen', button: 'left', clickCount: 1, ...at(1, 1) };
  await input.send('Input.dispatchMouseEvent', { type: 'mousePressed', force: 0.5, ...pen });
  await input.send('Input.dispatchMouseEvent', { type: 'mouseReleased', ...pen });
  await shows(red('1,1'));

  const touch = (type, ...touchPoints) =>
    input.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', at(5, 5));
  await touch('touchMove', at(7, 5));
  await shows(red('1,1', '5,5', '6,5', '7,5'));
  await touch('touchCancel');
  await shows(red('1,1'));

  await page.mouse.move(at(20, 20).x, at(20, 20).y);
  await page.touchscreen.tap(at(9, 9).x, at(9, 9).y);
  await shows(red('1,1', '9,9'));
  assert.deepEqual(paintOf(await save()), red('1,1', '9,9'));
});

test('layer names come back from the server as they were typed', async (t) => {
  const { page, frame, at, press, save } = await open(t);
  const names = [`"It's" & more`, '<img src=x>', 'Ёжик в тумане', '🦔 ✨'];
  const field = frame.getByRole('textbox', { name: 'Layer name' });
  for (const name of names) {
    if (name !== names[0]) await press('Add layer');
    await field.fill(name);
    await field.press('Enter');
  }
  await page.mouse.click(at(0, 0).x, at(0, 0).y);
  const { layers } = await save();
  assert.equal(layers[1].name, '&lt;img src=x&gt;');
  await frame.locator('[data-waiting="0"]').waitFor();
  const tabs = frame.getByRole('tablist', { name: 'Layers' });
  assert.deepEqual(await tabs.getByRole('tab').allTextContents(), names);
  assert.equal(await tabs.locator('img').count(), 0);
});

const shade = (x, y) => (x > y ? [0, 0, 0, 0] : [x * 8, 200, (y >> 4) * 255, 255]);
const PICTURE = png(32, 32, shade);
const SHADED = painted(Array.from({ length: 1024 }, (_, at) => shade(at % 32, at >> 5)));

async function drop({ page, canvas }, bytes) {
  const dataTransfer = await page.evaluateHandle(
    (list) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(list)], 'picture.png'));
      return transfer;
    },
    [...bytes],
  );
  await canvas.dispatchEvent('drop', { dataTransfer });
}

const WAYS_IN = {
  dropped: (editor) => drop(editor, PICTURE),
  async pasted({ page }) {
    await page.evaluate(
      (list) => {
        const picture = new Blob([Uint8Array.from(list)], { type: 'image/png' });
        return navigator.clipboard.write([new ClipboardItem({ 'image/png': picture })]);
      },
      [...PICTURE],
    );
    await page.keyboard.press('Control+v');
  },
  async chosen({ page, press }) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press('Import PNG')]);
    await chooser.setFiles({ name: 'picture.png', mimeType: 'image/png', buffer: PICTURE });
  },
};

for (const [way, bringIn] of Object.entries(WAYS_IN)) {
  test(`a ${way} PNG is previewed, and lands as one undo step`, async (t) => {
    const editor = await open(t, { permissions: ['clipboard-write'] });
    const { page, frame, shows, press, save } = editor;
    await bringIn(editor);
    await shows(SHADED);
    await shows({}, frame.getByRole('img', { name: 'Preview' }));
    await page.keyboard.press('Enter');
    assert.deepEqual(paintOf(await save()), SHADED);
    await press('Undo');
    await shows({});
    await frame.locator('[data-waiting="0"]').waitFor();
    assert.equal(await button(frame, 'Undo').getAttribute('aria-disabled'), 'true');
  });
}

test('a file that is no PNG is refused, and an export is the picture', async (t) => {
  const editor = await open(t);
  const { page, frame, shows, press } = editor;
  await drop(editor, Buffer.from('GIF89a'));
  await frame.getByRole('status').getByText(/PNG/).waitFor();
  await drop(editor, PICTURE);
  await shows(SHADED);
  const [download] = await Promise.all([page.waitForEvent('download'), press('Export PNG')]);
  const copy = await page.evaluateHandle(
    async (list) => {
      return createImageBitmap(new Blob([Uint8Array.from(list)]));
    },
    [...readFileSync(await download.path())],
  );
  await shows(SHADED, copy);
});

test('an export keeps the exact colours of translucent paint', async (t) => {
  const editor = await open(t);
  const faint = png(32, 32, (x) => [x + 100, 7 * x, 255 - x, 65 + 5 * (x % 8)]);
  await drop(editor, faint);
  await editor.frame
    .getByRole('status')
    .getByText(/kept exactly/)
    .waitFor();
  const [download] = await Promise.all([
    editor.page.waitForEvent('download'),
    editor.press('Export PNG'),
  ]);
  const paint = (file) => fitPicture(file, { width: 32 }).clip;
  assert.deepEqual(paint(readFileSync(await download.path())), paint(faint));
});

test('with the lights off, only glowing paint that is not covered keeps its colour', async (t) => {
  const { page, frame, at, press, shows } = await open(t);
  const dot = (x) => page.mouse.click(at(x, 0).x, at(x, 0).y);
  await press('Glow');
  await dot(0);
  await dot(1);
  await press('Add layer');
  await press('#ffffff');
  await dot(1);
  await press('Lights off');
  const { pixels } = await canvasPixels(frame.getByRole('img', { name: 'Preview' }));
  assert.deepEqual(pixels[0], RED);
  assert.ok(Math.abs(pixels[1][0] - 25.5) < 1, `unlit white is ${pixels[1]}`);
  await press('Lights off');
  await shows(
    { '0,0': RED, '1,0': [255, 255, 255, 255] },
    frame.getByRole('img', { name: 'Preview' }),
  );
});

test('a poster shows beneath the canvas, and only its own pixels take paint', async (t) => {
  const { page, canvas, at, press, shows } = await open(t, { tile: POSTER });
  const poster = Object.keys(
    painted((await canvasPixels(canvas.locator('[data-layer=beneath]'))).pixels),
  );
  assert.ok(poster.length > 100 && poster.length < 1024);
  await press('Rectangle');
  await press('Filled');
  await page.mouse.move(at(0, 0).x, at(0, 0).y);
  await page.mouse.down();
  await page.mouse.move(at(31, 31).x, at(31, 31).y);
  await page.mouse.up();
  await shows(red(...poster));
});

test("on the station, as in the game, an editor's shortcuts stay in it and other keys walk", async (t) => {
  const { page, canvas } = await open(t);
  const walker = page.locator(`.View__player[data-account=artist${accounts}]`);
  const place = async () => (await walker.getAttribute('data-tile')).split(' ').map(Number);
  const [x, y] = await place();
  await canvas.focus();
  // Passed on, Ctrl+S would be a step south, and Ctrl+C would open the can.
  for (const keys of ['Control+s', 'Control+c', 'd']) await page.keyboard.press(keys);
  await eventually(async () => assert.deepEqual(await place(), [x + 1, y]));
  assert.equal(await page.locator('.Frame[data-interface=Crayon]').count(), 0);
});
