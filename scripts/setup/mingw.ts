/** Finding or installing MinGW-w64, which links Windows programs on Linux. */
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Env, Failure, requiredOutput, run } from '../shell.js';
import { hasTarget, WINDOWS_GNU } from './rust.js';
import { cached, provide } from './system.js';

/** The path of one of MinGW's 32-bit tools. */
export function mingw(tool: 'gcc' | 'objdump'): string {
  const find = () => Bun.which(`i686-w64-mingw32-${tool}`);
  return provide("MinGW-w64's 32-bit toolchain", ['gcc-mingw-w64-i686-win32'], find);
}

/** The licence of the runtime that MinGW links into a DLL, as its package installed it. */
export function mingwLicence(): string {
  const patterns = ['doc/mingw-w64-i686-dev/copyright', 'licenses/mingw*-crt/COPYING*'];
  const files = patterns.flatMap((pattern) => [
    ...new Bun.Glob(pattern).scanSync({ cwd: '/usr/share', absolute: true, followSymlinks: true }),
  ]);
  if (files.length === 0)
    throw new Failure(`MinGW-w64's licence is not at /usr/share/${patterns.join(' or ')}.`);
  return files.map((file) => readFileSync(file, 'utf8').trim()).join('\n\n');
}

/**
 * The flags that rustc needs to link a DLL. A DLL cannot catch panics without two start-up objects.
 * rustup's target includes them, but `-Zbuild-std` does not, so in that case they are built here.
 */
export function mingwLinkFlags(env: Env): string[] {
  mingw('gcc');
  if (hasTarget(WINDOWS_GNU, env)) return [];
  const sysroot = requiredOutput(['rustc', '--print', 'sysroot'], env);
  const folder = cached(`rtstartup-${requiredOutput(['rustc', '--version'], env).split(' ')[1]}`);
  mkdirSync(folder, { recursive: true });
  for (const name of ['rsbegin', 'rsend']) {
    const source = join(sysroot, `lib/rustlib/src/rust/library/rtstartup/${name}.rs`);
    const object = join(folder, `${name}.o`);
    const compile = ['rustc', '--target', WINDOWS_GNU, '--emit=obj', source, '-o', object];
    if (!existsSync(object)) run(compile, { ...env, RUSTC_BOOTSTRAP: '1' });
  }
  return ['-L', `native=${folder}`];
}
