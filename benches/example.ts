/** The benchmarks that are Cargo examples, built for 32 bits. */
import { join } from 'node:path';
import { TARGET_DIR } from '../scripts/library.js';
import { cargoFor, LINUX_32, rust } from '../scripts/setup/rust.js';
import { requiredOutput } from '../scripts/shell.js';

export const BENCH_DIR = join(TARGET_DIR, 'bench');

export function buildExample(name: string): void {
  const only = ['--no-default-features', '--features', 'store', '--example', name];
  cargoFor(LINUX_32, ['build', '--release', '--target-dir', BENCH_DIR, ...only], rust([LINUX_32]));
}

/** Runs a built example, and returns the figures that it prints. */
export function runExample(name: string, ...args: string[]): Record<string, number> {
  const command = [join(BENCH_DIR, LINUX_32, 'release/examples', name), ...args];
  return JSON.parse(requiredOutput(command)) as Record<string, number>;
}
