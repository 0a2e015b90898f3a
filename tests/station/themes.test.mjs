/** Every window, measured in Chromium on stock tgui and under a theme that restyles it. */
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { flawsOf } from '../support/flaws.mjs';
import { ROOT } from '../support/scratch.mjs';
import { startStation } from '../support/station.mjs';
import { tour } from '../support/tour.mjs';

const station = await startStation({ examples: true });
after(() => station.close());

test('every window is legible and fits, on stock tgui and in a bright, bordered theme', async () => {
  const players = [await station.join(), await station.join()];
  const path = join(ROOT, 'tests/support/bright-theme.css');
  for (const { page } of players) await page.addStyleTag({ path });
  const flaws = [];
  await tour(players, async (name, frame) => {
    await frame.page().mouse.move(0, 0);
    for (const theme of ['bright', 'stock']) {
      await frame
        .page()
        .evaluate((it) => document.documentElement.setAttribute('class', it), theme);
      flaws.push(...(await flawsOf(frame)).map((flaw) => `${name} (${theme}), ${flaw}`));
    }
  });
  assert.deepEqual(flaws, []);
});
