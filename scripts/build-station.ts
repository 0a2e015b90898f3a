/** What the practice station runs on: the `graffiti` command and its page. */
import { join } from 'node:path';
import { buildPage } from './build-page.js';
import { TARGET_DIR } from './library.js';
import { rust } from './setup/rust.js';
import { main, run } from './shell.js';

export const GRAFFITI = join(TARGET_DIR, 'debug/graffiti');

/**
 * Built as for its tests, which is quick, and fast enough to play on. Any other build has other
 * features but the same file names, so the two would keep rebuilding each other.
 */
export function buildCommand(): void {
  const only = ['--profile', 'test', '--test', 'cli', '--target-dir', TARGET_DIR];
  run(['cargo', 'build', '--quiet', '--locked', ...only], rust());
}

export async function buildStation(): Promise<void> {
  await buildPage();
  buildCommand();
}

if (import.meta.main) await main(buildStation);
