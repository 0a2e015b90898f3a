/** Arguments at their limits and just past them, through the C exports and the wasm. */
import { expect, test } from 'bun:test';
import { mapText, samplePiece, seeded, times } from '../../benches/samples.js';
import type { Round } from '../support/round.js';
import { art, check, inLibrary, inRound, inWasm, KiB, nested, PIECE, padded } from './support.js';

/** `ok`, or the error's code, for each of an export's first arguments. */
async function outcomes(round: Round, name: string, ...firsts: string[]) {
  const replies = await round.calls(firsts.map((first) => [name, first]));
  return replies.map(({ error }) => error?.code ?? 'ok');
}

const withKeys = (keys: object) => JSON.stringify({ ...JSON.parse(PIECE), ...keys });

test('every interface refuses a piece past its size', async () => {
  const most = 32 * KiB;
  const densest = withKeys(samplePiece(seeded(1), 'adversarial', 64));
  const [at, past] = [most, most + 1].map((size) => padded(densest, size, ',"id":[[[[[[]]]]]]'));
  expect([check('a.json', at), check('a.json', past)]).toEqual([
    expect.stringMatching(/^passed/),
    expect.stringContaining(`over ${most} bytes`),
  ]);
  await inLibrary({ at, past }, async (round) => {
    expect(await outcomes(round, 'graffiti_validate_piece', at, past)).toEqual(['ok', 'too_large']);
    expect(await outcomes(round, 'graffiti_read_piece', 'at', 'past')).toEqual(['ok', 'too_large']);
  });
  const parse = (api, ...texts) => texts.map((text) => api.outcome(() => api.parsePiece(text)));
  expect(inWasm(parse, at, past)).toEqual(['ok', 'too_large']);
});

test('JSON that nests too deeply is refused', async () => {
  const inFile = 7;
  const inEvent = 14;
  await inRound(async (round) => {
    const pieces = [inFile, inFile + 1, 10_000].map(
      (depth) => `{"id":${nested(depth - 1)},${PIECE.slice(1)}`,
    );
    expect(await outcomes(round, 'graffiti_validate_piece', ...pieces)).toEqual([
      'ok',
      'bad_json',
      'bad_json',
    ]);
    const [, event] = round.eventCall({ type: 'connected', ckey: 'bo', extra: '?' });
    const events = [inEvent, inEvent + 1, 250_000].map((depth) =>
      `${event}`.replace('"?"', nested(depth - 1)),
    );
    expect(await outcomes(round, 'graffiti_handle', ...events)).toEqual([
      'ok',
      'bad_json',
      'bad_json',
    ]);
  });
});

test('a C export refuses an oversized argument', async () => {
  const most = 512 * KiB;
  await inRound(async (round) => {
    const [, event] = round.eventCall({ type: 'connected', ckey: 'bo' });
    // Different keys, each of which a careless reader would compare with all before it.
    const keys = times(most / 12, (at) => `,"k${at}":0`).join('');
    const events = [most, most + 1].map((size) => padded(`${event.slice(0, -1)}${keys}}`, size));
    expect(await outcomes(round, 'graffiti_handle', ...events)).toEqual(['ok', 'too_large']);
    const one = JSON.stringify(art(1));
    const stack = `[${Array(Math.floor(most / (one.length + 1)) - 1).fill(one)}]`;
    const stacks = [most, most + 1].map((size) => stack.padEnd(size));
    expect(await outcomes(round, 'graffiti_merge', ...stacks)).toEqual(['ok', 'too_large']);
  });
});

test('an art with too many colours is refused', async () => {
  const most = 4095;
  await inLibrary({}, async (round) => {
    const pal = (count: number) => times(count, (at) => art(at).pal).join('');
    const grid = `g2${'1__'.repeat(1024)}`;
    const arts = [most, most + 1].map((count) =>
      JSON.stringify({ ...art(0), pal: pal(count), grid }),
    );
    expect(await outcomes(round, 'graffiti_check_art', ...arts)).toEqual(['ok', 'bad_palette']);
  });
});

test("a painter's name and the Manager's search are cut", async () => {
  const name = 42;
  const search = 64;
  const map = JSON.parse(mapText([art(0)], 1, 1));
  map.placements[0].who = '🎀'.repeat(10_000);
  const manage = async (round: Round) => {
    const act = async (action: string, params: object) =>
      (await round.send({ type: 'manager_act', ckey: 'ada', admin: 1, action, params }))[0].data;
    await round.until(async () => (await act('refresh', {})).rows.length);
    const data = await act('search', { text: '🎀'.repeat(name) });
    expect(data.rows[0].who).toBe('🎀'.repeat(name));
    const long = await act('search', { text: '🎀'.repeat(100_000) });
    expect(long.search).toBe('🎀'.repeat(search));
  };
  await inRound(manage, { 'data/graffiti/maps/box.json': JSON.stringify(map) });
});

test("a piece's name, description and layer names are cut", () => {
  const limits = [32, 200, 20];
  const lengths = (api, text) => {
    const piece = JSON.parse(text);
    piece.name = piece.description = piece.layers[0].name = '🎀&lt;'.repeat(1000);
    const { name, description, layers } = api.parsePiece(JSON.stringify(piece));
    return [name, description, layers[0].name].map((it) => [...api.plainText(it)].length);
  };
  expect(inWasm(lengths, PIECE)).toEqual(limits);
});

test('neither edits nor files give a piece too many layers or colours', () => {
  const layers = 4;
  const colors = 63;
  const fill = ({ Workspace, outcome, encodePiece, parsePiece }) => {
    const workspace = new Workspace();
    for (let at = 0; at < 1000; at++) {
      const color = `#${(0x100000 + at).toString(16)}`;
      outcome(() => workspace.act('layerAdd'));
      outcome(() => workspace.draw('l1', { points: [[at % 32, at >> 5]], color }));
    }
    const piece = JSON.parse(encodePiece(workspace.toPiece()));
    const read = (more) => outcome(() => parsePiece(JSON.stringify({ ...piece, ...more })));
    const past = [
      { layers: [...piece.layers, piece.layers[0]] },
      { palette: [...piece.palette, '#ffffff'] },
    ];
    return [piece.layers.length, piece.palette.length, ...[{}, ...past].map(read)];
  };
  expect(inWasm(fill)).toEqual([layers, colors, 'ok', 'bad_layer', 'bad_palette']);
});

test('the drop-ins refuse an oversized canvas or stroke', () => {
  const most = 65_536;
  const digits = 3;
  const use = ({ decodeCanvas, encodeStrokeMask, outcome }, count, length) => {
    const decode = (width, digits) => {
      const views = { 2: '1'.padStart(digits, '0').repeat(width) };
      const canvas = { palette: ['a', 'b'], digits, views };
      return outcome(() => decodeCanvas({ width, height: 1, canvas }));
    };
    const mask = (points, width) =>
      outcome(() => encodeStrokeMask(Array(points).fill([0, 0]), width, 1));
    // A mask is a whole number of characters, of six pixels each.
    return [
      [decode(count, length), mask(count, count)],
      [decode(count + 1, 1), decode(1, length + 1), mask(count + 1, 1), mask(1, count + 6)],
    ];
  };
  expect(inWasm(use, most, digits)).toEqual([['ok', 'ok'], Array(4).fill('too_large')]);
});

test('a stroke with too many samples or too wide a brush is refused', () => {
  const samples = 16_384;
  const brush = 16;
  const use = ({ Workspace, outcome }, most, widest) => {
    const draw = (length, size, reach) => {
      const points = Array.from({ length }, (_, at) =>
        at % 2 ? [reach, reach] : [-reach, -reach],
      );
      const stroke = { points, size, color: '#ff0000', mirrorX: true, mirrorY: true };
      return outcome(() => new Workspace().draw('l1', stroke));
    };
    return [
      draw(most, widest, 40),
      draw(most, widest, 32_000),
      draw(most + 1, 1, 1),
      draw(1, widest + 1, 1),
    ];
  };
  expect(inWasm(use, samples, brush)).toEqual(['ok', 'ok', 'too_large', 'bad_edit']);
});

test('an edit with an oversized name is refused', () => {
  const most = 1024;
  const rename = ({ Workspace, outcome }, ...lengths) =>
    lengths.map((length) =>
      outcome(() => new Workspace().act('layerRename', { id: 'l1', name: '&'.repeat(length) })),
    );
  expect(inWasm(rename, most, most + 1)).toEqual(['ok', 'too_large']);
});

test('undo history is bounded in steps and in pixels', () => {
  const steps = 100;
  const points = 40_000;
  const kept = ({ Workspace }, ...corners) =>
    corners.map((corner) => {
      const workspace = new Workspace();
      for (let at = 0; at < 1000; at++) {
        const color = at % 2 ? '#ff0000' : '#0000ff';
        workspace.draw('l1', { shape: 'filledRectangle', points: [[0, 0], corner], color });
      }
      return workspace.undoStack.length;
    });
  expect(inWasm(kept, [0, 0], [31, 31])).toEqual([steps, Math.floor(points / 1024)]);
});

test("a window's outbox paces its acts", () => {
  const burst = 6;
  const span = 1.3;
  const saved = 30;
  const period = 0.44;
  const sendAll = ({ Workspace }) => {
    const [workspace, sent] = [new Workspace(), []];
    for (let at = 0; at < 1000; at++) workspace.send('layerTab', { at });
    for (let now = 0; sent.length < 1000; now += 20)
      for (const _ of workspace.flush(now).acts) sent.push(now);
    return sent;
  };
  const sent = inWasm(sendAll);
  expect(Math.min(...sent.slice(burst).map((time, at) => time - sent[at]))).toBe(span * 1000);
  expect(sent.at(-1)).toBe((sent.length - saved) * period * 1000);
});

test("the drop-ins' caches are bounded", () => {
  const frames = 32;
  const colors = 4096;
  const use = ({ decodeCanvas, shownColor }, frames, colors) => {
    const decode = (at) => {
      const canvas = { palette: [`${at}`], digits: 1, views: { 2: '0' } };
      return decodeCanvas({ width: 1, height: 1, canvas }).layers[0].data[2];
    };
    const all = Array.from({ length: frames + 1 }, (_, at) => decode(at));
    // To remember all of these would take more than the process may have.
    for (let at = 0; at < 500 * colors; at++) shownColor(`#${(0x100000 + at).toString(16)}80`);
    return [decode(1) === all[1], decode(0) === all[0]];
  };
  expect(inWasm(use, frames, colors)).toEqual([true, false]);
});

test('one undo goes back a bounded number of steps', () => {
  const most = 10;
  const undone = ({ Workspace }) => {
    const workspace = new Workspace();
    for (let x = 0; x < 32; x++) workspace.draw('l1', { points: [[x, 0]], color: '#ff0000' });
    workspace.undo(1e6);
    return workspace.redoStack.length;
  };
  expect(inWasm(undone)).toBe(most);
});
