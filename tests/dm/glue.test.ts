/** The game-side glue, read by SpacemanDMM's parser and held to the Rust types. Nothing here runs DM. */
import { describe, expect, test } from 'bun:test';
import { dirname, join } from 'node:path';
import {
  askedFor,
  badCalls,
  distinct,
  FILES,
  handled,
  missing,
  onWire,
  parse,
  sent,
  variants,
} from './glue.js';
import { read } from './project.js';
import { structFields } from './rust_wire.js';

const rust = (folder, ...names) =>
  names.map((name) => read(`src/server/${folder}/${name}.rs`)).join('\n');
const [events, effects] = [rust('game', 'event'), rust('game', 'effect')];
const host = rust('host', 'event', 'effect', 'facts', 'catalogue');
const packages = read('src/drawing/package.rs');

const [GRAFFITI, BODIES] = ['_glue.dm', '_bodies.dm'];
const [graffiti, bodies] = [parse([GRAFFITI]), parse([BODIES])];
const both = parse([GRAFFITI, BODIES]);
const proc = (name) => both.find((found) => found.name === name);

const only = (shapes, types) => {
  const found = shapes.filter((shape) => types.includes(shape.split('(')[0]));
  expect(found).toHaveLength(types.length);
  return found;
};

const graffitiEvents = [...variants(events, 'Event'), ...variants(events, 'Window')];
const graffitiEffects = variants(effects, 'Effect');
const sharedEvents = only(graffitiEvents, [
  ...['connected', 'disconnected', 'window_closed', 'editor'],
  ...['color_chosen', 'uploaded'],
]);
const sharedEffects = only(graffitiEffects, [
  ...['log', 'chat', 'update', 'close', 'stop_action'],
  ...['ask_color', 'store_swatches', 'ask_file', 'download'],
]);
const bodyEvents = variants(host, 'BodyEvent');
const bodyEffects = variants(host, 'BodyEffect');

/** A file of the glue, and all that it includes. */
function included(file) {
  const names = [...read(`dmsrc/glue/${file}`).matchAll(/^#include "(.*)"$/gm)];
  return [file, ...names.flatMap(([, name]) => included(join(dirname(file), name)))];
}

test('the two includes bring in every file', () => {
  expect(distinct([GRAFFITI, BODIES].flatMap(included))).toEqual(FILES);
});

const together = {
  sends: [...graffitiEvents, ...bodyEvents],
  handles: [...graffitiEffects, ...bodyEffects],
  pages: ['docs/adopting.md', 'docs/adopting-bodies.md'],
};

describe.each([
  {
    name: 'graffiti alone',
    entries: [GRAFFITI],
    procs: graffiti,
    sends: graffitiEvents,
    handles: graffitiEffects,
    pages: ['docs/adopting.md'],
  },
  {
    name: 'bodies alone',
    entries: [BODIES],
    procs: bodies,
    sends: [...sharedEvents, ...bodyEvents],
    handles: [...sharedEffects, ...bodyEffects],
    pages: ['docs/adopting-bodies.md'],
  },
  { name: 'graffiti, then bodies', entries: [GRAFFITI, BODIES], procs: both, ...together },
  {
    name: 'bodies, then graffiti',
    entries: [BODIES, GRAFFITI],
    procs: parse([BODIES, GRAFFITI]),
    ...together,
  },
])('$name', ({ entries, procs, sends, handles, pages }) => {
  test('the parser reads every proc, once', () => {
    const files = distinct(entries.flatMap(included));
    const code = files.map((name) => read(`dmsrc/glue/${name}`)).join('\n');
    expect(procs).toHaveLength(code.match(/^(\/[\w/]+|ADMIN_VERB)\(/gm).length);
  });

  test('it sends exactly the events that the server reads', () => {
    expect(sent(procs)).toEqual(sends.toSorted());
  });

  test('it handles each effect once, and reads exactly its fields', () => {
    expect(handled(procs, 'effect')).toEqual(handles.toSorted());
  });

  test('the only procs it lacks are those that the manual asks the game for', () => {
    expect(badCalls(procs)).toEqual(askedFor(pages));
  });

  test('it calls no proc that only the other half has', () => {
    const names = (some) => some.map(({ name }) => name);
    const absent = missing(names(both), names(procs));
    const called = procs.flatMap(({ calls }) => calls).map(([name]) => name);
    expect(called.filter((name) => absent.includes(name))).toEqual([]);
  });
});

test.each([
  ['place', effects, 'Place'],
  ['window', events, 'Window'],
])('it handles each %s once, and reads exactly its fields', (subject, source, name) => {
  expect(handled(graffiti, subject)).toEqual(variants(source, name).sort());
});

test.each([
  ['Map', 'graffiti_map_facts', events],
  ['TurfFacts', 'graffiti_turf_facts', events],
  ['Painter', 'graffiti_painter_facts', events],
  ['CanFacts', 'graffiti_can_facts', events],
  ['PosterFacts', 'graffiti_poster_facts', events],
  ['Target', 'graffiti_target_facts', events],
  ['Status', 'graffiti_status', events],
  ['BodyConfig', 'bodies_config', host],
  ['Catalogue', 'bodies_catalogue_facts', host],
  ['MarkingFacts', 'bodies_marking_facts', host],
  ['Character', 'bodies_character_facts', host],
  ['Figure', 'bodies_figure_facts', host],
  ['Choices', 'bodies_choices_facts', host],
  ['RegionFacts', 'bodies_region_facts', host],
  ['RegionImage', 'bodies_region_image_facts', host],
  ['BaseImage', 'bodies_base_facts', host],
  ['Person', 'bodies_person_facts', host],
  ['Part', 'bodies_part_facts', host],
  ['Scene', 'bodies_scene_facts', host],
  ['HairLook', 'bodies_hair_look', packages],
  ['Marking', 'bodies_marking', packages],
])('%s is what %s builds', (struct, name, source) => {
  expect(proc(name).builds.map(({ fields }) => fields.toSorted())).toEqual([
    structFields(source, struct),
  ]);
});

test("it reads exactly an icon's fields", () => {
  const keys = proc('graffiti_show').reads.filter(([name]) => name === 'paint');
  expect(distinct(keys.map(([, key]) => key))).toEqual(onWire(structFields(effects, 'Icon')));
});

test('the config flag is asked before an editor opens, salon work starts or a window acts', () => {
  const asking = bodies.filter(({ calls }) => calls.some(([name]) => name === 'bodies_may_edit'));
  expect(asking.map(({ name }) => name).sort()).toEqual([
    'bodies_salon_is_open',
    'may_edit',
    'ui_status',
  ]);
});

test("it can be built beside the DM graffiti module's own subsystem", () => {
  const clashes = (name) => /(SS|subsystem\/|_DEF\()graffiti\b/.test(read(`dmsrc/glue/${name}`));
  expect(FILES.filter(clashes)).toEqual([]);
});

test('however the world ends, the server is shut down', () => {
  const callers = graffiti.filter(({ calls }) => calls.some(([name]) => name === 'Shutdown'));
  expect(callers.map(({ owner, name }) => `${owner}/${name}`).sort()).toEqual([
    '/world/Del',
    '/world/Reboot',
  ]);
});

test("a deletion that no server took is sent again before its player's drawings are read", () => {
  const calls = (name) =>
    bodies.filter((it) => it.name === name).flatMap((it) => it.calls.map(([called]) => called));
  for (const entry of ['bodies_slot_deleted', 'bodies_preferences_imported']) {
    expect(calls(entry)).toContain('bodies_delete');
  }
  expect(calls('bodies_delete')).toContain('rustg_file_write');
  expect(calls('on_connect')).toContain('bodies_take_deletions');
  const steps = ['bodies_delete', 'bodies_select_slot'];
  expect(calls('on_connect').filter((name) => steps.includes(name))).toEqual(steps);
});

test('no fault is logged with a proc that throws, as effects are carried out under a try', () => {
  expect(both.flatMap(({ calls }) => calls).map(([name]) => name)).not.toContain('stack_trace');
});

test('the manual shows the game every proc of the glue that only the game calls', () => {
  const called = bodies.flatMap(({ calls }) => calls).map(([name]) => name);
  const globals = bodies.filter(({ owner, name }) => owner === '/' && name.startsWith('bodies_'));
  const offered = globals.filter(({ name }) => !called.includes(name));
  expect(offered.length).toBeGreaterThan(0);
  const manual = read('docs/adopting-bodies.md');
  expect(offered.filter(({ name }) => !manual.includes(`${name}(`))).toEqual([]);
});

describe('the checks would notice', () => {
  const swapped = (from, to) => parse([GRAFFITI, BODIES], (code) => code.replaceAll(from, to));

  test('a proc body that does not parse', () => {
    expect(() => swapped('\trefill()', '\trefill() +* )')).toThrow('did not parse');
  });

  test("an event's misspelt field", () => {
    expect(missing(together.sends, sent(swapped('"completed" =', '"complete" =')))).toEqual([
      'action_ended(ckey, completed, handle, status)',
      'touches_ended(completed, handle)',
    ]);
  });

  test("an effect's misspelt field", () => {
    const found = handled(swapped('effect["cost"]', 'effect["price"]'), 'effect');
    expect(missing(variants(effects, 'Effect'), found)).toEqual(['charge(can, cost)']);
  });

  test("a body effect's misspelt field", () => {
    const found = handled(swapped('effect["award_with"]', 'effect["award"]'), 'effect');
    expect(missing(bodyEffects, found)).toEqual(['apply(award_with, body, packages)']);
  });

  test('a new effect in the server', () => {
    const grown = effects.replace('    OrdinarySpray,', '$&\n    LoudHiss { tile: Tile },');
    expect(missing(variants(grown, 'Effect'), handled(both, 'effect'))).toEqual([
      'loud_hiss(tile)',
    ]);
  });

  test('a call that is an argument short', () => {
    const found = badCalls(swapped('graffiti_adjacent(user, west)', 'graffiti_adjacent(west)'));
    expect(found).toContain('graffiti_adjacent/1');
  });
});
