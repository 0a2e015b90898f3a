/** Custom hair through the native library, with events as the glue sends them. */
import { expect, test } from 'bun:test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { output, ROOT } from '../../scripts/shell.js';
import { catalogue, character, figure } from '../support/hair.js';
import { Round } from '../support/round.js';
import { scratch } from '../support/scratch.mjs';

async function next(round, wanted) {
  const find = () => round.effects.find(({ type }) => type === wanted);
  await round.until(find);
  return find();
}

/** Starts a round with no graffiti, and returns the drawings of the selected slot. */
async function selectSlot(round, ckey) {
  round.effects = [];
  await round.start({ bodies: { saves: 'data/player_saves', catalogue } });
  await round.send({ type: 'connected', ckey }, { type: 'slot_selected', ckey, slot: 2 });
  return (await next(round, 'slot_loaded')).packages.filter(({ drawing }) => drawing);
}

// To Windows, `nul` is a device.
test.each(['ada', 'nul'])('hair drawn by %s is saved, loaded and made an icon', async (ckey) => {
  const folder = scratch();
  const round = new Round(folder);
  try {
    expect(await selectSlot(round, ckey)).toEqual([]);
    const editor = { target: 'hair', zone: null, character, swatches: [] };
    await round.send({ type: 'setup_opened', ckey, ...editor });
    const { handle } = await next(round, 'dress');
    await round.send({ type: 'dressed', handle, figure });
    expect((await next(round, 'open_window')).interface).toBe('CustomHairEditor');

    const act = (action, params) => round.send({ type: 'body_act', ckey, handle, action, params });
    const pencil = { type: 'pencil', layer: 1, layerId: 'hair', color: '#6a3c1eff' };
    const transaction = { ...pencil, dir: '1', points: [[3, 4]] };
    await act('setView', { dir: '1' });
    await act('spriteEditorCommand', { command: 'transaction', transaction });
    await round.send({ type: 'save_drafts', ckey });
    expect((await next(round, 'drafts_saved')).saved).toBeTruthy();
    const [published] = (await next(round, 'publish')).packages;
    expect(published.hair).toMatchObject({ style: 'Bob', color: '#6a3c1e' });
    await round.shutdown();

    const sidecar = join(folder, `data/player_saves/${ckey[0]}/${ckey}/custom_sprites.json`);
    const stored = JSON.parse(readFileSync(sidecar, 'utf8')).character2.hair;
    // 131 clear pixels, the painted one, and 892 more.
    const back = `r${'f0'.repeat(8)}b011${'f0'.repeat(59)}70`;
    expect([stored.palette, stored.dirs]).toEqual([['#6a3c1e'], { 1: back }]);
    expect(published.drawing).toEqual(stored);
    expect(await selectSlot(round, ckey)).toMatchObject([{ target: 'hair', drawing: stored }]);
    await round.shutdown();

    const icon = 'tmp/bodies_drawing.dmi';
    const [reply] = await round.calls([['graffiti_drawing_icons', JSON.stringify(stored), icon]]);
    expect(reply.error).toBeUndefined();
    const reader = [process.env.PYTHON, join(ROOT, 'tests/support/dmi_states.py')];
    const view = (dir) =>
      Object.fromEntries(JSON.parse(output([...reader, join(folder, icon), dir])));
    const clear = (pixels) => '00000000'.repeat(pixels);
    const north = view('NORTH');
    expect(Object.keys(north)).toEqual(['paint', 'glow', 'blocker']);
    expect(north.paint).toBe(`${clear(131)}6a3c1eff${clear(892)}`);
    expect(north.glow).toBe(clear(1024));
    expect(view('SOUTH').paint).toBe(clear(1024));
  } finally {
    await round.end();
  }
});
