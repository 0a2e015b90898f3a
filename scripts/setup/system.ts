/** Finding or installing the programs that tests and benchmarks drive. */
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { attempt, Failure, output, run } from '../shell.js';

/** Where set-up keeps the tools it installs, outside the checkout so that clones share them. */
export function cached(name: string): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'aphelion-graffiti', name);
}

const AVULTO = '0.1.22';
const ALLOW_I386 = ['dpkg', '--add-architecture', 'i386'];

/** Returns `find`'s result. If there is none, installs Debian's `packages` and tries again. */
export function provide<T>(
  what: string,
  packages: string[],
  find: () => T | null | undefined | false,
): T {
  const found = find();
  if (found) return found;
  // `sudo -n` never asks for a password: without one, the user gets the command instead.
  const asRoot = process.getuid?.() === 0 ? [] : ['sudo', '-n'];
  const apt = [...asRoot, 'apt-get', '-qq', '-o', 'DPkg::Lock::Timeout=300'];
  const isForeign = packages.some((name) => name.endsWith(':i386'));
  const env = { DEBIAN_FRONTEND: 'noninteractive' };
  if (Bun.which('apt-get')) {
    console.log(`Installing ${packages.join(' and ')}`);
    if (isForeign) attempt([...asRoot, ...ALLOW_I386]);
    // The 32-bit Wine recommends a second copy of the system's sound and graphics drivers.
    const install = ['install', '-y', ...(isForeign ? ['--no-install-recommends'] : [])];
    if (attempt([...apt, 'update'], env)) attempt([...apt, ...install, ...packages], env);
  }
  const installed = find();
  if (installed) return installed;
  const lines = [
    ...(isForeign ? [ALLOW_I386.join(' '), 'apt-get update'] : []),
    `apt-get install ${packages.join(' ')}`,
  ];
  throw new Failure(`${what} is needed. On Debian, run:\n  sudo ${lines.join('\n  sudo ')}`);
}

function firstOnPath(...names: string[]): string | null | undefined {
  return names.map((name) => Bun.which(name)).find(Boolean);
}

export function chromium(): string {
  const find = () =>
    process.env.CHROMIUM || firstOnPath('chromium', 'chromium-browser', 'google-chrome');
  return provide('Chromium (on PATH, or named in $CHROMIUM)', ['chromium'], find);
}

export function chromedriver(): string {
  const find = () => process.env.CHROMEDRIVER || Bun.which('chromedriver');
  return provide('ChromeDriver (on PATH, or named in $CHROMEDRIVER)', ['chromium-driver'], find);
}

/** Makes sure that `gcc -m32` links. */
export function gcc32(): void {
  const link = ['gcc', '-m32', '-shared', '-x', 'c', '/dev/null', '-o', '/dev/null', '-lgcc_s'];
  provide('A 32-bit C toolchain', ['gcc', 'gcc-multilib'], () => output(link) !== undefined);
}

/** A Python that has avulto, which wraps SpacemanDMM's DM parser. */
export function pythonWithAvulto(): string {
  const folder = cached(`avulto-${AVULTO}`);
  const python = join(folder, 'bin/python');
  if (!existsSync(python) || output([python, '-c', 'import avulto']) === undefined) {
    const hasVenv = () => output(['python3', '-c', 'import ensurepip']) !== undefined;
    provide('Python 3 with venv', ['python3-venv'], hasVenv);
    run(['python3', '-m', 'venv', '--clear', folder]);
    run([python, '-m', 'pip', 'install', '--quiet', `avulto==${AVULTO}`]);
  }
  return python;
}
