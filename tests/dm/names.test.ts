/** Every name in our DM is one that BYOND, the game or our DM declares. Nothing here runs DM. */
import { describe, expect, test } from 'bun:test';
import {
  type Build,
  GLUE_BUILDS,
  HEADER_BUILD,
  MANUAL_BUILDS,
  resolve,
  snippetBuilds,
  unusedDeclarations,
} from './names.js';
import { ENTRIES, OURS } from './project.js';

test('the glue has entries, and the manual has DM', () => {
  expect(ENTRIES.length).toBeGreaterThan(1);
  expect(MANUAL_BUILDS.length).toBeGreaterThan(0);
});

test.each([...GLUE_BUILDS, HEADER_BUILD, ...MANUAL_BUILDS])('$name resolves', (build) => {
  expect(resolve(build).findings).toEqual([]);
});

test('the game is declared to have nothing that our DM does not use', () => {
  expect(unusedDeclarations()).toEqual([]);
});

/** Declared as the game's are, so that these tests outlast changes to the real declarations. */
const SAMPLE_GAME = `#define TIN_LABEL(tin, text) tin.label = text
#define TIN_SIZE 3
/obj/tin
	var/label
	var/obj/tin/lid/lid
/obj/tin/lid
	var/dented
/obj/tin/proc/shake(mob/user, times = 1)
/obj/tin/proc/spare()
	set SpacemanDMM_return_type = /obj/tin/lid
/obj/tin/Initialize(mapload, label)
/datum/order/New(amount)
/datum/receipt
/proc/weigh(obj/tin/tin, unit)
`;

function sample(code: string): Build {
  const files = { 'tests/dm/game/sample.dm': SAMPLE_GAME, 'ours.dm': `${code}\n` };
  return { name: code, includes: Object.keys(files), files };
}

const findings = (code: string) => resolve(sample(code)).findings;

/** A proc whose one statement is on line 2. */
const inProc = (statement: string) =>
  `/obj/tin/proc/use(obj/tin/tin, list/obj/tin/tins, thing)\n\t${statement}`;

describe('the game lacks', () => {
  test.each(['CONSCIOUS', 'SFX_CAN_SHAKE', 'INFINITE_CHARGES'])('%s', (name) => {
    expect(findings(inProc(`return ${name}`))).toEqual([`ours.dm:2: unknown name ${name}`]);
  });

  test("a subsystem's flags", () => {
    const subsystem = (name: string) =>
      `SUBSYSTEM_DEF(tins)\n\t${name} = 1\n/datum/controller/subsystem/tins/Recover()\n\t${name} |= 2`;
    expect(findings(subsystem('ss_flags'))).toEqual([]);
    expect(findings(subsystem('flags'))).toEqual([
      'ours.dm:2: unknown name flags',
      'ours.dm:4: unknown name flags',
    ]);
  });
});

describe('the checker finds', () => {
  test.each([
    ['return nope', 'unknown name nope'],
    ['return "a [tins["[nope]"]] b"', 'unknown name nope'],
    ['return list(nope)', 'unknown name nope'],
    ['return list(key = nope)', 'unknown name nope'],
    ['return list("a" = 1, "a" = nope)', 'unknown name nope'],
    ['return new thing(nope)', 'unknown name nope'],
    ['return new nope', 'unknown name nope'],
    ['return pick(1; nope)', 'unknown name nope'],
    ['for(nope in tins) return', 'unknown name nope'],
    ['for(var/index in 1 to nope) return', 'unknown name nope'],
    ['spawn(nope) return', 'unknown name nope'],
    ['switch(thing) { if(1 to nope) return }', 'unknown name nope'],
    ['if(thing) { var/inner = 1 }; return inner', 'unknown name inner'],
    ['return /obj/nope', 'unknown type /obj/nope'],
    ['var/obj/nope/local', 'unknown type /obj/nope'],
    ['var/list/obj/nope/local', 'unknown type /list/obj/nope'],
    ['for(var/obj/nope/item in tins) return', 'unknown type /obj/nope'],
    ['try { return } catch(var/nope/failure) { return }', 'unknown type /nope'],
    ['return new /obj/nope()', 'unknown type /obj/nope'],
    ['return istype(tin, /obj/nope)', 'unknown type /obj/nope'],
    ['return tin.nope', 'unknown var nope on /obj/tin'],
    ['return tin?.nope', 'unknown var nope on /obj/tin'],
    ['return tin.dented', 'unknown var dented on /obj/tin'],
    ['return tin.lid.nope', 'unknown var nope on /obj/tin/lid'],
    ['return tin.spare().nope', 'unknown var nope on /obj/tin/lid'],
    ['return tins[1].nope', 'unknown var nope on /obj/tin'],
    ['return get_step(tin, 0).nope', 'unknown var nope on /turf'],
    ['return world.nope', 'unknown var nope on /world'],
    ['return /obj/tin{nope = 1}', 'unknown var nope on /obj/tin'],
    ['nope()', 'unknown proc nope'],
    ['src.nope()', 'unknown proc nope on /obj/tin'],
    ['tin.weigh()', 'unknown proc weigh on /obj/tin'],
    ['tins.Nope()', 'unknown proc Nope on /list'],
    ['return PROC_REF(nope)', 'unknown proc nope on /obj/tin'],
    ['return nameof(/mob.proc/shake)', 'unknown proc shake on /mob'],
    ['return /proc/shake', 'unknown proc shake'],
    ['shake(nope = 1)', 'shake has no argument nope'],
    ['shake("nope" = 1)', 'shake has no argument nope'],
    ['weigh(1, 2, 3)', 'weigh takes 2 arguments, not 3'],
    ['new /datum/order(1, 2)', 'new /datum/order takes 1 arguments, not 2'],
    ['new /datum/receipt(1)', 'new /datum/receipt takes 0 arguments, not 1'],
    ['lid = new(src, 1, 2)', 'new /obj/tin/lid takes 2 arguments, not 3'],
    ['thing = new', 'new has no type to make'],
    ['return thing.label', 'label is taken from something with no static type'],
    ['tin.shake().shake()', 'shake is taken from something with no static type'],
    ['TIN_LABEL(thing, 1)', 'label is taken from something with no static type'],
    ['TIN_LABEL(tin)', 'macro TIN_LABEL is given the wrong number of arguments'],
    ['var/twice; var/twice', 'var twice is already declared'],
    ['goto away', 'the checker cannot read Node_Goto'],
  ])('%s', (statement, finding) => {
    expect(findings(inProc(statement))).toEqual([`ours.dm:2: ${finding}`]);
  });

  test.each([
    ['/obj/tin\n\tnope = 1', '2: unknown name nope'],
    ['/obj/tin/nope = 1', '1: unknown name nope'],
    ['/obj/tin\n\tlabel = NOPE\n/obj/tin\n\tlabel = 1', '2: unknown name NOPE'],
    ['/obj/tin\n\tvar/list/sizes = list(\n\t\t1,\n\t\tNOPE,\n\t)', '4: unknown name NOPE'],
    ['var/global/size = NOPE', '1: unknown name NOPE'],
    ['/proc/fill(text = "a, b)", size = NOPE as num)\n\treturn', '1: unknown name NOPE'],
    ['#define GONE 1\n#undef GONE\n/obj/tin\n\tlabel = GONE', '4: unknown name GONE'],
    ['/obj/tin\n\tvar/obj/nope/held', '2: unknown type /obj/nope'],
    ['/proc/fill(obj/nope/held)', '1: unknown type /obj/nope'],
    ['/obj/nope/ours', '1: unknown type /obj/nope'],
    ['/obj/tin/ours/fill = 1\n/obj/tin/ours', '1: unknown name fill'],
    ['/obj/nope/proc/fill()', '1: unknown type /obj/nope'],
    ['/obj/tin/nope()', '1: no parent declares nope'],
    ['/obj/tin/proc/shake()', '1: proc shake is already declared'],
    ['/obj/tin/lid/proc/shake()', '1: proc shake is already declared'],
    ['/obj/tin/proc/Move()', '1: proc Move is already declared'],
    ['/proc/fill()\n/proc/fill()', '2: proc fill is already declared'],
    ['/obj/tin\n\tvar/label', '2: var label is already declared'],
    ['/obj/tin/lid\n\tvar/name', '2: var name is already declared'],
    ['/obj/tin\n\tvar/size\n\tvar/size', '3: var size is already declared'],
    ['#define TIN_SIZE 4', '1: macro TIN_SIZE is already defined'],
    ['/obj/tin/shake(mob/user)', '1: shake must begin with the arguments (user, times)'],
    ['/obj/tin/lid/shake(mob/who, times)', '1: shake must begin with the arguments (user, times)'],
    ['/obj/tin/spare()\n\t..(1)', '2: the parent of spare takes 0 arguments, not 1'],
    ['#include "nope.dm"', '1: no file nope.dm'],
  ])('%j', (code, finding) => {
    expect(findings(code)).toEqual([`ours.dm:${finding}`]);
  });

  test('code that does not parse', () => {
    expect(() => findings(inProc('return +* )'))).toThrow('did not parse');
  });

  test('a declaration that nothing uses', () => {
    const builds = ['TIN_LABEL(tin, weigh())', 'return tin.spare().dented'].map(inProc).map(sample);
    const unused = unusedDeclarations(builds).filter((it) => it.includes('/sample.dm:'));
    expect(unused.map((it) => it.split(': ')[1])).toEqual([
      'TIN_SIZE',
      'var /obj/tin lid',
      'proc /obj/tin shake',
      'type /datum/order',
      'type /datum/receipt',
    ]);
  });
});

test('the checker passes sound code', () => {
  const code = `/obj/tin/large
	// A comment's "quotes and (brackets do not count.
	label = "TIN_LABEL(1) // \\[ ) [TIN_SIZE]"
	var/static/list/sizes = list(small = 1, "large" = TIN_SIZE)
/obj/tin/large/shake(mob/user, times = TIN_SIZE, gently)
	var/obj/tin/other = new(loc, "spare")
	TIN_LABEL(other, weigh(src, unit = "a, b"))
	for(times in sizes)
		var/index = times
		sizes[index] = spare().dented
	for(var/index = 1; index < 3; index++)
		usr.client.screen += global.weigh(other.lid)
	return ..(user, times) || list(PROC_REF(shake), nameof(/obj/tin.proc/spare), /proc/weigh)`;
  expect(findings(code)).toEqual([]);
});

describe("a manual's block", () => {
  /** Its findings, with a glue of one proc that uses a setting. */
  function inManual(text: string) {
    const empty = Object.fromEntries(Object.keys(OURS).map((path) => [path, '']));
    const glue = { ...empty, [ENTRIES[0]]: '#ifdef SIZE\n/proc/size()\n\treturn SIZE\n#endif\n' };
    return snippetBuilds('page.md', text).flatMap(
      (build) => resolve({ ...build, files: { ...glue, ...build.files } }).findings,
    );
  }

  test('is resolved when it is indented, and when it begins with an include', () => {
    const text = '1. Add:\n   ```dm\n   #include "a.dm"\n   /proc/fill()\n   \tnope()\n   ```\n';
    expect(inManual(text)).toEqual(['page.md.dm:5: unknown proc nope']);
  });

  test('of settings is resolved where the glue uses them', () => {
    expect(inManual('```dm\n#define SIZE NOPE\n```\n')).toEqual([
      `${ENTRIES[0]}:3: unknown name NOPE`,
    ]);
  });

  test('is refused if its fence would hide it', () => {
    expect(() => inManual('```DM\nnope\n```\n')).toThrow('not fenced');
  });
});
