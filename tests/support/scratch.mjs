/** Projects outside the checkout, as a user's are. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** A new folder holding `files`, which is deleted when the tests end. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'graffiti-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

export function run(cwd, [program, ...args], env = process.env) {
  try {
    return execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

/** The path of the tarball that `npm pack` makes. */
export function pack() {
  const folder = scratch();
  return join(folder, run(folder, ['npm', 'pack', '--silent', ROOT]));
}

/** Gives a project the checkout's copies of packages that a game would have already. */
export function lendPackages(project, names) {
  for (const name of names)
    symlinkSync(join(ROOT, 'node_modules', name), join(project, 'node_modules', name), 'junction');
}
