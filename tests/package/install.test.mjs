/** Installing the npm package and the command, in each way that the manual offers. */
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, lstatSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join, resolve } from 'node:path';
import { after, test } from 'node:test';
import { promisify } from 'node:util';
import { codeBlocks } from '../support/docs.mjs';
import { pack, ROOT, run, scratch } from '../support/scratch.mjs';

const PIECE = join(ROOT, 'tests/data/pinned-piece.json');
const HASH = 'dfb8008c48fd821254c6be4f72e292bc';
const PEERS = ['react', 'tgui-core'];

/** tgui-core cannot load without a page, so tgui.test.mjs is where the windows run. */
const WINDOWS_ARE_THERE = `
  import { readFileSync } from 'node:fs';
  const read = (name) => readFileSync(new URL(import.meta.resolve('aphelion-graffiti/' + name)));
  console.log(['windows', 'windows.css'].map((name) => read(name).includes('GraffitiManager')).join());`;

/** An environment with every program but Rust's, wherever those are installed. */
function withoutRust() {
  const tools = scratch();
  for (const folder of process.env.PATH.split(delimiter).filter(existsSync)) {
    for (const name of readdirSync(folder).filter((one) => !/^(cargo|rust|wasm-)/.test(one))) {
      if (!lstatSync(join(tools, name), { throwIfNoEntry: false }))
        symlinkSync(resolve(folder, name), join(tools, name));
    }
  }
  return { ...process.env, PATH: tools, BUN_INSTALL_CACHE_DIR: scratch() };
}

/** A repository of the working tree, served on loopback: bun takes no file: git URL. */
async function gitUrls() {
  const parent = scratch();
  const git = ['git', `--git-dir=${parent}/graffiti.git`];
  run(parent, ['git', 'init', '--quiet', '--bare', 'graffiti.git']);
  run(ROOT, [...git, '--work-tree=.', 'add', '--all']);
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'];
  run(ROOT, [
    ...git,
    ...author,
    '--work-tree=.',
    'commit',
    '--quiet',
    '--no-gpg-sign',
    '-m',
    'Test',
  ]);
  run(parent, [...git, 'update-server-info']);
  const server = createServer((request, response) => {
    const path = join(parent, new URL(request.url, 'http://localhost').pathname);
    response
      .writeHead(existsSync(path) ? 200 : 404)
      .end(existsSync(path) ? readFileSync(path) : '');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  after(() => server.close());
  return {
    npm: `git+file://${parent}/graffiti.git`,
    bun: `git+http://127.0.0.1:${server.address().port}/graffiti.git`,
  };
}

const [tarball, urls, env] = [pack(), await gitUrls(), withoutRust()];

for (const [manager, runtime] of [
  ['npm', 'node'],
  ['bun', 'bun'],
]) {
  for (const [from, source] of [
    ['a tarball', tarball],
    ['a git URL', urls[manager]],
  ]) {
    test(`${manager} installs it from ${from} with no Rust, and the README's example runs`, async () => {
      const cwd = scratch({
        'package.json': '{}',
        'piece.json': readFileSync(PIECE),
        'example.mjs': codeBlocks('README.md', 'js')[0],
        'windows.mjs': WINDOWS_ARE_THERE,
      });
      await promisify(execFile)(manager, ['add', source], { cwd, env });
      assert.equal(run(cwd, [runtime, 'example.mjs'], env), HASH);

      // The peers are optional: only the windows need them, and tgui brings its own.
      assert.deepEqual(
        PEERS.filter((peer) => existsSync(join(cwd, 'node_modules', peer))),
        [],
      );
      assert.equal(run(cwd, [runtime, 'windows.mjs'], env), 'true,true');
    });
  }
}

test('cargo install gives a working command', () => {
  const root = scratch();
  run(ROOT, ['cargo', 'install', '--quiet', '--locked', '--path', '.', '--root', root]);
  assert.equal(JSON.parse(run(root, [join(root, 'bin/graffiti'), 'flatten', PIECE])).hash, HASH);
});
