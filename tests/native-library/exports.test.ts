/** The native library's stateless exports, and how every export treats bad arguments. */
import { expect, test } from 'bun:test';
import { join } from 'node:path';
import { artGlowKind, artHash, flatten } from 'aphelion-graffiti';
import { samplePiece, seeded, times } from '../../benches/samples.js';
import { version } from '../../package.json';
import { TARGET_DIR } from '../../scripts/library.js';
import { exportedNames, PANIC_PROBE, replies } from '../support/loader.js';
import {
  FINGERPRINT_ARTS,
  fingerprint,
  oneColorArt,
  PINNED_HASH,
  pinned,
  vectors,
} from '../support/vectors.js';

const text = JSON.stringify(pinned);

function call(name, ...values) {
  const encode = (value) =>
    typeof value === 'string' || value === null || Buffer.isBuffer(value)
      ? value
      : JSON.stringify(value);
  return JSON.parse(replies([[`graffiti_${name}`, ...values.map(encode)]])[0]);
}

test('the version, and the published hash before and after a reload', () => {
  const [first, before, reload, after] = replies([
    ['graffiti_version'],
    ['graffiti_flatten', text],
    ['reload'],
    ['graffiti_flatten', text],
  ]);
  expect(first).toBe(`{"ok":"${version}"}`);
  expect(JSON.parse(before).ok.hash).toBe(PINNED_HASH);
  expect([reload, after]).toEqual(['{"ok":{"unloaded":1}}', before]);
});

test.each(vectors.color)('colour %p is %p', (typed, canonical) => {
  const { ok, error } = call('color', typed);
  expect(ok ?? error.code).toBe(canonical ?? 'bad_color');
});

test('shown and placed colours', () => {
  const { ok } = call('drawn_colors', vectors.shown.map(([stored]) => stored).join(''));
  // Paint with no alpha has no colour either.
  expect(ok.shown).toEqual(vectors.shown.map(([, shown]) => shown.replace(/.{6}00$/, '00000000')));
  expect(ok.placed.slice(-3)).toEqual(['#336699cb', '#336699cc', '#336699cc']);
});

test.each(vectors.blend)('%s under %s is %s', (under, over, blended) => {
  expect(call('merge', [oneColorArt(under), oneColorArt(over)]).ok.art.pal).toBe(
    blended.padEnd(9, 'f'),
  );
});

test('the merge fingerprint', () => {
  expect(fingerprint(call('merge', FINGERPRINT_ARTS).ok.hash)).toBe(vectors.fingerprint);
});

test.each(vectors.masks)('mask %#', ({ points, width, height, mask }) => {
  expect(new Set(call('mask_points', mask, width, height).ok.map(String))).toEqual(
    new Set(points.map(String)),
  );
});

test.each(vectors.flatten)('flatten %#', ({ piece, hash, glowKind, reveal, halves }) => {
  const { ok } = call('flatten', call('validate_piece', piece).ok);
  expect(ok).toMatchObject({ hash, k: glowKind });
  expect(call('check_art', ok.art)).toEqual({ ok });
  expect(call('flatten', piece, reveal.layer, reveal.x).ok.hash).toBe(reveal.hash);
  expect(call('split', ok.art).ok?.map((half) => half.hash)).toEqual(halves);
});

test.each(vectors.merge)('merge %#', ({ arts, hash }) => {
  expect(call('merge', arts).ok.hash).toBe(hash);
});

test('the library and the wasm give the same art', () => {
  const random = seeded(7);
  const pieces = times(60, (at) =>
    samplePiece(random, ['typical', 'adversarial'][at % 2], at % 3 ? 32 : 64),
  );
  const native = replies(pieces.map((piece) => ['graffiti_flatten', JSON.stringify(piece)]));
  const wasm = pieces
    .map((piece) => flatten(piece))
    .map((art) => ({ ok: { art, hash: artHash(art), k: artGlowKind(art) } }));
  expect(native).toEqual(wasm.map((reply) => JSON.stringify(reply)));
});

test('an upload is read from its path, whatever its encoding, and exported as it was', async () => {
  const path = join(TARGET_DIR, 'upload.json');
  await Bun.write(path, Buffer.from(`\ufeff${JSON.stringify(pinned, null, 2)}`, 'utf16le'));
  expect(call('export_piece', call('read_piece', path).ok)).toEqual({ ok: text });
  expect(call('read_piece', `${path}.absent`).error.code).toBe('io');
});

test('text macros are dropped, and other bytes that are not UTF-8 are refused', () => {
  expect(call('clean_text', Buffer.from('\xff\x16the <bar>', 'latin1'), 32)).toEqual({
    ok: 'the &lt;bar&gt;',
  });
  expect(call('clean_text', Buffer.from('Zo\xeb', 'latin1'), 32).error.code).toBe('bad_text');
  expect(
    replies([
      ['graffiti_clean_text', 'Zoë', '32'],
      ['graffiti_clean_text', '', '32'],
    ]),
  ).toEqual(['{"ok":"Zo\\u00eb"}', '{"ok":""}']);
});

test('a number that was not made text is refused, not read as 0', () => {
  expect(call('flatten', text, '', '').error.message).toContain('BYOND passes a number');
  expect(call('flatten', text, '1').error.message).toBe('the x argument is missing');
  expect(call('flatten', text, '1.5', '4').error.code).toBe('bad_argument');
});

test('every export answers missing, null, junk and huge arguments with a refusal', () => {
  const junk = [
    null,
    '',
    '{',
    '[[]]',
    '-1',
    Buffer.from([0xc3, 0x28]),
    Buffer.from([0xff]),
    '['.repeat(600_000),
  ];
  const lists = [[], ...junk.flatMap((value) => [[value], [value, value, value]])];
  const takeNothing = ['graffiti_version', 'graffiti_protocol', 'graffiti_json_sample'];
  const names = exportedNames().filter((name) => !takeNothing.includes(name));
  const calls = names.flatMap((name) => lists.map((values) => [name, ...values]));
  const codes = replies(calls).map((reply) => JSON.parse(reply).error?.code);
  // An art with no paint has an empty palette, so that is the one call with an answer.
  const answered = calls.filter((_, at) => !codes[at]).map(([name]) => name);
  expect(new Set(answered)).toEqual(new Set(['graffiti_drawn_colors']));
  expect(codes).toHaveLength(calls.length);
  expect(new Set(codes)).toContain('too_large');
  expect(codes).not.toContain('internal');
});

test('a panic becomes a refusal, and the next call works', () => {
  const [caught, next] = replies(
    [['graffiti_panic_probe'], ['graffiti_flatten', text]],
    PANIC_PROBE,
  );
  expect(JSON.parse(caught).error.code).toBe('internal');
  expect(JSON.parse(next).ok.hash).toBe(PINNED_HASH);
});
