/** Finding or installing a Rust that can do the job in hand. */
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import manifest from '../../Cargo.toml';
import { attempt, type Env, Failure, output, ROOT, run } from '../shell.js';
import { cached } from './system.js';

export const WASM = 'wasm32-unknown-unknown';
export const LINUX_32 = 'i686-unknown-linux-gnu';
export const WINDOWS_GNU = 'i686-pc-windows-gnu';
export const WINDOWS_MSVC = 'i686-pc-windows-msvc';

/** A cargo subcommand that a Rust may be installed without. */
type Tool = 'clippy' | 'fmt';

const CONDA_RUST = '1.96.0';
const OLDEST_RUST: string = manifest.package['rust-version'];

/** `env`'s PATH, with the programs in `folder`/bin first. */
function withTools(folder: string, env: Env = process.env): Env {
  return { PATH: [join(folder, 'bin'), env.PATH].join(delimiter) };
}

/** Whether the standard library for `target` is installed ready-built. */
export function hasTarget(target: string, env: Env): boolean {
  return existsSync(output(['rustc', '--print', 'target-libdir', '--target', target], env) ?? '');
}

function isEnough(env: Env, targets: string[], tools: Tool[]): boolean {
  const version = output(['rustc', '--version'], env)?.split(' ')[1].split('-')[0];
  const sources = join(output(['rustc', '--print', 'sysroot'], env) ?? '', 'lib/rustlib/src');
  // A missing standard library is built from its sources, but not for wasm.
  const canBuild = (target: string) =>
    hasTarget(target, env) || (target !== WASM && existsSync(sources));
  return (
    Bun.semver.satisfies(version ?? '0.0.0', `>=${OLDEST_RUST}`) &&
    targets.every(canBuild) &&
    tools.every((tool) => output(['cargo', tool, '--version'], env))
  );
}

/**
 * An environment in which `cargo` builds for this machine and for `targets`, and has `tools`.
 * The installed Rust is used if it is enough. If not, conda-forge's is, or rustup adds to it.
 */
export function rust(targets: string[] = [], tools: Tool[] = []): Env {
  const suits = (env: Env) => isEnough(env, targets, tools);
  const installed = { PATH: process.env.PATH };
  const prefix = cached(`rust-${CONDA_RUST}`);
  const conda = withTools(prefix);
  const ready = [installed, conda].find(suits);
  if (ready) return ready;

  if (Bun.which('micromamba')) {
    console.log(`Installing Rust ${CONDA_RUST} in ${prefix}`);
    const packages = ['rust', `rust-std-${WASM}`, 'rust-src'].map(
      (name) => `${name}=${CONDA_RUST}`,
    );
    attempt(['micromamba', 'create', '-y', '-p', prefix, '-c', 'conda-forge', ...packages]);
    if (suits(conda)) return conda;
  }
  const rustup = [
    ...targets.map((target) => `rustup target add ${target}`),
    'rustup component add clippy rustfmt',
  ];
  if (Bun.which('rustup') && rustup.every((line) => attempt(line.split(' '))) && suits(installed)) {
    return installed;
  }
  throw new Failure(
    `Rust ${OLDEST_RUST} or newer is needed. Install rustup, then run:\n  rustup update\n  ${rustup.join('\n  ')}`,
  );
}

/** An environment that builds for wasm, with the wasm-bindgen commands that match Cargo.lock. */
export function rustForWasm(): Env {
  const env = rust([WASM]);
  const lock = readFileSync(join(ROOT, 'Cargo.lock'), 'utf8');
  const version = /name = "wasm-bindgen"\nversion = "(.+)"/.exec(lock)?.[1] ?? '';
  const prefix = cached(`wasm-bindgen-${version}`);
  const withBindgen = withTools(prefix, env);
  if (!output(['wasm-bindgen', '--version'], withBindgen)?.endsWith(` ${version}`)) {
    console.log(`Installing wasm-bindgen ${version} in ${prefix}. This takes a few minutes, once.`);
    const crate = ['wasm-bindgen-cli', '--version', version];
    run(['cargo', 'install', '--locked', '--root', prefix, ...crate], env);
  }
  return withBindgen;
}

/** `env`, set so that cargo builds the standard library for `target` if that is not installed. */
export function withStandardLibrary(target: string, env: Env): Env {
  if (hasTarget(target, env)) return env;
  return { ...env, RUSTC_BOOTSTRAP: '1', CARGO_UNSTABLE_BUILD_STD: 'std,panic_unwind' };
}

/** Runs cargo for `target`. */
export function cargoFor(target: string, [verb, ...args]: string[], env: Env): void {
  run(['cargo', verb, '--locked', '--target', target, ...args], withStandardLibrary(target, env));
}
