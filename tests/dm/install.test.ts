/** The manual's installing steps, tried on a made-up tree with the game's file names. */
import { expect, test } from 'bun:test';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { codeBlocks } from '../support/docs.mjs';
import { scratch } from '../support/scratch.mjs';
import { OURS, read } from './project.js';

const MODULE = 'modular_aphelion/modules/graffiti';
const TESTS = 'code/modules/unit_tests';
const DROPPED = [
  ...['admin', 'anchors', 'decal', 'editor', 'library', 'palette', 'piece', 'placement'],
  ...['poster', 'registry', 'render', 'sounds', 'spraycan', 'workspace'],
];

const includes = (paths) =>
  paths.map((path) => `#include "${path.replaceAll('/', '\\')}"\r\n`).join('');

test('the lines drop the DM module and its tests, and nothing that the glue still uses', () => {
  const kept = [
    'code/__DEFINES/~aphelion_defines/graffiti.dm',
    'modular_aphelion/modules/custom_sprites/code/editor.dm',
    `${MODULE}/code/achievements.dm`,
  ];
  const dropped = DROPPED.map((name) => `${MODULE}/code/${name}.dm`);
  const [keptTest, droppedTest] = ['~nova/custom_sprites/codec.dm', '~nova/graffiti/codec.dm'];
  const [, sound] = read('dmsrc/glue/_glue.dm').match(/GRAFFITI_SHAKE_SOUND '(.*)'/);
  const left = [...kept, sound, `${TESTS}/${keptTest}`];
  const glue = 'modular_graffiti/glue/_glue.dm';
  const cwd = scratch({
    ...Object.fromEntries([...left, ...dropped, `${TESTS}/${droppedTest}`].map((it) => [it, ''])),
    'tgstation.dme': includes([...kept, ...dropped, glue]),
    [`${TESTS}/_unit_tests.dm`]: includes([keptTest, droppedTest]),
  });

  execFileSync('sh', ['-ec', codeBlocks('docs/adopting.md', 'sh').join('')], { cwd });

  const text = (path) => readFileSync(join(cwd, path), 'utf8');
  expect(text('tgstation.dme')).toBe(includes([...kept, glue]));
  expect(text(`${TESTS}/_unit_tests.dm`)).toBe(includes([keptTest]));
  const files = readdirSync(cwd, { recursive: true, encoding: 'utf8' });
  expect(files.filter((path) => /\.(dm|ogg)$/.test(path)).sort()).toEqual(
    [...left, `${TESTS}/_unit_tests.dm`].sort(),
  );
});

test.each([
  'docs/adopting.md',
  'docs/adopting-bodies.md',
])("%s has one include, of a file in the glue's own folder", (page) => {
  const [, folder] = read('dmsrc/glue/core/_core.dm').match(/GRAFFITI_FOLDER "(.*)"/);
  const [, path] = codeBlocks(page, 'dm')
    .join('')
    .match(/^#include "(.*)"\n$/);
  expect(Object.keys(OURS)).toContain(path.replaceAll('\\', '/').replace(folder, 'dmsrc'));
  // The game sorts its includes, and the scissors must come after ours.
  const sorted = ['modular_aphelion', folder, 'modular_nova'];
  expect(sorted.toSorted()).toEqual(sorted);
});
