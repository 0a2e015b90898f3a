/** Calling the 32-bit library through host.c: the DLL under Wine if `$GRAFFITI_WINE` is set. */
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
/** The library with exports that panic. */
export const PANIC_PROBE = panicProbe(PLATFORM);

const LINUX_HOST = join(TARGET_DIR, 'byond-host');
const WINDOWS_HOST = `${LINUX_HOST}.exe`;
const STRICT = ['-O2', '-Wall', '-Wextra', '-Werror'];
const source = (name: string) => join(import.meta.dir, name);

export function buildHost(): void {
  run(['gcc', '-m32', ...STRICT, source('host.c'), '-o', LINUX_HOST, '-ldl']);
}

export function buildWindowsHost(): void {
  const gcc = [mingw('gcc'), ...STRICT];
  // The stack that Microsoft's linker gives a program, which is half of MinGW's.
  run([...gcc, source('host.c'), '-o', WINDOWS_HOST, `-Wl,--stack,${1 << 20}`]);
  const standIn = join(TARGET_DIR, 'bcryptprimitives.dll');
  run([...gcc, source('bcryptprimitives.c'), '-o', standIn, '-shared', '-Wl,--kill-at']);
}

/** The program and the arguments that start the host with `args`. */
export function hostCommand(...args: string[]): [string, string[]] {
  return IS_WINE ? ['wine', [WINDOWS_HOST, ...args]] : [LINUX_HOST, args];
}

/** Calls as the host reads them. */
export function encodeCalls(calls: Call[]): Buffer {
  const bytes = (part: string | Uint8Array) =>
    typeof part === 'string' ? Buffer.from(part) : part;
  const parts = calls.flatMap(([name, ...values]) => [
    `${name}\0${values.length}\0`,
    ...values.flatMap((value) => (value === null ? ['n\0'] : ['t', value, '\0'])),
  ]);
  return Buffer.concat(parts.map(bytes));
}

function lines(args: string[], calls: Call[]): string[] {
  const input = encodeCalls(calls);
  const result = spawnSync(...hostCommand(...args), {
    input,
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
  if (result.status !== 0)
    throw new Error(
      `The host died: ${result.error ?? result.signal ?? result.status} ${result.stderr}`,
    );
  return result.stdout.trimEnd().split('\n');
}

/** Each call's reply, as text. All are made in one process. */
export function replies(calls: Call[], library: string = LIBRARY): string[] {
  return lines([library], calls);
}

/** For each round of making all the calls, the microseconds a call. */
export function timeCalls(calls: Call[], rounds: number): number[] {
  return lines([LIBRARY, `${rounds}`], calls).map((line) => Number(line) / 1000 / calls.length);
}

/** The functions that the built library exports. */
export function exportedNames(): string[] {
  const [command, pattern] = IS_WINE
    ? [[mingw('objdump'), '-p'], /^\t\[ *\d+\] (\S+)$/gm]
    : [['nm', '--dynamic', '--defined-only'], / T (\w+)$/gm];
  const symbols = requiredOutput([...command, LIBRARY]);
  return [...symbols.matchAll(pattern)].map(([, name]) => name).sort();
}
