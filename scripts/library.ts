/** Building the crate as one shared library or wasm module, for shipping. */
import { readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { cargoFor } from './setup/rust.js';
import { type Env, output, ROOT, run } from './shell.js';

export const TARGET_DIR = join(ROOT, 'target');

/** Either variable would replace our flags, and silently drop SIMD and the remapping. */
export const NO_RUSTFLAGS = { RUSTFLAGS: undefined, CARGO_ENCODED_RUSTFLAGS: undefined };

/** Panic messages hold source paths; these flags for cargo keep the builder's folders out of them. */
export function remapFlags(target: string, env: Env): string[] {
  run(['cargo', 'fetch', '--locked', '--quiet'], env);
  const registries = join(process.env.CARGO_HOME || join(homedir(), '.cargo'), 'registry/src');
  const flags = [
    `${ROOT}=.`,
    `${output(['rustc', '--print', 'sysroot'], env)}=rust`,
    ...readdirSync(registries).map((name) => `${join(registries, name)}=crates`),
  ].map((mapping) => `--remap-path-prefix=${mapping}`);
  return ['--config', `target.${target}.rustflags=${JSON.stringify(flags)}`];
}

/**
 * Builds the crate with one feature, and returns the output folder. Each such feature has a Cargo
 * profile of the same name. A shared library's file name is fixed, so two builds in one profile's
 * folder would keep replacing each other.
 */
export function buildLibrary(
  target: string,
  feature: string,
  env: Env,
  rustc: string[] = [],
): string {
  const only = ['--lib', '--crate-type', 'cdylib', '--no-default-features', '--features', feature];
  const where = ['--profile', feature, '--target-dir', TARGET_DIR, ...remapFlags(target, env)];
  cargoFor(target, ['rustc', ...only, ...where, '--', ...rustc], {
    ...env,
    ...NO_RUSTFLAGS,
  });
  return join(TARGET_DIR, target, feature);
}
