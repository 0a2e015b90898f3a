/** What the practice station runs on: the `graffiti` command and its page. */
import { join } from 'node:path';
import { buildPage } from './build-page.js';
import { TARGET_DIR } from './library.js';
import { rust } from './setup/rust.js';
import { main, run } from './shell.js';

export const GRAFFITI = join(TARGET_DIR, 'debug/graffiti');

/**
 * Builds the command exactly as `cargo test` does, so that the tests and the station share one
 * build. The test profile is optimised enough to play on.
 */
export function buildCommand(): void {
  const only = ['--profile', 'test', '--test', 'cli', '--target-dir', TARGET_DIR];
  run(['cargo', 'build', '--locked', ...only], rust());
}

export async function buildStation(): Promise<void> {
  await buildPage();
  buildCommand();
}

if (import.meta.main) await main(buildStation);
