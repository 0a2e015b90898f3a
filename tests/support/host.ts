/** Calling the 32-bit library through host.c. */
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { BYOND_LIBRARY } from '../../scripts/build-byond.js';
import { TARGET_DIR } from '../../scripts/library.js';
import { output, run } from '../../scripts/shell.js';

/** An export's name, then its arguments. Null is a null pointer. */
export type Call = [string, ...(string | Uint8Array | null)[]];

export const HOST = join(TARGET_DIR, 'byond-host');

export function buildHost(): void {
  const source = join(import.meta.dir, 'host.c');
  run(['gcc', '-m32', '-O2', '-Wall', '-Wextra', '-Werror', source, '-o', HOST, '-ldl']);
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
  const result = spawnSync(HOST, args, { input, encoding: 'utf8', maxBuffer: 1 << 28 });
  if (result.status !== 0)
    throw new Error(`The host died: ${result.error ?? result.signal} ${result.stderr}`);
  return result.stdout.trimEnd().split('\n');
}

/** Each call's reply, as text. All are made in one process. */
export function replies(calls: Call[], library: string = BYOND_LIBRARY): string[] {
  return lines([library], calls);
}

/** For each round of making all the calls, the microseconds a call. */
export function timeCalls(calls: Call[], rounds: number): number[] {
  return lines([BYOND_LIBRARY, `${rounds}`], calls).map(
    (line) => Number(line) / 1000 / calls.length,
  );
}

/** The functions that the built library exports. */
export function exportedNames(): string[] {
  const symbols = output(['nm', '--dynamic', '--defined-only', BYOND_LIBRARY]) ?? '';
  return [...symbols.matchAll(/ T (\w+)$/gm)].map(([, name]) => name).sort();
}
