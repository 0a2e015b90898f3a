/** Character slots, guests, glow and the salon, through the native library. */
import { expect, test } from 'bun:test';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Workspace } from 'aphelion-graffiti';
import { DmRound } from '../support/dm_round.js';
import { character } from '../support/hair.js';
import { scratch } from '../support/scratch.mjs';

const ckey = 'ada';
const SIDECAR = 'saves/a/ada/custom_sprites.json';
const GLOWING = { 2: 1, 1: 0, 4: 0, 8: 0 };
const drawing = (color) => ({
  version: 1,
  palette: [color],
  tint: '#ffffff',
  dirs: { 2: `r21${'f0'.repeat(68)}20` },
  emissive: GLOWING,
});
const SLOTS = JSON.stringify({
  character1: { hair: drawing('#110000') },
  character2: { hair: drawing('#220000') },
});

const select = (slot, more = {}) => ({ type: 'slot_selected', ckey, slot, ...more });
const started = (files = {}, catalogue = {}) => new DmRound(scratch(files)).begin(catalogue);
const onDisk = (round) => readFileSync(join(round.folder, SIDECAR), 'utf8');

/** Selects a slot, and returns the hair colours in that same call's reply. */
async function colorsOnSelecting(round, event) {
  const loaded = (await round.send(event)).find(({ type }) => type === 'slot_loaded');
  expect(loaded.slot).toBe(event.slot);
  return loaded.packages.flatMap(({ drawing }) => drawing.palette);
}

test("once the sidecar is read, a slot's drawings come in the reply that selects it", async () => {
  const round = await started({ [SIDECAR]: SLOTS });
  expect(await round.send(select(1))).toEqual([]);
  expect((await round.next('slot_loaded')).packages[0].drawing).toEqual(drawing('#110000'));
  expect(await colorsOnSelecting(round, select(3))).toEqual([]);
  expect(await colorsOnSelecting(round, select(2))).toEqual(['#220000']);

  const editor = await round.openHair(ckey);
  await editor.paint([3, 4]);
  await round.next('publish', editor.event('save'));
  await round.send({ type: 'slot_deleted', ckey, slot: 1 });
  expect(await colorsOnSelecting(round, select(1))).toEqual([]);
  expect(await colorsOnSelecting(round, select(2))).toEqual(['#220000', '#6a3c1e']);
});

test("selecting another slot saves a draft to the old slot, with the window's last stroke", async () => {
  const round = await started();
  await round.next('slot_loaded', select(2));
  const editor = await round.openHair(ckey);
  const window = new Workspace();
  const exchange = async () => {
    window.receive(round.shown(editor.handle));
    round.time += 10;
    for (const act of window.flush(100 * round.time).acts) await round.send(editor.event(...act));
    window.receive(round.shown(editor.handle));
  };
  await exchange();
  window.draw('hair', { points: [[3, 4]], color: '#6a3c1e' });

  expect(await colorsOnSelecting(round, select(5))).toEqual([]);
  expect(round.shown(editor.handle).editorPatch.ending).toBe(1);
  window.send('sentAll');
  await round.until(async () => {
    await exchange();
    return round.all('close')[0];
  });
  const { character2, ...others } = JSON.parse(onDisk(round));
  expect([character2.hair.palette, others]).toEqual([['#6a3c1e'], {}]);
  expect(round.all('publish')).toMatchObject([
    { ckey, slot: 2, packages: [{ drawing: character2.hair, hair: { style: 'Bob' } }] },
  ]);
  window.free();
});

test('temporary preferences save in memory, and their sidecar is neither read nor written', async () => {
  const round = await started({ [SIDECAR]: SLOTS });
  for (const who of [ckey, 'guest7']) {
    const temporary = select(2, { ckey: who, temporary: 1 });
    expect(await colorsOnSelecting(round, temporary)).toEqual([]);
    await (await round.openHair(who)).paint([3, 4]);
    expect((await round.next('drafts_saved', { type: 'save_drafts', ckey: who })).saved).toBe(1);
    await round.send(
      { type: 'disconnected', ckey: who },
      { type: 'slot_deleted', ckey: who, slot: 1 },
    );
    expect(await colorsOnSelecting(round, temporary)).toEqual(['#6a3c1e']);
  }
  // Selecting a slot without `temporary` makes the account read its sidecar again.
  const loaded = await round.next('slot_loaded', select(2));
  expect(loaded.packages[0].drawing).toEqual(drawing('#220000'));
  await (await round.openHair('guest7')).paint([5, 5]);
  await round.shutdown();
  expect([onDisk(round), readdirSync(join(round.folder, 'saves/a/ada'))]).toEqual([
    SLOTS,
    ['custom_sprites.json'],
  ]);
  expect([round.all('publish').length, existsSync(join(round.folder, 'saves/g'))]).toEqual([
    3,
    false,
  ]);
});

test.each([
  0, 1,
])('with may_glow %d, pictures say so and the drawing keeps its glow', async (may_glow) => {
  const round = await started({ [SIDECAR]: SLOTS });
  const editor = await round.openHair(ckey, { may_glow });
  await editor.paint([3, 4]);
  await round.next('publish', editor.event('save'));
  expect(round.all('dress')).toMatchObject([{ may_glow }]);
  expect(round.all('draw')[0]).toMatchObject({
    may_glow,
    packages: [{ drawing: { emissive: GLOWING } }],
  });
  expect(JSON.parse(onDisk(round)).character2.hair.emissive).toEqual(GLOWING);
});

test.each([
  [0, 0],
  [1, 600],
])('a haircut with may_glow %d goes on after touches of %d s', async (may_glow, seconds) => {
  const round = await started();
  const haircut = await round.startHaircut({ may_glow });
  expect(await round.send(haircut.event('drawing'))).toEqual([
    { type: 'working', artist: 'body-ada', recipient: 'body-bo', target: 'hair', sound: 1 },
  ]);
  await haircut.paint([3, 4]);
  const { ended } = await haircut.finish();
  round.time += 10 * seconds;
  await round.tick();

  // No time passes from here, so the work cannot have waited for the touches' usual length.
  const { time } = round;
  const effects = await round.send(await haircut.inspected(ended));
  expect([effects[0], round.time]).toMatchObject([
    { type: 'apply', body: 'body-bo', may_glow, restores: 0 },
    time,
  ]);
  const pictures = [...round.all('dress'), ...round.all('draw')];
  expect(new Set(pictures.map((it) => it.may_glow))).toEqual(new Set([may_glow]));
  expect(pictures.map(({ shot }) => shot)).toContain('mirror');
  expect(round.all('log').map(({ deed }) => deed)).toEqual([
    { ckey, did: 'applied custom hair to bo', tile: null, admin: 0 },
  ]);
});

test.each([
  ['importStyle', { Zebra: 'Stripes' }, 'Stripes'],
  ['restorePrevious', { Zebra: 'Stripes' }, 'Stripes'],
  ['importStyle', {}, undefined],
  ['importStyle', undefined, undefined],
])('%s with the renames %j gives the marking %p', async (action, marking_renames, name) => {
  const markings = [{ name: 'Zebra', color: '#123456', emissive: 0 }];
  const style = { target: 'markings', zone: 'chest', drawing: null, markings };
  const files = {
    [SIDECAR]: JSON.stringify({ character2: { previous_styles: { 'markings:chest': style } } }),
    'style.json': JSON.stringify({ format: 'aphelion-custom-style', version: 1, ...style }),
  };
  const stripes = { name: 'Stripes', zones: ['chest'], group: null };
  const round = await started(files, { markings: [stripes], marking_renames });
  const editor = await round.dress(
    { type: 'setup_opened', ckey, target: 'markings', zone: 'chest', character, swatches: [] },
    {
      choices: [{ zone: 'chest', names: ['Stripes'], colors: ['#000000'] }],
      regions: [{ zone: 'chest', images: [{ layer: 1, alpha: Array(4).fill('ff'.repeat(1024)) }] }],
    },
  );
  round.time += 20;
  const [asked] = await round.send(editor.event(action));
  await round.send(
    action === 'importStyle'
      ? { type: 'uploaded', ckey, path: 'style.json' }
      : { type: 'answered', ckey, handle: asked.handle, choice: 'Whole body' },
    editor.event('confirmCandidate'),
  );
  expect(round.shown(editor.handle).regionMarkings.chest[0]?.name).toBe(name);
  const outcome = name ? /previewed$/ : /refused: .* not available here$/;
  expect(round.all('log').map(({ deed }) => deed.did)).toEqual(
    action === 'importStyle' ? [expect.stringMatching(outcome)] : [],
  );
});
