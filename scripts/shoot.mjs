/** The docs' pictures, taken on a new practice station. */
import { join } from 'node:path';
import { button, eventually } from '../tests/support/player.mjs';
import { ROOT } from '../tests/support/scratch.mjs';
import { startStation } from '../tests/support/station.mjs';

const station = await startStation({ examples: true });

async function shoot(player, subject, name) {
  await player.page.mouse.move(0, 0);
  await subject.screenshot({ path: join(ROOT, 'docs', `${name}.png`), animations: 'disabled' });
}

const piece = (can, name) => can.getByRole('listitem', { name });

try {
  const viewport = { width: 1316, height: 656 };
  const ada = await station.join({ name: 'Ada', context: { viewport } });
  const rex = await station.join({ name: 'Rex' });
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
