/** Floods of hair and salon events through the 32-bit library, on the game's clock. */
import { expect, test } from 'bun:test';
import { times } from '../../benches/samples.js';
import * as bob from '../support/hair.js';
import type { HostEvent, Round } from '../support/round.js';
import { count, expectPace, flood, ofType, SECONDS, ten } from './pace.js';
import { inLibrary } from './support.js';

type Act = (action: string, params?: object) => HostEvent;

const ckey = 'ada';
const HAIRSTYLES = times(7, (at) => `Style ${at}`);
const names = [...bob.catalogue.hair_styles, ...HAIRSTYLES];
const figure = { ...bob.figure, choices: [{ zone: null, names, colors: [] }] };

function scene(artist: string, recipient: string) {
  const person = (name: string) => ({ body: name, ckey: name, name, able: 1 });
  const parts = [{ id: 'head', package: bob.character.looks[0], blocked: null }];
  const people = { artist: person(artist), recipient: person(recipient) };
  return { ...people, tool: 1, adjacent: 1, mirror: 0, parts, may_glow: 0, swatches: [] };
}

const answered = new WeakSet();

/** Dresses and inspects all that has asked for it. */
async function answer(round: Round): Promise<void> {
  for (const asked of round.effects) {
    const { type, handle, artist, recipient } = asked;
    if (answered.has(asked)) continue;
    answered.add(asked);
    if (type === 'dress') await round.send({ type: 'dressed', handle, figure });
    if (type === 'inspect')
      await round.send({ type: 'inspected', handle, scene: scene(artist, recipient), redress: 0 });
  }
}

function inSalon(use: (round: Round) => Promise<unknown>) {
  return inLibrary({}, async (round) => {
    const catalogue = { ...bob.catalogue, hair_styles: names };
    await round.start({ bodies: { saves: 'saves', catalogue } });
    await use(round);
  });
}

async function openHair(round: Round, ckey: string): Promise<Act> {
  const { character } = bob;
  round.effects = [];
  await round.send({ type: 'setup_opened', ckey, target: 'hair', character, swatches: [] });
  await round.until(() => count(round.effects, 'dress'));
  const [{ handle }] = ofType(round.effects, 'dress');
  await answer(round);
  return (action, params = {}) => ({ type: 'body_act', ckey, handle, action, params });
}

const inHairEditor = (use: (round: Round, act: Act) => Promise<unknown>) =>
  inSalon(async (round) => {
    const act = await openHair(round, ckey);
    await round.wait(5);
    await use(round, act);
  });

const shown = (round: Round) => ofType(round.effects, 'update').at(-1).data;

/** A dot in the brush's colour, or with `erases` its removal. */
function dot(round: Round, act: Act, at: number, erases = false): HostEvent {
  const color = shown(round).editorData.serverSelectedColor;
  const stroke = { layer: 1, dir: '2', color, points: [[at % 32, (at >> 5) % 32]] };
  const transaction = { ...stroke, type: erases ? 'eraser' : 'pencil' };
  return act('spriteEditorCommand', { command: 'transaction', transaction });
}

async function useScissors(round: Round, artist: string): Promise<void> {
  await round.send({ type: 'salon_started', target: 'hair', scene: scene(artist, 'bo') });
  await answer(round);
}

function reply(round: Round, choice: string) {
  const { handle } = ofType(round.effects, 'ask').at(-1);
  return round.send({ type: 'answered', ckey: 'bo', handle, choice });
}

test('style imports and exports are paced', async () => {
  const imports = 5;
  const exports = 2;
  await inHairEditor(async (round, act) => {
    const acts = [act('importStyle'), { type: 'uploaded', ckey, path: null }, act('exportStyle')];
    const effects = await flood(round, () => ten(round, (at) => acts[at % 3]));
    expectPace(effects, 'ask_file', imports);
    expectPace(effects, 'download', exports);
  });
});

test('dressing the dummy is paced after a burst', async () => {
  const burst = 4;
  const refill = 1.5;
  await inHairEditor(async (round, act) => {
    const effects = await flood(round, async (tick) => {
      await ten(round, (at) => act('setHairStyle', { style: HAIRSTYLES[(tick + at) % 7] }));
      await answer(round);
    });
    expect(count(effects, 'dress')).toBeWithin(SECONDS / refill - 1, SECONDS / refill + burst + 1);
  });
});

test('a slot past the last is refused', async () => {
  const most = 100;
  await inHairEditor(async (round) => {
    const select = (slot: number) => round.eventCall({ type: 'slot_selected', ckey, slot });
    const replies = await round.calls([most, most + 1].map(select));
    expect(replies.map(({ error }) => error?.message)).toEqual([
      undefined,
      expect.stringContaining(`1 to ${most}`),
    ]);
  });
});

test('hairstyle picks are paced', async () => {
  const period = 0.5;
  await inHairEditor(async (round, act) => {
    const pick = (at: number) => act('setHairStyle', { style: HAIRSTYLES[at % 7] });
    await flood(round, (tick) => ten(round, (at) => pick(tick + at)));
    expect(shown(round).editorData.undoStack).toHaveLength(SECONDS / period + 1);
  });
});

test('a preview waits for a pause in the edits', async () => {
  const pause = 0.6;
  const switching = 0.1;
  await inHairEditor(async (round, act) => {
    const [paint, erase] = [false, true].map((erases) => dot(round, act, 0, erases));
    await flood(round, () => ten(round, (at) => (at % 2 ? paint : erase)));
    await round.wait(pause - 0.125);
    expect(count(round.effects, 'draw')).toBe(0);
    await round.tick();
    expect(count(round.effects, 'draw')).toBe(1);
    const lights = () => act('previewLights', { off: count(round.effects, 'draw') % 2 === 0 });
    expectPace(await flood(round, () => ten(round, lights)), 'draw', switching);
  });
});

test('pictures of bodies that overrun ticks wait their turn', async () => {
  const msPerSecond = 150;
  const longestMs = 1000;
  await inSalon(async (round) => {
    const [players, cost] = [21, 30];
    const acts: Act[] = [];
    for (let at = 0; at < players; at++) acts.push(await openHair(round, `p${at}`));
    const handles = acts.map((act) => act('').handle);
    const drawn = Array(players).fill(0);
    /** Polls as the glue does, and has each player whose picture came want another. */
    const tick = async () => {
      round.time += 0.5;
      for (let next = 0; next === 0; ) {
        const [{ ok }] = await round.calls([['graffiti_poll', `${round.time}`]]);
        const draws = ofType(ok.effects, 'draw');
        expect(draws.length).toBeLessThan(2);
        for (const at of draws.map(({ handle }) => handles.indexOf(handle))) {
          const again = acts[at]('previewLights', { off: ++drawn[at] % 2 === 0 });
          await round.send({ type: 'overran', milliseconds: cost }, again);
        }
        next = ok.next;
      }
    };
    await round.send(...acts.map((act) => act('previewLights', { off: 1 })));
    for (let ticks = 0; ticks < SECONDS * 20; ticks++) await tick();
    // The share starts with a second's worth.
    const each = ((SECONDS + 1) * msPerSecond) / cost / players;
    expect(drawn).toEqual(Array(players).fill(each));

    round.effects = [];
    await round.send({ type: 'overran', milliseconds: 1e30 });
    await round.wait(longestMs / msPerSecond - 0.5);
    expect(count(round.effects, 'draw')).toBe(0);
    await round.wait(1);
    expect(count(round.effects, 'draw')).toBe(players);
  });
});

test('acts wait during a save, and those past the queue are dropped', async () => {
  const most = 50;
  await inHairEditor(async (round, act) => {
    const [first, ...dots] = times(1000, (at) => dot(round, act, at));
    await round.send(first, act('saveDraft'), ...dots);
    await round.until(() => shown(round).saveRevision);
    expect(shown(round).editorData.undoStack).toHaveLength(1 + most);
    expect(shown(round).transferNotice).toContain('during the save');
  });
});

test('a copy of a base look with too many colours fails', async () => {
  const most = 63;
  await inHairEditor(async (round, act) => {
    for (const colors of [most, most + 1]) {
      await round.wait(1);
      const request = { request: colors, dir: '2', rect: [0, 0, 31, 31] };
      const [{ handle }] = await round.send(act('copyBaseLayer', request));
      const pixels = times(1024, (at) => `#${100000 + (at % colors)}`);
      await round.send({ type: 'base_read', handle, image: { pixels } });
      expect('error' in shown(round).baseCopyResult).toBe(colors > most);
    }
  });
});

test("an appendage's oversized name is refused", async () => {
  const most = 256;
  await inHairEditor(async (round, act) => {
    const rename = (name: string) => act('renameAppendage', { id: 'a1', name });
    await round.send(
      act('addAppendage'),
      rename('Tail'.padEnd(most)),
      rename('Bun'.padEnd(most + 1)),
    );
    expect(shown(round).appendages).toMatchObject([{ name: 'Tail' }]);
  });
});

test('a recipient gets one salon question at a time, at a bounded pace', async () => {
  const period = 10;
  await inSalon(async (round) => {
    await flood(round, async () => {
      await useScissors(round, ckey);
      await reply(round, 'Decline');
    });
    expect(count(round.effects, 'ask')).toBe(SECONDS / period);
    await flood(round, (tick) => useScissors(round, `p${tick % 20}`));
    expect(count(round.effects, 'ask')).toBe(1);
  });
});

test('a late answer to a salon question is a decline', async () => {
  const seconds = 120;
  await inSalon(async (round) => {
    for (const isLate of [true, false]) {
      await flood(round, () => useScissors(round, ckey));
      round.time += (seconds - SECONDS) * 10 - (isLate ? 0 : 0.5);
      expect(count(await reply(round, 'Continue'), 'inspect')).toBe(isLate ? 0 : 1);
    }
  });
});

test('an artist has one draft of a kind for a recipient', async () => {
  await inSalon(async (round) => {
    const effects = await flood(round, async () => {
      await round.send({ type: 'salon_started', target: 'hair', scene: scene(ckey, ckey) });
      await answer(round);
    });
    expect(count(effects, 'open_window')).toBe(1);
    expect(ofType(effects, 'ask').at(-1).choices).toContain('Keep it');
  });
});
