/** The game-side glue, read by SpacemanDMM's parser and held to the Rust types. Nothing here runs DM. */
import { describe, expect, test } from 'bun:test';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { codeBlocks } from '../support/docs.mjs';
import { enumShapes, structFields } from '../support/rust_wire.js';
import { ROOT, scratch } from '../support/scratch.mjs';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const events = read('src/server/game/event.rs');
const effects = read('src/server/game/effect.rs');
const files = readdirSync(join(ROOT, 'dmsrc/glue'));

/** The glue's procs, as dm_wire.py gives them, after `edit` has had each file's text. */
function parse(edit = (code) => code) {
  const folder = scratch({
    'game.dme': ['tg_stub.dm', 'aphelion_graffiti.dm', 'glue/_glue.dm']
      .map((path) => `#include "${path}"\n`)
      .join(''),
    'tg_stub.dm': read('tests/support/tg_stub.dm'),
    'aphelion_graffiti.dm': read('dmsrc/aphelion_graffiti.dm'),
    ...Object.fromEntries(files.map((name) => [`glue/${name}`, edit(read(`dmsrc/glue/${name}`))])),
  });
  const { success, stdout, stderr } = Bun.spawnSync([
    process.env.PYTHON,
    join(ROOT, 'tests/support/dm_wire.py'),
    join(folder, 'game.dme'),
  ]);
  if (!success || stderr.length > 0) throw new Error(`DM did not parse: ${stderr}`);
  return JSON.parse(stdout);
}

const distinct = (names) => [...new Set(names)].sort();
const signature = (type, fields) => `${type}(${distinct(fields).join(', ')})`;

/** Serde skips these because hand-written code carries them. No other skipped field crosses. */
const CARRIED = ['params', 'data', 'static_data'];
const onWire = (fields) =>
  fields.flatMap((field) => {
    const [, skipped] = field.split('skipped ');
    return skipped ? CARRIED.filter((name) => name === skipped) : field;
  });

const variants = (source, name) =>
  Object.entries(enumShapes(source, name)).map(([type, fields]) => signature(type, onWire(fields)));

/** Every list literal with a "type": the events, and the windows that they name. */
const sent = (procs) =>
  distinct(
    procs
      .flatMap(({ builds }) => builds)
      .filter(({ type }) => type)
      .map(({ type, fields }) => signature(type, fields)),
  );

/** Every arm of a `switch(subject["type"])`, with the fields that it reads. */
const handled = (procs, subject) =>
  procs
    .flatMap(({ cases }) => cases)
    .filter((arm) => arm.subject === subject)
    .map(({ type, fields }) => signature(type, fields))
    .sort();

/** Calls of the glue's global procs that name none, or pass too few or too many arguments. */
function badCalls(procs) {
  const arities = Map.groupBy(procs, ({ name }) => name);
  return distinct(
    procs
      .flatMap(({ calls }) => calls)
      .filter(([name]) => name.startsWith('graffiti_'))
      .filter(([name, count]) => !arities.get(name)?.some(({ arity }) => arity === count))
      .map(([name, count]) => `${name}/${count}`),
  );
}

const glue = parse();
const proc = (name) => glue.find((found) => found.name === name);
const sendable = [...variants(events, 'Event'), ...variants(events, 'Window')].sort();

test('one include brings in every file', () => {
  const included = [...read('dmsrc/glue/_glue.dm').matchAll(/^#include "(.*)"$/gm)];
  expect(['_glue.dm', ...included.map(([, name]) => name)].sort()).toEqual(files.toSorted());
});

test('the parser reads every proc', () => {
  const code = files.map((name) => read(`dmsrc/glue/${name}`)).join('\n');
  expect(glue).toHaveLength(code.match(/^(\/[\w/]+|ADMIN_VERB)\(/gm).length);
});

test('it sends exactly the events that the server reads', () => {
  expect(sent(glue)).toEqual(sendable);
});

test.each([
  ['effect', effects, 'Effect'],
  ['place', effects, 'Place'],
  ['window', events, 'Window'],
])('it handles each %s once, and reads exactly its fields', (subject, source, name) => {
  expect(handled(glue, subject)).toEqual(variants(source, name).sort());
});

test.each([
  ['Map', 'graffiti_map_facts'],
  ['TurfFacts', 'graffiti_turf_facts'],
  ['Painter', 'graffiti_painter_facts'],
  ['CanFacts', 'graffiti_can_facts'],
  ['PosterFacts', 'graffiti_poster_facts'],
  ['Target', 'graffiti_target_facts'],
  ['Status', 'graffiti_status'],
])('%s is what %s builds', (struct, name) => {
  expect(proc(name).builds.map(({ fields }) => fields.toSorted())).toEqual([
    structFields(events, struct),
  ]);
});

test("it reads exactly an icon's fields", () => {
  const keys = proc('graffiti_show').reads.filter(([name]) => name === 'paint');
  expect(distinct(keys.map(([, key]) => key))).toEqual(onWire(structFields(effects, 'Icon')));
});

test('the only graffiti procs it lacks are those that the manual asks the game for', () => {
  const manual = codeBlocks('docs/adopting.md', 'dm').join('\n');
  const asked = [...manual.matchAll(/^\/proc\/(graffiti_(?!native_)\w+)\((.*)\)$/gm)];
  expect(badCalls(glue)).toEqual(
    asked.map(([, name, list]) => `${name}/${list.split(', ').length}`).sort(),
  );
});

describe('the checks would notice', () => {
  const swapped = (from, to) => parse((code) => code.replace(from, to));
  const missing = (wanted, found) => wanted.filter((shape) => !found.includes(shape));

  test('a proc body that does not parse', () => {
    expect(() => swapped('\trefill()', '\trefill() +* )')).toThrow('did not parse');
  });

  test("an event's misspelt field", () => {
    expect(missing(sendable, sent(swapped('"completed" =', '"complete" =')))).toEqual([
      'action_ended(ckey, completed, handle, status)',
    ]);
  });

  test("an effect's misspelt field", () => {
    const found = handled(swapped('effect["cost"]', 'effect["price"]'), 'effect');
    expect(missing(variants(effects, 'Effect'), found)).toEqual(['charge(can, cost)']);
  });

  test('a new effect in the server', () => {
    const grown = effects.replace('    OrdinarySpray,', '$&\n    LoudHiss { tile: Tile },');
    expect(missing(variants(grown, 'Effect'), handled(glue, 'effect'))).toEqual([
      'loud_hiss(tile)',
    ]);
  });

  test('a call that is an argument short', () => {
    const found = badCalls(swapped('graffiti_adjacent(user, west)', 'graffiti_adjacent(west)'));
    expect(found).toContain('graffiti_adjacent/1');
  });
});
