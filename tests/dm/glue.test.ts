/** The game-side glue, read by SpacemanDMM's parser and held to the Rust types. Nothing here runs DM. */
import { describe, expect, test } from 'bun:test';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/shell.js';
import { distinct, FILES, handled, missing, onWire, parse, sent, variants } from './glue.js';
import { included, read } from './project.js';
import { structFields } from './rust_wire.js';

const protocol = readdirSync(join(ROOT, 'src/server/protocol'))
  .map((name) => read(`src/server/protocol/${name}`))
  .join('\n');

const [GRAFFITI, BODIES] = ['_glue.dm', '_bodies.dm'];
const [graffiti, bodies] = [parse([GRAFFITI]), parse([BODIES])];
const both = parse([GRAFFITI, BODIES]);
const proc = (name) => both.find((found) => found.name === name);

const windows = variants(protocol, 'Window');
const sharedEvents = variants(protocol, 'Event');
const sharedEffects = variants(protocol, 'Effect');
const graffitiEvents = [...sharedEvents, ...windows, ...variants(protocol, 'GraffitiEvent')];
const graffitiEffects = [...sharedEffects, ...variants(protocol, 'GraffitiEffect')];
const bodyEvents = variants(protocol, 'BodyEvent');
const bodyEffects = variants(protocol, 'BodyEffect');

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
    sends: [...sharedEvents, 'editor(handle)', ...bodyEvents],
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
  ['place', 'Place'],
  ['window', 'Window'],
])('it handles each %s once, and reads exactly its fields', (subject, name) => {
  expect(handled(graffiti, subject)).toEqual(variants(protocol, name).sort());
});

test.each([
  ['MapFacts', 'graffiti_map_facts'],
  ['TurfFacts', 'graffiti_turf_facts'],
  ['Painter', 'graffiti_painter_facts'],
  ['CanFacts', 'graffiti_can_facts'],
  ['PosterFacts', 'graffiti_poster_facts'],
  ['ClickTarget', 'graffiti_target_facts'],
  ['PainterStatus', 'graffiti_status'],
  ['BodyConfig', 'bodies_config'],
  ['CatalogueFacts', 'bodies_catalogue_facts'],
  ['MarkingFacts', 'bodies_marking_facts'],
  ['Character', 'bodies_character_facts'],
  ['DummyFacts', 'dummy_facts'],
  ['Choices', 'bodies_choices_facts'],
  ['RegionFacts', 'region_facts'],
  ['RegionImageFacts', 'region_image_facts'],
  ['BaseImage', 'base_facts'],
  ['PersonFacts', 'bodies_person_facts'],
  ['PartFacts', 'bodies_part_facts'],
  ['SalonFacts', 'bodies_salon_facts'],
])('%s is what %s builds', (struct, name) => {
  expect(proc(name).builds.map(({ fields }) => fields.toSorted())).toEqual([
    structFields(protocol, struct),
  ]);
});

test("it reads exactly an icon's fields", () => {
  const keys = proc('graffiti_show').reads.filter(([name]) => name === 'paint');
  expect(distinct(keys.map(([, key]) => key))).toEqual(onWire(structFields(protocol, 'Icon')));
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
  expect(distinct(keys.map(([, key]) => key))).toEqual(structFields(protocol, 'Deed'));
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
    expect(missing(graffitiEffects, found)).toEqual(['charge(can, ckey, cost)']);
  });

  test("a body effect's misspelt field", () => {
    const found = handled(swapped('effect["award_with"]', 'effect["award"]'), 'effect');
    expect(missing(bodyEffects, found)).toEqual([
      'apply(award_with, body, may_glow, packages, restores)',
    ]);
  });

  test('a new effect in the server', () => {
    const grown = protocol.replace('    OrdinarySpray,', '$&\n    LoudHiss { tile: Tile },');
    expect(missing(variants(grown, 'GraffitiEffect'), handled(both, 'effect'))).toEqual([
      'loud_hiss(tile)',
    ]);
  });
});
