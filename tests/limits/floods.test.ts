/** Floods of graffiti events through the 32-bit library, on the game's clock. */
import { expect, test } from 'bun:test';
import { encodeStrokeMask } from 'aphelion-graffiti/strokeMask';
import { mapText, times } from '../../benches/samples.js';
import { can, painter, type Round, status, turf } from '../support/round.js';
import { color, count, expectPace, flood, ofType, SECONDS, ten } from './pace.js';
import { art, inLibrary, inRound } from './support.js';

const ckey = 'ada';
const WALL = { x: 10, y: 7, z: 2 };

const canAct = (action: string, params = {}) => ({
  type: 'can_act',
  painter: painter(ckey),
  can: can(ckey),
  action,
  params,
});

function pencil(number: number, pixels: object) {
  const layer = { type: 'pencil', layer: 1, layerId: 'l1', dir: '2' };
  return { command: 'transaction', transaction: { ...layer, color: color(number), ...pixels } };
}

const dot = (number: number) => pencil(number % 59, { points: [[3, 4]] });
const manage = (action: string, params = {}) => ({
  type: 'manager_act',
  ckey,
  admin: 1,
  action,
  params,
});
const total = async (round: Round) => (await round.send(manage('refresh')))[0].data.total;
const boxMap = (text: string) => ({ 'data/graffiti/maps/box.json': text });

const floodWithDots = (round: Round, act) =>
  flood(round, (tick) => ten(round, (at) => act('spriteEditorCommand', dot(tick + at))));

test("strokes past a player's budget wait, and those past the queue are dropped", async () => {
  const pixels = 6000;
  const waiting = 50;
  const others = 10;
  await inRound(async (round) => {
    const { act } = await round.freehand(ckey, WALL);
    const mask = encodeStrokeMask(
      times(1024, (at) => [at % 32, at >> 5]),
      32,
      32,
    );
    const stroke = (number: number) => act('spriteEditorCommand', pencil(number, { mask }));
    const keep = (number: number) => act('savePaletteColor', { color: color(number) });
    await round.send(...times(1000, stroke), ...times(1000, keep));
    await round.wait(SECONDS);
    expect(count(round.effects, 'store_swatches')).toBe(others);
    const updates = round.effects
      .filter(({ type }) => type === 'update')
      .map(({ data }) => JSON.stringify(data));
    const lastTaken = Math.floor(pixels / 1024) + waiting - 1;
    expect(updates.at(-1)).toContain(color(lastTaken));
    expect(updates.at(-1)).not.toContain(color(lastTaken + 1));
    expect(updates.join()).toContain('"strokeNotice":"');
    await flood(round, (tick) => ten(round, (at) => stroke((tick + at) % 2)));
  });
});

test('attempts to start painting are paced', async () => {
  const period = 3;
  await inRound(async (round) => {
    const effects = await flood(round, async () => {
      await round.canAct(ckey, 'graffitiFreehand');
      const opened = (await round.click(ckey, WALL)).find(({ type }) => type === 'open_editor');
      const window = { type: 'editor', handle: opened?.handle };
      if (opened) await round.send({ type: 'window_closed', ckey, window });
    });
    expectPace(effects, 'open_editor', period);
  });
});

test('redrawing a freehand wall is paced', async () => {
  const period = 1.5;
  await inRound(async (round) => {
    const { act } = await round.freehand(ckey, WALL);
    expectPace(await floodWithDots(round, act), 'show', period);
  });
});

test('library acts are paced', async () => {
  const period = 1;
  await inRound(async (round) => {
    const effects = await flood(round, () =>
      ten(round, () => canAct('graffitiExport', { id: 'g1' })),
    );
    expectPace(effects, 'download', period);
  });
});

test('an account has one upload until it expires', async () => {
  const period = 60;
  await inRound(async (round) => {
    const ask = () => ten(round, () => canAct('graffitiImport'));
    expect(count(await flood(round, ask), 'ask_file')).toBe(1);
    round.time += (period - SECONDS - 1) * 10;
    expect(count(await ask(), 'ask_file')).toBe(0);
    round.time += 10;
    expect(count(await ask(), 'ask_file')).toBe(1);
  });
});

test('an account at either cap loses old paint for new', async () => {
  const placements = 400;
  const arts = 200;
  for (const [owned, distinct] of [
    [placements, 1],
    [arts, arts],
  ]) {
    for (const had of [owned - 1, owned]) {
      const map = JSON.parse(
        mapText(
          times(Math.min(distinct, had), (at) => art(at)),
          had,
          1,
        ),
      );
      for (const placement of map.placements) placement.ckey = ckey;
      const paint = async (round: Round) => {
        await round.until(() => total(round));
        const { act } = await round.freehand(ckey, WALL);
        await round.send(act('spriteEditorCommand', dot(0)));
        await round.wait(2);
        expect(await total(round)).toBe(owned);
      };
      await inRound(paint, boxMap(JSON.stringify(map)));
    }
  }
});

test('a freehand session ends on time, and its paint stays', async () => {
  const minutes = 15;
  await inRound(async (round) => {
    const { act } = await round.freehand(ckey, WALL);
    round.time += (minutes * 60 - SECONDS) * 10 - 1;
    expect(count(await floodWithDots(round, act), 'close')).toBe(0);
    await round.wait(0.1);
    expect([count(round.effects, 'close'), await total(round)]).toEqual([1, 1]);
  });
});

test('a player has one closing editor, which waits a bounded time', async () => {
  const seconds = 5;
  await inRound(async (round) => {
    // Each new studio ends the one before, whose window never says that it has sent all.
    const reopen = async () => {
      const [{ handle }] = ofType(await round.send(canAct('graffitiNew')), 'open_editor');
      const patches = { action: 'canvasResync', params: { patches: 1 } };
      await round.send({ type: 'editor_act', ckey, handle, status: status(ckey), ...patches });
    };
    await flood(round, reopen);
    const closed = () => ofType(round.effects, 'close').filter(({ window }) => window.handle);
    const open = () => count(round.effects, 'open_editor') - closed().length;
    await round.wait(seconds - 0.125);
    expect(open()).toBe(2);
    await round.tick();
    expect(open()).toBe(1);
  });
});

// The share is of real time, so it is the Rust test that checks its size.
test('composites are made one to a poll, first come, first served', async () => {
  await inRound(async (round) => {
    const acts = [];
    for (let x = 1; x <= 200; x++) {
      await round.send({ type: 'connected', ckey: `p${x}` });
      acts.push((await round.freehand(`p${x}`, { ...WALL, x })).act);
    }
    for (let pass = 0; pass < 3; pass++) {
      round.effects = [];
      round.time += 100;
      await round.send(...acts.map((act, at) => act('spriteEditorCommand', dot(at + pass))));
      // A poll that is busy with the worker's replies makes none.
      while (!count(round.effects, 'show')) await round.calls([['graffiti_poll', `${round.time}`]]);
      expect(count(round.effects, 'show')).toBe(1);
      await round.until(() => count(round.effects, 'show') >= acts.length);
      const order = ofType(round.effects, 'show').map(({ place }) => place.spot.tile.x);
      expect(order).toEqual(times(acts.length, (at) => at + 1));
    }
  });
});

test('retrying a spot that refused paint is paced', async () => {
  const period = 10;
  await inRound(
    async (round) => {
      const tile = { x: 1, y: 1, z: 2 };
      await round.until(() => total(round));
      await round.send({ type: 'connected', ckey: 'bo' });
      const [ada, bo] = [await round.freehand(ckey, tile), await round.freehand('bo', tile)];
      await round.send(bo.act('spriteEditorCommand', dot(0)));
      await round.wait(1);
      const updates = ofType(await floodWithDots(round, ada.act), 'update');
      expect(updates.at(-1).data).toMatchObject({
        transferNotice: expect.stringContaining('too much graffiti'),
        noticeRevision: SECONDS / period,
      });
    },
    boxMap(mapText([art(0)], 4, 4)),
  );
});

test('the Manager lists and deletes a page at a time', async () => {
  const most = 24;
  await inRound(
    async (round) => {
      await round.until(() => total(round));
      expect((await round.send(manage('refresh')))[0].data.rows).toHaveLength(most);
      const asked = (pids: number) => round.send(manage('delete', { pids: times(pids, String) }));
      expect([await asked(most), await asked(most + 1)]).toMatchObject([[{ type: 'confirm' }], []]);
    },
    boxMap(mapText([art(0)], most + 1, 1)),
  );
});

test('tiles and decals come a page to a reply', async () => {
  const most = 200;
  await inLibrary(boxMap(mapText([art(0)], 3 * most, 1)), async (round) => {
    await round.init('Box');
    const pages = [];
    while (count(round.effects, 'show') < 3 * most) {
      const [{ ok }] = await round.calls([['graffiti_poll', `${round.time}`]]);
      const tiles = ofType(ok.effects, 'describe').flatMap((effect) => effect.tiles);
      if (tiles.length) await round.send({ type: 'described', turfs: tiles.map(turf) });
      pages.push(tiles.length + count(ok.effects, 'show'));
    }
    expect(pages.filter(Boolean)).toEqual(Array(6).fill(most));
  });
});
