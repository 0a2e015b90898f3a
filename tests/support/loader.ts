/** Calling the native library through loader.c. With `$GRAFFITI_WINE` set, it is the DLL, in Wine. */
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { panicProbe, shippedLibrary } from '../../scripts/build-byond.js';
import { TARGET_DIR } from '../../scripts/library.js';
import { LINUX, WINDOWS } from '../../scripts/platforms.js';
import { mingw } from '../../scripts/setup/mingw.js';
import { requiredOutput, run } from '../../scripts/shell.js';

/** An export's name, then its arguments. Null is a null pointer. */
export type Call = [string, ...(string | Uint8Array | null)[]];

export const IS_WINE = Boolean(process.env.GRAFFITI_WINE);
const PLATFORM = IS_WINE ? WINDOWS : LINUX;
export const LIBRARY = shippedLibrary(PLATFORM);
/** A build of the native library with extra exports that panic. */
export const PANIC_PROBE = panicProbe(PLATFORM);

const LINUX_LOADER = join(TARGET_DIR, 'loader');
const WINDOWS_LOADER = `${LINUX_LOADER}.exe`;
const STRICT = ['-O2', '-Wall', '-Wextra', '-Werror'];
const source = (name: string) => join(import.meta.dir, name);

export function buildLoader(): void {
  run(['gcc', '-m32', ...STRICT, source('loader.c'), '-o', LINUX_LOADER, '-ldl']);
}

export function buildWindowsLoader(): void {
  const gcc = [mingw('gcc'), ...STRICT];
  // The stack that Microsoft's linker gives a program, which is half of MinGW's.
  run([...gcc, source('loader.c'), '-o', WINDOWS_LOADER, `-Wl,--stack,${1 << 20}`]);
  const standIn = join(TARGET_DIR, 'bcryptprimitives.dll');
  run([...gcc, source('bcryptprimitives.c'), '-o', standIn, '-shared', '-Wl,--kill-at']);
}

/** The program and the arguments that start the loader with `args`. */
export function loaderCommand(...args: string[]): [string, string[]] {
  return IS_WINE ? ['wine', [WINDOWS_LOADER, ...args]] : [LINUX_LOADER, args];
}

/** Encodes calls for the loader's standard input. */
export function encodeCalls(calls: Call[]): Buffer {
  const bytes = (part: string | Uint8Array) =>
    typeof part === 'string' ? Buffer.from(part) : part;
  const parts = calls.flatMap(([name, ...values]) => [
    `${name}\0${values.length}\0`,
    ...values.flatMap((value) => (value === null ? ['n\0'] : ['t', value, '\0'])),
  ]);
  return Buffer.concat(parts.map(bytes));
}

function runLoader(args: string[], calls: Call[]): string[] {
  const input = encodeCalls(calls);
  const result = spawnSync(...loaderCommand(...args), {
    input,
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
  if (result.status !== 0)
    throw new Error(
      `The loader died: ${result.error ?? result.signal ?? result.status} ${result.stderr}`,
    );
  return result.stdout.trimEnd().split('\n');
}

/** Each call's reply, as text. All the calls are made in one process. */
export function replies(calls: Call[], library: string = LIBRARY): string[] {
  return runLoader([library], calls);
}

/** Makes all the calls `rounds` times, and returns each round's mean microseconds a call. */
export function timeCalls(calls: Call[], rounds: number): number[] {
  return runLoader([LIBRARY, `${rounds}`], calls).map((line) => Number(line) / 1000 / calls.length);
}

/** The functions that the built library exports. */
export function exportedNames(): string[] {
  const [command, pattern] = IS_WINE
    ? [[mingw('objdump'), '-p'], /^\t\[ *\d+\] (\S+)$/gm]
    : [['nm', '--dynamic', '--defined-only'], / T (\w+)$/gm];
  const symbols = requiredOutput([...command, LIBRARY]);
  return [...symbols.matchAll(pattern)].map(([, name]) => name).sort();
}
