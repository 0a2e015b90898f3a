/** JSON that passes through DM at its worst, to and from the native library. */
import { expect, test } from 'bun:test';
import { artHash, Workspace } from 'aphelion-graffiti';
import { DmRound, throughDm } from '../support/dm_round.js';
import { character } from '../support/hair.js';
import { replies } from '../support/loader.js';
import { can, painter, status } from '../support/round.js';

const call = (...parts) => JSON.parse(replies([parts])[0]);
const sample = () => call('graffiti_json_sample').ok;
const check = (echo) => call('graffiti_json_check', JSON.stringify(echo));

/** The sample as text. Parsing it would let JavaScript sort the keys that are numbers. */
const sampleText = () => replies([['graffiti_json_sample']])[0].slice('{"ok":'.length, -1);

test('the sample passes its check, and the worst round trip changes only its spelling', () => {
  const respelt = sampleText().replace('{}', '[]').replace('true', '1').replace('false', '0');
  expect(respelt).not.toBe(sampleText());
  expect(JSON.parse(respelt)).toEqual(throughDm(sample()));
  expect(call('graffiti_json_check', respelt)).toEqual({ ok: true });
  expect(check([]).error.message).toContain(Object.keys(sample()).join('; '));
});

test.each([
  ['null beside other values', '"first":null,', ''],
  ['nulls in a list', '[null,null]', '[]'],
  ['repeats in a list', '"a","a"', '"a"'],
  ['empty lists', '"list":[]', '"list":null'],
  ['empty text', '{"2":""}', '["2"]'],
  ['flags', '"off":false', '"off":null'],
  ['brackets and markup', '[a] ', ''],
  ['newlines and tabs', String.raw`a\nb`, 'ab'],
  ['non-ASCII and astral characters', String.raw`\ude42`, ''],
  ['digit-only text', '"007"', '7'],
  ['digit-only keys', '"2":"front",', ''],
  ['whole numbers', '1234567,', '1.23457e+06,'],
  ['fractions', '96.05', '96'],
])('an echo that spoils %s is refused by that name', (name, before, after) => {
  const { error } = call('graffiti_json_check', sampleText().replace(before, after));
  expect(error.message).toBe(`this JSON did not survive DM: ${name}`);
});

test.each([false, true])('a window with patches %p draws a piece through DM', async (patches) => {
  const round = await new DmRound().begin();
  await round.join('ada');
  const open = { type: 'can_act', painter: painter('ada'), can: can('ada'), action: 'graffitiNew' };
  const { handle } = await round.next('open_editor', open);
  const window = new Workspace(undefined, { patches });
  const receive = () => expect(window.receive(throughDm(round.shown(handle))).resync).toBe(false);
  const steps = [
    () => window.draw('l1', { points: [[3, 4]], color: '#e43b44' }),
    () => window.act('layerAdd', {}),
    () => window.act('layerRename', { id: 'l2', name: 'Zoë "2" \\ [🙂]' }),
    () => window.draw('l2', { points: [[5, 6]], color: '#0099db80', size: 3 }),
    () => window.draw('l1', { points: [[9, 9]], color: '#e43b44' }),
    () => window.undo(),
    () => window.send('save'),
  ];
  receive();
  for (const step of steps) {
    step();
    for (let tries = 0; tries < 3; tries++) {
      round.time += 10;
      for (const [action, params] of window.flush(100 * round.time).acts) {
        await round.send({
          type: 'editor_act',
          ckey: 'ada',
          handle,
          status: status('ada'),
          action,
          params,
        });
        receive();
      }
    }
  }
  await round.until(() => round.shown(handle).saveRevision);
  const [{ static_data }] = await round.canAct('ada', 'graffitiTab', { tab: 'graffiti' });
  const [{ thumb, layers }] = static_data.graffitiLibrary.entries;
  expect([artHash(thumb), layers]).toEqual([artHash(window.toArt()), 2]);
  expect(Boolean(round.shown(handle).editorPatch)).toBe(patches);
  window.free();
});

test('an act and facts with no value but null are read from the list of their keys', async () => {
  const round = await new DmRound().begin();
  await round.join('ada');
  const opened = { type: 'setup_opened', ckey: 'ada', target: 'hair', zone: null, swatches: [] };
  const editor = await round.dress({ ...opened, character }, { hats: ['fedora'] });
  for (const hat of ['fedora', null])
    expect((await round.next('draw', editor.event('setTryOn', { hat }))).hat).toBe(hat);
  expect(round.eventCall(editor.event('setTryOn', { hat: null }))[1]).toContain('"params":["hat"]');

  const { handle } = await round.freehand('ada', { x: 10, y: 7, z: 2 });
  const gone = { can: null, incapacitated: null, adjacent: null };
  const [told] = await round.send({
    type: 'checked',
    ckey: 'ada',
    handle,
    status: gone,
    turfs: [],
  });
  expect(told.text).toBe('You need to be holding the spray can.');
});
