/** The docs' pictures, taken on a new practice station. */
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { button, eventually } from '../tests/support/player.mjs';
import {
  addAppendage,
  chooseStyle,
  finishWork,
  mixColor,
  openSetup,
  saveAndClose,
  setOption,
  startWork,
  stroke,
} from '../tests/support/salon.mjs';
import { ROOT } from '../tests/support/scratch.mjs';
import { startStation } from '../tests/support/station.mjs';

const station = await startStation({ examples: true });

async function shoot(player, subject, name) {
  await player.page.mouse.move(0, 0);
  await subject.screenshot({ path: join(ROOT, 'docs', `${name}.png`), animations: 'disabled' });
}

const piece = (can, name) => can.getByRole('listitem', { name });

/** Paints each stroke, given as `x,y x,y …`, and its mirror image. */
async function drawBothSides(editor, color, strokes) {
  await mixColor(editor, color);
  for (const text of strokes) {
    const points = text.split(' ').map((point) => point.split(',').map(Number));
    await stroke(editor, ...points);
    await stroke(editor, ...points.map(([x, y]) => [31 - x, y]));
  }
}

/** Waits for the preview to change, as the server draws it only after a pause. */
async function previewAfter(editor, change) {
  const source = () => editor.getByRole('img', { name: 'Preview' }).getAttribute('src');
  const before = await source();
  await change();
  await eventually(async () => assert.notEqual(await source(), before));
}

async function shootBodies(artist, recipient) {
  let editor = await openSetup(recipient, 'Hair');
  await chooseStyle(editor, 'Bob');
  await addAppendage(editor, 'Twin tails', 'Down the back');
  await drawBothSides(editor, '#1b7f9e', ['9,5 7,5 5,7 4,10 4,14 6,18', '8,8 8,14 7,17']);
  await drawBothSides(editor, '#2ce8f5', ['9,6 7,6 7,16 6,17 5,15 5,9 6,7 6,16']);
  await drawBothSides(editor, '#d6fcff', ['7,6 6,7 6,10']);
  await editor.getByRole('checkbox', { name: 'Emissive' }).click();
  await previewAfter(editor, () => button(editor, 'Hard hat').click());
  await shoot(recipient, editor, 'hair-editor');
  await saveAndClose(editor);

  editor = await startWork(artist, recipient, 'Tattoo');
  await drawBothSides(editor, '#e43b44', [
    '13,14 14,14',
    '13,15 15,15',
    '13,16 15,16 14,17 15,17 15,18',
  ]);
  await drawBothSides(editor, '#193c8e', ['8,15 10,15', '8,17 10,17']);
  const mirror = await finishWork(editor, recipient);
  await mirror.getByRole('img', { name: 'After' }).waitFor();
  await shoot(recipient, mirror, 'mirror');
  await button(mirror, 'Accept permanently').click();
  await editor.waitFor({ state: 'detached' });
  await setOption(artist, 'Jacket', true);
}

try {
  const viewport = { width: 1316, height: 656 };
  const ada = await station.join({ name: 'Ada' });
  const rex = await station.join({ name: 'Rex' });
  await shootBodies(ada, rex);
  await button(ada.sidebar, 'Graffiti').click();
  await ada.page.setViewportSize(viewport);
  // Rex ends up facing south, where his hair and tattoo show.
  await rex.click('Walk', { x: 10, y: 8 });
  await rex.page.locator('[data-tile="10 8"]').waitFor();
  await rex.click('Walk', { x: 10, y: 7 });
  await ada.click('Walk', { x: 3, y: 4 });
  const manager = await rex.openManager();
  await shoot(rex, manager, 'manager');
  await rex.close(manager);
  await ada.page.locator('[data-tile="3 4"]').waitFor();

  let can = await ada.openCan();
  await button(piece(can, 'Space cat'), 'Paint').click();
  await button(can, 'Disarm').waitFor();
  await shoot(ada, can, 'can');
  await button(piece(can, 'HONK'), 'Paint').click();
  await can.getByRole('status').getByText('HONK').waitFor();
  await ada.sprayArmed({ x: 2, y: 5 });
  await eventually(async () => {
    const progress = await ada.page.getByRole('progressbar').getAttribute('value');
    if (Number(progress) < 78) throw new Error('The paint job has not got far enough.');
  }, 120_000);
  await shoot(ada, ada.page, 'station');
  await button(ada.sidebar, 'Lights off').click();
  await button(ada.sidebar, 'Lights on').waitFor();
  await shoot(ada, ada.page.getByRole('main'), 'station-dark');

  can = await rex.openCan();
  await button(piece(can, 'Space cat'), 'Edit').click();
  const editor = rex.window('GraffitiEditor');
  await editor.getByRole('tab', { name: /^Cat/ }).click();
  await shoot(rex, editor, 'editor');
} finally {
  await station.close();
}
