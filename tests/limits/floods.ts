/** Floods of events through the 32-bit library, on the game's clock. */
import { expect } from 'bun:test';
import { readFileSync } from 'node:fs';
import { encodeStrokeMask } from 'aphelion-graffiti/strokeMask';
import { mapText, times } from '../../benches/samples.js';
import * as bob from '../support/hair.js';
import { can, type Effect, type GameEvent, painter, type Round } from '../support/round.js';
import { art } from './files.js';
import { inLibrary, inRound, type Trials } from './support.js';

const SECONDS = 20;
const ckey = 'ada';
const WALL = { x: 10, y: 7, z: 2 };

const heapKiB = (round: Round) =>
  Number(readFileSync(`/proc/${round.pid}/status`, 'utf8').match(/RssAnon:\s*(\d+)/)?.[1]);
const count = (effects: Effect[], wanted: string) =>
  effects.filter(({ type }) => type === wanted).length;

/** Does `burst` on every tick, and gives the effects. The second half must take no more memory. */
async function flood(round: Round, burst: (tick: number) => Promise<unknown>): Promise<Effect[]> {
  round.effects = [];
  let halfway = 0;
  for (let tick = 0; tick < SECONDS * 20; tick++) {
    if (tick === SECONDS * 10) halfway = heapKiB(round);
    await burst(tick);
    await round.tick();
  }
  expect(heapKiB(round) - halfway).toBeLessThan(128);
  return round.effects;
}

/** The flood got one effect of this type each `period` seconds, give or take one. */
function expectPace(effects: Effect[], type: string, period: number): void {
  expect(count(effects, type)).toBeWithin(SECONDS / period - 1, SECONDS / period + 1.5);
}

const ten = (round: Round, make: (at: number) => GameEvent) => round.send(...times(10, make));
const canAct = (action: string, params = {}) => ({
  type: 'can_act',
  painter: painter(ckey),
  can: can(ckey),
  action,
  params,
});
const color = (number: number) => `#${(0x100000 + (number % 60)).toString(16)}`;

function pencil(number: number, pixels: object) {
  const layer = { type: 'pencil', layer: 1, layerId: 'l1', dir: '2' };
  return { command: 'transaction', transaction: { ...layer, color: color(number), ...pixels } };
}

const HAIRSTYLES = times(7, (at) => `Style ${at}`);

/** Lends a hair editor, with a maker of its acts, and a function that dresses what has asked. */
function inHairEditor(use: (round: Round, act, dress: () => Promise<unknown>) => Promise<unknown>) {
  return inLibrary({}, async (round) => {
    const names = [...bob.catalogue.hair_styles, ...HAIRSTYLES];
    const catalogue = { ...bob.catalogue, hair_styles: names };
    const figure = { ...bob.figure, choices: [{ zone: null, names, colors: [] }] };
    await round.start({ bodies: { saves: 'saves', catalogue } });
    const opened = {
      type: 'setup_opened',
      ckey,
      target: 'hair',
      zone: null,
      character: bob.character,
      swatches: [],
    };
    await round.send({ type: 'connected', ckey }, opened);
    const answered = new Set();
    const dress = () => {
      const asked = round.effects.findLast(({ type }) => type === 'dress');
      if (!asked || answered.has(asked)) return Promise.resolve();
      answered.add(asked);
      return round.send({ type: 'dressed', handle: asked.handle, figure });
    };
    await round.until(() => count(round.effects, 'dress'));
    const { handle } = round.effects.find(({ type }) => type === 'dress');
    await dress();
    await round.wait(5);
    await use(
      round,
      (action, params = {}) => ({ type: 'body_act', ckey, handle, action, params }),
      dress,
    );
  });
}

export const FLOODS: Trials = {
  "A player's strokes, over all editors": (pixels, waiting) =>
    inRound(async (round) => {
      const { act } = await round.freehand(ckey, WALL);
      const mask = encodeStrokeMask(
        times(1024, (at) => [at % 32, at >> 5]),
        32,
        32,
      );
      const stroke = (number: number) => act('spriteEditorCommand', pencil(number, { mask }));
      await round.send(...times(1000, stroke));
      await round.wait(SECONDS);
      const updates = round.effects
        .filter(({ type }) => type === 'update')
        .map(({ data }) => JSON.stringify(data));
      const lastTaken = Math.floor(pixels / 1024) + waiting - 1;
      expect(updates.at(-1)).toContain(color(lastTaken));
      expect(updates.at(-1)).not.toContain(color(lastTaken + 1));
      expect(updates.join()).toContain('"strokeNotice":"');
      await flood(round, (tick) => ten(round, (at) => stroke((tick + at) % 2)));
    }),

  'Attempts to start painting': (period) =>
    inRound(async (round) => {
      const effects = await flood(round, async () => {
        await round.canAct(ckey, 'graffitiFreehand');
        const opened = (await round.click(ckey, WALL)).find(({ type }) => type === 'open_editor');
        const window = { type: 'editor', handle: opened?.handle };
        if (opened) await round.send({ type: 'window_closed', ckey, window });
      });
      expectPace(effects, 'open_editor', period);
    }),

  'Redrawing a freehand wall': (period) =>
    inRound(async (round) => {
      const { act } = await round.freehand(ckey, WALL);
      const dot = (number: number) =>
        act('spriteEditorCommand', pencil(number % 59, { points: [[3, 4]] }));
      expectPace(await flood(round, (tick) => ten(round, (at) => dot(tick + at))), 'show', period);
    }),

  'Library acts': (period) =>
    inRound(async (round) => {
      const effects = await flood(round, () =>
        ten(round, () => canAct('graffitiExport', { id: 'g1' })),
      );
      expectPace(effects, 'download', period);
    }),

  Uploads: (period) =>
    inRound(async (round) => {
      const ask = () => ten(round, () => canAct('graffitiImport'));
      expect(count(await flood(round, ask), 'ask_file')).toBe(1);
      round.time += (period - SECONDS - 1) * 10;
      expect(count(await ask(), 'ask_file')).toBe(0);
      round.time += 10;
      expect(count(await ask(), 'ask_file')).toBe(1);
    }),

  'An account on a map': async (placements, arts) => {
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
          const manage = { type: 'manager_act', ckey, admin: 1, action: 'refresh', params: {} };
          const total = async () => (await round.send(manage))[0].data.total;
          await round.until(total);
          const { act } = await round.freehand(ckey, WALL);
          await round.send(act('spriteEditorCommand', pencil(0, { points: [[3, 4]] })));
          await round.wait(2);
          expect(await total()).toBe(owned);
        };
        await inRound(paint, { 'data/graffiti/maps/box.json': JSON.stringify(map) });
      }
    }
  },

  'Style imports; exports': (imports, exports) =>
    inHairEditor(async (round, act) => {
      const acts = [act('importStyle'), { type: 'uploaded', ckey, path: null }, act('exportStyle')];
      const effects = await flood(round, () => ten(round, (at) => acts[at % 3]));
      expectPace(effects, 'ask_file', imports);
      expectPace(effects, 'download', exports);
    }),

  'Dressing, base copies and restores': (burst, _, refill) =>
    inHairEditor(async (round, act, dress) => {
      const effects = await flood(round, async (tick) => {
        await ten(round, (at) => act('setHairStyle', { style: HAIRSTYLES[(tick + at) % 7] }));
        await dress();
      });
      expect(count(effects, 'dress')).toBeWithin(
        SECONDS / refill - 1,
        SECONDS / refill + burst + 1,
      );
    }),

  'Character slots': (most) =>
    inHairEditor(async (round) => {
      const select = (slot: number) => round.eventCall({ type: 'slot_selected', ckey, slot });
      const replies = await round.calls([most, most + 1].map(select));
      expect(replies.map(({ error }) => error?.message)).toEqual([
        undefined,
        expect.stringContaining(`1 to ${most}`),
      ]);
    }),
};
