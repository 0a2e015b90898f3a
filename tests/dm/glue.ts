/** Reading the game-side glue with SpacemanDMM's parser, and the Rust types that it is held to. */
import { inspect, OURS, project, withHeader } from './project.js';
import { enumShapes } from './rust_wire.js';

const GLUE = 'dmsrc/glue/';
export const FILES = Object.keys(OURS)
  .filter((path) => path.startsWith(GLUE))
  .map((path) => path.slice(GLUE.length));

/** The procs that including `entries` gives, as dm_wire.py has them, after `edit` has had each file's text. */
export function parse(entries, edit = (code) => code) {
  const edited = Object.fromEntries(FILES.map((name) => [GLUE + name, edit(OURS[GLUE + name])]));
  return inspect('dm_wire.py', project(withHeader(entries.map((name) => GLUE + name)), edited));
}

export const distinct = (names) => [...new Set(names)].sort();
const signature = (type, fields) => `${type}(${distinct(fields).join(', ')})`;

/** Serde skips `params` because `Event::from_json` reads it. No other skipped field crosses. */
const CARRIED = ['params'];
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

export const missing = (wanted, found) => wanted.filter((shape) => !found.includes(shape));
