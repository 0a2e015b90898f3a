/** The manual's commands and JSON. These need the built command and the 32-bit native library. */
import { expect, test } from 'bun:test';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { encodePiece, parsePiece, Workspace } from 'aphelion-graffiti';
import { NO_RUSTFLAGS, remapFlags, TARGET_DIR } from '../../scripts/library.js';
import { LINUX, WINDOWS } from '../../scripts/platforms.js';
import { LINUX_32, rust, WINDOWS_MSVC, withStandardLibrary } from '../../scripts/setup/rust.js';
import { ROOT } from '../../scripts/shell.js';
import updates from '../data/editor-updates.json';
import { codeBlocks } from '../support/docs.mjs';
import { LIBRARY } from '../support/loader.js';
import { scratch } from '../support/scratch.mjs';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');

/** Runs shell lines with `graffiti` on the PATH, and gives what a terminal would show. */
function shell(cwd, lines) {
  const env = { ...process.env, PATH: join(TARGET_DIR, 'debug') + delimiter + process.env.PATH };
  const script = `exec 2>&1\n${lines}`;
  return spawnSync('sh', ['-ec', script], { cwd, env, encoding: 'utf8', input: 'n\n' });
}

test("the README's commands draw the example and take it back", () => {
  const cwd = scratch({ 'www/example.json': read('www/example.json') });
  const lines = codeBlocks('README.md', 'sh')
    .join('')
    .match(/^graffiti .*/gm);
  expect(shell(cwd, lines.join('\n'))).toMatchObject({ status: 0 });
  expect(parsePiece(readFileSync(join(cwd, 'again.json'), 'utf8')).width).toBe(64);
});

test.each(codeBlocks('docs/cli.md', 'console'))('a session prints what it shows: %#', (session) => {
  const [map, library] = ['map', 'library'].map((name) =>
    JSON.parse(read(`tests/data/${name}.json`)),
  );
  for (const at of [0, 1, 30]) map.placements[at].ckey = 'ada';
  library.pieces.g1.piece.width = 33;
  const cwd = scratch({
    'data/graffiti/maps/box.json': JSON.stringify(map),
    'data/graffiti/library/a/ada.json': JSON.stringify(library),
  });
  const played = 'cd data/graffiti; graffiti upgrade maps/*; graffiti sheets maps/*n -o sheets/box';
  expect(shell(cwd, played)).toMatchObject({ status: 0 });

  const [command, ...shown] = session.trimEnd().split('\n');
  // A terminal's reader stops at the question; the answer here is no.
  const printed = shell(cwd, command.replace('$ ', '')).stdout.replace(/(?<=\[y\/N\]).*/s, '');
  expect(printed.trimEnd().split('\n')).toEqual(shown);
});

test.each(codeBlocks('docs/formats.md', 'json'))('the piece is as an export writes it', (text) => {
  expect(encodePiece(parsePiece(text))).toBe(JSON.stringify(JSON.parse(text)));
});

test.each(codeBlocks('docs/window-protocol.md', 'json'))('a window takes the patch', (text) => {
  const editorPatch = JSON.parse(text);
  const { patch } = editorPatch.views[1];
  patch.mask = patch.mask.replace('…', '').padEnd(Math.ceil(1024 / 6), '0');
  const opening = updates.find((update) => update.editorPatch);
  expect(Object.keys(editorPatch).sort()).toEqual(Object.keys(opening.editorPatch).sort());

  const blank = (serial) => ({ serial, patch: { base: null, palette: [] } });
  const views = [editorPatch.views[0].serial, patch.base].map(blank);
  const before = { ...opening.editorPatch, editor: editorPatch.editor, views };
  const workspace = new Workspace();
  workspace.receive({ ...updates[0], ...opening, editorPatch: before });
  expect(workspace.receive({ ...updates[0], ...opening, editorPatch }).resync).toBe(false);
  expect([workspace.colors, workspace.state.undo]).toEqual([['#e43b44'], 'Pencil']);
  workspace.free();
});

test("tgstation-server's script builds the very library that ships, and deploys it", () => {
  const game = join(scratch({ 'the game/tgstation.dme': '' }), 'the game');
  const env = { ...process.env, ...withStandardLibrary(LINUX_32, rust([LINUX_32])) };
  // In this checkout, and with the flag that hides folder names, it shares the step's own build.
  const [, REMAP] = remapFlags(LINUX_32, env);
  const [script] = codeBlocks('docs/library.md', 'bash');
  const lines = `${script.match(/^cargo .*/m)} --config "$REMAP"\n${script.match(/^cp .*/m)}`;
  const { status, stderr } = spawnSync('bash', ['-ec', lines, 'PreCompileGraffiti.sh', game], {
    cwd: ROOT,
    env: { ...env, ...NO_RUSTFLAGS, REMAP, CARGO_TARGET_DIR: undefined },
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([0, expect.not.stringContaining('Compiling')]);
  expect(readFileSync(join(game, LINUX.file)).equals(readFileSync(LIBRARY))).toBe(true);
});

test("tgstation-server's batch file builds and copies as its Linux script does", () => {
  const [[bash], [batch]] = ['bash', 'bat'].map((kind) => codeBlocks('docs/library.md', kind));
  const forWindows = bash.replaceAll(LINUX_32, WINDOWS_MSVC).replaceAll(LINUX.file, WINDOWS.file);
  for (const part of [/^rustup .*/m, /^cargo .*/m, /RUSTUP_TOOLCHAIN=.*/, /target\/\S+/])
    expect(batch.replaceAll('\\', '/')).toContain(forWindows.match(part)[0]);
});
