/** Hair, markings and the salon, played in Chromium against the native server. */
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { after, afterEach, test } from 'node:test';
import { block, paintOf } from '../support/paint.mjs';
import { button, canvasPixels, eventually, skipTime, WAITS } from '../support/player.mjs';
import {
  addAppendage,
  answer,
  chooseStyle,
  finishWork,
  mixColor,
  offerWork,
  openSetup,
  pickColor,
  salonPage,
  saveAndClose,
  setOption,
  sidecar,
  startWork,
  storedPaint,
  stroke,
  wornPixels,
} from '../support/salon.mjs';
import { ROOT, run } from '../support/scratch.mjs';
import { GRAFFITI, startStation } from '../support/station.mjs';

const [PINK, CYAN] = ['#ff10f0', '#10f0ff'];

const station = await startStation();
after(() => station.close());

const pages = [];
const leaveAll = () => Promise.all(pages.splice(0).map((page) => page.close()));
afterEach(leaveAll);

async function join(account, settings) {
  const player = await station.join({ account, ...settings });
  pages.push(player.page);
  return player;
}

const tab = (within, name) => within.getByRole('tab', { name });
const picture = (within, name) => within.getByRole('img', { name, exact: true });
const saved = (account) => eventually(() => sidecar(station, account).character1);

/** The pixels in the two colours that these tests paint with. */
function ours(paint) {
  return Object.fromEntries(Object.entries(paint).filter(([, it]) => it === PINK || it === CYAN));
}

/** Waits until a canvas or image, one tile wide, has exactly this paint. */
function shows(element, expected, height = 32) {
  return eventually(async () => {
    const { pixels } = await canvasPixels(element, [0, 0, 32, height]);
    assert.deepEqual(ours(paintOf(pixels)), expected);
  });
}

/** Waits until `player` sees exactly this paint on `account`, who faces south. */
function wears(player, account, expected) {
  return eventually(async () =>
    assert.deepEqual(ours(paintOf(await wornPixels(player, account))), expected),
  );
}

/** Reloads a player's page, and gives a list that gains each picture of a body that it is sent. */
async function watchBodyPictures({ page }) {
  const pictures = [];
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => {
      if (payload.includes('"type":"appearance"')) pictures.push(JSON.parse(payload).pictures);
    }),
  );
  await page.reload();
  return pictures;
}

/** Every colour in a screenshot of the element, so with its filters and clips applied. */
async function colorsOnScreen(element) {
  const file = (await element.screenshot()).toString('base64');
  const image = await element.page().evaluateHandle(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    return createImageBitmap(new Blob([bytes]));
  }, file);
  return new Set(Object.values(paintOf((await canvasPixels(image)).pixels)));
}

async function exported(editor) {
  const download = editor.page().waitForEvent('download');
  await button(editor, 'Export').click();
  return readFileSync(await (await download).path());
}

test('hair with an appendage is saved, outlasts a restart, and goes to another player as a file', async () => {
  const [band, braid] = [block(PINK, [12, 4], [19, 4]), block(CYAN, [24, 7], [24, 14])];
  let ann = await join('ann');
  let editor = await openSetup(ann, 'Hair');
  await chooseStyle(editor, 'Bob');
  await mixColor(editor, PINK);
  await stroke(editor, [12, 4], [19, 4]);
  await addAppendage(editor, 'Braid', 'Down the back');
  await mixColor(editor, CYAN);
  await stroke(editor, [24, 7], [24, 14]);
  await editor.getByRole('checkbox', { name: 'Emissive' }).click();
  await shows(picture(editor, 'Preview'), { ...band, ...braid });
  await button(editor.getByRole('group', { name: 'Try on' }), 'Fedora').click();
  await shows(picture(editor, 'Preview'), braid);
  await button(editor.getByRole('group', { name: 'Try on' }), 'Winter hood').click();
  await shows(picture(editor, 'Preview'), {});
  await saveAndClose(editor);

  const { hair } = await saved('ann');
  const { dirs, ...piece } = hair.appendages[1];
  assert.deepEqual(storedPaint(hair, hair), band);
  assert.deepEqual(storedPaint(hair, { dirs }), braid);
  assert.deepEqual(piece, {
    name: 'Braid',
    zone: 64,
    outer: 0,
    emissive: { 2: 1, 1: 0, 4: 0, 8: 0 },
  });
  await wears(ann, 'ann', { ...band, ...braid });

  await leaveAll();
  await station.restart();
  ann = await join('ann');
  const bob = await join('bob');
  await wears(bob, 'ann', { ...band, ...braid });
  await button(bob.sidebar, 'Lights off').click();
  await wears(bob, 'ann', braid);
  await button(bob.sidebar, 'Lights on').click();

  editor = await openSetup(ann, 'Hair');
  await shows(editor.locator('[data-layer="hair"]'), band);
  await tab(editor, 'Braid').click();
  await shows(editor.locator('[data-layer="a1"]'), braid);
  await button(editor.getByRole('group', { name: 'Custom colours' }), CYAN).waitFor();
  const buffer = await exported(editor);
  const style = JSON.parse(buffer);
  assert.equal(style.hair.style, 'Bob');
  assert.deepEqual(storedPaint(style.drawing, style.drawing.appendages[1]), braid);

  editor = await openSetup(bob, 'Hair');
  await button(editor, 'Import').click();
  await bob.page
    .getByLabel('File', { exact: true })
    .setInputFiles({ name: 'style.json', mimeType: 'application/json', buffer });
  const candidate = bob.page.getByRole('dialog', { name: 'Import this style?' });
  await shows(picture(candidate, 'Front'), { ...band, ...braid });
  await button(candidate, 'Replace draft').click();
  await shows(editor.locator('[data-layer="hair"]'), band);
  await saveAndClose(editor);
  assert.deepEqual((await saved('bob')).hair, hair);
  await wears(bob, 'bob', { ...band, ...braid });
});

test('a stroke across an arm and a hand is saved to each, and stops at the edge of the body', async () => {
  const [arm, hand] = [block(PINK, [9, 16], [9, 19]), block(PINK, [9, 20], [9, 22])];
  const cat = await join('cat');
  const editor = await openSetup(cat, 'Markings');
  await mixColor(editor, PINK);
  await stroke(editor, [9, 16], [9, 26]);
  await shows(picture(editor, 'Preview'), { ...arm, ...hand });
  await saveAndClose(editor);

  const { r_arm, r_hand, ...others } = (await saved('cat')).limb_markings;
  assert.deepEqual(
    [storedPaint(r_arm, r_arm), storedPaint(r_hand, r_hand), others],
    [arm, hand, {}],
  );
  await wears(cat, 'cat', { ...arm, ...hand });
  await setOption(cat, 'Jacket', true);
  await wears(cat, 'cat', hand);
});

test('a tattoo is declined, then accepted for good', async () => {
  const tattoo = block(CYAN, [13, 15], [18, 15]);
  const [dee, eve] = [await join('dee'), await join('eve')];
  const editor = await startWork(dee, eve, 'Tattoo');
  const mirror = eve.window('CustomSpriteMirror');
  async function finish() {
    await finishWork(editor, eve);
    await shows(picture(mirror, 'After'), tattoo);
    await shows(picture(mirror, 'Before'), {});
  }
  await mixColor(editor, CYAN);
  await stroke(editor, [13, 15], [18, 15]);
  await finish();
  await button(mirror, 'Decline').click();
  await mirror.waitFor({ state: 'detached' });
  await editor.getByText('The design was declined.').waitFor();
  await wears(eve, 'eve', {});
  assert.equal(sidecar(station, 'eve'), undefined);

  await finish();
  await button(mirror, 'Accept permanently').click();
  await editor.waitFor({ state: 'detached' });
  await wears(dee, 'eve', tattoo);
  const { chest, ...others } = (await saved('eve')).limb_markings;
  assert.deepEqual([storedPaint(chest, chest), others], [tattoo, {}]);
  assert.equal(sidecar(station, 'dee'), undefined);
});

test('a jacket put on part-way locks the chest, and leaves the legs', async () => {
  const [fay, gus] = [await join('fay'), await join('gus')];
  const editor = await startWork(fay, gus, 'Tattoo');
  await mixColor(editor, PINK);
  await setOption(gus, 'Jacket', true);
  await editor.getByText('Covered by the jacket').first().waitFor();
  await stroke(editor, [13, 28], [13, 17]);
  await shows(editor.locator('canvas[data-layer]').first(), block(PINK, [13, 22], [13, 28]));
  await button(editor, 'Close').click();
  await editor.waitFor({ state: 'detached' });
  await setOption(gus, 'Jacket', false);
  await setOption(fay, 'Hand mirror', true);
  await button(fay.sidebar, 'Resume tattoo').click();
  await shows(picture(editor, 'Preview'), block(PINK, [13, 25], [13, 28]));
});

test('a beard cut by oneself lasts through a reload, but not a new round', async () => {
  const beard = block(PINK, [14, 11], [17, 11]);
  const hal = await join('hal');
  const editor = await startWork(hal, hal, 'Facial hair');
  await mixColor(editor, PINK);
  await stroke(editor, [14, 11], [17, 11]);
  await button(editor, 'Finish').click();
  const mirror = hal.window('CustomSpriteMirror');
  await shows(picture(mirror, 'After'), beard);
  await button(mirror, 'Done').click();
  await hal.page.reload();
  await wears(hal, 'hal', beard);
  await button(hal.sidebar, 'New round').click();
  await wears(hal, 'hal', {});
  assert.equal(sidecar(station, 'hal'), undefined);
});

test('a haircut is broken off by a step, goes on at the second try, and can be undone', async () => {
  const streak = block(PINK, [13, 3], [13, 6]);
  const [kit, lee] = [await join('kit', { slowdown: 10 }), await join('lee')];
  const editor = await startWork(kit, lee, 'Hair');
  await mixColor(editor, PINK);
  await stroke(editor, [13, 3], [13, 6]);
  await button(await finishWork(editor, lee), 'Accept permanently').click();
  const bar = lee.page.getByRole('progressbar', { name: 'kit is working' });
  await bar.waitFor();
  // The touches follow the artist's action speed, and so outlast their usual five seconds.
  await skipTime(lee.page, WAITS.touches + 0.5);
  await eventually(async () => assert.ok(Number(await bar.getAttribute('value')) > 10));
  await wears(lee, 'lee', {});
  await kit.sidebar.getByLabel('Paint jobs').selectOption('0.05');
  await lee.page.keyboard.press('ArrowDown');
  await editor.getByText(/interrupted/).waitFor();
  await wears(lee, 'lee', {});
  assert.equal(sidecar(station, 'lee'), undefined);

  await button(await finishWork(editor, lee), 'Accept for this round').click();
  await wears(lee, 'lee', streak);
  assert.equal(sidecar(station, 'lee'), undefined);

  await offerWork(lee, lee, 'Hair');
  await answer(lee, 'Restore previous');
  await wears(lee, 'lee', {});
});

test('the eyedropper reads the guide, and base markings outlast a restart', async () => {
  const editor = await openSetup(await join('max'), 'Markings');
  await button(editor, 'Add base marking').click();
  await button(editor.page().getByRole('dialog', { name: 'Choose a marking' }), 'Belly').click();
  await button(editor, 'Colour of Belly').click();
  await pickColor(editor.page(), CYAN);
  // A marking keeps the body's shading, so it is darker than its colour.
  const belly = await eventually(async () => {
    const paint = paintOf((await canvasPixels(picture(editor, 'Preview'), [0, 0, 32, 32])).pixels);
    assert.match(paint['15,17'], /^#0/);
    return paint['15,17'];
  });
  await button(editor, 'Eyedropper').click();
  await stroke(editor, [15, 17]);
  await button(editor.getByRole('group', { name: 'Palette colours' }), belly).waitFor();
  await saveAndClose(editor);

  await leaveAll();
  await station.restart();
  const max = await join('max');
  await eventually(async () => assert.equal(paintOf(await wornPixels(max, 'max'))['15,17'], belly));
});

test('a body spawns from its slot already painted, and the draft of another slot is saved', async () => {
  const [band, streak] = [block(PINK, [12, 4], [19, 4]), block(PINK, [13, 3], [13, 6])];
  const ned = await join('ned');
  const pictures = await watchBodyPictures(ned);
  let editor = await openSetup(ned, 'Hair');
  await mixColor(editor, PINK);
  await stroke(editor, [12, 4], [19, 4]);
  await saveAndClose(editor);
  await wears(ned, 'ned', band);
  const painted = pictures.at(-1);

  await button(ned.sidebar, 'Edit character 2').click();
  await ned.sidebar.getByRole('button', { name: 'Edit character 2', pressed: true }).waitFor();
  editor = await openSetup(ned, 'Hair');
  await chooseStyle(editor, 'Bob');
  await button(editor.getByRole('group', { name: 'Custom colours' }), PINK).click();
  await stroke(editor, [13, 3], [13, 6]);
  // The editor covers the button.
  await button(ned.sidebar, 'Spawn character 3').press('Enter');
  await editor.waitFor({ state: 'detached' });
  const { hair } = await eventually(() => ({ hair: sidecar(station, 'ned').character2.hair }));
  assert.deepEqual(storedPaint(hair, hair), streak);
  await wears(ned, 'ned', {});

  pictures.length = 0;
  await button(ned.sidebar, 'Spawn character 1').click();
  await wears(ned, 'ned', band);
  assert.deepEqual(pictures[0], painted, 'no page ever saw the new body bare');
  await button(ned.sidebar, 'Spawn character 2').click();
  await wears(ned, 'ned', streak);
  assert.equal(JSON.parse(await exported(await openSetup(ned, 'Hair'))).hair.style, 'Bob');
});

test('a character who may not glow spawns unlit, and their drawing keeps its glow', async () => {
  const band = block(PINK, [12, 4], [19, 4]);
  const oz = await join('oz');
  const editor = await openSetup(oz, 'Hair');
  await mixColor(editor, PINK);
  await stroke(editor, [12, 4], [19, 4]);
  await editor.getByRole('checkbox', { name: 'Emissive' }).click();
  await saveAndClose(editor);
  await button(oz.sidebar, 'Lights off').click();
  await wears(oz, 'oz', band);
  for (const isAllowed of [false, true]) {
    await setOption(oz, 'Allow glow', isAllowed);
    await button(oz.sidebar, 'Spawn character 1').click();
    await wears(oz, 'oz', isAllowed ? band : {});
  }
  await button(oz.sidebar, 'Lights on').click();
});

test("a guest's hair lasts through a reload but not the round, and leaves no file", async () => {
  const band = block(PINK, [12, 4], [19, 4]);
  const guest = await join('pat');
  await guest.sidebar.getByLabel('Account').selectOption('guest1');
  await guest.page.locator('[data-account="guest1"]').waitFor();
  const editor = await openSetup(guest, 'Hair');
  await mixColor(editor, PINK);
  await stroke(editor, [12, 4], [19, 4]);
  await saveAndClose(editor);
  await guest.page.reload();
  await button(await salonPage(guest), 'Spawn character 2').click();
  await wears(guest, 'guest1', {});
  await button(guest.sidebar, 'Spawn character 1').click();
  await wears(guest, 'guest1', band);
  await button(guest.sidebar, 'New round').click();
  await wears(guest, 'guest1', {});
  const saves = `${station.data}/player_saves`;
  assert.ok(!existsSync(`${saves}/g/guest1`));
  assert.doesNotMatch(readFileSync(`${saves}/preferences.json`, 'utf8'), /guest/);
});

test('a retired marking is imported under its current name', async () => {
  const editor = await openSetup(await join('quin'), 'Markings');
  const markings = [{ name: 'Tiger stripes', color: CYAN, emissive: 0 }];
  const style = { format: 'aphelion-custom-style', version: 1, target: 'markings', zone: 'chest' };
  const buffer = Buffer.from(JSON.stringify({ ...style, drawing: null, markings }));
  await button(editor, 'Import').click();
  await editor
    .page()
    .getByLabel('File', { exact: true })
    .setInputFiles({ name: 'style.json', mimeType: 'application/json', buffer });
  await button(editor.page().getByRole('dialog', { name: /^Import this/ }), /^Replace/).click();
  await button(editor, 'Colour of Stripes').waitFor();
});

// The station answers `markingSheets` only as an act of its own, and not inside a batch of edits.
test('the marking picker draws each marking on the body in its colour, and knows what clashes', async () => {
  const editor = await openSetup(await join('nia'), 'Markings');
  const picker = editor.getByRole('dialog', { name: 'Choose a marking' });
  await button(editor, 'Add base marking').click();
  await button(picker, 'Spine').getByText('Back only').waitFor();
  assert.equal(await picker.getByText('Back only').count(), 1);
  // The station's bare body, and the starting colour of Spots, #7a4a32, times the shade #d0b4b0.
  await eventually(async () => {
    const colors = await colorsOnScreen(button(picker, 'Spots').locator('.BodySample'));
    assert.ok(colors.has('#e0b088') && colors.has('#643423'), [...colors].join());
  });
  await button(picker, 'Spots').click();
  await button(editor, 'Change Spots').waitFor();
  await button(editor, 'Add base marking').click();
  await button(picker, 'Stripes').getByText('Not with Spots').waitFor();
  await button(picker, 'Cancel').click();
  await button(editor, 'Next marking').click();
  await button(editor, 'Remove Stripes').waitFor();
});

test('the picker finds a blank marking on a sheet of many cells, as the game has', async () => {
  const ora = await join('ora');
  const { page } = ora;
  const sheet = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 64, height: 64 });
    for (const [x, y] of [
      [16, 16],
      [48, 16],
      [16, 48],
    ])
      canvas.getContext('2d').fillRect(x, y, 1, 1);
    return canvas.toDataURL();
  });
  await page.addStyleTag({
    content: `.preferences32x32.preferences32x32 { background-image: url(${sheet}) }
      .mannequin-chest-Spots { background-position: -32px 0 }
      .mannequin-chest-Stripes { background-position: -32px -32px }`,
  });
  const editor = await openSetup(ora, 'Markings');
  await button(editor, 'Add base marking').click();
  await button(editor, 'Stripes').getByText('Back only').waitFor();
  assert.equal(await editor.getByText('Back only').count(), 1);
});

test('a try-on choice shows the hat on the head, and the paint that it leaves', async () => {
  const editor = await openSetup(await join('oda'), 'Hair');
  await button(editor, 'Next hairstyle').click();
  await eventually(async () =>
    assert.equal(JSON.parse(await exported(editor)).hair.style, 'Ponytail'),
  );
  await addAppendage(editor, 'Braid', 'Down the back');
  await mixColor(editor, CYAN);
  await stroke(editor, [24, 7], [24, 14]);
  const has = async (hat, color) =>
    (await colorsOnScreen(button(editor, hat).locator('.BodyHead'))).has(color);
  const [hardHat, hood] = ['#ffd23f', '#8fc9ff'];
  assert.deepEqual([await has('No hat', CYAN), await has('No hat', hardHat)], [true, false]);
  assert.deepEqual([await has('Hard hat', CYAN), await has('Hard hat', hardHat)], [true, true]);
  assert.deepEqual([await has('Winter hood', CYAN), await has('Winter hood', hood)], [false, true]);
});

test('stopping the station keeps a tall draft with its hairstyle, in a folder that checks', async () => {
  const spike = block(CYAN, [16, 6], [16, 19]);
  let editor = await openSetup(await join('ivy'), 'Hair');
  await chooseStyle(editor, 'Bald (Tall Canvas)');
  await editor.locator('[data-layer="hair"][height="48"]').waitFor();
  await editor.locator('.BodyTileTop').waitFor();
  await mixColor(editor, CYAN);
  await stroke(editor, [16, 6], [16, 19]);
  await shows(picture(editor, 'Preview'), spike, 48);
  await station.stop();
  const { hair } = sidecar(station, 'ivy').character1;
  assert.deepEqual([hair.version, storedPaint(hair, hair)], [4, spike]);
  run(ROOT, [GRAFFITI, 'check', station.data]);

  await station.start();
  const ivy = await join('ivy');
  await wears(ivy, 'ivy', block(CYAN, [16, 0], [16, 3]));
  editor = await openSetup(ivy, 'Hair');
  assert.equal(JSON.parse(await exported(editor)).hair.style, 'Bald (Tall Canvas)');
});

test('changing to a taur body saves the open draft first, and widens the canvas', async () => {
  const jo = await join('jo');
  let editor = await openSetup(jo, 'Markings');
  await mixColor(editor, PINK);
  await stroke(editor, [13, 14], [14, 14]);
  await jo.close(editor);
  await setOption(jo, 'Taur body', true);
  const { chest } = sidecar(station, 'jo').character1.limb_markings;
  assert.deepEqual(storedPaint(chest, chest), block(PINK, [13, 14], [14, 14]));

  editor = await openSetup(jo, 'Markings');
  await button(editor.getByRole('group', { name: 'Custom colours' }), PINK).click();
  // From the front, the window shows only the middle half of the canvas.
  await stroke(editor, [14, 24], [17, 24]);
  await saveAndClose(editor);
  const { taur } = sidecar(station, 'jo').character1.limb_markings;
  assert.deepEqual(storedPaint(taur, taur), block(PINK, [30, 24], [33, 24]));
  await wears(jo, 'jo', { ...storedPaint(chest, chest), ...block(PINK, [14, 24], [17, 24]) });
});
