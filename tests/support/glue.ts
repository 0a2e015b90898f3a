/** Reading the game-side glue with SpacemanDMM's parser, and the Rust types that it is held to. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { codeBlocks } from './docs.mjs';
import { enumShapes } from './rust_wire.js';
import { ROOT, scratch } from './scratch.mjs';

export const read = (path) => readFileSync(join(ROOT, path), 'utf8');
export const FILES = readdirSync(join(ROOT, 'dmsrc/glue'), { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.dm'))
  .sort();

/** The procs that including `entries` gives, as dm_wire.py has them, after `edit` has had each file's text. */
export function parse(entries, edit = (code) => code) {
  const folder = scratch({
    'game.dme': ['tg_stub.dm', 'aphelion_graffiti.dm', ...entries.map((name) => `glue/${name}`)]
      .map((path) => `#include "${path}"\n`)
      .join(''),
    'tg_stub.dm': read('tests/support/tg_stub.dm'),
    'aphelion_graffiti.dm': read('dmsrc/aphelion_graffiti.dm'),
    ...Object.fromEntries(FILES.map((name) => [`glue/${name}`, edit(read(`dmsrc/glue/${name}`))])),
  });
  const { success, stdout, stderr } = Bun.spawnSync([
    process.env.PYTHON,
    join(ROOT, 'tests/support/dm_wire.py'),
    join(folder, 'game.dme'),
  ]);
  if (!success || stderr.length > 0) throw new Error(`DM did not parse: ${stderr}`);
  return JSON.parse(stdout);
}

export const distinct = (names) => [...new Set(names)].sort();
const signature = (type, fields) => `${type}(${distinct(fields).join(', ')})`;

/** Serde skips these because hand-written code carries them. No other skipped field crosses. */
const CARRIED = ['params', 'data', 'static_data'];
export const onWire = (fields) =>
  fields.flatMap((field) => {
    const [, skipped] = field.split('skipped ');
    return skipped ? CARRIED.filter((name) => name === skipped) : field;
  });

export const variants = (source, name) =>
  Object.entries(enumShapes(source, name)).map(([type, fields]) => signature(type, onWire(fields)));

/** Every list literal with a "type": the events, and the windows that they name. */
export const sent = (procs) =>
  distinct(
    procs
      .flatMap(({ builds }) => builds)
      .filter(({ type }) => type)
      .map(({ type, fields }) => signature(type, fields)),
  );

/** Every arm of a `switch(subject["type"])`, with the fields that it reads. */
export const handled = (procs, subject) =>
  procs
    .flatMap(({ cases }) => cases)
    .filter((arm) => arm.subject === subject)
    .map(({ type, fields }) => signature(type, fields))
    .sort();

/** Calls of the glue's global procs that name none, or pass too few or too many arguments. */
export function badCalls(procs) {
  const arities = Map.groupBy(procs, ({ name }) => name);
  return distinct(
    procs
      .flatMap(({ calls }) => calls)
      .filter(([name]) => /^(graffiti|bodies)_/.test(name))
      .filter(([name, count]) => !arities.get(name)?.some(({ arity }) => arity === count))
      .map(([name, count]) => `${name}/${count}`),
  );
}

/** The procs that the manual's `pages` ask the game to write, as `badCalls` names them. */
export function askedFor(pages) {
  const manual = pages.flatMap((page) => codeBlocks(page, 'dm')).join('\n');
  const asked = manual.matchAll(/^\/proc\/((?:graffiti|bodies)_(?!native_)\w+)\((.*)\)$/gm);
  return distinct(
    [...asked].map(([, name, list]) => `${name}/${list ? list.split(', ').length : 0}`),
  );
}

export const missing = (wanted, found) => wanted.filter((shape) => !found.includes(shape));
