/** Finding test files, and noticing any that nothing would run. */
import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { ROOT } from './shell.js';

const SCRIPT_TESTS = '{benches,scripts,tests,tgui-bridge,www}/**/*.test.*';
const RUST_FILES = '{src,tests}/**/*.rs';
/** The files that Cargo compiles without being told to. */
const CRATE_ROOT = /^(src\/lib|(tests|src\/bin)\/([^/]+\/main|[^/]+))\.rs$/;

/** The paths, from the project's root, that a glob matches. */
export function filesMatching(glob: string): string[] {
  return [...new Bun.Glob(glob).scanSync(ROOT)].sort();
}

function read(path: string): string {
  return readFileSync(join(ROOT, path), 'utf8');
}

/** Whether a `mod` line in the parent module's folder, or a `#[path]` anywhere, names `path`. */
function isDeclared(path: string, sources: Map<string, string>): boolean {
  const module = path.replace(/(\/mod)?\.rs$/, '');
  const parent = dirname(module);
  return [...sources].some(([other, text]) => {
    const isParent = dirname(other) === parent || other === `${parent}.rs`;
    const hasMod = isParent && text.includes(`mod ${basename(module)};`);
    return hasMod || text.includes(`${basename(parent)}/${basename(path)}"]`);
  });
}

/** The script tests that none of `globs` matches, and the Rust files that no module declares. */
export function strayTestFiles(globs: string[]): string[] {
  const covered = new Set(globs.flatMap(filesMatching));
  const sources = new Map(filesMatching(RUST_FILES).map((path) => [path, read(path)]));
  return [
    ...filesMatching(SCRIPT_TESTS).filter((path) => !covered.has(path)),
    ...[...sources.keys()].filter((path) => !CRATE_ROOT.test(path) && !isDeclared(path, sources)),
  ];
}
