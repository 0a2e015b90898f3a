/** The game-side glue, read by SpacemanDMM's parser and held to the Rust types. Nothing here runs DM. */
import { describe, expect, test } from 'bun:test';
import { distinct, FILES, handled, missing, onWire, parse, sent, variants } from './glue.js';
import { included, read } from './project.js';
import { structFields } from './rust_wire.js';

const rust = (folder, ...names) =>
  names.map((name) => read(`src/server/${folder}/${name}.rs`)).join('\n');
const [events, effects] = [rust('game', 'event'), rust('game', 'effect')];
const host = rust('host', 'event', 'effect', 'facts', 'catalogue');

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
  ...['color_chosen', 'uploaded', 'swatches_changed'],
]);
const sharedEffects = only(graffitiEffects, [
  ...['log', 'chat', 'update', 'close', 'stop_action'],
  ...['ask_color', 'store_swatches', 'ask_file', 'download'],
]);
const bodyEvents = variants(host, 'BodyEvent');
const bodyEffects = variants(host, 'BodyEffect');

/** A file of the glue, and all of the glue that it includes. */
const filesOf = (entry) =>
  included(`dmsrc/glue/${entry}`).flatMap((path) => path.split('dmsrc/glue/').slice(1));

test('the two includes bring in every file', () => {
  expect(distinct([GRAFFITI, BODIES].flatMap(filesOf))).toEqual(FILES);
});

const together = {
  sends: [...graffitiEvents, ...bodyEvents],
  handles: [...graffitiEffects, ...bodyEffects],
};

describe.each([
  {
    name: 'graffiti alone',
    entries: [GRAFFITI],
    procs: graffiti,
    sends: graffitiEvents,
    handles: graffitiEffects,
  },
  {
    name: 'bodies alone',
    entries: [BODIES],
    procs: bodies,
    sends: [...sharedEvents, ...bodyEvents],
    handles: [...sharedEffects, ...bodyEffects],
  },
  { name: 'graffiti, then bodies', entries: [GRAFFITI, BODIES], procs: both, ...together },
  {
    name: 'bodies, then graffiti',
    entries: [BODIES, GRAFFITI],
    procs: parse([BODIES, GRAFFITI]),
    ...together,
  },
])('$name', ({ entries, procs, sends, handles }) => {
  test('the parser reads every proc, once', () => {
    const files = distinct(entries.flatMap(filesOf));
    const code = files.map((name) => read(`dmsrc/glue/${name}`)).join('\n');
    expect(procs).toHaveLength(code.match(/^(\/(?!datum\/unit_test)[\w/]+|ADMIN_VERB)\(/gm).length);
  });

  test('it sends exactly the events that the server reads', () => {
    expect(sent(procs)).toEqual(sends.toSorted());
  });

  test('it handles each effect once, and reads exactly its fields', () => {
    expect(handled(procs, 'effect')).toEqual(handles.toSorted());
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
  ['Figure', 'dummy_facts', host],
  ['Choices', 'bodies_choices_facts', host],
  ['RegionFacts', 'region_facts', host],
  ['RegionImage', 'region_image_facts', host],
  ['BaseImage', 'base_facts', host],
  ['Person', 'bodies_person_facts', host],
  ['Part', 'bodies_part_facts', host],
  ['Scene', 'bodies_salon_facts', host],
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
    'open_editor',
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

test('the log reads exactly the fields of a deed', () => {
  const keys = proc('write_log').reads.filter(([name]) => name === 'deed');
  expect(distinct(keys.map(([, key]) => key))).toEqual(structFields(effects, 'Deed'));
});

const callsOf = (found) => found.calls.map(([name]) => name);
const sourcesWith = (pattern) => FILES.filter((name) => pattern.test(read(`dmsrc/glue/${name}`)));

test("no fault is logged with a proc that would throw under a caller's try", () => {
  expect(both.flatMap(callsOf)).not.toContain('stack_trace');
});

test("none of the game's own code runs under a try, where a warning would undo half an effect", () => {
  expect(sourcesWith(/^\t+try$/m)).toEqual(['core/native_library.dm', 'core/self_test.dm']);
});

test("there is no static var, as the game's unit-test build has room for few", () => {
  expect(sourcesWith(/var\/(static|global)\//)).toEqual([]);
});

test('a full update is never put off, which would unmount an editor', () => {
  expect(sourcesWith(/send_full_update\(/)).toEqual(['core/windows.dm']);
  expect(sourcesWith(/send_full_update\((?!always_instant = TRUE)/)).toEqual([]);
});

test("each of the module's hooks can fall back on the module", () => {
  const hooks = ['load_custom_sprites', 'commit_custom_styles', 'remove_custom_sprite_slot'];
  const tools = ['open_editor', 'attack_self', 'interact_with_atom', 'bodies_start_salon'];
  for (const name of [...hooks, ...tools]) {
    const asked = callsOf(proc(name)).filter((called) => called.endsWith('_uses_server'));
    expect([name, asked.length]).toEqual([name, 1]);
  }
});

test("the scissors' call, compiled after the glue, goes to the library", () => {
  const scissors = '/proc/snip(a, b)\n\tcustom_sprite_salon_tool_menu(a, a, b, "hair")\n';
  const procs = parse([BODIES], (code) =>
    code.includes('#include "bodies/tools.dm"') ? code + scissors : code,
  );
  const callsIn = (name) => callsOf(procs.find((found) => found.name === name));
  expect(callsIn('snip')).toEqual(['bodies_start_salon']);
  expect(callsIn('bodies_start_salon')).toContain('custom_sprite_salon_tool_menu');
});

describe('the checks would notice', () => {
  const swapped = (from, to) => parse([GRAFFITI, BODIES], (code) => code.replaceAll(from, to));

  test('a proc body that does not parse', () => {
    expect(() => swapped('\tdrain()', '\tdrain() +* )')).toThrow('did not parse');
  });

  test("an event's misspelt field", () => {
    expect(missing(together.sends, sent(swapped('"completed" =', '"complete" =')))).toEqual([
      'action_ended(ckey, completed, handle, status)',
      'touches_ended(completed, handle)',
    ]);
  });

  test("an effect's misspelt field", () => {
    const found = handled(swapped('effect["cost"]', 'effect["price"]'), 'effect');
    expect(missing(variants(effects, 'Effect'), found)).toEqual(['charge(can, ckey, cost)']);
  });

  test("a body effect's misspelt field", () => {
    const found = handled(swapped('effect["award_with"]', 'effect["award"]'), 'effect');
    expect(missing(bodyEffects, found)).toEqual([
      'apply(award_with, body, may_glow, packages, restores)',
    ]);
  });

  test('a new effect in the server', () => {
    const grown = effects.replace('    OrdinarySpray,', '$&\n    LoudHiss { tile: Tile },');
    expect(missing(variants(grown, 'Effect'), handled(both, 'effect'))).toEqual([
      'loud_hiss(tile)',
    ]);
  });
});
