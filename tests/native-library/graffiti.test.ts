/** Graffiti's effects on the game, through the native library. */
import { expect, test } from 'bun:test';
import { DmRound } from '../support/dm_round.js';
import { can, painter, status } from '../support/round.js';

const at = (x) => ({ x, y: 7, z: 2 });
const poster = (id) => ({ id, ripped: 0, pixels: Array(1024).fill('#808080') });
const dot = { type: 'pencil', layer: 1, layerId: 'l1', dir: '2', color: '#ff0000ff' };
const stroke = { command: 'transaction', transaction: { ...dot, points: [[3, 4]] } };
const shows = (effects) =>
  effects
    .filter(({ type }) => type === 'show')
    .map(({ place, icon }) => [place.poster, icon?.state]);

async function started() {
  const round = await new DmRound().begin();
  await round.join('ada');
  return round;
}

async function tag(round, tile, on = null) {
  const { handle, act } = await round.freehand('ada', tile, on);
  const closed = { type: 'window_closed', ckey: 'ada', window: { type: 'editor', handle } };
  await round.send(act('spriteEditorCommand', stroke), closed);
}

test('a charge names its painter', async () => {
  const round = await started();
  await tag(round, at(10));
  expect(round.all('charge')).toEqual([{ type: 'charge', ckey: 'ada', can: 'can-ada', cost: 5 }]);
});

test("a rolled poster's paint moves to the new poster, and outlasts the old one", async () => {
  const round = await started();
  await tag(round, at(10), poster('old'));
  const [, state] = shows(round.effects).at(-1);
  expect(state).toBeString();
  const rolled = await round.send({ type: 'poster_rolled', poster: 'old', into: 'new' });
  expect(shows(rolled)).toEqual([['new', state]]);
  expect(await round.send({ type: 'poster_cleared', poster: 'old' })).toEqual([]);
  const hang = async (id) => shows(await round.send({ type: 'poster_hung', poster: poster(id) }));
  expect([await hang('old'), await hang('new')]).toEqual([[], [['new', state]]]);
});

test.each([
  { into: 'old' },
  { into: null },
  {},
])('with %j a rolled poster keeps its own paint', async (fields) => {
  const round = await started();
  await tag(round, at(10), poster('old'));
  const painted = shows(round.effects).at(-1);
  const effects = await round.send(
    { type: 'poster_rolled', poster: 'old', ...fields },
    { type: 'poster_hung', poster: poster('old') },
  );
  expect(shows(effects)).toEqual([['old', undefined], painted]);
});

test("only a template on the station's levels keeps paint off", async () => {
  const round = await started();
  const template = (tile) => ({ type: 'template_loaded', tile, width: 3, height: 3 });
  await round.send(template({ ...at(10), z: 9 }), template(at(20)));
  await round.canAct('ada', 'graffitiFreehand');
  expect((await round.click('ada', at(21)))[0].text).toBe("can't paint here!");
  await round.freehand('ada', at(11));
});

test('a line of the log has the deed of a player or an admin, and any other line has none', async () => {
  const round = await started();
  await tag(round, at(10));
  const clear = { type: 'manager_act', ckey: 'ada', admin: 1, action: 'clearMap', params: {} };
  const { handle } = await round.next('confirm', clear);
  await round.send({ type: 'confirmed', ckey: 'ada', admin: 1, handle, yes: 1 });
  const did = 'deleted all graffiti on this map: 1 placement(s) here';
  expect(round.all('log')).toEqual([
    {
      type: 'log',
      text: 'ada painted graffiti at 10,7,2.',
      admins: 0,
      deed: { ckey: 'ada', did: 'painted graffiti', tile: at(10), admin: 0 },
    },
    {
      type: 'log',
      text: `ada ${did}.`,
      admins: 1,
      deed: { ckey: 'ada', did, tile: null, admin: 1 },
    },
  ]);

  await Bun.write(`${round.folder}/data/graffiti/library/b/bo.json`, '{broken');
  expect((await round.next('log', { type: 'connected', ckey: 'bo' })).deed).toBeNull();
});

test('a swatch saved in a graffiti or hair editor shows in the other, which keeps it', async () => {
  const round = await started();
  const hair = await round.openHair('ada');
  const open = { type: 'can_act', painter: painter('ada'), can: can('ada'), action: 'graffitiNew' };
  const { handle } = await round.next('open_editor', open);
  const inStudio = (action, params) =>
    round.send({ type: 'editor_act', ckey: 'ada', handle, status: status('ada'), action, params });
  const everywhere = () => [
    round.all('store_swatches').at(-1).swatches,
    ...[handle, hair.handle].map((it) => round.shown(it).customPalette),
  ];
  await inStudio('savePaletteColor', { color: '#010203' });
  expect(everywhere()).toEqual(Array(3).fill(['#010203']));
  await round.send(hair.event('savePaletteColor', { color: '#6a3c1e' }));
  expect(everywhere()).toEqual(Array(3).fill(['#010203', '#6a3c1e']));
  await inStudio('removePaletteColor', { color: '#010203' });
  expect(everywhere()).toEqual(Array(3).fill(['#6a3c1e']));

  // As from a hair editor that is still in DM.
  const changed = await round.send({
    type: 'swatches_changed',
    ckey: 'ada',
    swatches: ['#445566'],
  });
  expect(changed.map(({ data }) => data.customPalette)).toEqual(Array(2).fill(['#445566']));
  await inStudio('savePaletteColor', { color: '#010203' });
  expect(everywhere()).toEqual(Array(3).fill(['#445566', '#010203']));
});

test("every window's static data has the library's protocol", async () => {
  const round = await started();
  expect(await round.calls([['graffiti_protocol']])).toEqual([{ ok: 1 }]);
  const refresh = { type: 'manager_act', ckey: 'ada', admin: 1, action: 'refresh' };
  const closed = { type: 'window_closed', ckey: 'ada', window: { type: 'manager' } };
  round.effects = [];
  await round.canAct('ada', 'graffitiTab', { tab: 'graffiti' });
  await round.send(refresh, refresh, closed, refresh);
  await round.freehand('ada', at(10));
  await round.openHair('ada');
  const haircut = await round.startHaircut();
  await haircut.paint([3, 4]);
  await haircut.finish();

  const full = round.all('update').filter(({ static_data }) => static_data);
  const names = [...round.all('open_editor'), ...round.all('open_window')];
  const nameOf = ({ type, handle }) =>
    handle ? (names.find((it) => it.handle === handle).interface ?? 'GraffitiEditor') : type;
  expect(
    full.map(({ window, static_data }) => [nameOf(window), static_data.graffitiProtocol]),
  ).toEqual(
    [
      'can',
      'manager',
      'manager',
      'GraffitiEditor',
      'CustomHairEditor',
      'CustomHairEditor',
      'CustomSpriteMirror',
    ].map((name) => [name, 1]),
  );
});
