/** Running other programs, from the project's root. */
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

export const ROOT = join(import.meta.dir, '..');

export type Env = Record<string, string | undefined>;

/** A failure that its message explains, so a stack trace would only hide it. */
export class Failure extends Error {}

/** Runs a command with its output on the terminal, and says whether it succeeded. */
export function attempt([program, ...args]: string[], env: Env = {}): boolean {
  const options = { cwd: ROOT, env: { ...process.env, ...env } };
  return spawnSync(program, args, { ...options, stdio: 'inherit' }).status === 0;
}

export function run(command: string[], env: Env = {}): void {
  if (!attempt(command, env)) throw new Failure(`This failed: ${command.join(' ')}`);
}

/** What a command prints, or undefined if it is missing or fails. */
export function output([program, ...args]: string[], env: Env = {}): string | undefined {
  const options = { cwd: ROOT, env: { ...process.env, ...env }, maxBuffer: 1 << 26 };
  const result = spawnSync(program, args, { ...options, encoding: 'utf8' });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

/** What a command prints. Throws a `Failure` if the command fails or prints nothing. */
export function requiredOutput(command: string[], env: Env = {}): string {
  const printed = output(command, env);
  if (!printed) throw new Failure(`This failed: ${command.join(' ')}`);
  return printed;
}

/** Runs a script's body, turning a `Failure` into its message and exit status 1. */
export async function main(body: () => unknown): Promise<void> {
  try {
    await body();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.error(`\n${error.message}`);
    process.exit(1);
  }
}
